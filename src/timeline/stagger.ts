import { easeValue } from '../core/block';
import { checkFinite, checkNonNegative, refuse } from '../core/checks';
import type { Easing } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import { tidy } from '../time/timing';

/** How `animate` and `TweenGroup.stagger` spread out the starts. */
export interface StaggerOptions {
  /** Milliseconds between neighbours. Default: 0. */
  each?: number;
  /** Milliseconds from the first start to the last, in place of `each`. */
  total?: number;
  /** Where the wave begins: a named place, or an item's index. Default: `'start'`. */
  from?: 'start' | 'center' | 'end' | 'edges' | number;
  /** `[rows, columns]`, filled row by row. Distances are then measured across the grid. */
  grid?: readonly [rows: number, columns: number];
  /** In a grid, measure along one axis only. */
  axis?: 'x' | 'y';
  /** Shapes how the starts are spread. Default: linear. */
  ease?: Easing;
}

function readGrid(
  grid: StaggerOptions['grid'],
  count: number,
  where: string,
): readonly [rows: number, columns: number] {
  if (grid === undefined) return [1, count];
  const isGrid = Array.isArray(grid) && grid.length === 2 && grid.every((size) => Number.isInteger(size) && size > 0);
  if (!isGrid || grid[0] * grid[1] < count) {
    refuse(where, '"grid"', grid, `[rows, columns] with room for ${count} targets`);
  }
  return grid;
}

function originOf(
  from: StaggerOptions['from'],
  count: number,
  rows: number,
  columns: number,
  where: string,
): [number, number] {
  if (from === 'center' || from === 'edges') return [(columns - 1) / 2, (rows - 1) / 2];
  const index = from === undefined || from === 'start' ? 0 : from === 'end' ? count - 1 : from;
  if (!Number.isInteger(index) || (count && (index < 0 || index >= count))) {
    refuse(where, '"from"', from, `'start', 'center', 'end', 'edges' or an index below ${count}`);
  }
  return [index % columns, Math.floor(index / columns)];
}

/** When each of `count` items starts. The earliest starts at 0. */
export function staggerTimes(count: number, options: StaggerOptions, where = 'stagger()'): Float64Array {
  const { each = 0, total, from, grid, axis, ease } = options;
  checkNonNegative(each, where, '"each"');
  if (total !== undefined) checkNonNegative(total, where, '"total"');
  if (axis !== undefined && axis !== 'x' && axis !== 'y') refuse(where, '"axis"', axis, "'x' or 'y'");
  const shape = ease && resolveEase(ease, where);
  const [rows, columns] = readGrid(grid, count, where);
  const [x, y] = originOf(from, count, rows, columns, where);
  const distances = new Float64Array(count);
  let nearest = Infinity;
  let farthest = -Infinity;
  for (let i = 0; i < count; i++) {
    const across = axis === 'y' ? 0 : (i % columns) - x;
    const down = axis === 'x' ? 0 : Math.floor(i / columns) - y;
    distances[i] = Math.sqrt(across * across + down * down) * (from === 'edges' ? -1 : 1);
    nearest = Math.min(nearest, distances[i]);
    farthest = Math.max(farthest, distances[i]);
  }
  const spread = farthest - nearest;
  return distances.map((distance) => {
    const share = spread && (distance - nearest) / spread;
    const time = (shape ? easeValue(shape, share) : share) * (total ?? each * spread);
    return Math.max(0, tidy(checkFinite(time, where, 'a start time')));
  });
}
