/** How many of the sorted `items` come before `time`, or with `orAt` at it too. */
export function countUpTo<T>(items: readonly T[], timeOf: (item: T) => number, time: number, orAt: boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = timeOf(items[middle]);
    if (found < time || (orAt && found === time)) low = middle + 1;
    else high = middle;
  }
  return low;
}
