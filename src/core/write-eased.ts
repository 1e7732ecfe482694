import { WORK_EASED, WORK_RESULTS } from './abi';
import type { EaseRecord } from './ease-record';
import { f64, kernels } from './heap';
import type { Layout } from './layouts';
import { enterWorkArea, leaveWorkArea } from './work-area';

const row = { targets: [null] as (object | null)[], indices: [] };

/**
 * Eases, mixes and writes one state in the middle of a step, and throws what a setter throws. It is `valueAt` and
 * `writeOnce` in one, for callers that do this to every tween in every frame.
 */
export function writeEased(layout: Layout, target: object, values: number[], ease: EaseRecord, progress: number): void {
  const { width } = layout;
  const record = ease.pin();
  const work = enterWorkArea();
  const memory = f64;
  const results = (work + WORK_RESULTS) >> 3;
  const stored = results + width + 3;
  for (let i = 0; i < values.length; i++) memory[stored + i] = values[i];
  memory[(work + WORK_EASED) >> 3] = memory[((work + WORK_EASED) >> 3) + 1] = progress;
  // The zeroed clock doubles as the one lane's rank.
  memory[work >> 3] = 0;
  kernels.easeF64(record, work + WORK_EASED, 1);
  kernels.mixLanes(work, stored << 3, 1, width, 0, work);
  ease.unpin();
  // A setter may be the caller.
  const outer = row.targets[0];
  row.targets[0] = target;
  const stop = layout.write(row, 0, 1, results);
  row.targets[0] = outer;
  leaveWorkArea();
  if (typeof stop !== 'number') throw stop[1];
}
