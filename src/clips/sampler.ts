import {
  CURVE_CUBIC,
  CURVE_LINEAR,
  CURVE_NORMALIZES,
  CURVE_PADS,
  CURVE_SLERP,
  CURVE_STEP,
  KEY_NUMBERS,
} from '../core/abi';
import { ClipRecord, type CoreCurve } from '../core/clip-record';
import type { EaseRecord } from '../core/ease-record';
import { sampleClip, type PoseSource } from '../core/pose';
import { resolveEase } from '../ease/resolve';
import { parse } from '../ease/parse';
import { keysOfTrack, widthOfKeys, widthOfTrack, type EulerOrder, type Track, type TrackKeys } from './clip-data';
import { eulerToQuaternion } from './rotations';

function cubicKeys({ values, inTangents, outTangents, inWeights, outWeights }: TrackKeys): Float64Array {
  const keys = new Float64Array(values.length * KEY_NUMBERS);
  for (let i = 0, at = 0; i < values.length; i++) {
    keys[at++] = values[i];
    keys[at++] = inTangents?.[i] ?? 0;
    keys[at++] = outTangents?.[i] ?? 0;
    keys[at++] = inWeights?.[i] ?? 1 / 3;
    keys[at++] = outWeights?.[i] ?? 1 / 3;
  }
  return keys;
}

function unitKeys(values: readonly number[]): Float64Array {
  const keys = Float64Array.from(values);
  for (let at = 0; at < keys.length; at += 4) {
    const length = Math.hypot(keys[at], keys[at + 1], keys[at + 2], keys[at + 3]);
    // One that is already of unit length stays exactly as it is.
    if (Math.abs(length - 1) > 1e-14) for (let i = at; i < at + 4; i++) keys[i] /= length;
  }
  return keys;
}

function curvesOf(track: Track): CoreCurve[] {
  return keysOfTrack(track).map((keys, index, all) => {
    const { interpolation, times, values } = keys;
    const isCubic = interpolation === 'cubic';
    const hasUnitKeys = track.type === 'quaternion' && !isCubic && !track.components;
    let kind = isCubic ? CURVE_CUBIC : interpolation === 'step' ? CURVE_STEP : hasUnitKeys ? CURVE_SLERP : CURVE_LINEAR;
    if (index === all.length - 1 && track.type === 'euler') kind |= CURVE_PADS;
    // Slerp keeps the length only near its two keys, and an ease may overshoot far.
    if (index === all.length - 1 && track.type === 'quaternion' && (!hasUnitKeys || keys.eases))
      kind |= CURVE_NORMALIZES;
    return {
      kind,
      width: widthOfKeys(keys),
      times,
      keys: isCubic ? cubicKeys(keys) : hasUnitKeys ? unitKeys(values) : values,
      eases: keys.eases?.map((text) => (text === null ? text : (resolveEase(parse(text), '') as EaseRecord))),
    };
  });
}

/** Samples some tracks into one flat list of numbers. */
export class Sampler implements PoseSource {
  readonly record: ClipRecord;
  /** Where each track's numbers start in a sample. */
  readonly offsets: number[] = [];
  readonly width: number = 0;
  private readonly eulers: { offset: number; order: EulerOrder }[] = [];

  constructor(tracks: readonly Track[]) {
    this.record = new ClipRecord(() => tracks.flatMap(curvesOf));
    for (const track of tracks) {
      this.offsets.push(this.width);
      if (track.order) this.eulers.push({ offset: this.width, order: track.order });
      this.width += widthOfTrack(track);
    }
  }

  /** Fills `sample`, which is `width` long. */
  sample(time: number, sample: Float64Array): Float64Array {
    sampleClip(this, time, sample);
    return sample;
  }

  finish(numbers: Float64Array, at: number): void {
    const { eulers } = this;
    for (let i = 0; i < eulers.length; i++) eulerToQuaternion(numbers, at + eulers[i].offset, eulers[i].order);
  }
}
