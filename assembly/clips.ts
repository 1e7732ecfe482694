import {
  BLEND_BYTES,
  CURVE_BYTES,
  CURVE_COUNT,
  CURVE_CUBIC,
  CURVE_EASES,
  CURVE_KEYS,
  CURVE_LINEAR,
  CURVE_NORMALIZES,
  CURVE_PADS,
  CURVE_SLERP,
  CURVE_STRIDE,
  CURVE_TIMES,
  CURVE_WIDTH,
} from './clip-abi';
import { findKey, sampleSegment } from './curves';
import { KEY_NUMBERS } from './ease-kinds';
import { easeF64 } from './eases';
import { normalize, rotateBy, unitSlerp } from './quaternion';

/** Writes the values at `time` of the curves from `curve` up to `end`, one after another. It may spill 16 bytes. */
export function sampleClip(curve: usize, end: usize, time: f64, results: usize): void {
  let searched: usize = 0;
  let index = 0;
  let row: usize = 0;
  let elapsed: f64 = 0;
  let span: f64 = 0;
  let along: f64 = 0;
  for (; curve < end; curve += CURVE_BYTES) {
    const kind = load<i32>(curve);
    const times = load<usize>(curve, CURVE_TIMES);
    if (times != searched) {
      searched = times;
      const count = load<i32>(curve, CURVE_COUNT);
      index = inline.always(findKey(times, count, time));
      row = load<usize>(curve, CURVE_STRIDE);
      const start = load<f64>(times + (index << 3));
      span = load<f64>(times + (index << 3), 8) - start;
      elapsed = index == count - 1 ? 0 : time - start;
      along = elapsed > 0 ? elapsed / span : 0;
    }
    const size = load<usize>(curve, CURVE_WIDTH) << 3;
    let key = load<usize>(curve, CURVE_KEYS) + <usize>index * row;
    const stop = results + size;
    let t = kind & (CURVE_LINEAR | CURVE_SLERP) ? along : 0;
    let ease = load<usize>(curve, CURVE_EASES);
    if (ease && t > 0 && (ease = load<usize>(ease + (index << 2)))) {
      v128.store(results, f64x2.splat(t));
      easeF64(ease, results, 1);
      t = load<f64>(results);
    }
    if (kind & CURVE_CUBIC) {
      for (; results < stop; results += 8, key += KEY_NUMBERS << 3) {
        store<f64>(results, sampleSegment(key, elapsed > 0 ? key + row : key, elapsed, span));
      }
    } else if (kind & CURVE_SLERP && t != 0) {
      inline.always(unitSlerp(key, key + row, t, results));
    } else {
      // What follows the last key may be anything.
      const next = t != 0 ? row : 0;
      for (; results < stop; results += 16, key += 16) {
        const start = v128.load(key);
        v128.store(results, f64x2.add(start, f64x2.mul(f64x2.sub(v128.load(key + next), start), f64x2.splat(t))));
      }
    }
    if (kind & CURVE_NORMALIZES) normalize(stop - 32);
    results = stop + ((kind & CURVE_PADS) >> 1);
  }
}

/** Moves `pose` toward `sample` by `weight`, as the blends from `blend` up to `end` say. */
export function blendPose(blend: usize, end: usize, sample: usize, pose: usize, weight: f64): void {
  for (; blend < end; blend += BLEND_BYTES) {
    let from = sample + load<usize>(blend);
    let to = pose + load<usize>(blend, 4);
    const stop = to + load<usize>(blend, 8);
    if (to == stop) {
      if (weight == 1) {
        v128.store(to, v128.load(from));
        v128.store(to, v128.load(from, 16), 16);
      } else {
        inline.always(unitSlerp(to, from, weight, to));
      }
    }
    for (; to < stop; to += 8, from += 8) {
      store<f64>(to, weight == 1 ? load<f64>(from) : load<f64>(to) * (1 - weight) + load<f64>(from) * weight);
    }
  }
}

/** Adds to `pose` `weight` times the difference of `sample` from `base`, which is laid out as `sample` is. */
export function addPose(blend: usize, end: usize, sample: usize, base: usize, pose: usize, weight: f64): void {
  for (; blend < end; blend += BLEND_BYTES) {
    let from = load<usize>(blend);
    let to = pose + load<usize>(blend, 4);
    const stop = to + load<usize>(blend, 8);
    if (to == stop) rotateBy(to, base + from, sample + from, weight);
    for (; to < stop; to += 8, from += 8) {
      store<f64>(to, load<f64>(to) + (load<f64>(sample + from) - load<f64>(base + from)) * weight);
    }
  }
}
