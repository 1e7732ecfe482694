// Rotations and matrices of a batch's items, four at a time.
import { mulAdd, nearSine } from './vector-math';

/** Items between the passes of `turnItems`. Short passes overlap better than one long chain of divisions. */
const RUN = 64;
const PRODUCTS = memory.data(RUN * 12, 16);

function lowPairs(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}

function highPairs(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}

function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

function foldPairs(a: v128, b: v128): v128 {
  return f32x4.add(inline.always(lowPairs(a, b)), inline.always(highPairs(a, b)));
}

function product(a: usize, b: usize, offset: usize): v128 {
  return f32x4.mul(v128.load(a + offset), v128.load(b + offset));
}

/** The dot products of four pairs of quaternions. */
function dots(a: usize, b: usize): v128 {
  const first = inline.always(foldPairs(inline.always(product(a, b, 0)), inline.always(product(a, b, 16))));
  const second = inline.always(foldPairs(inline.always(product(a, b, 32)), inline.always(product(a, b, 48))));
  return f32x4.add(inline.always(lowHalves(first, second)), inline.always(highHalves(first, second)));
}

/** Too small to change a rotation, and large enough to square. Added to w, it makes all zeros count as no rotation. */
const TINY: f32 = 1.0 / 1125899906842624.0;

/** The angle in turns whose tangent is `x`, for angles within a sixteenth of a turn of 0. It is within 2e-8. */
function arctangent(x: v128): v128 {
  const square = f32x4.mul(x, x);
  let sum = inline.always(mulAdd<f32>(f32x4.splat(0.0128179325), square, f32x4.splat(-0.0220870226)));
  sum = inline.always(mulAdd<f32>(sum, square, f32x4.splat(0.031795514)));
  sum = inline.always(mulAdd<f32>(sum, square, f32x4.splat(-0.0530510363)));
  return f32x4.mul(x, inline.always(mulAdd<f32>(sum, square, f32x4.splat(0.159154943))));
}

function combine(from: usize, stride: usize, weights: usize): void {
  const a = f32x4.mul(v128.load(from), v128.load32_splat(weights));
  const b = f32x4.mul(v128.load(from + stride), v128.load32_splat(weights, 16));
  const identity = v128.and(v128.load32_splat(weights, 32), i32x4(0, 0, 0, -1));
  v128.store(from + (stride << 1), f32x4.add(f32x4.add(a, b), identity));
}

/** `slerp` of quaternion.ts for f32 items, laid out as for `mixItems`. */
export function turnItems(from: usize, stride: usize, count: i32, eased: usize): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const two = f32x4.splat(2);
  const tiny = f32x4.splat(TINY);
  for (; count > 0; count -= RUN) {
    const end = PRODUCTS + <usize>((min(count, RUN) + 3) >> 2) * 48;
    for (let at = PRODUCTS, a = from; at < end; at += 48, a += 64) {
      const b = a + stride;
      let aSquare = inline.always(dots(a, a));
      let bSquare = inline.always(dots(b, b));
      let dot = inline.always(dots(a, b));
      if (v128.any_true(f32x4.eq(f32x4.pmin(aSquare, bSquare), zero))) {
        const aExtra = v128.and(tiny, f32x4.eq(aSquare, zero));
        const bExtra = v128.and(tiny, f32x4.eq(bSquare, zero));
        const aW = f32x4.add(lastNumbers(a), aExtra);
        dot = f32x4.add(dot, f32x4.add(f32x4.mul(aW, bExtra), f32x4.mul(lastNumbers(b), aExtra)));
        aSquare = inline.always(mulAdd<f32>(aExtra, aExtra, aSquare));
        bSquare = inline.always(mulAdd<f32>(bExtra, bExtra, bSquare));
      }
      const aScale = f32x4.div(one, f32x4.sqrt(aSquare));
      const bScale = v128.xor(f32x4.div(one, f32x4.sqrt(bSquare)), v128.and(dot, f32x4.splat(-0.0)));
      v128.store(at, aScale);
      v128.store(at, bScale, 16);
      v128.store(at, f32x4.mul(f32x4.mul(dot, aScale), f32x4.add(bScale, bScale)), 32);
    }
    for (let at = PRODUCTS; at < end; at += 48, eased += 16) {
      // The sum and the difference of the unit quaternions are at right angles, and span the plane of the arc.
      const sum = f32x4.sqrt(f32x4.add(two, v128.load(at, 32)));
      const gap = f32x4.sqrt(f32x4.pmax(tiny, f32x4.sub(two, v128.load(at, 32))));
      const inverse = f32x4.div(one, f32x4.mul(sum, gap));
      const t = v128.load(eased);
      const quarterArc = inline.always(arctangent(f32x4.div(gap, f32x4.add(two, sum))));
      // From the arc's middle. Half a turn more is the same rotation.
      const halves = f32x4.mul(quarterArc, inline.always(mulAdd<f32>(t, f32x4.splat(8), f32x4.splat(-4))));
      const turns = f32x4.mul(f32x4.sub(halves, f32x4.nearest(halves)), f32x4.splat(0.5));
      const cosine = inline.always(nearSine<f32>(f32x4.sub(f32x4.splat(0.25), f32x4.abs(turns))));
      const sumWeight = f32x4.mul(cosine, f32x4.mul(gap, inverse));
      const gapWeight = f32x4.mul(inline.always(nearSine<f32>(turns)), f32x4.mul(sum, inverse));
      const isFirst = f32x4.eq(t, zero);
      const isLast = f32x4.eq(t, one);
      const isEnd = v128.or(isFirst, isLast);
      let aWeight = v128.or(v128.andnot(f32x4.sub(sumWeight, gapWeight), isEnd), v128.and(one, isFirst));
      let bWeight = v128.or(v128.andnot(f32x4.add(sumWeight, gapWeight), isEnd), v128.and(one, isLast));
      aWeight = f32x4.mul(aWeight, v128.load(at));
      bWeight = f32x4.mul(bWeight, v128.load(at, 16));
      const huge = f32x4.splat(1 / TINY);
      const aExtra = v128.and(aWeight, f32x4.eq(v128.load(at), huge));
      const bExtra = v128.and(bWeight, f32x4.eq(f32x4.abs(v128.load(at, 16)), huge));
      v128.store(at, aWeight);
      v128.store(at, bWeight, 16);
      v128.store(at, f32x4.mul(f32x4.add(aExtra, bExtra), tiny), 32);
    }
    for (let at = PRODUCTS; at < end; at += 48, from += 64) {
      inline.always(combine(from, stride, at));
      inline.always(combine(from + 16, stride, at + 4));
      inline.always(combine(from + 32, stride, at + 8));
      inline.always(combine(from + 48, stride, at + 12));
    }
  }
}

/** The w of four quaternions. */
function lastNumbers(at: usize): v128 {
  return f32x4(load<f32>(at, 12), load<f32>(at, 28), load<f32>(at, 44), load<f32>(at, 60));
}

/** Writes one column of four matrices, whose rows are `x`, `y`, `z` and 0. */
function storeColumn(at: usize, x: v128, y: v128, z: v128): void {
  const zero = f32x4.splat(0);
  const lowXy = inline.always(lowPairs(x, y));
  const lowZ = inline.always(lowPairs(z, zero));
  v128.store(at, inline.always(lowHalves(lowXy, lowZ)));
  v128.store(at, inline.always(highHalves(lowXy, lowZ)), 64);
  const highXy = inline.always(highPairs(x, y));
  const highZ = inline.always(highPairs(z, zero));
  v128.store(at, inline.always(lowHalves(highXy, highZ)), 128);
  v128.store(at, inline.always(highHalves(highXy, highZ)), 192);
}

function storePosition(at: usize, position: usize, mask: v128): void {
  v128.store(at, v128.or(v128.and(v128.load(position), mask), f32x4(0, 0, 0, 1)), 48);
}

/** Every third number from `at`. */
function everyThird(at: usize): v128 {
  return v128.shuffle<f32>(v128.load(at), v128.load(at, 24), 0, 3, 4, 7);
}

/** Writes matrices by columns. Positions have 2 or 3 numbers, and scales 1, 3 or none. `rotations` may be 0. */
// prettier-ignore
export function composeItems(
  matrices: usize, count: i32, positions: usize, positionSize: i32, rotations: usize, scales: usize, scaleSize: i32,
): void {
  const one = f32x4.splat(1);
  const mask = positionSize == 3 ? i32x4(-1, -1, -1, 0) : i32x4(-1, -1, 0, 0);
  const row = <usize>(positionSize << 2);
  if (!rotations) {
    do {
      let scale = one;
      if (scaleSize) scale = scaleSize == 1 ? v128.load32_splat(scales) : v128.load(scales);
      v128.store(matrices, v128.and(scale, i32x4(-1, 0, 0, 0)));
      v128.store(matrices, v128.and(scale, i32x4(0, -1, 0, 0)), 16);
      v128.store(matrices, v128.and(scale, i32x4(0, 0, -1, 0)), 32);
      inline.always(storePosition(matrices, positions, mask));
      matrices += 64;
      positions += row;
      scales += scaleSize << 2;
    } while (--count);
    return;
  }
  do {
    let xScale = scaleSize ? v128.load(scales) : one, yScale = xScale, zScale = xScale;
    if (scaleSize == 3) {
      xScale = inline.always(everyThird(scales));
      yScale = inline.always(everyThird(scales + 4));
      zScale = inline.always(everyThird(scales + 8));
    }
    const firstXy = inline.always(lowPairs(v128.load(rotations), v128.load(rotations, 16)));
    const firstZw = inline.always(highPairs(v128.load(rotations), v128.load(rotations, 16)));
    const secondXy = inline.always(lowPairs(v128.load(rotations, 32), v128.load(rotations, 48)));
    const secondZw = inline.always(highPairs(v128.load(rotations, 32), v128.load(rotations, 48)));
    const x = inline.always(lowHalves(firstXy, secondXy)), y = inline.always(highHalves(firstXy, secondXy));
    const z = inline.always(lowHalves(firstZw, secondZw)), w = inline.always(highHalves(firstZw, secondZw));
    const x2 = f32x4.add(x, x), y2 = f32x4.add(y, y), z2 = f32x4.add(z, z);
    const xx = f32x4.mul(x, x2), yy = f32x4.mul(y, y2), zz = f32x4.mul(z, z2);
    const xy = f32x4.mul(x, y2), xz = f32x4.mul(x, z2), yz = f32x4.mul(y, z2);
    const wx = f32x4.mul(w, x2), wy = f32x4.mul(w, y2), wz = f32x4.mul(w, z2);
    inline.always(storeColumn(matrices, f32x4.mul(f32x4.sub(one, f32x4.add(yy, zz)), xScale),
      f32x4.mul(f32x4.add(xy, wz), xScale), f32x4.mul(f32x4.sub(xz, wy), xScale)));
    inline.always(storeColumn(matrices + 16, f32x4.mul(f32x4.sub(xy, wz), yScale),
      f32x4.mul(f32x4.sub(one, f32x4.add(xx, zz)), yScale), f32x4.mul(f32x4.add(yz, wx), yScale)));
    inline.always(storeColumn(matrices + 32, f32x4.mul(f32x4.add(xz, wy), zScale),
      f32x4.mul(f32x4.sub(yz, wx), zScale), f32x4.mul(f32x4.sub(one, f32x4.add(xx, yy)), zScale)));
    inline.always(storePosition(matrices, positions, mask));
    inline.always(storePosition(matrices + 64, positions + row, mask));
    inline.always(storePosition(matrices + 128, positions + row * 2, mask));
    inline.always(storePosition(matrices + 192, positions + row * 3, mask));
    matrices += 256;
    positions += row << 2;
    rotations += 64;
    scales += scaleSize << 4;
  } while ((count -= 4) > 0);
}
