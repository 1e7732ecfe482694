import { refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import { skipsMotion } from '../dom/reduced-motion';
import { follow, type Follower } from '../motion/follow';
import { inScope, scopes, type ScopeMember } from '../runtime/scoping';
import { AbstractTween } from '../tween/abstract-tween';
import { forAll } from '../tween/removal';
import type { Range } from './measure';
import type { OnScrollOptions, ScrollListener, ScrollTrigger } from './options';
import type { Pin } from './pin';
import type { Resolver } from './positions';
import { scrollTo } from './scroll-to';
import type { Scroller } from './scroller';
import { scrubAll, type Scrub } from './scrub';
import type { Snapper } from './snap';

export const WHERE = 'onScroll()';

const BEFORE = 0;
const INSIDE = 1;
const AFTER = 2;
const SNAP_MS = 400;
/** In pixels: this near to a snap point, it has arrived. */
const SNAP_SLACK = 1.5;

/** What `onScroll` has made of its arguments. */
export interface Plan {
  readonly options: OnScrollOptions;
  readonly trigger: Element | undefined;
  readonly animation: AbstractTween | undefined;
  readonly make: (() => AbstractTween) | undefined;
  readonly start: Resolver;
  readonly end: Resolver;
  readonly snapper: Snapper | undefined;
}

/** Pauses an animation, for a trigger to control. */
export function takeAnimation(animation: unknown, { scrub }: OnScrollOptions): AbstractTween {
  if (!(animation instanceof AbstractTween)) refuse(WHERE, 'the animation', animation, 'a tween or a timeline');
  if (animation.parent) throw new TypeError(`${WHERE}: the animation follows its parent; give the parent`);
  if (isScrubbed(scrub) && animation.totalDuration === Infinity) {
    throw new RangeError(`${WHERE}: an animation that never ends can't be scrubbed`);
  }
  return animation.pause();
}

function isScrubbed(scrub: OnScrollOptions['scrub']): boolean {
  return scrub !== undefined && scrub !== false;
}

/** Plays or scrubs an animation, and calls listeners, as the scroll moves through one range. */
export class Trigger implements ScrollTrigger, Range, ScopeMember {
  readonly trigger: Element | undefined;
  animation: AbstractTween | undefined;
  direction: 1 | -1 = 1;
  low = NaN;
  high = NaN;
  private zone = BEFORE;
  private reached = 0;
  private isNew = true;
  private isDone = false;
  private isPaused = false;
  private isKilled = false;
  /** The sizes that a function last made the animation for. */
  private sizes = '';
  /** The listeners that wait for all animations to be written. */
  private readonly due: (ScrollListener | false | undefined)[] = [];
  private follower?: Follower;
  private snapping?: AbstractTween;
  private readonly scope = scopes.current;

  /** Without a scroller, it does nothing. */
  constructor(
    private readonly plan: Plan,
    private readonly scroller?: Scroller,
    readonly pin?: Pin,
  ) {
    this.trigger = plan.trigger;
    this.animation = plan.animation;
    scroller?.add(this);
    this.scope?.adopt(this);
  }

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  get start(): number {
    return this.measured().low;
  }

  get end(): number {
    return this.measured().high;
  }

  get progress(): number {
    const { zone, isDone, isPaused, isKilled, scroller } = this.measured();
    // One that only plays isn't told of each scroll.
    return zone === INSIDE && !isDone && !isPaused && !isKilled && this.high >= this.low
      ? this.progressAt(scroller!.offset)
      : this.reached;
  }

  get isActive(): boolean {
    return this.measured().zone === INSIDE;
  }

  get isContinuous(): boolean {
    const { scrub, onUpdate } = this.plan.options;
    return isScrubbed(scrub) || this.snaps || !!onUpdate || !!this.pin?.isManual;
  }

  get snaps(): boolean {
    return !!this.plan.snapper;
  }

  refresh(): this {
    this.sizes &&= 'stale';
    this.scroller?.refresh();
    return this;
  }

  kill(): this {
    if (this.isKilled) return this;
    this.isKilled = true;
    this.scroller?.remove(this);
    this.pin?.remove();
    this.scope?.release(this);
    this.follower?.kill();
    this.snapping?.kill();
    return this;
  }

  revert(): this {
    this.kill().animation?.revert();
    return this;
  }

  setSpeed(_: number, isPaused: boolean): void {
    if (this.isPaused && !isPaused) this.scroller?.invalidate(this);
    this.isPaused = isPaused;
  }

  measure(pinAround?: Pin): void {
    const { trigger, plan } = this;
    const { view } = this.scroller!;
    const extent = trigger ? view.locate(trigger) : ([0, view.max + view.size] as const);
    this.low = this.high = NaN;
    if (!extent) return;
    const passPins = (offset: number): number =>
      pinAround && offset > pinAround.start ? offset + pinAround.distance : offset;
    // A pin makes its own room at the end.
    const limit = (offset: number): number =>
      plan.options.clamp ? clamp(offset, this.pin ? Infinity : view.max) : offset;
    inScope(this.scope, () => {
      const low = limit(plan.start(view, extent, 0, passPins));
      this.high = Math.max(low, limit(plan.end(view, extent, low, passPins)));
      this.low = low;
    });
  }

  renew(): void {
    const { plan, animation, trigger } = this;
    if (!plan.make || this.isDone || this.isKilled) return;
    const { clientWidth, clientHeight } = this.scroller!.view.box;
    const sizes = [clientWidth, clientHeight, trigger?.clientWidth, Math.round(this.high - this.low)].join();
    const earlier = this.sizes;
    this.sizes = sizes;
    if (!earlier || earlier === sizes) return;
    const { progress, state, reversed } = animation!;
    animation!.revert();
    const next = (this.animation = takeAnimation(inScope(this.scope, plan.make), plan.options));
    if (progress) next.progress = progress;
    if (state === 'playing') void (reversed ? next.playReverse() : next.play());
  }

  move(offset: number, scrubs: Scrub[]): boolean {
    const { low, high, zone: earlier, reached, isNew } = this;
    if (!(high >= low)) return false;
    const zone = offset < low ? BEFORE : offset > high ? AFTER : INSIDE;
    const progress = this.progressAt(offset);
    this.pin?.show(progress);
    if (this.isPaused || this.isDone || (zone === earlier && progress === reached && !isNew)) return false;
    this.isNew = false;
    this.direction = zone < earlier || (zone === earlier && progress < reached) ? -1 : 1;
    this.zone = zone;
    this.reached = progress;
    this.drive(earlier, isNew, scrubs);

    const { due } = this;
    const { options } = this.plan;
    if (zone > earlier) due.push(earlier === BEFORE && options.onEnter, zone === AFTER && options.onLeave);
    if (zone < earlier) due.push(earlier === AFTER && options.onEnterBack, zone === BEFORE && options.onLeaveBack);
    if (options.onUpdate && progress !== reached) due.push(options.onUpdate);
    if (options.once && (isScrubbed(options.scrub) ? progress === 1 : zone !== BEFORE)) due.push(() => this.retire());
    return due.length > 0;
  }

  notify(): void {
    inScope(this.scope, () => forAll(this.due.splice(0), (listener) => listener && !this.isKilled && listener(this)));
  }

  snap(offset: number, direction: 1 | -1): boolean {
    const { low, high, animation, plan } = this;
    if (this.isPaused || this.isDone || offset <= low || offset >= high) return false;
    return inScope(this.scope, () => {
      const progress = plan.snapper!(this.reached, direction, SNAP_SLACK / (high - low), animation);
      if (progress === undefined) return false;
      const { box, isX, max } = this.scroller!.view;
      const goal = clamp(low + clamp(progress, 1) * (high - low), max);
      if (Math.abs(goal - offset) <= SNAP_SLACK) return true;
      this.snapping = scrollTo(goal, {
        container: box,
        axis: isX ? 'x' : 'y',
        duration: SNAP_MS,
        engine: animation?.engine,
      });
      return true;
    });
  }

  private measured(): this {
    this.scroller?.flush();
    return this;
  }

  private progressAt(offset: number): number {
    const { low, high } = this;
    return offset >= high ? 1 : offset <= low ? 0 : (offset - low) / (high - low);
  }

  private drive(earlier: number, isNew: boolean, scrubs: Scrub[]): void {
    const { animation, zone, reached } = this;
    const { scrub: lag, once } = this.plan.options;
    if (!animation) return;
    if (!isScrubbed(lag)) {
      if (zone === earlier) return;
      if (animation.totalDuration === Infinity && !once) void (zone === INSIDE ? animation.play() : animation.pause());
      else if (earlier === BEFORE) animation.play();
      else if (zone === BEFORE) animation.playReverse();
    } else if (lag === true || !lag || isNew || skipsMotion()) {
      this.follower?.kill();
      this.follower = undefined;
      scrubs.push([animation, reached]);
    } else {
      (this.follower ??= this.makeFollower(lag, animation)).to(reached);
    }
  }

  private makeFollower(duration: number, { progress, engine }: AbstractTween): Follower {
    const shown = { progress };
    const onChange = (): void => scrubAll([[this.animation!, clamp(shown.progress, 1)]]);
    return inScope(this.scope, () => follow(shown, ['progress'], { duration, ease: 'quartOut', engine, onChange }));
  }

  /** Removing a pin would move the page, and a lag has yet to run out. */
  private retire(): void {
    this.isDone = true;
    if (this.pin) return;
    this.scroller!.remove(this);
    if (!this.follower) this.scope?.release(this);
  }
}
