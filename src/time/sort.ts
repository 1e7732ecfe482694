/** Fewer items than this aren't worth spreading. */
const FEW = 32;
/** Moving items into place gives way to the built-in sort after this many moves for each. */
const MAX_MOVES = 8;

interface Timely {
  readonly time: number;
}

/**
 * A stable sort of the items from `first` up to `end`, for an order that goes by `time` first. The times of one frame
 * are either in order already or scattered evenly, and both take linear time.
 */
export function sortByTime<Item extends Timely>(
  items: Item[],
  first: number,
  end: number,
  inOrder: (a: Item, b: Item) => number,
): void {
  let sorted = first + 1;
  while (sorted < end && inOrder(items[sorted - 1], items[sorted]) <= 0) sorted++;
  if (sorted >= end) return;
  if (end - first >= FEW) spread(items, first, end);
  let moves = MAX_MOVES * (end - first);
  for (let i = first + 1; i < end && moves > 0; i++) {
    const item = items[i];
    let at = i;
    for (; at > first && inOrder(items[at - 1], item) > 0; moves--) items[at] = items[--at];
    items[at] = item;
  }
  if (moves > 0) return;
  const rest = items.slice(first, end).sort(inOrder);
  for (let i = 0; i < rest.length; i++) items[first + i] = rest[i];
}

/** Brings each item near its place, by counting how many fall into each of as many stretches of time. */
function spread(items: Timely[], first: number, end: number): void {
  const unsorted = items.slice(first, end);
  const { length } = unsorted;
  let low = Infinity;
  let high = -Infinity;
  for (const { time } of unsorted) {
    if (time < low) low = time;
    if (time > high) high = time;
  }
  const scale = (length - 1) / (high - low);
  if (!(scale > 0 && scale < Infinity)) return;
  const places = new Array<number>(length + 1).fill(0);
  for (const { time } of unsorted) places[(((time - low) * scale) | 0) + 1]++;
  for (let i = 1; i < length; i++) places[i] += places[i - 1];
  for (const item of unsorted) items[first + places[((item.time - low) * scale) | 0]++] = item;
}
