import { WORK_EASED, WORK_RESULTS } from './abi';
import { storeValues } from './block';
import { f64, kernels } from './heap';
import type { Layout } from './layouts';
import { mixNumber } from './mix-number';
import { enterWorkArea, leaveWorkArea } from './work-area';

// The writes that are under way, innermost last: a setter may start another, or cancel the one that called it.
const lanes = { targets: [] as (object | null)[], indices: [] as number[] };
const writers: (object | null)[] = [];
let depth = 0;

/**
 * Writes one state without opening a lane, and throws what a setter throws. `values` holds all start values, then
 * all end values; an `eased` of 0 or 1 gives exactly those.
 */
export function writeOnce(
  writer: object,
  layout: Layout,
  target: object,
  index: number,
  values: ArrayLike<number>,
  eased: number,
): void {
  const { width } = layout;
  const work = enterWorkArea();
  const results = (work + WORK_RESULTS) >> 3;
  if (!layout.isRotation || eased === 0 || eased === 1) {
    // For one lane, a call into the core would cost more than the arithmetic.
    const memory = f64;
    for (let i = 0; i < width; i++) memory[results + i] = mixNumber(values[i], values[width + i], eased);
  } else {
    const stored = results + width + 3;
    storeValues(stored, layout, values);
    f64[(work + WORK_EASED) >> 3] = eased;
    // The zeroed clock doubles as the one lane's rank.
    f64[work >> 3] = 0;
    kernels.mixLanes(work, stored << 3, 1, width, 1, work);
  }
  const lane = depth++;
  lanes.targets[lane] = target;
  lanes.indices[lane] = index;
  writers[lane] = writer;
  let stop;
  try {
    stop = layout.write(lanes, lane, lane + 1, results);
  } finally {
    lanes.targets[lane] = writers[lane] = null;
    depth--;
    leaveWorkArea();
  }
  if (typeof stop !== 'number') throw stop[1];
}

/** Stops what `writer` is in the middle of writing. */
export function cancelWrites(writer: object): void {
  for (let lane = 0; lane < depth; lane++) if (writers[lane] === writer) lanes.targets[lane] = null;
}
