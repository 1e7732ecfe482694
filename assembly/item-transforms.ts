// Rotations and matrices of a batch's items, four at a time.
import { mulAdd, nearSine, oddPolynomial } from './vector-math';

/** Items between the passes of `slerpItems`. Short passes overlap better than one long chain of divisions. */
const RUN = 64;
/** Each group of four has three vectors here, and three more `ARCS` bytes on. */
const PRODUCTS = memory.data(RUN * 24, 16);
const ARCS = RUN * 12;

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

// Constants of the inner loops are loaded, because building a vector takes the processor several instructions.
const ARCTANGENT = memory.data<f32>([0.159154943, -0.0530510363, 0.031795514, -0.0220870226, 0.0128179325]);
const NUMBERS = memory.data<f32>([1, 2, 0.5, 0.25, 8, 1e-15, -0.0]);
const ONE = 0, TWO = 4, HALF = 8, QUARTER = 12, EIGHT = 16, TINY = 20, SIGN = 24; // prettier-ignore

function constant(offset: usize): v128 {
  return v128.load32_splat(NUMBERS + offset);
}

function combine(from: usize, stride: usize, weights: usize): void {
  const a = f32x4.mul(v128.load(from), v128.load32_splat(weights));
  v128.store(
    from + (stride << 1),
    inline.always(mulAdd<f32>(v128.load(from + stride), v128.load32_splat(weights, 16), a)),
  );
}

/** Gives a w of 1 to those of four quaternions whose `squares` are 0: all zeros count as no rotation. */
function fillZeros(at: usize, squares: v128): void {
  for (let zeros = i32x4.bitmask(f32x4.eq(squares, f32x4.splat(0))); zeros; zeros &= zeros - 1) {
    store<f32>(at + (ctz(zeros) << 4), 1, 12);
  }
}

/** `slerp` of quaternion.ts for f32 items, laid out as for `mixItems`. */
export function slerpItems(from: usize, stride: usize, count: i32, eased: usize): void {
  for (; count > 0; count -= RUN) {
    const end = PRODUCTS + <usize>((min(count, RUN) + 3) >> 2) * 48;
    for (let at = PRODUCTS, a = from; at < end;) {
      const b = a + stride;
      const aSquare = inline.always(dots(a, a));
      const bSquare = inline.always(dots(b, b));
      if (!i32x4.all_true(i32x4.min_u(aSquare, bSquare))) {
        fillZeros(a, aSquare);
        fillZeros(b, bSquare);
        continue;
      }
      const dot = inline.always(dots(a, b));
      const aScale = f32x4.div(constant(ONE), f32x4.sqrt(aSquare));
      const bScale = v128.xor(f32x4.div(constant(ONE), f32x4.sqrt(bSquare)), v128.and(dot, constant(SIGN)));
      v128.store(at, aScale);
      v128.store(at, bScale, 16);
      v128.store(at, f32x4.mul(f32x4.mul(dot, aScale), f32x4.add(bScale, bScale)), 32);
      at += 48;
      a += 64;
    }
    for (let at = PRODUCTS; at < end; at += 48) {
      // The sum and the difference of the unit quaternions are at right angles, and span the plane of the arc.
      const two = constant(TWO);
      const sum = f32x4.sqrt(f32x4.add(two, v128.load(at, 32)));
      const gap = f32x4.sqrt(f32x4.pmax(constant(TINY), f32x4.sub(two, v128.load(at, 32))));
      v128.store(at + ARCS, sum);
      v128.store(at + ARCS, gap, 16);
      v128.store(at + ARCS, f32x4.div(gap, f32x4.add(two, sum)), 32);
    }
    for (let at = PRODUCTS, t = eased; at < end; at += 48, t += 16) {
      const quarterArc = inline.always(oddPolynomial<f32>(v128.load(at + ARCS, 32), ARCTANGENT, 5));
      // From the arc's middle. Half a turn more is the same rotation.
      const halves = f32x4.mul(quarterArc, f32x4.mul(f32x4.sub(v128.load(t), constant(HALF)), constant(EIGHT)));
      v128.store(at, f32x4.mul(f32x4.sub(halves, f32x4.nearest(halves)), constant(HALF)), 32);
    }
    for (let at = PRODUCTS; at < end; at += 48, eased += 16) {
      const turns = v128.load(at, 32);
      const cosine = inline.always(nearSine<f32>(f32x4.sub(constant(QUARTER), v128.andnot(turns, constant(SIGN)))));
      const sumWeight = f32x4.div(cosine, v128.load(at + ARCS));
      const gapWeight = f32x4.div(inline.always(nearSine<f32>(turns)), v128.load(at + ARCS, 16));
      const t = v128.load(eased);
      const one = constant(ONE);
      const isEnd = v128.or(f32x4.eq(t, f32x4.splat(0)), f32x4.eq(t, one));
      const aWeight = v128.bitselect(f32x4.sub(one, t), f32x4.sub(sumWeight, gapWeight), isEnd);
      const bWeight = v128.bitselect(t, f32x4.add(sumWeight, gapWeight), isEnd);
      v128.store(at, f32x4.mul(aWeight, v128.load(at)));
      v128.store(at, f32x4.mul(bWeight, v128.load(at, 16)), 16);
    }
    for (let at = PRODUCTS; at < end; at += 48, from += 64) {
      inline.always(combine(from, stride, at));
      inline.always(combine(from + 16, stride, at + 4));
      inline.always(combine(from + 32, stride, at + 8));
      inline.always(combine(from + 48, stride, at + 12));
    }
  }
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

/** The matrix's last number is 1 from the start, and a z that positions lack stays 0. */
function storePosition(at: usize, position: usize, size: i32): void {
  store<u64>(at, load<u64>(position), 48);
  if (size == 3) store<u32>(at, load<u32>(position, 8), 56);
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
  const row = <usize>(positionSize << 2);
  if (!rotations) {
    const next = <usize>(scaleSize == 3) << 2;
    if (!scaleSize) scales = NUMBERS + ONE;
    do {
      store<u32>(matrices, load<u32>(scales));
      store<u32>(matrices, load<u32>(scales + next), 20);
      store<u32>(matrices, load<u32>(scales + (next << 1)), 40);
      inline.always(storePosition(matrices, positions, positionSize));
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
    inline.always(storePosition(matrices, positions, positionSize));
    inline.always(storePosition(matrices + 64, positions + row, positionSize));
    inline.always(storePosition(matrices + 128, positions + row * 2, positionSize));
    inline.always(storePosition(matrices + 192, positions + row * 3, positionSize));
    matrices += 256;
    positions += row << 2;
    rotations += 64;
    scales += scaleSize << 4;
  } while ((count -= 4) > 0);
}
