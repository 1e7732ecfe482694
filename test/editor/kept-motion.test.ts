// Edits that must leave the motion as it was.
import { AnimationClip } from 'tweenlane/clips';
import { expect, test } from 'vitest';
import { compile, selectionOf, toEditClip } from '../../src/editor/model/document';
import { addKeys, copyKeys, itemsOf, keyValue, pasteKeys } from '../../src/editor/model/key-edits';
import { stretchClip } from '../../src/editor/model/stretching';
import { setInterpolation } from '../../src/editor/model/tangents';

const EASES = ['bounceOut', 'bounceInOut', 'elasticOut', 'backIn', 'quadOut', 'circInOut', 'expoIn', 'ease'];
const JUMPS = ['steps(3)', 'step-start', 'step-end', 'linear(0.2, 0.5)'];
const PROBES = Array.from({ length: 300 }, (_, index) => index * 5 + 1.7);
const VALUES = {
  vector: [0, 1, 5, 1, 0, 5, 0.5, 1, 4],
  quaternion: [0, 0, 0, 1, -Math.sin(1.4), 0, 0, -Math.cos(1.4), 0, 0.6, 0, 0.8],
};

const clipOf = (fields) =>
  toEditClip(new AnimationClip({ tracks: [{ path: 'p', times: [0, 1000, 1500], ...fields }] }));
const idsOf = (clip) => new Set(clip.tracks[0].curves.map(({ id }) => id));
function samples(clip, times = PROBES) {
  const compiled = compile(clip);
  return times.map((time) => [...compiled.sampleInto(time)]);
}
/** A quaternion and its negative are one rotation. */
function largestError(actual, expected, signs = [1]) {
  const error = (a, b) => Math.min(...signs.map((sign) => Math.max(...a.map((n, i) => Math.abs(n * sign - b[i])))));
  return Math.max(...actual.map((sample, index) => error(sample, expected[index])));
}

for (const [type, values] of Object.entries(VALUES)) {
  const signs = type === 'quaternion' ? [1, -1] : [1];
  test.each([...EASES, ...JUMPS])(`a ${type} with %s keeps its motion through new keys and as a cubic`, (ease) => {
    const clip = clipOf({ type, values, eases: [ease, null, null] });
    // bounceOut is on the floor at 1000 / 2.75, and steps(3) jumps at 1000 / 3.
    for (const times of [[100], [1000 / 3], [1000 / 2.75], [500, 250, 900]]) {
      const keyed = times.reduce((edited, time) => addKeys(edited, idsOf(clip), time).clip, clip);
      expect(compile(keyed).tracks[0].times).toEqual(expect.arrayContaining(times));
      expect(largestError(samples(keyed), samples(clip), signs)).toBeLessThan(0.002);
    }
    const cubic = setInterpolation(clip, idsOf(clip), 'cubic');
    expect(compile(cubic).tracks[0].interpolation).toBe('cubic');
    expect(largestError(samples(cubic), samples(clip), signs)).toBeLessThan(0.002);
    expect(itemsOf(cubic).length).toBeLessThan(40);
  });
}

test('a value that is set late in a bounce is not magnified by the bounces after it', () => {
  const clip = clipOf({ type: 'number', values: [0, 1, 1], eases: ['bounceOut', null, null] });
  const edited = keyValue(clip, [...idsOf(clip)][0], 0, 363, 1.5);
  expect(largestError(samples(edited), samples(clip))).toBeLessThan(1.1);
});

test('a retimed cubic clip has the same shape', () => {
  const clip = clipOf({ type: 'number', values: [0, 1, 0], inTangents: [0, 0.01, 0], outTangents: [0.02, -0.01, 0] });
  const halves = PROBES.map((time) => time / 2);
  expect(largestError(samples(stretchClip(clip, 750), halves), samples(clip))).toBeLessThan(1e-9);
});

test.each([
  [{ eases: ['bounceOut', null, null] }, { interpolation: 'cubic' }],
  [{ interpolation: 'cubic' }, { eases: ['backOut', null, null] }],
  [{ interpolation: 'step' }, {}],
  [{}, { interpolation: 'step' }],
])('keys with %j that are pasted after keys with %j keep both motions', (...kinds) => {
  const [source, target] = kinds.map((kind) => clipOf({ type: 'number', values: [0, 1, 0], ...kind }));
  const { clip } = pasteKeys(target, copyKeys(source, selectionOf(itemsOf(source))), 2000);
  const later = PROBES.map((time) => time + 2000);
  expect(largestError(samples(clip), samples(target))).toBeLessThan(0.002);
  expect(largestError(samples(clip, later), samples(source))).toBeLessThan(0.002);
});

test('a key before or after a cubic curve leaves it still there', () => {
  const slopes = [0.01, 0.01];
  const clip = clipOf({ type: 'number', times: [500, 1000], values: [0, 1], inTangents: slopes, outTangents: slopes });
  const keyed = [0, 1500].reduce((edited, time) => addKeys(edited, idsOf(clip), time).clip, clip);
  expect(largestError(samples(keyed), samples(clip))).toBeLessThan(1e-9);
});
