/** Writes the rotation `t` of the way from the unit quaternion at `from` to the one at `to` (four f64 each). */
export function slerp(from: usize, to: usize, t: f64, result: usize): void {
  unreachable();
}
