// A batch's items go through three passes while they are in cache: progress, ease and mix. Counts are above 0, and
// each pass may read up to 16 bytes past its arrays.

function widen(at: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at));
}

function narrow(low: v128, high: v128): v128 {
  return v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
}

/**
 * Writes the f32 progress of items that don't loop; the ease then holds it above 0. A duration that isn't above 0
 * counts as 0, and `pmin` turns the NaN of 0 / 0 into 1.
 */
export function timeItems(delays: usize, durations: usize, count: i32, time: f64, progress: usize): void {
  const now = f64x2.splat(time);
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  let at: usize = 0;
  do {
    const elapsed = inline.always(narrow(f64x2.sub(now, widen(delays + at)), f64x2.sub(now, widen(delays + at + 8))));
    v128.store(progress + at, f32x4.pmin(one, f32x4.div(elapsed, f32x4.pmax(zero, v128.load(durations + at)))));
  } while ((at += 16) < <usize>(count << 2));
}

/**
 * Writes the progress of items within their passes, as f64 to `wide` and as f32 to `progress`. `loops` is finite,
 * and `turn` is 0.5 for a yoyo and otherwise 0.
 */
// prettier-ignore
export function timeLoops(
  delays: usize, durations: usize, count: i32, time: f64, progress: usize, wide: usize, loops: f64, turn: f64,
): void {
  const now = f64x2.splat(time);
  const lastPass = f64x2.splat(loops);
  const turns = f64x2.splat(turn);
  const isLooping = loops != 0;
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  let at: usize = 0;
  do {
    const passes = f64x2.div(f64x2.sub(now, widen(delays + at)), f64x2.pmax(zero, widen(durations + at)));
    let result = f64x2.pmax(zero, f64x2.pmin(one, passes));
    if (isLooping) {
      const pass = f64x2.pmax(zero, f64x2.pmin(lastPass, f64x2.floor(passes)));
      const forward = f64x2.pmax(zero, f64x2.pmin(one, f64x2.sub(passes, pass)));
      const half = f64x2.mul(pass, turns);
      const mirrored = v128.and(one, f64x2.ne(half, f64x2.floor(half)));
      result = f64x2.abs(f64x2.sub(mirrored, forward));
    }
    v128.store(wide + (at << 1), result);
    v128.store64_lane(progress + at, f32x4.demote_f64x2_zero(result), 0);
  } while ((at += 8) < <usize>(count << 2));
}

/** Rounds f64 numbers to f32. */
export function narrowItems(wide: usize, count: i32, narrowed: usize): void {
  do {
    v128.store(narrowed, inline.always(narrow(v128.load(wide), v128.load(wide, 16))));
    wide += 32;
    narrowed += 16;
  } while ((count -= 4) > 0);
}

function mix(from: usize, stride: usize, eased: v128): void {
  const start = v128.load(from);
  const end = v128.load(from + stride);
  const mixed = f32x4.add(start, f32x4.mul(f32x4.sub(end, start), eased));
  v128.store(from + (stride << 1), v128.bitselect(end, mixed, f32x4.eq(eased, f32x4.splat(1))));
}

/**
 * Writes `size` values for each item. Its end values stand `stride` bytes after its start values, and its results as
 * far again. What a vector spills into the next item's place, that item overwrites.
 */
export function mixItems(from: usize, stride: usize, count: i32, size: i32, eased: usize): void {
  const row = <usize>(size << 2);
  const end = from + <usize>count * row;
  const after = v128.load(end + (stride << 1));
  if (size == 1) {
    do {
      inline.always(mix(from, stride, v128.load(eased)));
      eased += 16;
    } while ((from += 16) < end);
  } else {
    // Four items of three values, the usual size, fill three vectors.
    for (; size == 3 && from + 48 < end; from += 48, eased += 16) {
      const four = v128.load(eased);
      inline.always(mix(from, stride, v128.shuffle<f32>(four, four, 0, 0, 0, 1)));
      inline.always(mix(from + 16, stride, v128.shuffle<f32>(four, four, 1, 1, 2, 2)));
      inline.always(mix(from + 32, stride, v128.shuffle<f32>(four, four, 2, 3, 3, 3)));
    }
    do {
      const amount = v128.load32_splat(eased);
      let at = from;
      from += row;
      eased += 4;
      do inline.always(mix(at, stride, amount));
      while ((at += 16) < from);
    } while (from < end);
  }
  v128.store(end + (stride << 1), after);
}
