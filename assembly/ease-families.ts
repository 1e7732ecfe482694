import {
  EASE_BOUNCE,
  EASE_CIRC,
  EASE_CUBIC,
  EASE_ELASTIC,
  EASE_EXPO,
  EASE_IN_OUT,
  EASE_OPEN_END,
  EASE_OUT,
  EASE_QUINTIC,
  EASE_SINE,
} from './ease-kinds';
import { clamp, cosine, exp2, log2, mulAdd, nearSine, param, splat, wideExp2 } from './vector-math';

/** One arc of a bounce, which peaks at `height` when `w` is `peak` / 2.75. */
function arc<T>(w: v128, peak: f64, height: f64): v128 {
  const offset = v128.sub<T>(v128.mul<T>(w, splat<T>(2.75)), splat<T>(peak));
  return v128.sub<T>(splat<T>(height), v128.mul<T>(offset, offset));
}

/** Each arc is below 0 outside its own stretch, so the highest is the right one. */
function bounce<T>(w: v128): v128 {
  return inline.always(
    v128.pmax<T>(
      v128.pmax<T>(arc<T>(w, 0, 1), arc<T>(w, 1.5, 0.25)),
      v128.pmax<T>(arc<T>(w, 2.25, 0.0625), arc<T>(w, 2.625, 0.015625)),
    ),
  );
}

/**
 * Eases the numbers from `values` up to `end` by one family. It is inlined with a constant `family`, which gives
 * each family a loop of its own with no branch in it.
 */
export function easeFamily<T>(family: i32, kind: i32, params: usize, values: usize, end: usize): void {
  const one = splat<T>(1);
  const reflectFrom = splat<T>(kind & EASE_IN_OUT ? 0.5 : kind & EASE_OUT ? 0 : 2);
  const speed = splat<T>(kind & EASE_IN_OUT ? 2 : 1);
  const height = v128.div<T>(one, speed);
  const summit = splat<T>(kind & EASE_OUT ? 0 : 1);
  const foot = splat<T>(kind & EASE_OPEN_END ? -1 : 0);
  const first = inline.always(param<T>(params, 0));
  // Rounded so that they add up to exactly 1.
  const base = v128.sub<T>(one, first);
  const rise = v128.sub<T>(one, base);
  const frequency = inline.always(param<T>(params, 1));
  const phase = inline.always(param<T>(params, 2));
  const reflectedPhase = inline.always(param<T>(params, 3));

  do {
    const t = inline.always(clamp<T>(v128.load(values)));
    const reflected = v128.ge<T>(t, reflectFrom);
    const origin = v128.and(reflected, one);
    const u = v128.mul<T>(v128.abs<T>(v128.sub<T>(origin, t)), speed);
    // This is 1 - u, without the rounding that circ's vertical tangent would magnify.
    const w = v128.abs<T>(v128.sub<T>(v128.mul<T>(t, speed), summit));
    let y = v128.mul<T>(u, u);

    if (family == EASE_CUBIC || family == EASE_QUINTIC) {
      if (family == EASE_QUINTIC) y = v128.mul<T>(y, y);
      y = v128.mul<T>(y, inline.always(mulAdd<T>(rise, u, base)));
    } else if (family == EASE_CIRC) {
      y = v128.sub<T>(one, v128.sqrt<T>(v128.mul<T>(w, v128.add<T>(one, u))));
    } else if (family == EASE_BOUNCE) {
      y = inline.always(bounce<T>(w));
    } else {
      if (family == EASE_SINE) {
        y = v128.sub<T>(one, inline.always(nearSine<T>(v128.mul<T>(w, splat<T>(0.25)))));
        y = v128.pmax<T>(y, splat<T>(0));
      } else if (family == EASE_EXPO || family == EASE_ELASTIC) {
        y = inline.always(exp2<T>(v128.mul<T>(w, splat<T>(-10))));
      } else {
        y = v128.pmin<T>(wideExp2(f64x2.mul(first, log2(u))), one);
      }
      if (family == EASE_ELASTIC) {
        const turns = inline.always(mulAdd<T>(w, frequency, v128.bitselect(reflectedPhase, phase, reflected)));
        y = v128.mul<T>(v128.mul<T>(y, first), inline.always(cosine<T>(turns)));
      }
      y = v128.bitselect(one, v128.and(y, v128.ne<T>(u, foot)), v128.eq<T>(u, one));
    }

    const signedHeight = v128.sub<T>(height, v128.and(reflected, v128.add<T>(height, height)));
    v128.store(values, inline.always(mulAdd<T>(y, signedHeight, origin)));
    values += 16;
  } while (values < end);
}
