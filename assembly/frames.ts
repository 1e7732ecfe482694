// One lane over many frames, for baking. Counts are above 0.
import { slerp } from './quaternion';

/** Writes a rotation for each eased progress, between the two quaternions at `ends`. */
export function slerpFrames(eased: usize, count: i32, output: usize, ends: usize): void {
  do {
    slerp(ends, ends + 32, load<f64>(eased), output);
    eased += 8;
    output += 32;
  } while (--count);
}
