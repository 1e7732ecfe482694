import { checkFunction, checkNonNegative, describe, refuse } from '../core/checks';
import { tidy } from '../time/timing';
import type { AbstractTween } from '../tween/abstract-tween';
import type { AnimationOptions, Listener } from '../tween/options';
import { Container } from './container';
import { Cue } from './cue';
import type { ChildSlot } from './slots';

/**
 * A place on a timeline: milliseconds, a label, `'<'` (the start of the child added last) or `'>'` (its end).
 * Text may end in `+=ms` or `-=ms`, which by itself counts from the timeline's end.
 */
export type TimelinePosition = number | string;

/** Plays animations one after another, together, or at any times you choose. */
export class Timeline extends Container {
  private previous: ChildSlot | null = null;

  constructor(options?: AnimationOptions<Timeline>) {
    super(options, 'new Timeline()');
    this.launch(options);
  }

  /** The labels and their times. */
  get labels(): Record<string, number> {
    return Object.fromEntries(this.extras.labels ?? []);
  }

  /** Makes `child` follow this timeline from `at` on. Default: after all that is there. */
  add(child: AbstractTween, at?: TimelinePosition): this {
    this.checkChildren([child], 'add()');
    this.place(child, this.timeOf(at, 'add()'));
    this.previous = child.placement as ChildSlot | null;
    return this;
  }

  override remove(child: AbstractTween): this {
    if (this.previous?.child === child) this.previous = null;
    return super.remove(child);
  }

  /** Names a time, for `seek` and for placing children. Default: the end. */
  label(name: string, at?: TimelinePosition): this {
    this.setLabel(name, this.timeOf(at, 'label()'), 'label()');
    return this;
  }

  /** Calls `fn` whenever playing crosses `at`, in either direction. Seeking doesn't call it. Default: the end. */
  call(fn: Listener<this>, at?: TimelinePosition): this {
    const cue = new Cue(this, checkFunction(fn, 'call()', 'the callback'));
    this.place(cue, this.timeOf(at, 'call()'));
    return this;
  }

  private timeOf(at: TimelinePosition | undefined, where: string): number {
    if (at !== undefined && typeof at !== 'string') return tidy(checkNonNegative(at, where, 'the position'));
    const time = at === undefined ? this.duration : (this.extras.labels?.get(at) ?? this.parse(at, where));
    if (time === Infinity) throw new RangeError(`${where}: nothing can follow a child that never ends; give a time`);
    // What is meant to overlap a child of no length has nothing to overlap.
    if (time < 0 && this.previous && this.previous.start === this.previous.end) return 0;
    if (time < 0) throw new RangeError(`${where}: the position ${describe(at)} is ${time} ms, before the start`);
    return time;
  }

  private parse(at: string, where: string): number {
    const sign = Math.max(at.lastIndexOf('+='), at.lastIndexOf('-='));
    const base = (sign < 0 ? at : at.slice(0, sign)).trim();
    const amount = sign < 0 ? '0' : at.slice(sign + 2).trim();
    const offset = amount ? Number(amount) : NaN;
    if (!Number.isFinite(offset) || (sign < 0 && !base)) {
      refuse(where, 'the position', at, "a label, '<' or '>', or milliseconds after += or -=");
    }
    return tidy(this.timeOfBase(base, where) + (at[sign] === '-' ? -offset : offset));
  }

  private timeOfBase(base: string, where: string): number {
    if (!base) return this.duration;
    if (base === '<') return this.previous?.start ?? 0;
    if (base === '>') return this.previous?.end ?? 0;
    return this.timeOfLabel(base, where);
  }
}
