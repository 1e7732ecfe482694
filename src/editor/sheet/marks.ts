// The things on the sheet that can be picked. Painting and picking both go by these.
import { handleOf, isChosen, type Key, type Place, type Selection } from '../model/document';
import { lineValueAt, shownKeys, type Line } from '../model/lines';
import { countBefore } from '../model/sampling';
import { rows, type Row } from '../state/rows';
import { clip, selection } from '../state/store';
import { mode, shownLines } from '../state/view';
import { BODY_TOP, EVENT_Y, frame, type Point } from './frame';

/** How far from its middle a mark shows, and can be picked. */
export const REACH = 8;
const EVENT_SPACING = 12;
/** With more keys than this chosen, handles would hide the curves. */
const MOST_HANDLES = 60;

export interface Mark extends Point {
  item: { id: number; time: number };
  /** None for an event. */
  place?: Place;
  /** In the curve view. */
  part?: number;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Handle extends Point {
  from: Point;
  place: Place;
  key: Key;
  part: number;
  side: 'in' | 'out';
  /** The milliseconds to the neighbouring key: negative for the one before. */
  span: number;
}

export function itemsBetween<T extends { time: number }>(items: readonly T[], left: number, right: number): T[] {
  const { timeAt } = frame.value;
  return items.slice(countBefore(items, timeAt(left)), countBefore(items, timeAt(right)));
}

export function rowsBetween(top: number, bottom: number): { row: Row; y: number }[] {
  const { rowAt, yOfRow } = frame.value;
  const first = Math.max(rowAt(top), 0);
  return rows.value.slice(first, Math.max(rowAt(bottom) + 1, 0)).map((row, i) => ({ row, y: yOfRow(first + i) }));
}

/** Events at one time stand side by side. */
export function eventMarks(left: number, right: number): Mark[] {
  let place = 0;
  return itemsBetween(clip.value.events, -Infinity, right)
    .map((item, index, events) => {
      place = events[index - 1]?.time === item.time ? place + 1 : 0;
      return { item, x: frame.value.xOf(item.time) + place * EVENT_SPACING, y: EVENT_Y };
    })
    .filter(({ x }) => x >= left && x <= right);
}

export function rowMarks(row: Row, y: number, left: number, right: number): Mark[] {
  const { xOf } = frame.value;
  return row.places.flatMap((place) =>
    itemsBetween(place.curve.keys, left, right).map((item) => ({ item, place, x: xOf(item.time), y })),
  );
}

export function lineMarks(place: Line, left: number, right: number): Mark[] {
  const { xOf, yOf } = frame.value;
  const { part } = place;
  return itemsBetween(shownKeys(place), left, right).map((item) => {
    return { item, place, part, x: xOf(item.time), y: yOf(item.values[part]) };
  });
}

export function marksIn({ left, right, top, bottom }: Box): Mark[] {
  const bodyTop = Math.max(top, BODY_TOP - REACH);
  const keys =
    mode.value === 'keys'
      ? rowsBetween(bodyTop, bottom).flatMap(({ row, y }) => rowMarks(row, y, left, right))
      : shownLines.value.flatMap((line) => lineMarks(line, left, right));
  return [
    ...eventMarks(left, right).filter(({ y }) => y >= top && y <= bottom),
    ...keys.filter(({ y }) => y >= bodyTop && y <= bottom),
  ];
}

export function isMarkChosen({ item, part }: Mark, chosen = selection.value): boolean {
  return part === undefined ? chosen.has(item.id) : isChosen(chosen, item as Key, part);
}

export function nearest<T extends Point>(candidates: T[], { x, y }: Point, reach: number): T | undefined {
  let best: T | undefined;
  for (const each of candidates) {
    const distance = Math.hypot(each.x - x, each.y - y);
    if (distance <= reach) [best, reach] = [each, distance];
  }
  return best;
}

/** Of keys that lie on each other, first those whose curves move there, and of those the curve nearest to the pointer. */
function byLikelihood(marks: Mark[], { x, y }: Point): Mark[] {
  const { timeAt, yOf } = frame.value;
  const ranked = marks.map((mark) => {
    const keys = shownKeys(mark.place!);
    const index = countBefore(keys, mark.item.time);
    const around = keys.slice(Math.max(index - 1, 0), index + 2);
    const isStill = around.every(({ values }) => Math.abs(yOf(values[mark.part!]) - mark.y) < 1);
    return { mark, isStill, distance: Math.abs(yOf(lineValueAt({ ...mark.place!, part: mark.part! }, timeAt(x))) - y) };
  });
  return ranked.sort((a, b) => +a.isStill - +b.isStill || a.distance - b.distance).map(({ mark }) => mark);
}

/** On a row, all the keys that one diamond stands for. In the curve view, all that lie on each other, the likeliest first. */
export function marksAt(point: Point, reach: number): Mark[] {
  const { x, y } = point;
  const isEvent = y < BODY_TOP;
  const near = marksIn({ left: x - reach, right: x + reach, top: y - reach, bottom: y + reach });
  const first = nearest(
    near.filter(({ place }) => !place === isEvent),
    point,
    reach,
  );
  const together = near.filter((mark) => first && Math.hypot(mark.x - first.x, mark.y - first.y) < 0.5);
  return isEvent || mode.value === 'keys' ? together : byLikelihood(together, point);
}

export function withMarks(base: Selection, marks: Mark[], areChosen = true): Selection {
  const chosen = new Map(base);
  for (const { item, part } of marks) {
    const old = chosen.get(item.id);
    const all = part === undefined ? [] : [...(item as Key).values.keys()];
    const others = (old?.length === 0 ? all : (old ?? [])).filter((each) => each !== part);
    if (part !== undefined && (areChosen || others.length)) chosen.set(item.id, areChosen ? [...others, part] : others);
    else if (areChosen) chosen.set(item.id, []);
    else chosen.delete(item.id);
  }
  return chosen;
}

export function shownHandles(): Handle[] {
  const { xOf, yOf } = frame.value;
  const chosen = selection.value;
  const handles: Handle[] = [];
  if (mode.value === 'keys' || chosen.size > MOST_HANDLES) return handles;
  for (const { part, ...place } of shownLines.value.filter(({ curve }) => curve.interpolation === 'cubic')) {
    shownKeys(place).forEach((key, index, keys) => {
      if (!isChosen(chosen, key, part)) return;
      const from = { x: xOf(key.time), y: yOf(key.values[part]) };
      for (const side of ['in', 'out'] as const) {
        const span = (keys[index + (side === 'in' ? -1 : 1)] ?? key).time - key.time;
        const slope = handleOf(key, `${side}Tangents`, part);
        if (!span || !Number.isFinite(slope)) continue;
        const reach = span * Math.max(handleOf(key, `${side}Weights`, part), 0.01);
        const [dx, dy] = [xOf(key.time + reach) - from.x, yOf(key.values[part] + slope * reach) - from.y];
        // A handle stays clear of its key, and within reach.
        const length = Math.hypot(dx, dy);
        const scale = Math.max(3 * REACH, length * Math.min(1, frame.value.height / 2 / Math.abs(dy))) / length;
        handles.push({ x: from.x + dx * scale, y: from.y + dy * scale, from, place, key, part, side, span });
      }
    });
  }
  return handles;
}
