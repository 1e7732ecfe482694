/** Holds `value` between 0 and `most`. */
export function clamp(value: number, most = 1): number {
  return Math.min(Math.max(value, 0), most);
}
