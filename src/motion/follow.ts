import { checkFunction, checkKey, checkNonNegative, checkObject, isObject, refuse } from '../core/checks';
import { MAX_KEYS } from '../core/layouts';
import type { Easing, LaneEase } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import { mayNeedPlugin } from '../plugins/registry';
import { watchContests } from '../runtime/redirect';
import { inScope, scopes } from '../runtime/scoping';
import { winTies } from '../runtime/ties';
import { BEFORE } from '../time/timing';
import { planRows } from '../tween/props';
import type { Tween, TweenOptions } from '../tween/tween';
import { withSource } from './motion-source';
import { motionTween } from './motion-tween';
import type { Oscillator } from './oscillator';
import { request, Pursuit, reserveGoals } from './pursuit';
import { SpringSource } from './spring-source';
import { readPhysics, type SpringPhysics } from './spring-physics';

/** Give a spring's physics, or else `duration` and `ease`. */
export interface FollowOptions
  extends SpringPhysics, Pick<TweenOptions, 'engine' | 'ignoreTimeScale' | 'plugins' | 'signal'> {
  /** Go to each goal along this ease, in `duration` milliseconds (default: 800), and not on a spring. */
  ease?: Easing;
  /** It has written new values. */
  onChange?: (follower: Follower) => void;
  /** It has come to rest on its goal. */
  onComplete?: (follower: Follower) => void;
}

/** A number, or a value that a plugin takes, such as a colour or a CSS length. */
export type Goal = number | string | object;

/** What `follow` returns. Its methods take one value for each key, in the keys' order. */
export interface Follower {
  /** Heads for these goals from where it is, and takes back the properties that it has lost. */
  to(...goals: Goal[]): this;
  /** Puts the properties at these values at once, at rest. */
  jump(...values: Goal[]): this;
  /** Stops it for good, leaving its target as it is. */
  kill(): this;
}

type Tree = Record<string, unknown>;

const WHERE = 'follow()';
/** Keeps the count of calls a small integer. */
const MAX_SERIAL = 0xfffffff;
const PHYSICS = ['stiffness', 'damping', 'mass', 'bounce'] as const;
const OPTIONS = /* @__PURE__ */ (PHYSICS as readonly string[]).concat([
  'duration',
  'ease',
  'engine',
  'ignoreTimeScale',
  'plugins',
  'signal',
  'onChange',
  'onComplete',
]);

/**
 * Has properties chase goals that may change in every frame. A key has dots if it is nested, as in `'position.x'`.
 * Nothing moves until the first `to`.
 */
export function follow(target: object, keys: readonly (string | number)[], options: FollowOptions = {}): Follower {
  return new KeyFollower(target, keys, checkObject(options, WHERE, 'the options'));
}

class KeyFollower implements Follower {
  private pursuit: Pursuit | null = null;
  private readonly width: number;
  /** The tween that `pursuit` takes over from, while that has yet to begin. */
  private previous: Tween | null = null;
  private wasKilled = false;
  private readonly scope = scopes.current;
  /** Its scope doesn't hold it, so that one at rest can be collected. */
  private readonly generation = scopes.current?.generation;
  private readonly paths: string[][];
  private readonly indexOfKey: Map<string, number>;
  private readonly options: TweenOptions;
  private readonly oscillator: Oscillator | null = null;
  private readonly ease: LaneEase | null = null;
  private readonly ms: number;

  constructor(
    private readonly target: object,
    keys: readonly (string | number)[],
    options: FollowOptions,
  ) {
    const { ease, duration = 800, engine, ignoreTimeScale, plugins, signal } = options;
    const stray = Object.keys(options).find((key) => !OPTIONS.includes(key));
    if (stray) refuse(WHERE, 'an option', stray, `one of ${OPTIONS.join(', ')}`);
    if (ease === undefined) {
      [this.oscillator, this.ms] = readPhysics(options, WHERE);
    } else {
      const physical = PHYSICS.find((key) => options[key] !== undefined);
      if (physical) throw new TypeError(`${WHERE}: give "ease" or "${physical}", but not both`);
      this.ease = resolveEase(ease, WHERE);
      this.ms = checkNonNegative(duration, WHERE, '"duration"');
    }
    const [onChange, onComplete] = (['onChange', 'onComplete'] as const).map((key) => {
      const listener = options[key] && checkFunction(options[key], WHERE, `"${key}"`);
      return listener && ((): void => listener(this));
    });
    this.options = { engine, ignoreTimeScale, plugins, signal, onChange, onComplete };
    // A tween that moves nothing checks the target and the options.
    inScope(null, () => motionTween(WHERE, target, 0, { ...this.options, paused: true }, () => []).kill());
    this.paths = readKeys(target, keys, plugins !== undefined);
    this.indexOfKey = new Map(keys.map((key, i) => [String(key), i]));
    reserveGoals((this.width = keys.length));
    watchContests();
  }

  private get isKilled(): boolean {
    return this.wasKilled || this.scope?.generation !== this.generation;
  }

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  to(...goals: Goal[]): this {
    const numbers = request.goals;
    let count = 0;
    request.serial = (request.serial + 1) & MAX_SERIAL;
    for (; count < goals.length; count++) {
      const goal = goals[count];
      if (typeof goal !== 'number' || goals.length !== this.width) break;
      numbers[count] = goal;
    }
    const isRedirected = count === this.width && this.pursuit?.redirect();
    // Handing `goals` on as a list would have every call allocate it.
    if (!isRedirected) this.pursue(...goals);
    return this;
  }

  jump(...values: Goal[]): this {
    if (this.isKilled) return this;
    const props = this.propsOf(values, 'jump()');
    const options = { ...this.options, onComplete: undefined, paused: true };
    const tween = inScope(this.scope, () => motionTween('jump()', this.target, 0, options, (plan) => plan(props, 0)));
    this.stop();
    winTies(tween, tween.scheduler);
    tween.complete();
    return this;
  }

  kill(): this {
    this.wasKilled = true;
    this.stop();
    return this;
  }

  /** Starts a new tween, which takes the properties over from whatever has them. */
  private pursue(...goals: Goal[]): void {
    const { target, oscillator, ease } = this;
    if (this.isKilled) return;
    const props = this.propsOf(goals, 'to()');
    if (this.pursuit?.hasGoals(goals)) return;
    const tween = inScope(this.scope, () =>
      motionTween('to()', target, this.ms, this.options, (plan, step) =>
        oscillator
          ? plan(props, 0, MAX_KEYS).map((row) => withSource(row, new SpringSource(oscillator, null)))
          : planRows({ ...step, ease: ease!, maxKeys: MAX_KEYS }, target, props),
      ),
    );
    const last = this.pursuit?.tween as Tween | undefined;
    this.pursuit = new Pursuit(tween, oscillator, this.indexOfKey, goals);
    if (last?.at === BEFORE) last.kill();
    else this.previous = last ?? null;
  }

  private stop(): void {
    const { pursuit, previous } = this;
    this.pursuit = this.previous = null;
    previous?.kill();
    pursuit?.tween.kill();
  }

  private propsOf(values: readonly Goal[], where: string): Tree {
    const { paths } = this;
    if (values.length !== paths.length) {
      const keys = [...this.indexOfKey.keys()].join(', ');
      throw new TypeError(`${where}: got ${values.length} values; expected ${paths.length}, for ${keys}`);
    }
    const props: Tree = {};
    paths.forEach((path, i) => {
      if (values[i] === undefined) refuse(where, `"${path.join('.')}"`, undefined, 'a value');
      let holder = props;
      for (const key of path.slice(0, -1))
        holder = (Object.hasOwn(holder, key) ? holder[key] : (holder[key] = {})) as Tree;
      holder[path[path.length - 1]] = values[i];
    });
    return props;
  }
}

/** Splits each key at its dots. A plugin may know properties that the target doesn't have. */
function readKeys(target: object, keys: readonly (string | number)[], hasPlugins: boolean): string[][] {
  if (!Array.isArray(keys) || !keys.length)
    refuse(WHERE, 'the keys', keys, "a list of one or more, such as ['x', 'y']");
  const names = new Set<string>();
  const paths = keys.map((key) => {
    if (typeof key !== 'string' && typeof key !== 'number') refuse(WHERE, 'a key', key, 'text or an index');
    if (names.has(String(key))) throw new TypeError(`${WHERE}: "${key}" is given twice`);
    names.add(String(key));
    return key in target ? [String(key)] : String(key).split('.');
  });
  for (const path of paths) {
    let holder: unknown = target;
    path.forEach((key, depth) => {
      checkKey(key, WHERE);
      const outer = path.slice(0, depth).join('.');
      if (depth && names.has(outer)) throw new TypeError(`${WHERE}: "${path.join('.')}" is a part of "${outer}"`);
      const isKnown =
        depth && !isObject(holder)
          ? false
          : key in (holder as object) || hasPlugins || mayNeedPlugin(holder as object, key);
      if (!isKnown) throw new TypeError(`${WHERE}: the target has no property "${path.join('.')}"`);
      holder = (holder as Tree)[key];
    });
  }
  return paths;
}
