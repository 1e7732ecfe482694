// The numbers that a row shows at a moment.
import { easeValue } from '../core/block';
import { mixNumber } from '../core/mix-number';
import { firstReached, isInside } from '../time/order';
import { ENDED, MOVING, Playhead, WAITING } from '../time/playhead';
import { beyond, EPSILON, type Timed } from '../time/timing';
import { KILLED } from './flags';
import { rootOf } from './playable';
import {
  BEGUN,
  firstPart,
  FROM,
  keptParts,
  LEADS,
  PASSIVE,
  PRELUDE,
  SHIFTED,
  shownPhase,
  type Gain,
  type Handover,
  type Link,
  type Reading,
  type Row,
} from './row';
import { earlierOf, hasProperty, laterOf, linkAt } from './tracks';

/** The milliseconds over which a velocity is measured. */
const INSTANT = 2 ** -12;

const lastShown = /* @__PURE__ */ new Playhead();

/** How far a row's values have come. `progress` counts only while it is `MOVING`. */
function easedAt({ flags, ease }: Row, phase: number, progress: number): number {
  // While it waits, a row shows what it found; or what it was given, if it leads.
  if (phase === WAITING) return (flags & LEADS ? flags & PRELUDE : flags & FROM) ? 1 : 0;
  if (phase === MOVING && progress < 1) return easeValue(ease, progress);
  const eased = easeValue(ease, 1);
  // A user's formula may miss 1 by a rounding error, as 1 - cos(π / 2) does.
  return Math.abs(eased - 1) < EPSILON / 1000 ? 1 : eased;
}

/** The numbers of one part, blended in a straight line. */
export function numbersOf({ sink }: Row, part: number, eased: number, values: readonly number[]): number[] {
  const width = values.length / 2;
  const share = width / sink.parts;
  const first = part * share;
  return values.slice(first, first + share).map((from, i) => mixNumber(from, values[width + first + i], eased));
}

/** The row's values in a phase, moved on by the passes of the incremental animations around it. */
export function valuesAt(row: Row, phase: number, increments: Playhead['increments'], progress = 0): number[] {
  const values = increments ? shifted(row, increments) : row.values;
  if (!row.source) return values;
  if (phase === WAITING && row.source.valuesBefore) return row.source.valuesBefore(row, values);
  return withImpulse(row, values, progress);
}

/** An ease alone can't give the numbers of a spring with start velocities, so both ends become those at `progress`. */
export function withImpulse<Values extends readonly number[]>(
  row: Row,
  values: Values,
  progress: number,
): Values | number[] {
  const impulse = row.source?.impulse;
  if (!impulse || !progress) return values;
  const { velocities } = impulse;
  const [eased, share] = [easeValue(row.ease, progress), impulse.ease.valueAt(progress)];
  const numbers = velocities.map(
    (each, i) => mixNumber(values[i], values[velocities.length + i], eased) + each * share,
  );
  return numbers.concat(numbers);
}

/** Writes some parts of a row at once, as they are where `head` is. `head` has entered the row's tween. */
export function writeAt(row: Row, mask: number, head: Playhead): void {
  if (!mask || row.tween.flags & KILLED) return;
  writePhase(row, mask, head.phaseIn(row.start, row.end), head, head);
}

/** Writes a row in the phase that `head` has just found it in. `moment` is as in `Sink.write`. */
export function writePhase(row: Row, mask: number, phase: number, head: Playhead, moment?: Playhead): void {
  const progress = progressOf(row, phase, head);
  const eased = easedAt(row, phase, progress);
  row.sink.write(row, mask, valuesAt(row, phase, head.increments, progress), eased, moment);
}

function progressOf({ start, end }: Row, phase: number, head: Playhead): number {
  return phase === MOVING ? head.progressIn(start, end) : 0;
}

/** Puts back, in some parts, what a row found there when it began. */
export function writeFound(row: Row, mask: number): void {
  if (!mask) return;
  const moment = new Playhead().at(-Infinity);
  row.sink.write(row, mask, valuesAt(row, WAITING, null), row.flags & FROM ? 1 : 0, moment);
}

/** Writes where some parts of a row are to end. */
export function writeGoal(row: Row, mask: number): void {
  row.sink.write(row, mask, row.values, 1, new Playhead().at(Infinity));
}

/** For a row that `head` has just found moving. `pace` is how much of the head's position passes in 1 ms of the taker's. */
export function handoverOf(rival: Row, parts: number, head: Playhead, pace: number): Handover {
  const { start, end } = rival;
  const progress = head.progressIn(start, end);
  const { sink } = rival;
  if (!sink.numbersAt) {
    return {
      rival,
      parts,
      values: valuesAt(rival, MOVING, head.increments),
      progress,
      rate: pace / (head.scale * (end - start)),
    };
  }
  // A straight line through its numbers now and just before, as if it were half-way.
  const step = pace < 0 ? -INSTANT : INSTANT;
  // The parts that aren't handed over may be of other widths, so the first that is stands in for them.
  const handed = Array.from({ length: sink.parts }, (_, part) => (parts & (1 << part) ? part : firstPart(parts)));
  const [before, now] = [head.movedBy(-step), head].map((moment) =>
    handed.flatMap((part) => sink.numbersAt!(part, moment)),
  );
  const values = [...before, ...now.map((number, i) => 2 * number - before[i])];
  return { rival, parts, values, progress: 0.5, rate: pace / (2 * step) };
}

/** Whether two things that `Sink.peek` gave differ by no more than rounding. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.every((each, i) => isSameValue(each, b[i]));
  return a === b || (typeof a === 'number' && Math.abs(a - (b as number)) <= 1e-12 * Math.max(1, Math.abs(a)));
}

/**
 * Whether the program has assigned a part since the row showed it where `head` is. Writing it again tells, whatever the
 * setter does to the value.
 */
export function isAssigned(row: Row, mask: number, head: Playhead): boolean {
  const { sink } = row;
  const part = firstPart(mask);
  const found = sink.peek?.(row, part);
  if (found === undefined) return false;
  writeAt(row, mask, head);
  if (isSameValue(found, sink.peek!(row, part))) return false;
  sink.poke!(row, part, found);
  return true;
}

/** Whether the target may not hold what some parts of a row are where `head` is. It has entered the row's tween. */
export function isStale(row: Row, mask: number, head: Playhead): boolean {
  const phase = head.phaseIn(row.start, row.end);
  if (phase === MOVING || phase !== shownPhase(row) || (row.flags & (mask | SHIFTED)) !== mask) return true;
  return isInNewPass(row, head);
}

/** Whether `head` is in another pass than the row was last shown in. It has entered the row's tween. */
export function isInNewPass({ tween }: Row, head: Playhead): boolean {
  if (!tween.placement && !tween.timing.loops) return false;
  const { passes } = lastShown.at(rootOf(tween).at).enter(tween);
  lastShown.clear();
  return head.increments !== null || passes !== head.passes;
}

/** The numbers of one part where `head` is. It has entered the row's tween. */
export function numbersAt(row: Row, part: number, head: Playhead): number[] {
  const phase = head.phaseIn(row.start, row.end);
  const progress = progressOf(row, phase, head);
  return numbersOf(row, part, easedAt(row, phase, progress), valuesAt(row, phase, head.increments, progress));
}

/** Each incremental pass starts where the one before it ended. */
function shifted(row: Row, increments: [Timed, number][]): number[] {
  const { sink } = row;
  const values = [...row.values];
  const width = values.length / 2;
  const share = width / sink.parts;
  for (let part = 0; part < sink.parts && width; part++) {
    for (const [timed, passes] of increments) {
      const [start, end] = gainOf(row, part, timed);
      const own = sink.notationOf?.(part)?.gainBetween?.(start, end, share);
      const [first, last] = own ? [own.map(() => 0), own] : [start[0], end[0]];
      // Values of different make, such as a number and a colour, have no distance between them.
      if (first.length !== share || last.length !== share) continue;
      if (sink.shift?.(values, first, last, passes)) continue;
      for (let i = 0; i < share; i++) {
        values[part * share + i] += (last[i] - first[i]) * passes;
        values[width + part * share + i] += (last[i] - first[i]) * passes;
      }
    }
  }
  return values;
}

function gainOf(row: Row, part: number, timed: Timed): Gain {
  const head = new Playhead().atTimeOf(timed, beyond(timed.length));
  const link = row.flags & PASSIVE ? null : linkAt(row, part);
  if (!link || !(keptParts(row) & (1 << part))) {
    return [firstReading(row, part), readingAt(row, part, head)];
  }
  const gains = (link.track.gains ??= new Map());
  if (!gains.has(timed)) gains.set(timed, []);
  const known = gains.get(timed)!;
  // A track of one name may have it in another part of each row.
  const nth = link.names === 1 << part ? 0 : part;
  if (!known[nth]) {
    const links = linksInside(link, timed);
    const last = links.findLast((each) => hasProperty(each, head.enter(each.row.tween))) ?? links[0];
    const partOf = (each: Link): number => Math.min(firstPart(each.names) + nth, each.row.sink.parts - 1);
    known[nth] = [firstReading(links[0].row, partOf(links[0])), readingAt(last.row, partOf(last), head)];
  }
  return known[nth];
}

function readingAt(row: Row, part: number, head: Playhead): Reading {
  return [numbersAt(row, part, head.enter(row.tween)), row.sink.notationOf?.(part)];
}

/** Where a pass sets out from. For a row that jumps to a start of its own, that isn't what it found. */
function firstReading(row: Row, part: number): Reading {
  const phase = row.flags & PRELUDE ? ENDED : row.source?.valuesBefore ? MOVING : WAITING;
  return [numbersOf(row, part, easedAt(row, phase, 0), row.values), row.sink.notationOf?.(part)];
}

/** The links of a track whose rows have begun inside `timed`, which holds that of `link`. */
function linksInside(link: Link, timed: Timed): Link[] {
  const [low, high] = [0, timed.length].map((time) => firstReached(timed, time));
  const isNear = (each: Link | null): each is Link => {
    const begins = each ? firstReached(each.row.tween, each.row.start) : NaN;
    return begins >= low - EPSILON && begins <= high + EPSILON;
  };
  for (let earlier = earlierOf(link); isNear(earlier); earlier = earlierOf(link)) link = earlier;
  const links = [];
  for (let each: Link | null = link; isNear(each); each = laterOf(each)) {
    if (each.row.flags & BEGUN && isInside(each.row.tween, timed)) links.push(each);
  }
  return links;
}
