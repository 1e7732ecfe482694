import { EASE_QUAD_IN } from './ease-kinds';

/** Eases `count` f64 numbers at `values` in place. An odd count also overwrites the number after the last. */
export function easeF64(record: usize, values: usize, count: i32): void {
  if (load<i32>(record) != EASE_QUAD_IN) return;
  for (const end = values + (count << 3); values < end; values += 16) {
    const t = v128.load(values);
    v128.store(values, f64x2.mul(t, t));
  }
}
