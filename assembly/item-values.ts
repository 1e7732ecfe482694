// The values of one channel of a batch. Its end values stand `stride` bytes after its start values, and its results as
// far again. Four items of `size` numbers fill `size` vectors.
import { mulAdd } from './vector-math';

/** Vector number `index` of four items, with each item's one number of `four` in all its places. */
function spread(four: v128, size: i32, index: i32): v128 {
  if (size == 1) return four;
  if (size == 2) return index ? v128.shuffle<f32>(four, four, 2, 2, 3, 3) : v128.shuffle<f32>(four, four, 0, 0, 1, 1);
  if (size == 3) {
    if (index == 0) return v128.shuffle<f32>(four, four, 0, 0, 0, 1);
    return index == 1 ? v128.shuffle<f32>(four, four, 1, 1, 2, 2) : v128.shuffle<f32>(four, four, 2, 3, 3, 3);
  }
  if (index < 2) return index ? v128.shuffle<f32>(four, four, 1, 1, 1, 1) : v128.shuffle<f32>(four, four, 0, 0, 0, 0);
  return index == 2 ? v128.shuffle<f32>(four, four, 2, 2, 2, 2) : v128.shuffle<f32>(four, four, 3, 3, 3, 3);
}

/** Where `isOver`, it starts from 0, which gives exactly the end value. */
function mix(from: usize, stride: usize, eased: v128, isOver: v128): v128 {
  const start = v128.andnot(v128.load(from), isOver);
  return f32x4.add(start, f32x4.mul(f32x4.sub(v128.load(from + stride), start), eased));
}

/** `sum` and each item's share of the change that leads to the key at `key`. */
function addChange(sum: v128, key: usize, shares: v128, size: i32, index: i32): v128 {
  return inline.always(mulAdd<f32>(v128.load(key + (index << 4), 32), inline.always(spread(shares, size, index)), sum));
}

/** Moves `value` toward 1 by each item's share. */
function towardOne(value: v128, shares: v128, size: i32, index: i32): v128 {
  return inline.always(
    mulAdd<f32>(f32x4.sub(f32x4.splat(1), value), inline.always(spread(shares, size, index)), value),
  );
}

/** How far four items have come from the key before to the one at `key`. */
function shareOf(key: usize, t: v128, one: v128): v128 {
  const share = f32x4.mul(f32x4.sub(t, v128.load(key)), v128.load(key, 16));
  // As integers, since those compare in one instruction.
  return i32x4.min_s(i32x4.max_s(share, i32x4.splat(0)), one);
}

// prettier-ignore
function finish(
  from: usize, stride: usize, eased: v128, isOver: v128, factor: v128, squares: v128, acceleration: usize, features: i32,
  size: i32, index: i32,
): void {
  from += index << 4;
  let value = inline.always(mix(from, stride, inline.always(spread(eased, size, index)), inline.always(spread(isOver, size, index))));
  if (features & 1) value = f32x4.mul(value, factor);
  if (features & 2) {
    const square = inline.always(spread(squares, size, index));
    value = inline.always(mulAdd<f32>(square, v128.load(acceleration + (index << 4)), value));
  }
  v128.store(from + (stride << 1), value);
}

/** Inlined with a constant `size` and `features` (1 for keys, 2 for acceleration), it keeps only what they need. */
// prettier-ignore
function mixGroups(
  from: usize, stride: usize, count: i32, eased: usize, progress: usize, durations: usize, retargeted: usize,
  keys: usize, keysEnd: usize, acceleration: usize, features: i32, size: i32,
): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  let at: usize = 0;
  do {
    let a = zero, b = zero, c = zero, d = zero, squares = zero;
    if (features & 1) {
      const t = v128.load(progress + at);
      let key = keys + (size << 4);
      let shares = inline.always(shareOf(key, t, one));
      a = v128.load(keys);
      if (size > 1) b = v128.load(keys, 16);
      if (size > 2) c = v128.load(keys, 32);
      if (size > 3) d = v128.load(keys, 48);
      if (retargeted) {
        const left = f32x4.mul(f32x4.sub(one, shares), v128.load(retargeted + at));
        a = inline.always(towardOne(a, left, size, 0));
        if (size > 1) b = inline.always(towardOne(b, left, size, 1));
        if (size > 2) c = inline.always(towardOne(c, left, size, 2));
        if (size > 3) d = inline.always(towardOne(d, left, size, 3));
      }
      while (true) {
        a = inline.always(addChange(a, key, shares, size, 0));
        if (size > 1) b = inline.always(addChange(b, key, shares, size, 1));
        if (size > 2) c = inline.always(addChange(c, key, shares, size, 2));
        if (size > 3) d = inline.always(addChange(d, key, shares, size, 3));
        if ((key += (size + 2) << 4) >= keysEnd) break;
        shares = inline.always(shareOf(key, t, one));
      }
    }
    if (features & 2) {
      // `pmax` turns the NaN of a parked item into 0.
      const age = f32x4.pmax(zero, f32x4.mul(v128.load(progress + at), v128.load(durations + at)));
      squares = f32x4.mul(age, age);
    }
    const four = v128.load(eased + at);
    const isOver = f32x4.eq(four, one);
    inline.always(finish(from, stride, four, isOver, a, squares, acceleration, features, size, 0));
    if (size > 1) inline.always(finish(from, stride, four, isOver, b, squares, acceleration, features, size, 1));
    if (size > 2) inline.always(finish(from, stride, four, isOver, c, squares, acceleration, features, size, 2));
    if (size > 3) inline.always(finish(from, stride, four, isOver, d, squares, acceleration, features, size, 3));
    from += size << 4;
  } while ((at += 16) < <usize>(count << 2));
}

// prettier-ignore
function mixSized(
  from: usize, stride: usize, count: i32, eased: usize, progress: usize, durations: usize, retargeted: usize,
  keys: usize, keysEnd: usize, acceleration: usize, size: i32,
): void {
  if (!keys && !acceleration) {
    inline.always(mixGroups(from, stride, count, eased, 0, 0, 0, 0, 0, 0, 0, size));
  } else if (!keys) {
    inline.always(mixGroups(from, stride, count, eased, progress, durations, 0, 0, 0, acceleration, 2, size));
  } else if (!acceleration && !retargeted) {
    inline.always(mixGroups(from, stride, count, eased, progress, 0, 0, keys, keysEnd, 0, 1, size));
  } else {
    const features = acceleration ? 3 : 1;
    inline.always(
      mixGroups(from, stride, count, eased, progress, durations, retargeted, keys, keysEnd, acceleration, features, size),
    );
  }
}

/**
 * Writes `size` values for each item. Up to a size of 4, these apply unless their pointers are 0:
 * - `keys`: the first key's value; then for each later key a vector of the progress before it, one of 1 ÷ the gap, and
 *   the change of value. Values are repeated for four items. Where `retargeted` holds 1, the first key's value counts as 1.
 * - `acceleration`: what a squared millisecond adds, repeated for four items.
 */
// prettier-ignore
export function mixItems(
  from: usize, stride: usize, count: i32, size: i32, eased: usize, progress: usize, durations: usize,
  retargeted: usize, keys: usize, keysEnd: usize, acceleration: usize,
): void {
  if (size == 1) {
    inline.always(mixSized(from, stride, count, eased, progress, durations, retargeted, keys, keysEnd, acceleration, 1));
  } else if (size == 2) {
    inline.always(mixSized(from, stride, count, eased, progress, durations, retargeted, keys, keysEnd, acceleration, 2));
  } else if (size == 3) {
    inline.always(mixSized(from, stride, count, eased, progress, durations, retargeted, keys, keysEnd, acceleration, 3));
  } else if (size == 4) {
    inline.always(mixSized(from, stride, count, eased, progress, durations, retargeted, keys, keysEnd, acceleration, 4));
  } else {
    // What a vector spills into the next item's place, that item overwrites.
    const row = <usize>(size << 2);
    const end = from + <usize>count * row;
    const after = v128.load(end + (stride << 1));
    do {
      const amount = v128.load32_splat(eased);
      let at = from;
      from += row;
      eased += 4;
      do v128.store(at + (stride << 1), inline.always(mix(at, stride, amount, f32x4.eq(amount, f32x4.splat(1)))));
      while ((at += 16) < from);
    } while (from < end);
    v128.store(end + (stride << 1), after);
  }
}
