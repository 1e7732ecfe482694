// One lane over many frames, for baking. Counts are above 0.
import { slerp } from './quaternion';

/** Writes `(input - origin) * scale + offset`: times become progress, and eased progress becomes values. */
export function mapFrames(input: usize, count: i32, output: usize, origin: f64, scale: f64, offset: f64): void {
  let at: usize = 0;
  do {
    const moved = f64x2.sub(v128.load(input + at), f64x2.splat(origin));
    v128.store(output + at, f64x2.add(f64x2.mul(moved, f64x2.splat(scale)), f64x2.splat(offset)));
  } while ((at += 16) < <usize>(count << 3));
}

/** Writes a rotation for each eased progress, between the two quaternions at `ends`. */
export function turnFrames(eased: usize, count: i32, output: usize, ends: usize): void {
  do {
    slerp(ends, ends + 32, load<f64>(eased), output);
    eased += 8;
    output += 32;
  } while (--count);
}
