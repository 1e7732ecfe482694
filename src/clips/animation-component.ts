import { checkFinite, checkFunction, checkNonNegative, describe, isObject, refuse } from '../core/checks';
import { FINISHED, INTERRUPTED, UNSCALED } from '../runtime/flags';
import { AN_AGE } from '../sinks/clock-sink';
import { Engine } from '../tween/engine';
import { AnimationClip, checkClip } from './animation-clip';
import { BlendTween } from './blend-tween';
import type { ClipEvent } from './clip-data';
import type { ClipTween, ClipTweenOptions } from './clip-tween';
import { LayerTween, type Layering } from './layer-tween';
import { masker, type Mask } from './mask';
import { Mixer } from './mixer';
import { hasRoot } from './root-motion';

/** Gets an event of a clip, and the `ClipTween` that reached it. */
export type ClipEventListener = NonNullable<ClipTweenOptions['onEvent']>;

/** The options of `new AnimationComponent`. */
export interface ComponentOptions extends Pick<ClipTweenOptions, 'engine' | 'rootMotion' | 'onEvent' | 'onMissing'> {
  /** A list of clips that have names, or clips by the names to play them by. */
  clips?: readonly AnimationClip[] | Readonly<Record<string, AnimationClip>> | ReadonlyMap<string, AnimationClip>;
}

/** The options that a component's `play` and `blend` share. */
export interface LayerOptions {
  /** A whole number. It replaces what plays in that layer, and lies over the lower ones. Default: 0. */
  layer?: number;
  /** The nodes that it may move, each with all that is below it. Default: all. */
  mask?: Mask;
  /** How much of it shows over the lower layers, from 0 to 1. Default: 1. */
  weight?: number;
  /** Adds its difference from its first frame to the lower layers. Default: the clip's own `additive`. */
  additive?: boolean;
  /** Milliseconds to cross-fade from what is showing. Default: 0. */
  fade?: number;
  /** Starts at the phase of what it replaces, or of the tween that is given. Default: false. */
  sync?: boolean | LayerTween;
}

/** The options of a component's `play`. */
export interface PlayOptions
  extends LayerOptions, Omit<ClipTweenOptions, 'engine' | 'blendIn' | 'blendOut' | 'additive'> {
  /** Milliseconds at its end in which it fades back to the lower layers. Default: 0. */
  fadeOut?: number;
  /** The time of the clip to start at, in the clip's own milliseconds. Default: 0. */
  startAt?: number;
  /** With `false`, a clip that the layer is playing already goes on as it is, and its tween is returned. Default: true. */
  restart?: boolean;
}

/** The options of a component's `blend`. */
export interface BlendOptions
  extends
    LayerOptions,
    Pick<ClipTweenOptions, 'speed' | 'rootMotion' | 'onEvent' | 'onMissing' | 'paused' | 'delay' | 'timeScale'>,
    Pick<
      ClipTweenOptions,
      'ignoreTimeScale' | 'signal' | 'onStart' | 'onChange' | 'onPause' | 'onInterrupt' | 'onKill'
    > {
  /** Its first `value`. Default: the lowest of its clips'. */
  value?: number;
}

/** The options of a component's `stop`. */
export interface StopOptions {
  /** Default: all layers. */
  layer?: number;
  /** Milliseconds to fade back to the lower layers, or to the pose from before any clip. Default: 0. */
  fade?: number;
}

const WHERE = 'new AnimationComponent()';

/** Fading out is a cross-fade to this clip, which has no tracks. */
let emptyClip: AnimationClip | undefined;

/** Plays clips on one object by name, in layers, with cross-fades, weights and blends. */
export class AnimationComponent<Target extends object = object> {
  /** The engine that plays its clips, if not `Engine.default`. */
  readonly engine: Engine | undefined;
  private readonly byName = new Map<string, AnimationClip>();
  private readonly listeners = new Map<string, readonly ClipEventListener[]>();
  private readonly defaults: ComponentOptions;
  private readonly mixer: Mixer;
  private latest: LayerTween | null = null;
  /** What was last played in each layer, and by which name. */
  private readonly played = new Map<number, { readonly tween: LayerTween; readonly name: string | null }>();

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

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  /** Its clips by name. */
  get clips(): ReadonlyMap<string, AnimationClip> {
    return this.byName;
  }

  /** What `play` or `blend` last returned, until it is stopped. */
  get current(): LayerTween | null {
    return this.latest && this.currentIn(this.latest.layer);
  }

  /** The same for one layer. */
  currentIn(layer: number): LayerTween | null {
    const tween = this.played.get(layer)?.tween;
    return tween && tween.state !== 'killed' ? tween : null;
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

  /** Plays a clip in place of what its layer was playing. `loop` defaults to the clip's own. */
  play(name: string, options: PlayOptions = {}): LayerTween {
    const where = 'play()';
    const clip = this.clipNamed(name, where);
    const layering = this.layeringOf(options, where, clip.additive);
    const { layer, fade } = layering;
    const { loop = clip.loop, restart = true, startAt = 0, onMissing = this.defaults.onMissing } = options;
    if (typeof restart !== 'boolean') refuse(where, '"restart"', restart, 'true or false');
    checkNonNegative(startAt, where, '"startAt"');
    if (options.delay && (startAt || options.sync))
      throw new TypeError(`${where}: "delay" can't go with "startAt" or "sync"`);
    const phase = this.phaseOf(options, where);
    const playing = !restart && this.played.get(layer)?.name === name ? this.currentIn(layer) : null;
    if (playing && !(playing.flags & (FINISHED | INTERRUPTED))) return (this.latest = playing);

    const { rootMotion = this.rootMotionOf(clip) } = options;
    const announce = this.announcer(options, where);
    const onEvent = clip.events.length ? announce : undefined;
    // A single pose lasts as long as its fade. A higher layer would show nothing once it had ended.
    const duration = options.duration ?? (clip.duration ? undefined : layer ? AN_AGE : fade || undefined);
    // A spread with further keys takes several microseconds.
    const settings = Object.assign({}, options, {
      engine: this.engine,
      loop,
      duration,
      rootMotion,
      onMissing,
      onEvent,
      additive: undefined,
    });
    const tween = new LayerTween(this.target, clip, settings, layering);
    return this.begin(tween, name, layering, (phase === undefined ? startAt : phase * clip.duration) / tween.speed);
  }

  /** Loops clips with their phases in step, blended by the tween's `value`. Give each name the value at which it shows alone. */
  blend(values: Readonly<Record<string, number>>, options: BlendOptions = {}): BlendTween {
    const where = 'blend()';
    if (!isObject(values) || Array.isArray(values) || !Object.keys(values).length) {
      refuse(where, 'the clips', values, 'names with values, such as { Idle: 0, Walk: 1.5 }');
    }
    const isAdditive = Object.keys(values).every((name) => this.clipNamed(name, where).additive);
    const layering = this.layeringOf(options, where, isAdditive);
    const points = Object.entries(values).map(([name, value]) => {
      const clip = this.clipNamed(name, where);
      const { rootMotion = this.rootMotionOf(clip), onMissing = this.defaults.onMissing } = options;
      return {
        value: checkFinite(value, where, `the value of ${describe(name)}`),
        clip,
        options: { rootMotion, onMissing },
      };
    });
    points.sort((a, b) => a.value - b.value);
    const twin = points.find(({ value }, i) => value === points[i + 1]?.value);
    if (twin) throw new RangeError(`${where}: two clips have the value ${twin.value}; give each its own`);
    const value = checkFinite(options.value ?? points[0].value, where, '"value"');
    const settings = { ...options, engine: this.engine, onEvent: this.announcer(options, where), additive: undefined };
    const tween = new BlendTween(this.target, points, settings, layering, this.phaseOf(options, where) ?? 0);
    tween.value = value;
    return this.begin(tween, null, layering, 0);
  }

  /** Kills what is playing, in one layer or in all. What no other layer moves stays as it is, unless it fades out. */
  stop(options: StopOptions = {}): this {
    const layering = this.layeringOf(options, 'stop()');
    const { layer } = options;
    const { fade } = layering;
    if (layer === undefined) this.played.clear();
    else this.played.delete(layer);
    if (!fade) this.mixer.clear(layer);
    for (const old of fade ? this.mixer.tweens : []) {
      if (old.layer !== (layer ?? old.layer)) continue;
      const engine = old.scheduler.engine as Engine;
      const settings = { engine, duration: fade, autoKill: true, ignoreTimeScale: (old.flags & UNSCALED) !== 0 };
      const own = { ...layering, layer: old.layer };
      new LayerTween(this.target, (emptyClip ??= new AnimationClip({ tracks: [] })), settings, own).begin(own, 0);
    }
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

  private clipNamed(name: string, where: string): AnimationClip {
    if (isObject(name)) refuse(where, 'the name', name, "a clip's name");
    const clip = this.byName.get(name);
    if (clip) return clip;
    const names = [...this.byName.keys()].map(describe).join(', ') || 'none';
    throw new RangeError(`${where}: there is no clip ${describe(name)}; the component has ${names}`);
  }

  private layeringOf(
    options: LayerOptions & Pick<PlayOptions, 'fadeOut'>,
    where: string,
    isAdditive = false,
  ): Layering {
    if (!isObject(options as unknown)) refuse(where, 'the options', options, 'an object');
    if ('fadeIn' in options) throw new TypeError(`${where}: there is no option "fadeIn"; use "fade"`);
    const { layer = 0, weight = 1, additive = isAdditive, fade = 0, fadeOut = 0, mask } = options;
    if (!(Number.isInteger(layer) && layer >= 0)) refuse(where, '"layer"', layer, 'a whole number from 0 up');
    if (!(typeof weight === 'number' && weight >= 0 && weight <= 1))
      refuse(where, '"weight"', weight, 'a number from 0 to 1');
    if (typeof additive !== 'boolean') refuse(where, '"additive"', additive, 'true or false');
    checkNonNegative(fade, where, '"fade"');
    checkNonNegative(fadeOut, where, '"fadeOut"');
    const masked = mask === undefined ? mask : masker(this.target, mask, where);
    return { where, mixer: this.mixer, layer, weight, additive, fade, fadeOut, mask: masked };
  }

  /** The phase that `sync` asks for, if there is anything to keep step with. */
  private phaseOf({ sync = false, layer = 0 }: LayerOptions, where: string): number | undefined {
    if (typeof sync !== 'boolean' && !(sync instanceof LayerTween))
      refuse(where, '"sync"', sync, 'true, false or what play() or blend() returned');
    const other = sync === true ? this.currentIn(layer) : sync;
    // The end of a clip that has finished is in step with the start of the next.
    return other ? other.phase % 1 : undefined;
  }

  private announcer({ onEvent }: Pick<ClipTweenOptions, 'onEvent'>, where: string): ClipEventListener {
    const own = onEvent && checkFunction(onEvent, where, '"onEvent"');
    return (event: Readonly<ClipEvent>, tween: ClipTween) => {
      if (!(tween as LayerTween).firesEvents) return;
      for (const listener of [own, this.defaults.onEvent, ...(this.listeners.get(event.name) ?? [])]) {
        try {
          listener?.(event, tween);
        } catch (error) {
          tween.scheduler.report(error, tween);
        }
      }
    };
  }

  private begin<T extends LayerTween>(tween: T, name: string | null, layering: Layering, position: number): T {
    this.played.set(tween.layer, { tween, name });
    this.latest = tween;
    return tween.begin(layering, position);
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
