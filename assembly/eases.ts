import { EASE_PARAMS } from './abi';
import { bezierAt, solveBezier } from './bezier';
import { curveAtProgress, pointsAt } from './curves';
import { easeFamily } from './ease-families';
import {
  EASE_BEZIER,
  EASE_BOUNCE,
  EASE_CHAIN,
  EASE_CIRC,
  EASE_CUBIC,
  EASE_CURVE,
  EASE_ELASTIC,
  EASE_EXPO,
  EASE_LINEAR,
  EASE_POINTS,
  EASE_POW,
  EASE_QUINTIC,
  EASE_SHAPE,
  EASE_SINE,
  EASE_SPRING,
} from './ease-kinds';
import { clamp, cosine, mulAdd, param, pinEnds, wideExp2 } from './vector-math';

/** Room for f32 numbers while they are eased as f64. */
const WIDENED_COUNT = 64;
const WIDENED = memory.data(WIDENED_COUNT * 8, 16);

function decay(rate: v128, t: v128): v128 {
  return inline.always(wideExp2(f64x2.mul(f64x2.mul(rate, f64x2.splat(-Math.LOG2E)), t)));
}

/** The sum whose c, a and b are at `terms`. */
function springSum(terms: usize, p: v128, q: v128): v128 {
  const sum = inline.always(mulAdd<f64>(v128.load64_splat(terms, 8), p, v128.load64_splat(terms)));
  return inline.always(mulAdd<f64>(v128.load64_splat(terms, 16), q, sum));
}

/** Eases the numbers from `values` up to `end`. Unless `impulses` is 0, their impulses go that many bytes further on. */
export function easeSpring(params: usize, values: usize, end: usize, impulses: usize): void {
  const turns = load<f64>(params, 16) * (0.5 / Math.PI);
  const isOverdamped = load<f64>(params, 24) != 0;
  for (; values < end; values += 16) {
    const t = inline.always(clamp<f64>(v128.load(values)));
    let p = inline.always(decay(v128.load64_splat(params, 8), t));
    let q = f64x2.mul(p, t);
    if (turns != 0) {
      const angle = f64x2.mul(f64x2.splat(turns), t);
      q = f64x2.mul(p, inline.always(cosine<f64>(f64x2.sub(angle, f64x2.splat(0.25)))));
      p = f64x2.mul(p, inline.always(cosine<f64>(angle)));
    } else if (isOverdamped) {
      q = decay(v128.load64_splat(params, 24), t);
    }
    v128.store(
      values,
      inline.always(pinEnds(t, inline.always(springSum(params + 32, p, q)), v128.load64_splat(params))),
    );
    if (!impulses) continue;
    v128.store(
      values + impulses,
      inline.always(pinEnds(t, inline.always(springSum(params + 56, p, q)), f64x2.splat(0))),
    );
  }
}

function bezier(params: usize, t: v128): v128 {
  const s = solveBezier(load<f64>(params), load<f64>(params, 16), t);
  return pinEnds(t, bezierAt(load<f64>(params, 8), load<f64>(params, 24), 1, s), f64x2.splat(1));
}

function steps(params: usize, t: v128): v128 {
  const jumps = param<f64>(params, 2);
  const step = f64x2.add(f64x2.floor(f64x2.mul(t, param<f64>(params, 0))), param<f64>(params, 1));
  return f64x2.div(f64x2.pmin(step, jumps), jumps);
}

/** The kinds that have code in both precisions. */
function easeNative<T>(record: usize, values: usize, end: usize): void {
  const kind = load<i32>(record);
  const params = record + EASE_PARAMS;
  switch (kind & EASE_SHAPE) {
    case EASE_LINEAR:
      for (; values < end; values += 16) v128.store(values, inline.always(clamp<T>(v128.load(values))));
      break;
    case EASE_CUBIC:
      inline.always(easeFamily<T>(EASE_CUBIC, kind, params, values, end));
      break;
    case EASE_QUINTIC:
      inline.always(easeFamily<T>(EASE_QUINTIC, kind, params, values, end));
      break;
    case EASE_SINE:
      inline.always(easeFamily<T>(EASE_SINE, kind, params, values, end));
      break;
    case EASE_EXPO:
      inline.always(easeFamily<T>(EASE_EXPO, kind, params, values, end));
      break;
    case EASE_CIRC:
      inline.always(easeFamily<T>(EASE_CIRC, kind, params, values, end));
      break;
    case EASE_ELASTIC:
      inline.always(easeFamily<T>(EASE_ELASTIC, kind, params, values, end));
      break;
    case EASE_BOUNCE:
      inline.always(easeFamily<T>(EASE_BOUNCE, kind, params, values, end));
      break;
  }
}

/** Eases `count` f64 numbers at `values` in place. An odd count may also overwrite the number after the last. */
export function easeF64(record: usize, values: usize, count: i32): void {
  if (count <= 0) return;
  const kind = load<i32>(record);
  const shape = kind & EASE_SHAPE;
  const params = record + EASE_PARAMS;
  const end = values + (count << 3);
  if (shape < EASE_POW) {
    easeNative<f64>(record, values, end);
  } else if (shape == EASE_POW) {
    inline.always(easeFamily<f64>(EASE_POW, kind, params, values, end));
  } else if (shape == EASE_SPRING) {
    easeSpring(params, values, end, 0);
  } else if (shape == EASE_CHAIN) {
    easeF64(<usize>load<f64>(params), values, count);
    easeF64(<usize>load<f64>(params, 8), values, count);
  } else if (shape == EASE_POINTS || shape == EASE_CURVE) {
    for (; values < end; values += 8) {
      const t = f64x2.extract_lane(clamp<f64>(v128.load64_splat(values)), 0);
      store<f64>(values, shape == EASE_POINTS ? pointsAt(record, t) : curveAtProgress(record, t));
    }
  } else {
    // Beside the work of these kinds, a branch that always goes the same way costs nothing.
    for (; values < end; values += 16) {
      const t = inline.always(clamp<f64>(v128.load(values)));
      v128.store(values, shape == EASE_BEZIER ? bezier(params, t) : steps(params, t));
    }
  }
}

/** Eases `count` f32 numbers at `values` in place. The 16 bytes after them must exist, and stay as they are. */
export function easeF32(record: usize, values: usize, count: i32): void {
  if (count <= 0) return;
  const end = values + (count << 2);
  const after = v128.load(end);
  if ((load<i32>(record) & EASE_SHAPE) < EASE_POW) {
    easeNative<f32>(record, values, end);
  } else {
    for (; count > 0; count -= WIDENED_COUNT, values += WIDENED_COUNT << 2) {
      const size = min(count, WIDENED_COUNT);
      for (let i = 0; i < size; i += 2) {
        v128.store(WIDENED + (i << 3), f64x2.promote_low_f32x4(v128.load64_zero(values + (i << 2))));
      }
      easeF64(record, WIDENED, size);
      for (let i = 0; i < size; i += 2) {
        v128.store64_lane(values + (i << 2), f32x4.demote_f64x2_zero(v128.load(WIDENED + (i << 3))), 0);
      }
    }
  }
  v128.store(end, after);
}
