import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { AnimationCurve, Ease } from 'tweenlane';
import { AnimationClip } from 'tweenlane/clips';
import { expect, test } from 'vitest';
import { curveAsCode, curveAsCss } from '../../src/editor/model/curve-text';
import { compile, placesOf, toEditClip } from '../../src/editor/model/document';
import { frameRateOf } from '../../src/editor/model/frame-rate';
import { addKeys } from '../../src/editor/model/key-edits';
import { linesOf } from '../../src/editor/model/lines';

const RUNS = { seed: 7, numRuns: 60 };
const TIMES = [0, 300, 1000];
const three = (item) => fc.array(item, { minLength: 3, maxLength: 3 });
const between = (min, max, scale) => fc.integer({ min, max }).map((number) => number / scale);

const values = three(between(-100, 100, 10)).filter(([first, , last]) => first !== last);
const tangents = three(fc.oneof({ weight: 6, arbitrary: between(-50, 50, 1000) }, fc.constant(Infinity)));
const weights = three(fc.oneof(fc.constant(1 / 3), between(5, 50, 100)));
const cubic = fc.record({
  values,
  inTangents: tangents,
  outTangents: tangents,
  inWeights: weights,
  outWeights: weights,
});
const eases = three(
  fc.constantFrom(null, 'step-end', 'quadIn', 'backOut', 'bounceOut', 'elasticOut', 'steps(3)', 'ease'),
);
const keys = fc.oneof(cubic, fc.record({ values, eases }), fc.record({ values, interpolation: fc.constant('step') }));
const clipOf = (fields) => new AnimationClip({ tracks: [{ path: 'x', type: 'number', times: TIMES, ...fields }] });

/** Off the places where steps jump. */
const PROBES = Array.from({ length: 100 }, (_, index) => index * 10 + 3.7);

function expectSameCurve(valueAt, clip, share) {
  const expected = PROBES.map((time) => clip.sample(time).x);
  const height = Math.max(...expected, ...clip.tracks[0].values) - Math.min(...expected, ...clip.tracks[0].values);
  const errors = PROBES.map((time, index) => Math.abs(valueAt(time) - expected[index]));
  expect(Math.max(...errors)).toBeLessThanOrEqual(height * share);
}

test('a clip that is opened and not edited is saved as it was', () => {
  const unchanged = (fields) =>
    void expect(compile(toEditClip(clipOf(fields))).toJSON()).toEqual(clipOf(fields).toJSON());
  fc.assert(
    fc.property(
      keys.filter(({ eases }) => eases?.some(Boolean) ?? true),
      unchanged,
    ),
    RUNS,
  );
});

test('a key that is added to a cubic curve leaves its shape as it was', () => {
  const keepsShape = (fields, time) => {
    const clip = toEditClip(clipOf(fields));
    const added = compile(addKeys(clip, new Set([clip.tracks[0].curves[0].id]), time).clip);
    expect(added.tracks[0].times).toContain(time);
    expectSameCurve((at) => added.sample(at).x, clipOf(fields), 1e-6);
  };
  fc.assert(fc.property(cubic, fc.integer({ min: 1, max: 999 }), keepsShape), RUNS);
});

test('a curve that is copied as code or as CSS follows the track to 0.2% of its height', () => {
  const follows = (fields) => {
    const clip = clipOf(fields);
    const [line] = placesOf(toEditClip(clip).tracks).flatMap(linesOf);
    const curve = runInNewContext(curveAsCode(line), { AnimationCurve });
    expectSameCurve((time) => curve.evaluate(time), clip, 0.002);
    const ease = Ease.parse(curveAsCss(line).text);
    const [from, , to] = fields.values;
    expectSameCurve((time) => from + (to - from) * ease(time / 1000), clip, 0.002);
  };
  fc.assert(fc.property(keys, follows), RUNS);
});

test("snapping takes the frame rate that a clip's keys were made at", () => {
  const at = (step, length) => {
    const times = Array.from({ length }, (_, frame) => Math.fround(frame * step) * 1000);
    return frameRateOf(toEditClip(clipOf({ times, values: times })), 30);
  };
  expect([at(1 / 24, 48), at(1 / 60, 48), at(0.1, 48), at(1 / 24, 3), at(0.0123, 48)]).toEqual([24, 60, 30, 30, 30]);
});
