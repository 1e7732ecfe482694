import { refuse } from '../core/checks';
import { isBehind, performGuarded } from '../runtime/controls';
import { Crossing } from '../runtime/crossing';
import { edit } from '../runtime/edit';
import {
  FINISHED,
  HAS_FOLDED,
  HAS_PLAYED,
  INTERRUPTED,
  IS_CONTAINER,
  KILLED,
  NAMES_ENGINE,
  ADDITIVE,
  OVERWRITES,
  PLACED,
  PLAYING,
  STARTED,
} from '../runtime/flags';
import { overwriteAll, undoOverwrite } from '../runtime/overwrite';
import { forEachRow, rootOf, type Playable } from '../runtime/playable';
import { childPosition } from '../runtime/position';
import { noteRest } from '../runtime/registers';
import { DEFAULT_EASE } from '../runtime/row';
import type { Scheduler } from '../runtime/scheduler';
import { regain } from '../runtime/takeover';
import { hold, start, stop } from '../runtime/transitions';
import { adopt, disown, relink } from '../runtime/tree';
import { unwatchAll } from '../runtime/trip';
import { BEFORE, totalOf } from '../time/timing';
import { AbstractTween } from '../tween/abstract-tween';
import type { AnimationOptions } from '../tween/options';
import { isKilled, noteInTree } from '../tween/removal';
import { defaultEaseOf } from '../tween/steps';
import { Cue } from './cue';
import { checkShape, Slots, type ChildSlot } from './slots';

/** The most levels of timelines and groups inside one another. */
const MAX_DEPTH = 500;

/** An animation made of others: what `Timeline` and `TweenGroup` have in common. */
export abstract class Container extends AbstractTween {
  /** @internal */ readonly slots: Slots = new Slots(this);
  /** The most levels of containers, itself included, that it has held. */
  private height = 1;
  /** Its engine is that of a child, and not one that it was given. */
  private borrowsEngine = false;

  protected constructor(options: AnimationOptions<never> | undefined, where: string) {
    super(options, where);
    if (this.flags & ADDITIVE)
      throw new TypeError(`${where}: "additive" is an option of tweens; give it to the children`);
    this.flags |= IS_CONTAINER;
    relink(this);
  }

  /** Its children, in the order they were added. */
  get children(): AbstractTween[] {
    this.refresh();
    return this.slots.list().flatMap(({ child }) => (child instanceof Cue ? [] : (child as AbstractTween)));
  }

  /** Takes a child out. It is left paused where it is, and can be played by itself or added elsewhere. */
  remove(child: AbstractTween): this {
    const slot = child?.placement as ChildSlot | null;
    if (slot?.parent !== this) throw new Error('remove(): the animation is not a child of this one');
    if (!(child.flags & KILLED) && isKilled(child)) return this;
    edit(this, uncovers(child), () => {
      // Bringing the tree up to date may have run a setter that removed it.
      if (child.placement !== slot) return;
      const position = Math.min(childPosition(child), totalOf(child));
      unwatchAll(child);
      disown(child);
      this.slots.remove(slot);
      child.at = position;
      if (child.flags & KILLED) return;
      relink(child);
      noteRest(child);
    });
    return this;
  }

  /** @internal */
  override visit(visitor: (animation: Playable) => void): void {
    visitor(this);
    for (const { child } of this.slots.list()) child.visit(visitor);
  }

  /** @internal Throws unless all `children` can be added. */
  protected checkChildren(children: readonly AbstractTween[], where: string): void {
    const root = rootOf(this) as Container;
    let named = root.borrowsEngine ? root.scheduler : undefined;
    for (const child of children) {
      this.checkChild(child, where);
      if (!(child.flags & NAMES_ENGINE) || (root.flags & NAMES_ENGINE && !root.borrowsEngine)) continue;
      if (child.scheduler !== (named ??= child.scheduler)) {
        throw new Error(
          `${where}: the children name two different engines; give their parent the one that is to play them`,
        );
      }
    }
  }

  /** @internal Makes a checked `child` its own, from `time` on. */
  protected place(child: AbstractTween, time: number): void {
    // A child shares its parent's fate, rather than playing on by itself.
    if (isKilled(this)) return void child.kill();
    child.placement?.remove();
    if (child.flags & OVERWRITES) undoOverwrite(child, (rootOf(this).flags & PLAYING) !== 0);
    detach(child);
    child.refresh();
    const root = rootOf(this) as Container;
    if (child.flags & NAMES_ENGINE && !(root.flags & NAMES_ENGINE)) root.takeEngine(child.scheduler);
    if (child.scheduler !== root.scheduler) child.visit((each) => (each.scheduler = root.scheduler));
    if (child instanceof Container)
      this.withAncestors().forEach((each, level) => each.noteHeight(child.height + level + 1));
    else noteInTree(child);
    const ease = defaultEaseOf(this);
    if (ease) forEachRow(child, (row) => row.flags & DEFAULT_EASE && ((row.ease = ease), (row.flags &= ~DEFAULT_EASE)));

    // A timeline that grows past its playhead plays into the child, so that its first calls fire.
    edit(this, isBehind(this, time), () => {
      this.slots.add(child, time);
      adopt(child);
    });
    const inherited = child.flags & (OVERWRITES | HAS_FOLDED);
    if (inherited) for (const each of this.withAncestors()) each.flags |= inherited;
    if (root.flags & PLAYING && root.flags & OVERWRITES) performGuarded(root.scheduler, () => overwriteAll(child));
  }

  private checkChild(child: AbstractTween, where: string): void {
    if (!(child instanceof AbstractTween)) refuse(where, 'the child', child, 'an animation');
    if (isKilled(child)) throw new Error(`${where}: the animation has been killed`);
    checkShape(child, child.timeScale, child.reversed, where);
    child.checkNestable?.(where);
    if (!(child instanceof Container)) return;
    let depth = child.height;
    for (const ancestor of this.withAncestors()) {
      if (ancestor === child) throw new Error(`${where}: an animation can't be added to itself or to its own child`);
      if (++depth > MAX_DEPTH) throw new RangeError(`${where}: animations would nest more than ${MAX_DEPTH} deep`);
    }
  }

  private noteHeight(height: number): void {
    this.height = Math.max(this.height, height);
  }

  /** For a top-level container that names no engine. */
  private takeEngine(scheduler: Scheduler): void {
    const isPlaying = this.flags & PLAYING;
    this.flags |= NAMES_ENGINE;
    this.borrowsEngine = true;
    if (scheduler === this.scheduler) return;
    hold(this);
    stop(this);
    this.visit((each) => (each.scheduler = scheduler));
    if (isPlaying) start(this);
  }

  private withAncestors(): Container[] {
    const containers: Container[] = [this];
    for (let { placement } = this; placement; { placement } = placement.parent)
      containers.push(placement.parent as Container);
    return containers;
  }
}

/** Whether another child may show once this one is gone. */
function uncovers(child: Playable): boolean {
  let isShared = false;
  forEachRow(child, (row) => (isShared ||= row.links !== null));
  return isShared;
}

/** Takes a top-level animation off its own clock, and back to before its start. */
function detach(child: AbstractTween): void {
  const { scheduler } = child;
  if (child.at !== BEFORE) {
    performGuarded(scheduler, () => {
      hold(child);
      stop(child);
      Crossing.single(child, BEFORE, 'edit');
    });
  }
  stop(child);
  regain(child);
  child.flags &= ~(FINISHED | INTERRUPTED | HAS_PLAYED | STARTED | PLACED);
  child.extras.events?.cancel();
}
