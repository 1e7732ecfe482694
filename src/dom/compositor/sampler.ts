// Turns what one element is going to show into the arguments of `element.animate`.
import type { Playable } from '../../runtime/playable';
import { goalOf } from '../../runtime/position';
import type { Row } from '../../runtime/row';
import { periodOf, toleranceAt } from '../../time/timing';
import type { ElementStyle } from '../element-style';
import { INSTANT_MS, type Knots } from './knots';
import { saveValues, type Property } from './properties';
import { Lookahead } from './lookahead';

/** Sampling stops at a boundary once it has this many samples, and this many milliseconds of the wall clock. */
const ENOUGH_SAMPLES = 200;
const ENOUGH_MS = 4000;
/** An element that needs more samples than this is cheaper on the main thread. */
const MAX_SAMPLES = 4000;

/** How a playing animation runs by the wall clock. */
export interface Pace {
  readonly position: number;
  /** Its milliseconds in one of the wall clock's; negative when it is reversed. */
  readonly rate: number;
}

/** Keyframes from one position to another. There are none if nothing changes. */
export interface Recording {
  readonly keyframes: Keyframe[];
  readonly from: number;
  readonly to: number;
  readonly iterations: number;
  /** The position at which the next recording has to be sampled, if this one stops short of the end. */
  readonly renewAt: number | null;
}

interface Sample {
  readonly position: number;
  /** One for each property. */
  readonly texts: string[];
}

export class Sampler {
  private readonly lookahead: Lookahead;
  private readonly direction: number;
  /** `INSTANT_MS`, in the animation's time. */
  private readonly instant: number;
  private readonly samples: Sample[] = [];

  constructor(
    private readonly root: Playable,
    rows: readonly Row[],
    private readonly style: ElementStyle,
    private readonly properties: readonly Property[],
    private readonly pace: Pace,
  ) {
    this.lookahead = new Lookahead(root, rows, pace.position);
    this.direction = Math.sign(pace.rate);
    this.instant = INSTANT_MS * Math.abs(pace.rate);
  }

  /** Null if it would take too many keyframes. */
  record(knots: Knots): Recording | null {
    const putBack = saveValues(this.style, this.properties);
    try {
      // What the element shows now stays, whoever has written it. Only what changes later counts.
      this.lookahead.enter(this.pace.position, this.direction);
      putBack();
      this.lookahead.beginAll();
      putBack();
      return this.recordFuture(knots);
    } finally {
      putBack();
    }
  }

  private recordFuture(knots: Knots): Recording | null {
    const { root, direction, samples } = this;
    const { position, rate } = this.pace;
    const { delay, loops, loopMode } = root.timing;
    const cycle = loops && loopMode !== 'incremental' ? periodOf(root) * (loopMode === 'yoyo' ? 2 : 1) : Infinity;
    // It ends just short, where the next pass can't show.
    const looped = (direction > 0 ? goalOf(root) - position : position - delay) - this.instant;
    const repeats = position >= delay && cycle > 0 && looped > Math.max(cycle, ENOUGH_MS * Math.abs(rate));
    const goal = repeats ? position + direction * cycle : goalOf(root);
    const reached = this.sampleUntil(position, goal, knots);
    if (samples.length > MAX_SAMPLES) return null;
    if (repeats && reached === goal) return this.recordingOf(samples, looped / cycle, position + direction * looped);
    return this.recordingOf(this.trimmed(), 1, reached === goal ? null : (position + reached) / 2);
  }

  /** Returns how far it got. */
  private sampleUntil(from: number, goal: number, knots: Knots): number {
    const { lookahead, direction, samples, pace } = this;
    let position = from;
    while (direction * (goal - position) > toleranceAt(position)) {
      const isEnough = samples.length > ENOUGH_SAMPLES && (position - from) / pace.rate > ENOUGH_MS;
      if (isEnough || samples.length > MAX_SAMPLES) return position;
      const edge = lookahead.enter(position, direction);
      const end = direction * (goal - edge) > 0 ? edge : goal;
      samples.push(this.read(position));
      if (!Number.isFinite(end)) return goal;
      const margin = toleranceAt(end);
      const isInside = (bend: number): boolean =>
        direction * (bend - position) > margin && direction * (end - bend) > margin;
      const bends = [...new Set(lookahead.bends(knots, pace.rate).filter(isInside))];
      for (const bend of bends.sort((a, b) => direction * (a - b))) this.add(this.sampleAt(bend));
      this.add(this.sampleAt(end, -direction));
      position = end;
    }
    // A step of no length may stand at the very end.
    lookahead.enter(goal, 0);
    samples.push(this.read(goal));
    return goal;
  }

  private sampleAt(position: number, side = 0): Sample {
    this.lookahead.moveTo(position, side);
    return this.read(position);
  }

  private read(position: number): Sample {
    return { position, texts: this.properties.map((property) => this.style.get(property)) };
  }

  /** Adds a sample, after any that the browser needs to get there as the engine does. */
  private add(sample: Sample): void {
    const { samples, direction, instant } = this;
    const last = samples.at(-1)!;
    const gap = Math.abs(sample.position - last.position);
    if (gap > 2 * instant && !last.texts.every((text, i) => blendsWith(text, sample.texts[i]))) {
      // The change is mostly at one end, where a part leaves its neutral value.
      const steps = gap > 4 * instant ? [instant, gap / 2, gap - instant] : [gap / 2];
      for (const step of steps) this.add(this.sampleAt(last.position + direction * step));
    }
    samples.push(sample);
  }

  /** Leaves out the stretches at both ends in which nothing changes. */
  private trimmed(): Sample[] {
    const { samples } = this;
    const changesAt = ({ texts }: Sample, i: number): boolean =>
      i > 0 && texts.some((text, property) => text !== samples[i - 1].texts[property]);
    const first = samples.findIndex(changesAt);
    if (first < 0) return [];
    const kept = samples.slice(first - 1, samples.findLastIndex(changesAt) + 1);
    const [{ position, texts }] = kept;
    // Before its start, the browser shows the last of the keyframes that stand there.
    if (position === kept[1].position) kept.unshift({ position: position - this.direction * this.instant, texts });
    return kept;
  }

  private recordingOf(samples: Sample[], iterations: number, renewAt: number | null): Recording {
    const [from, to] = [samples[0]?.position ?? 0, samples.at(-1)?.position ?? 0];
    const bases: string[] = [];
    const keyframes = samples.map(({ position, texts }) => {
      const keyframe: Keyframe = { offset: Math.abs((position - from) / (to - from)) };
      this.properties.forEach((property, i) => {
        keyframe[property] = texts[i] || (bases[i] ??= this.style.compute(property, ''));
      });
      return keyframe;
    });
    return { keyframes, from, to, iterations, renewAt };
  }
}

/** The browser blends transforms of other functions as matrices, and clamps an opacity before it blends that. */
function blendsWith(a: string, b: string): boolean {
  return formOf(a) === formOf(b);
}

function formOf(text: string): string | number {
  const opacity = text ? +text : NaN;
  if (!Number.isNaN(opacity)) return opacity < 0 ? -1 : opacity > 1 ? 1 : 0;
  return String(text.match(/(translate|scale|rotate|skew|matrix)\w*/g));
}
