import { clamp } from '../core/clamp';
import type { Blends } from '../core/pose';
import { ARRIVED, FINISHED, HAS_LOST, REVERSED } from '../runtime/flags';
import { clockOf } from '../runtime/playable';
import { speedOf } from '../runtime/position';
import { DROPPED, keptParts, type Row } from '../runtime/row';
import { lose } from '../runtime/takeover';
import { dropRowsAfter } from '../runtime/tree';
import { totalOf } from '../time/timing';
import { append } from '../tween/steps';
import type { Binding } from './binding';
import type { BoundProperty } from './bound-property';
import type { ClipPlayable } from './clip-playable';
import type { PoseSink } from './pose-sink';
import type { Mapping } from './rig';
import type { Travel, TravelSlot } from './travel';

/** One clip of a playback. A blend has several. */
export class PlayedClip {
  mapping: Mapping | undefined = undefined;
  /** The time of the clip that is to be sampled. */
  time = 0.5;
  /** The properties that it has and the next clip of its blend lacks. */
  unshared: Blends | null = null;

  constructor(
    readonly binding: Binding,
    readonly motion: ClipPlayable['motion'],
  ) {}
}

/** A component's tween, as its mixer sees it. */
export interface Layered extends ClipPlayable {
  readonly layer: number;
  readonly weight: number;
  readonly sources: readonly PlayedClip[];
  readonly properties: ReadonlySet<BoundProperty>;
  /** It shows the source at `index`, and by `share` the one after that. */
  readonly index: number;
  readonly share: number;
  /** How far a position is from the start of its first pass. Below 0, an endless clip has gone on backward. */
  elapsedAt(position: number): number;
  /** Sets the times of the sources that show. */
  setClipTimes(position: number): void;
  /** Queues the events since the last call, unless its own playhead finds them. */
  queueEvents?(position: number): void;
  /** How far it has carried the actor since the last call. */
  stepTo(position: number, result: TravelSlot): Travel;
  /** Gives it sinks for more properties, and returns their rows. */
  addSinks(properties: Iterable<BoundProperty>): Row[];
  play(): unknown;
  pause(): unknown;
}

/** The mean of a ramp from 0 to 1 between two times, so that the way walked doesn't depend on the frame rate. */
function meanOfRamp(length: number, from: number, to: number): number {
  if (!length || Math.min(from, to) >= length) return 1;
  return Math.abs(to - from) > 1e-6
    ? (rampArea(length, to) - rampArea(length, from)) / (to - from)
    : clamp(to / length);
}

function rampArea(length: number, time: number): number {
  return time < length ? time ** 2 / (2 * length) : time - length / 2;
}

/** A tween's place in a layer: its fades, its weight, and the properties that it takes back to what is under it. */
export class Playback {
  /** As `evaluate` last found them: the position, how far it has faded in over the older clips, and its weight. */
  position = 0.5;
  progress = 0.5;
  weight = 0.5;
  /** The same two as means over the last `advance`, and the part of that in which it hadn't ended. */
  meanProgress = 0.5;
  meanWeight = 0.5;
  presence = 0.5;
  /** It is paused because the clip that fades in over it is. */
  isHeld = false;
  /** Where it was when the clip that fades in over it was interrupted, which may be within an update. */
  stoppedAt: number | null = null;
  /** Other animations have taken all that it had, so it covers nothing. */
  isInterrupted = false;
  /** Whether it takes the place of the lower layers' root motion. */
  coversRoot = false;
  /** Whether some of its properties fade in from what it found there. */
  usesFound = false;
  /** The properties that only the older clips of its layer have. Their rows follow `lastOwnRow`. */
  resting: readonly BoundProperty[] = [];
  /** The milliseconds that it has played, which a seek doesn't change, and its elapsed time then. */
  private played = 0;
  private elapsed = 0;
  /** As `evaluate` last found them: the milliseconds that it has yet to play, and whether it is over. */
  private left = 0.5;
  private isOver = false;
  /** Whether it began with rows for what the older clips had lost. */
  private hasLostRows = false;
  private readonly lastOwnRow: Row;
  private readonly ownSinks: number;
  private readonly isEndless: boolean;

  /** `fade` and `fadeOut` are milliseconds. */
  constructor(
    readonly tween: Layered,
    public fade: number,
    readonly fadeOut: number,
    readonly isAdditive: boolean,
  ) {
    if (tween.properties !== tween.binding.properties) this.addRows(tween.properties);
    this.lastOwnRow = tween.lastRow!;
    this.ownSinks = tween.sinks.length;
    this.isEndless = totalOf(tween) === Infinity;
  }

  get hasLost(): boolean {
    return this.hasLostRows || (this.tween.flags & HAS_LOST) !== 0;
  }

  /** Whether it shows nothing any more. Only the lowest layer holds a last pose. */
  isOverAt(position: number): boolean {
    return this.isOverWith(!this.leftAt(position));
  }

  /** Whether it has a property, and hasn't lost it. */
  keeps(property: BoundProperty): boolean {
    const { properties, sinks } = this.tween;
    if (!properties.has(property) && !this.resting.includes(property)) return false;
    if (!this.hasLost) return true;
    return sinks.some(({ properties, row }) =>
      properties.some((each, part) => each === property && keptParts(row) & (1 << part)),
    );
  }

  /** Whether it is plain at a glance that it keeps all that another has. */
  keepsAllOf({ tween, resting }: Playback): boolean {
    return tween.properties === this.tween.properties && !resting.length && !this.hasLost;
  }

  /**
   * Has it move these properties too, until it has faded in. The older clips have lost those in `lost`, and so it moves
   * them only once another layer has taken them back and let go.
   */
  rest(properties: readonly BoundProperty[], lost: readonly BoundProperty[]): void {
    const { tween } = this;
    this.resting = lost.length ? [...properties, ...lost] : properties;
    if (properties.length) this.addRows(properties);
    if (!lost.length) return;
    this.hasLostRows = true;
    const rows = tween.addSinks(lost);
    for (const sink of tween.sinks.slice(-rows.length)) {
      const parts = (1 << sink.parts) - 1;
      sink.follow(parts);
      lose(sink.row, parts, tween);
      // They aren't its own, so `play()` must not take them from whatever is moving them.
      sink.row.flags |= DROPPED;
    }
    append(tween, rows, tween.length);
  }

  /** Whether a sink is only there for its fade, and that has ended. */
  hasFadedOut(sink: PoseSink, position: number): boolean {
    return this.tween.sinks.includes(sink, this.ownSinks) && this.progressAt(position, this.leftAt(position)) === 1;
  }

  /** Returns whether it has let go of any properties. */
  endFade(): boolean {
    this.fade = 0;
    if (!this.resting.length) return false;
    dropRowsAfter(this.lastOwnRow);
    this.tween.sinks.length = this.ownSinks;
    this.resting = [];
    this.hasLostRows = false;
    return true;
  }

  /** Works out its weights and its clips' times at a position that it plays to. It remembers nothing. */
  evaluate(position: number): void {
    const { tween, fadeOut } = this;
    const left = (this.left = this.leftAt(position));
    this.position = position;
    this.progress = this.progressAt(position, left);
    this.isOver = this.isOverWith(!left);
    this.weight = this.isOver ? 0 : clamp(tween.weight) * (fadeOut ? Math.min(left / fadeOut, 1) : 1);
    if (this.weight) tween.setClipTimes(position);
  }

  /** Takes note that it has played to the position that was last evaluated. Only root motion needs the means. */
  advance(needsMeans: boolean): void {
    const { tween, position, left, played: before } = this;
    const played = (this.played = this.playedAt(position));
    const step = played - before;
    this.elapsed = tween.elapsedAt(position);
    if (!needsMeans) return;
    this.meanProgress = meanOfRamp(Math.min(this.fade, played + left), before, played);
    this.meanWeight = clamp(tween.weight) * meanOfRamp(this.fadeOut, left + step, left);
    this.presence = 1;
    if (!this.isOver) return;
    const pastEnd = Math.abs((clockOf(tween).now - tween.origin) * speedOf(tween) - position);
    this.presence = step && step / (step + pastEnd);
  }

  /** The fade goes on from where it was. */
  noteJump(from: number, to: number): void {
    this.played = this.playedAt(from);
    this.elapsed = this.tween.elapsedAt(to);
  }

  /** A fade is no longer than what the clip has `left` to play. */
  private progressAt(position: number, left: number): number {
    const { fade } = this;
    if (!fade || !left) return 1;
    const played = this.playedAt(position);
    return Math.min(played / Math.min(fade, played + left), 1);
  }

  private isOverWith(hasEnded: boolean): boolean {
    return this.tween.layer > 0 ? hasEnded || this.isInterrupted : hasEnded && this.fadeOut > 0;
  }

  private playedAt(position: number): number {
    const step = this.tween.elapsedAt(position) - this.elapsed;
    return Math.max(this.played + (this.tween.flags & REVERSED ? -step : step), 0);
  }

  /** The milliseconds that it has yet to play. */
  private leftAt(position: number): number {
    const { tween } = this;
    if (this.isEndless) return tween.flags & (FINISHED | ARRIVED) ? 0 : Infinity;
    if (tween.flags & FINISHED && position === tween.at) return 0;
    return Math.max(tween.flags & REVERSED ? position - tween.timing.delay : totalOf(tween) - Math.max(position, 0), 0);
  }

  private addRows(properties: Iterable<BoundProperty>): void {
    append(this.tween, this.tween.addSinks(properties), this.tween.length);
  }
}
