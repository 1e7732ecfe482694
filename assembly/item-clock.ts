// The clock of a batch's items. Counts are above 0, and arrays have room for whole groups of four items.

function widen(at: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at));
}

function narrow(low: v128, high: v128): v128 {
  return v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
}

/** The progress of two items within their passes. `yoyos` is 0.5 for a yoyo and otherwise 0. */
function withinPass(passes: v128, lastPass: v128, yoyos: v128): v128 {
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  const pass = f64x2.pmax(zero, f64x2.pmin(lastPass, f64x2.floor(passes)));
  const forward = f64x2.pmax(zero, f64x2.pmin(one, f64x2.sub(passes, pass)));
  const half = f64x2.mul(pass, yoyos);
  return f64x2.abs(f64x2.sub(v128.and(one, f64x2.ne(half, f64x2.floor(half))), forward));
}

/** Inlined with constant zeros for pointers, it keeps only what the others need. */
// prettier-ignore
function timeGroups(
  delays: usize, durations: usize, starts: usize, first: i32, end: i32, time: f64, progress: usize,
  wide: usize, loops: f64, yoyo: f64, marks: usize, step: f32, ended: usize,
): i32 {
  const now = f64x2.splat(time);
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const wideOne = f64x2.splat(1);
  const passCount = f32x4.splat(<f32>(loops + 1));
  const steps = f32x4.splat(step);
  const last = <usize>end << 2;
  let at = <usize>first << 2;
  let found = 0;
  do {
    let low = inline.always(widen(delays + at));
    let high = inline.always(widen(delays + at + 8));
    if (starts) {
      const exactLow = v128.load(starts + (at << 1));
      const exactHigh = v128.load(starts + (at << 1), 16);
      const holds = f32x4.eq(inline.always(narrow(exactLow, exactHigh)), v128.load(delays + at));
      low = v128.bitselect(exactLow, low, v128.shuffle<f32>(holds, holds, 0, 0, 1, 1));
      high = v128.bitselect(exactHigh, high, v128.shuffle<f32>(holds, holds, 2, 2, 3, 3));
    }
    low = f64x2.sub(now, low);
    high = f64x2.sub(now, high);
    const elapsed = inline.always(narrow(low, high));
    const duration = f32x4.pmax(zero, v128.load(durations + at));
    let share = zero;
    if (wide) {
      const lastPass = f64x2.splat(loops);
      const yoyos = f64x2.splat(yoyo);
      // An item that waits is at 0, even if its duration is infinite.
      low = v128.andnot(f64x2.div(low, f64x2.promote_low_f32x4(duration)), f64x2.lt(low, zero));
      const highDuration = f64x2.promote_low_f32x4(v128.shuffle<f64>(duration, duration, 1, 1));
      high = v128.andnot(f64x2.div(high, highDuration), f64x2.lt(high, zero));
      if (marks) share = f32x4.pmin(one, f32x4.div(inline.always(narrow(low, high)), passCount));
      if (loops != 0) {
        low = inline.always(withinPass(low, lastPass, yoyos));
        high = inline.always(withinPass(high, lastPass, yoyos));
      } else {
        low = f64x2.pmin(wideOne, low);
        high = f64x2.pmin(wideOne, high);
      }
      v128.store(wide, low);
      v128.store(wide, high, 16);
      v128.store(progress, inline.always(narrow(low, high)));
      wide += 32;
    } else {
      share = v128.andnot(f32x4.pmin(one, f32x4.div(elapsed, duration)), f32x4.lt(elapsed, zero));
      v128.store(progress, share);
    }
    progress += 16;
    if (marks) {
      const over = i32x4.bitmask(f32x4.eq(share, one));
      const wasOver = <i32>load<u8>(marks + (at >> 4));
      store<u8>(marks + (at >> 4), over);
      if (!over) continue;
      // A new delay may let an item play and end within one step. The margin keeps rounding from reporting one twice.
      const reach = f32x4.mul(f32x4.add(f32x4.mul(duration, passCount), steps), f32x4.splat(0.999999));
      let fresh = over & (~wasOver | i32x4.bitmask(f32x4.lt(elapsed, reach)));
      for (; fresh; fresh &= fresh - 1) store<i32>(ended + (found++ << 2), <i32>(at >> 2) + ctz(fresh));
    }
  } while ((at += 16) < last);
  return found;
}

/**
 * Writes the progress of the items from `first` up to `end`, as f32 to `progress` and, unless it is 0, as f64 to
 * `wide`. Only then do `loops`, which is finite, and `yoyo` count. A duration that isn't above 0 counts as 0, and
 * `pmin` turns the NaN of 0 / 0 into 1.
 *
 * `starts`, unless it is 0, holds f64 delays, each of which counts while the f32 delay is its rounding.
 *
 * `marks`, unless it is 0, has a byte for four items, with a bit for each that was over at the last call, `step`
 * milliseconds ago. The indices of items that have ended since go to `ended`. Returns how many they are.
 */
// prettier-ignore
export function timeItems(
  delays: usize, durations: usize, starts: usize, first: i32, end: i32, time: f64, progress: usize,
  wide: usize, loops: f64, yoyo: f64, marks: usize, step: f32, ended: usize,
): i32 {
  if (wide) {
    return inline.always(
      timeGroups(delays, durations, starts, first, end, time, progress, wide, loops, yoyo, marks, step, ended),
    );
  }
  if (!starts && !marks) return inline.always(timeGroups(delays, durations, 0, first, end, time, progress, 0, 0, 0, 0, 0, 0));
  return inline.always(timeGroups(delays, durations, starts, first, end, time, progress, 0, 0, 0, marks, step, ended));
}

/** Rounds f64 numbers to f32. */
export function narrowItems(wide: usize, count: i32, narrowed: usize): void {
  do {
    v128.store(narrowed, inline.always(narrow(v128.load(wide), v128.load(wide, 16))));
    wide += 32;
    narrowed += 16;
  } while ((count -= 4) > 0);
}
