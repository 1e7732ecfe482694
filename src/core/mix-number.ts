import { WORK_EASED, WORK_RESULTS } from './abi';
import { f64, kernels } from './heap';
import { enterWorkArea, leaveWorkArea } from './work-area';

/** The number `eased` of the way from `start` to `end`, as a lane has it. An `eased` of 0 or 1 gives exactly those. */
export function mixNumber(start: number, end: number, eased: number): number {
  if (eased === 0 || eased === 1) return eased ? end : start;
  const work = enterWorkArea();
  const results = (work + WORK_RESULTS) >> 3;
  const values = results + 4;
  // The zeroed clock doubles as the one lane's rank.
  f64[work >> 3] = 0;
  f64[(work + WORK_EASED) >> 3] = eased;
  f64[values] = start;
  f64[values + 1] = end;
  kernels.mixLanes(work, values << 3, 1, 1, 0, work);
  leaveWorkArea();
  return f64[results];
}
