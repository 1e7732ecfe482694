import type { AbstractTween } from './abstract-tween';
import type { Clock } from './clock';
import { KILLED } from './flags';
import { shiftedByPasses } from './incremental';
import { ALL_NAMES, CONTESTED, HAS_BEGUN, NOT_BEGUN, type Move } from './move';
import type { Listener } from './options';
import { render } from './playhead';
import { keptNames } from './takeover';

/** Where a walk has left one move. */
export class Touch {
  move: Move | null = null;
  /** Equals the move's stamp as long as nothing has touched the move since. */
  stamp = 0;
  /** From 0 to 1, or `NOT_BEGUN`. */
  progress = 0.5;
  /** The move goes on with the clock: its progress is `(clock - start) / span`. */
  isLive = false;
  start = 0.5;
  span = 0.5;
  /** The pass of the move's tween. */
  pass = 0;
  /** It was reached by playing, so it takes its properties over. */
  claims = false;
  /** Set once a timeline has decided which of a contested move's names it shows, and with what values. */
  verdict: { mask: number; values: number[] } | null = null;
}

/** More pooled touches than this are let go after use. */
const POOLED_TOUCHES = 256;

const walks: Walk[] = [];
let depth = 0;
let serial = 0;

export function nextSerial(): number {
  return (serial = (serial % 0x3fffffff) + 1);
}

/**
 * One trip down an animation's tree. Rendering only takes notes here; `end` then reads and writes the targets.
 * So no code of the user's runs while the tree is half-way between two positions, and a move that the trip passes
 * several times, as at a loop's edge, is written once.
 */
export class Walk {
  id = 0;
  root!: AbstractTween;
  clock!: Clock;
  /** With `speed`, maps the time of the animation being rendered onto the clock. See `timeOf`. */
  origin = 0.5;
  speed = 0.5;
  /** What lies on the way is played: calls and events fire, and steps take properties over. */
  isPlaying = false;
  /** What is in motion at the destination stays on the clock, with lanes and alarms. */
  isLive = false;
  announcesChange = false;
  /** False when the targets already have the values, and lanes only need closing. */
  writes = true;
  /** Steps that ended just where the walk starts are written again. */
  rewrites = false;
  private readonly touches: Touch[] = [];
  private count = 0;
  private next = 0;
  /** The last touch that has to read its start values, which the touches before it may still have to write. */
  private lastFresh = -1;
  private contested: Touch[] | null = null;

  /** The last touch is taking its properties over, and has read and written nothing yet. */
  private isClaiming = false;
  /** The names that the write under way may not have reached yet, with its touch and values. */
  private unshown = 0;
  private unshownTouch: Touch | null = null;
  private unshownValues: number[] | null = null;

  /** A setter that controls its own animation interrupts a walk. This does the rest of that walk's writes first. */
  static settle(root: AbstractTween): void {
    for (let outer = 0; outer < depth; outer++) if (walks[outer].root === root) walks[outer].resume();
  }

  /** Walks are pooled, and nest when a setter controls an animation. */
  static begin(root: AbstractTween): Walk {
    Walk.settle(root);
    root.unpack?.();
    root.prepare?.();
    const walk = (walks[depth++] ??= new Walk());
    walk.id = nextSerial();
    walk.root = root;
    walk.clock = root.clock;
    walk.origin = 0;
    walk.speed = 1;
    walk.isPlaying = walk.isLive = walk.announcesChange = walk.rewrites = false;
    walk.writes = true;
    return walk;
  }

  /** When, on the clock, the animation being rendered is at `time`. */
  timeOf(time: number): number {
    return this.origin + time / this.speed;
  }

  /** Has `action` called once all values are written, in the order of `time` among other events. */
  queue(time: number, animation: AbstractTween, action: Listener): void {
    animation.engine.events.add(this.timeOf(time) - this.clock.now, animation, this.root, action);
  }

  /** Brings `animation` to a position outside itself without playing what lies between. */
  skipTo(animation: AbstractTween, position: number): void {
    const { isPlaying, announcesChange } = this;
    this.isPlaying = this.announcesChange = false;
    render(animation, position, this);
    this.isPlaying = isPlaying;
    this.announcesChange = announcesChange;
  }

  /** Notes that `move` is to show `time` of its tween. */
  reach(move: Move, time: number): void {
    const { start, end } = move;
    const touch = this.touch(move);
    touch.progress = move.progressAt(time);
    const hasBegun = touch.progress !== NOT_BEGUN;
    touch.isLive = this.isLive && hasBegun && touch.progress < 1;
    touch.start = this.timeOf(start);
    touch.span = (end - start) / this.speed;
    touch.pass = move.tween.pass;
    touch.claims = this.isPlaying && hasBegun;
    if (!(move.flags & HAS_BEGUN)) this.lastFresh = this.count - 1;
  }

  /** Adds a blank touch, which supersedes the move's earlier ones. */
  touch(move: Move): Touch {
    const touch = (this.touches[this.count++] ??= new Touch());
    touch.move = move;
    touch.stamp = move.stamp = nextSerial();
    touch.verdict = null;
    return touch;
  }

  end(): void {
    try {
      this.flush();
    } finally {
      const { touches } = this;
      for (let i = 0; i < this.count; i++) touches[i].move = touches[i].verdict = null;
      if (this.count > POOLED_TOUCHES) touches.length = POOLED_TOUCHES;
      this.count = this.next = 0;
      this.lastFresh = -1;
      this.root = this.clock = this.contested = this.unshownValues = null as never;
      depth--;
    }
  }

  /** Redoes the interrupted write a name at a time, so that it gets on even if every setter interrupts again. */
  private resume(): void {
    if (this.isClaiming) this.next--;
    this.isClaiming = false;
    while (this.unshown) {
      const touch = this.unshownTouch!;
      const move = touch.move!;
      const name = this.unshown & -this.unshown;
      this.unshown ^= name;
      move.close();
      try {
        if (!(move.tween.flags & KILLED)) move.show(touch.progress, name, this.unshownValues!);
      } catch (error) {
        move.fail(error);
      }
    }
    this.flush();
  }

  private flush(): void {
    while (this.next < this.count || this.contested) {
      if (this.next === this.count) {
        const contested = this.contested!;
        this.contested = null;
        this.root.arbitrate!(contested, this);
        continue;
      }
      const index = this.next++;
      const touch = this.touches[index];
      const move = touch.move!;
      if (move.tween.flags & KILLED || !this.writes) {
        move.close();
      } else if (move.flags & CONTESTED && !touch.verdict) {
        (this.contested ??= []).push(touch);
      } else if (touch.stamp === move.stamp || index <= this.lastFresh) {
        try {
          this.present(move, touch);
        } catch (error) {
          this.unshown = 0;
          this.isClaiming = false;
          move.fail(error);
        }
        this.unshown = 0;
      }
    }
  }

  /** Opens the move's lane, or writes its values once. */
  private present(move: Move, touch: Touch): void {
    const { tween, stamp } = move;
    const { verdict, progress } = touch;
    const { owners } = tween.engine;
    const isFresh = !(move.flags & HAS_BEGUN);
    if (isFresh && progress === NOT_BEGUN) return;
    if (isFresh) move.locate();
    const mask = keptNames(move) & (verdict ? verdict.mask : ALL_NAMES);
    const isContinued = move.block !== null && move.mask === mask;
    const isLive = touch.isLive && touch.stamp === stamp;
    if (!isContinued || !isLive) move.close();
    if (!isContinued && touch.claims && mask) {
      this.isClaiming = true;
      owners.takeOver(move, mask, touch);
      // A rival's setter has interrupted, and `resume` has presented this touch already.
      if (!this.isClaiming) return;
      this.isClaiming = false;
    }
    if (isFresh) move.begin();
    // A getter may have moved or killed the animation.
    if (!mask || move.stamp !== stamp || tween.flags & KILLED) return;
    const values = verdict ? verdict.values : shiftedByPasses(move, touch.pass);
    if (!isLive) {
      this.unshown = mask & (mask - 1) && mask;
      this.unshownTouch = touch;
      this.unshownValues = values;
      return move.show(progress, mask, values);
    }
    if (!move.block) move.open(this.clock, mask, values);
    else if (verdict || tween.extras.loopMode === 'incremental') move.setValues(values);
    move.block!.setTiming(move.slot, touch.start, touch.span);
  }
}
