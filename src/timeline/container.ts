import { refuse } from '../core/checks';
import { AbstractTween } from '../tween/abstract-tween';
import { EPSILON } from '../tween/clock';
import { DUE, FINISHED, KILLED, LIVE, PLACED, PLAYING, STARTED } from '../tween/flags';
import { NO_EXTRAS } from '../tween/options';
import { hold, stop } from '../tween/playback';
import { BEFORE, timeIn } from '../tween/playhead';
import { reshape, settle } from '../tween/reshape';
import { followSignal } from '../tween/signals';
import type { Touch, Walk } from '../tween/walk';
import { Arbiter } from './arbiter';
import { Cue } from './cue';
import { checkShape, Slot } from './slot';
import { byStart, SlotList } from './slot-list';

/** The most levels of timelines and groups inside one another. */
const MAX_DEPTH = 500;

/** An animation made of others: what `Timeline` and `TweenGroup` have in common. */
export abstract class Container extends AbstractTween {
  /** @internal */ readonly slots = new SlotList();
  /** @internal Slots with a boundary somewhere inside their child. */ dueSlots: Slot[] = [];
  /** @internal Only a top-level container has one, from its first walk on. */ arbiter: Arbiter | null = null;
  private added = 0;
  private round = 0;
  /** The most levels of containers, itself included, that it has held. */
  private height = 1;

  get duration(): number {
    return this.slots.end;
  }

  /** Its children, in the order they were added. */
  get children(): AbstractTween[] {
    return this.slots.list().flatMap(({ child }) => (child instanceof Cue ? [] : child));
  }

  /** Takes a child out. It is left paused where it is, and can be played by itself or added elsewhere. */
  remove(child: AbstractTween): this {
    const slot = child?.placement;
    if (slot?.parent !== this) throw new Error('remove(): the animation is not a child of this one');
    reshape(this, () => {
      // Bringing the tree up to date may have run a setter that removed it.
      if (child.placement !== slot) return;
      const root = this.root as Container;
      root.arbiter?.removeTree(child);
      this.engine.index?.remove(child);
      this.slots.remove(slot as Slot);
      child.placement = null;
      child.flags &= ~DUE;
    });
    return this;
  }

  /** @internal */
  override visit(visitor: (animation: AbstractTween) => void): void {
    visitor(this);
    for (const { child } of this.slots.list()) child.visit(visitor);
  }

  /** @internal */
  override prepare(): void {
    if (!this.arbiter) (this.arbiter = new Arbiter(this)).addTree(this);
    this.arbiter.guest?.prepare();
    this.arbiter.settleLeads();
  }

  /** @internal */
  override arbitrate(touches: Touch[], walk: Walk): void {
    this.arbiter!.decide(touches, walk);
  }

  /** @internal */
  renderPass(from: number, to: number, walk: Walk): number {
    const { slots } = this;
    for (const slot of this.slotsToVisit(from, to, walk)) {
      slot.render(to, walk);
      slots.setActive(slot, slot.holds(to));
    }
    // Active children have alarms of their own, so only the next one to be entered is this container's concern.
    if (!walk.isLive) return to;
    return walk.speed > 0 ? (slots.starts.after(to + EPSILON) ?? slots.end) : (slots.ends.before(to - EPSILON) ?? 0);
  }

  /** @internal Throws unless `child` can be added. */
  protected checkChild(child: AbstractTween, where: string): void {
    if (!(child instanceof AbstractTween)) refuse(where, 'the child', child, 'an animation');
    if (child.state === 'killed') throw new Error(`${where}: the animation has been killed`);
    checkShape(child, child.timeScale, child.reversed, where);
    if (!(child instanceof Container)) return;
    let depth = child.height;
    for (const ancestor of this.line()) {
      if (ancestor === child) throw new Error(`${where}: an animation can't be added to itself or to its own child`);
      if (++depth > MAX_DEPTH) throw new RangeError(`${where}: animations would nest more than ${MAX_DEPTH} deep`);
    }
  }

  /** @internal Makes a checked `child` its own, from `start` on. */
  protected place(child: AbstractTween, start: number): void {
    // A child shares its parent's fate, rather than playing on by itself.
    if (this.flags & KILLED) return void child.kill();
    child.placement?.remove();
    detach(child);
    if (child instanceof Container) {
      child.arbiter?.removeTree(child);
      child.arbiter = null;
      this.line().forEach((each, level) => (each.height = Math.max(each.height, child.height + level + 1)));
    }
    const { engine } = this;
    if (child.engine !== engine) child.visit((each) => (each.owningEngine = engine));
    reshape(this, () => {
      const root = this.root as Container;
      const slot = (child.placement = new Slot(this, child, start, this.added++));
      const time = timeIn(this, this.pass, this.elapsed);
      const isBehind = start + EPSILON < (slot.end > this.duration ? Math.min(time, this.duration) : time);
      this.slots.add(slot);
      root.arbiter?.addTree(child);
      if (root.flags & PLAYING) engine.index?.add(child);
      // One that starts just where the playhead is gets played into, so that its first calls fire.
      if (isBehind) child.markDue();
    });
  }

  /** This container and its ancestors. */
  private line(): Container[] {
    const line: Container[] = [this];
    for (let { parent } = this; parent; { parent } = parent) line.push(parent as Container);
    return line;
  }

  private slotsToVisit(from: number, to: number, walk: Walk): Slot[] {
    const { slots, dueSlots } = this;
    const round = ++this.round;
    const visits: Slot[] = [];
    const include = (slot: Slot): void => {
      if (slot.visitedIn !== round && !slot.isRemoved) visits.push(slot);
      slot.visitedIn = round;
    };
    dueSlots.forEach(include);
    dueSlots.length = 0;
    if (from !== to || walk.isPlaying || walk.rewrites) {
      // Children that were on the clock and stay on it need no visit until their own boundaries.
      if (!(this.flags & LIVE && walk.isLive)) slots.active.forEach(include);
      const [low, high] = [Math.min(from, to) - EPSILON, Math.max(from, to) + EPSILON];
      slots.starts.between(low, high, include);
      slots.ends.between(low, high, include);
    }
    if (visits.length > 1) visits.sort(byStart);
    return to < from || (to === from && walk.speed < 0) ? visits.reverse() : visits;
  }
}

/** Takes a top-level animation off its own clock, and back to before its start. */
function detach(child: AbstractTween): void {
  if (child.elapsed !== BEFORE) {
    child.engine.guard(() => {
      hold(child);
      settle(child, 0, BEFORE);
    });
  }
  stop(child);
  if (child.flags & FINISHED) followSignal(child);
  child.flags &= ~(FINISHED | STARTED | PLACED);
  if (child.extras !== NO_EXTRAS) child.extras.jumps++;
}
