import { checkFunction, checkNonNegative, describe, isObject, refuse } from '../core/checks';
import { Engine } from '../tween/engine';
import { AnimationClip, checkClip } from './animation-clip';
import { ClipTween, type ClipTweenOptions } from './clip-tween';
import { Mixer } from './mixer';
import { hasRoot } from './root-motion';

/** Gets an event of a clip, and the `ClipTween` that reached it. */
export type ClipEventListener = NonNullable<ClipTweenOptions['onEvent']>;

/** The options of `new AnimationComponent`. */
export interface ComponentOptions extends Pick<ClipTweenOptions, 'engine' | 'rootMotion' | 'onEvent' | 'onMissing'> {
  /** A list of clips that have names, or clips by the names to play them by. */
  clips?: readonly AnimationClip[] | Readonly<Record<string, AnimationClip>> | ReadonlyMap<string, AnimationClip>;
}

/** The options of a component's `play`. */
export interface PlayOptions extends Omit<ClipTweenOptions, 'engine' | 'blendIn' | 'blendOut'> {
  /** Milliseconds to cross-fade from what is playing, or from the object's present pose. Default: 0. */
  fade?: number;
}

const WHERE = 'new AnimationComponent()';

/** Plays clips on one object by name, one at a time, with cross-fades between them. */
export class AnimationComponent<Target extends object = object> {
  /** The engine that plays its clips, if not `Engine.default`. */
  readonly engine: Engine | undefined;
  private readonly byName = new Map<string, AnimationClip>();
  private readonly listeners = new Map<string, readonly ClipEventListener[]>();
  private readonly defaults: ComponentOptions;
  private readonly mixer: Mixer;
  private latest: ClipTween | null = null;

  constructor(
    /** The object that its clips move. */
    readonly target: Target,
    options: ComponentOptions = {},
  ) {
    if (!isObject(target)) refuse(WHERE, 'the object', target, 'an object');
    if (!isObject(options as unknown) || Array.isArray(options) || options instanceof AnimationClip) {
      refuse(WHERE, 'the options', options, 'an object such as { clips }');
    }
    const { clips = [], engine, rootMotion, onEvent, onMissing } = options;
    if (!isObject(clips) || clips instanceof AnimationClip) refuse(WHERE, '"clips"', clips, 'a list of clips');
    if (clips instanceof Promise) throw new TypeError(`${WHERE}: "clips" is a promise; await it first`);
    if (engine != null && !(engine instanceof Engine)) refuse(WHERE, '"engine"', engine, 'an Engine');
    if (onEvent) checkFunction(onEvent, WHERE, '"onEvent"');
    if (onMissing) checkFunction(onMissing, WHERE, '"onMissing"');
    this.engine = engine;
    this.defaults = { rootMotion, onEvent, onMissing };
    this.mixer = new Mixer(target);
    if (Symbol.iterator in clips && !(clips instanceof Map))
      for (const clip of clips as Iterable<AnimationClip>) this.add(clip);
    else for (const [name, clip] of clips instanceof Map ? clips : Object.entries(clips)) this.add(clip, name);
  }

  /** Its clips by name. */
  get clips(): ReadonlyMap<string, AnimationClip> {
    return this.byName;
  }

  /** What `play` last returned, until it is stopped. */
  get current(): ClipTween | null {
    return this.latest?.state === 'killed' ? null : this.latest;
  }

  /** Adds a clip under `name`. Default: the clip's own. */
  add(clip: AnimationClip, name: string = clip?.name): this {
    checkClip(clip, 'add()');
    if ((this.byName.get(name) ?? clip) !== clip) {
      throw new Error(`add(): there is a clip called ${describe(name)} already; give this one another name`);
    }
    this.byName.set(name, clip);
    return this;
  }

  /** Plays a clip from its start, in place of what was playing. `loop` defaults to the clip's own. */
  play(name: string, options: PlayOptions = {}): ClipTween {
    if (isObject(name)) refuse('play()', 'the name', name, "a clip's name");
    const clip = this.byName.get(name);
    if (!clip) {
      const names = [...this.byName.keys()].map(describe).join(', ') || 'none';
      throw new RangeError(`play(): there is no clip ${describe(name)}; the component has ${names}`);
    }
    if (!isObject(options as unknown)) refuse('play()', 'the options', options, 'an object');
    const { defaults, engine } = this;
    const {
      fade = 0,
      loop = clip.loop,
      rootMotion = this.rootMotionOf(clip),
      onMissing = defaults.onMissing,
    } = options;
    checkNonNegative(fade, 'play()', '"fade"');
    const own = options.onEvent && checkFunction(options.onEvent, 'play()', '"onEvent"');
    const announce: ClipEventListener = (event, tween) => {
      for (const listener of [own, defaults.onEvent, ...(this.listeners.get(event.name) ?? [])]) {
        try {
          listener?.(event, tween);
        } catch (error) {
          tween.scheduler.report(error, tween);
        }
      }
    };
    const onEvent = clip.events.length ? announce : undefined;
    // A single pose lasts as long as its fade.
    const duration = options.duration ?? (fade && !clip.duration ? fade : undefined);
    const settings = { ...options, engine, loop, duration, rootMotion, onMissing, onEvent };
    const tween = new ClipTween(this.target, clip, settings, { mixer: this.mixer });
    this.latest = tween;
    this.mixer.add(tween, fade);
    return tween;
  }

  /** Kills what is playing, and leaves the object as it is. */
  stop(): this {
    this.mixer.clear();
    return this;
  }

  /** Adds a listener for the clips' events of one name. */
  on(name: string, listener: ClipEventListener): this {
    this.listeners.set(name, [...(this.listeners.get(name) ?? []), checkFunction(listener, 'on()', 'the listener')]);
    return this;
  }

  /** Removes a listener that was given to `on`. */
  off(name: string, listener: ClipEventListener): this {
    this.listeners.set(name, this.listeners.get(name)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  /** A clip that has no root plays on the spot. If none has one, its name is wrong, and baking says so. */
  private rootMotionOf(clip: AnimationClip): ComponentOptions['rootMotion'] {
    const { rootMotion } = this.defaults;
    if (!rootMotion) return rootMotion;
    const root = rootMotion === true ? undefined : typeof rootMotion === 'string' ? rootMotion : rootMotion.root;
    const walks = (each: AnimationClip): boolean => hasRoot(each, root);
    return walks(clip) || ![...this.byName.values()].some(walks) ? rootMotion : false;
  }
}
