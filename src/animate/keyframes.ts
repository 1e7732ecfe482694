// Turns props or keyframes into the steps that every target takes.
import { checkFinite, checkObject, isObject, refuse } from '../core/checks';
import { linearRecord, type Easing, type LaneEase } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import { MAX_DEPTH } from '../properties/path';
import { BY, FROM, FROM_TO, PRELUDE } from '../runtime/row';
import { isNested, propsPerTarget, type PerTarget, type Values } from './per-target';

/** One step, from `start` to `end` of a target's duration, which runs from 0 to 1. */
export interface Segment {
  readonly start: number;
  readonly end: number;
  readonly flags: number;
  readonly ease: LaneEase | null;
  readonly props: Values;
}

interface Frame {
  at: number;
  readonly ease: LaneEase | null;
  readonly props: Values;
}

export const WHERE = 'animate()';

/** The steps of each target, which are good until the next. With `adds`, the values are amounts. */
export function segmentsPerTarget(
  given: unknown,
  from: Values | undefined,
  adds: boolean,
  sample: unknown,
): PerTarget<object, readonly Segment[]> {
  checkObject(given, WHERE, 'the props');
  if (from !== undefined) checkObject(from, WHERE, '"from"');
  if (from && adds) throw new TypeError(`${WHERE}: an additive animation takes amounts, and so has no "from"`);
  const frames = isKeyframes(given) ? readKeyframes(given) : [{ at: 1, ease: null, props: given as Values }];
  while (!adds && frames[0]?.at === 0) from = { ...from, ...frames.shift()!.props };
  if (frames.length < 2 || !frames.some(({ props }) => mayGiveObject(props, sample))) {
    return withResults(segmentsOf(frames, from, adds, sample));
  }
  // Which parts of an object a function names is known only once it has been called.
  const framesOf = withResults(frames);
  const fromOf = from && propsPerTarget<object>(from);
  return (target, index) => segmentsOf(framesOf(target, index), fromOf?.(target, index), adds, target);
}

/** Gives the items with the results of their props' functions in place. Each answer is good until the next. */
export function withResults<Item extends { props: Values }>(items: readonly Item[]): PerTarget<object, Item[]> {
  const propsOf = items.map(({ props }) => propsPerTarget<object>(props));
  const answer = items.map((item) => ({ ...item }));
  return (target, index) => {
    for (let i = 0; i < answer.length; i++) answer[i].props = propsOf[i](target, index);
    return answer;
  };
}

/** Whether a function stands for something of `holder` that isn't a number. */
function mayGiveObject(props: Values, holder: unknown, depth = 0): boolean {
  return Object.entries(props).some(([key, value]) => {
    const current = isObject(holder) ? holder[key] : undefined;
    if (typeof value === 'function') return typeof current !== 'number';
    return isNested(value) && depth < MAX_DEPTH && mayGiveObject(value, current, depth + 1);
  });
}

/** `sample` is one of the targets. */
function segmentsOf(frames: Frame[], from: Values | undefined, adds: boolean, sample: unknown): Segment[] {
  if (!from) return movesOf(frames, adds ? BY : 0, adds ? BY : 0);
  const segments: Segment[] = [];
  let rest: Values | undefined = from;
  for (let i = 0; rest && i < frames.length; i++) {
    let props;
    [props, rest] = split(rest, frames[i].props, sample);
    if (props) segments.push({ start: 0, end: 0, flags: FROM_TO | PRELUDE, ease: linearRecord, props });
  }
  if (rest) segments.push({ start: 0, end: 1, flags: FROM, ease: null, props: rest });
  return [...segments, ...movesOf(frames, FROM_TO, 0)];
}

/** A list of numbers is the props of an array target. */
function isKeyframes(given: unknown): given is unknown[] {
  return Array.isArray(given) && typeof given[0] !== 'number';
}

function readKeyframes(keyframes: unknown[]): Frame[] {
  let latest = 0;
  const frames = Array.from(keyframes, (keyframe, i) => {
    const { at, ease, ...props } = checkObject(keyframe, WHERE, `keyframe ${i}`) as { at?: number; ease?: Easing };
    if (at !== undefined) {
      const what = `"at" of keyframe ${i}`;
      if (checkFinite(at, WHERE, what) < latest || at > 1) refuse(WHERE, what, at, `a number from ${latest} to 1`);
      latest = at;
    }
    return { at: at ?? NaN, ease: ease === undefined ? null : resolveEase(ease, WHERE), props };
  });
  spaceEvenly(frames);
  return frames;
}

/** Places the frames that have no `at` between those that have. The last one is at 1. */
function spaceEvenly(frames: Frame[]): void {
  let placed = -1;
  frames.forEach((frame, i) => {
    if (Number.isNaN(frame.at) && i < frames.length - 1) return;
    if (Number.isNaN(frame.at)) frame.at = 1;
    const start = frames[placed]?.at ?? 0;
    for (let j = placed + 1; j < i; j++) frames[j].at = start + ((frame.at - start) * (j - placed)) / (i - placed);
    placed = i;
  });
}

/** Each property moves to a frame from the last one that named it, or else from the start. */
function movesOf(frames: Frame[], firstFlags: number, laterFlags: number): Segment[] {
  const framesWith = new Map<string, Frame[]>();
  return frames.flatMap((frame) => {
    const { at: end, ease } = frame;
    const byOrigin = new Map<Frame | null, Values>();
    const add = (origin: Frame | null, props: Values | undefined): unknown =>
      props && byOrigin.set(origin, Object.assign(byOrigin.get(origin) ?? { __proto__: null }, props));
    if (frames.length === 1) byOrigin.set(null, frame.props);
    else {
      for (const [key, value] of Object.entries(frame.props)) {
        const earlier = framesWith.get(key) ?? [];
        let rest: Values | undefined = { [key]: value };
        for (let i = earlier.length - 1; rest && i >= 0; i--) {
          let shared;
          [shared, rest] = split(rest, earlier[i].props);
          add(earlier[i], shared);
        }
        add(null, rest);
        earlier.push(frame);
        framesWith.set(key, earlier);
      }
    }
    return Array.from(byOrigin, ([origin, props]) => ({
      start: origin?.at ?? 0,
      end,
      flags: origin ? laterFlags : firstFlags,
      ease,
      props,
    }));
  });
}

/** Parts `props` into what `other` names too, and the rest. What may name only some of an object of `holder` is rest. */
function split(props: Values, other: Values, holder?: unknown): [shared: Values | undefined, rest: Values | undefined] {
  const halves: [string, unknown][][] = [[], []];
  for (const [key, value] of Object.entries(props)) {
    const rival = Object.hasOwn(other, key) ? other[key] : undefined;
    const current = isObject(holder) ? holder[key] : undefined;
    const isWhole = rival !== undefined && !isObject(current);
    const parts =
      isNested(value) && isNested(rival) ? split(value, rival, current) : isWhole ? [value] : [undefined, value];
    parts.forEach((part, half) => part === undefined || halves[half].push([key, part]));
  }
  const [shared, rest] = halves.map((entries) => (entries.length ? Object.fromEntries(entries) : undefined));
  return [shared, rest];
}
