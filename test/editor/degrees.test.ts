// The curve view shows and edits every rotation in degrees.
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { Euler, MathUtils, Quaternion } from 'three';
import { AnimationCurve } from 'tweenlane';
import { AnimationClip } from 'tweenlane/clips';
import { expect, test } from 'vitest';
import { curveAsCode } from '../../src/editor/model/curve-text';
import { compile, placesOf, selectionOf, toEditClip } from '../../src/editor/model/document';
import { changeValues } from '../../src/editor/model/key-edits';
import { linesOf, mapShownKeys, shownKeys, shownValuesAt } from '../../src/editor/model/lines';
import { setInterpolation, withHandles } from '../../src/editor/model/tangents';
import { openEditor, poll, useProfiles } from './editor-page';
import { clipText, makeFolder } from './served-editor';

const newProfile = useProfiles();
const RUNS = { seed: 11, numRuns: 40 };

const rotationOf = (angles) => new Quaternion().setFromEuler(new Euler(...angles.map(MathUtils.degToRad)));
const near = (numbers, digits) => numbers.map((number) => expect.closeTo(number, digits));
const turning = (poses, more?) => ({
  ...{ path: 'quaternion', type: 'quaternion', times: poses.map((_, index) => index * 500), ...more },
  values: poses.flatMap((angles) => rotationOf(angles).toArray()),
});
const clipOf = (track) => toEditClip(new AnimationClip({ tracks: [track] }));
const placeOf = (clip) => placesOf(clip.tracks)[0];
/** Normalized, since `angleTo` takes a length that is off by 1e-11 for an angle of 1e-5. */
const playedAt = (clip, time) => new Quaternion(...compile(clip).sample(time).quaternion).normalize();
/** As three.js reads them from what the runtime plays. */
const playedAngles = (clip, time) =>
  new Euler().setFromQuaternion(playedAt(clip, time)).toArray().slice(0, 3).map(MathUtils.radToDeg);
const three = (item) => fc.tuple(item, item, item);
const posesWithin = (most) => three(three(fc.integer({ min: -most, max: most })));

test.each([0, 1, 2])('two whole turns about axis %i are drawn as one straight line', (axis) => {
  const about = (degrees) => [0, 0, 0].with(axis, degrees);
  const place = placeOf(clipOf(turning([0, 120, 240, 360, 480, 600, 720].map(about))));
  for (let time = 0; time <= 3000; time += 125) expect(shownValuesAt(place, time)).toEqual(near(about(time * 0.24), 4));
});

test('the angles that are drawn, and copied as code, give the rotation that plays', () => {
  const agrees = (poses, more) => {
    const clip = clipOf(turning(poses, more));
    const curves = linesOf(placeOf(clip)).map((line) => runInNewContext(curveAsCode(line), { AnimationCurve }));
    for (let time = 3.7; time < 1000; time += 50) {
      expect(rotationOf(shownValuesAt(placeOf(clip), time)).angleTo(playedAt(clip, time))).toBeLessThan(1e-5);
      expect(rotationOf(curves.map((curve) => curve.evaluate(time))).angleTo(playedAt(clip, time))).toBeLessThan(0.02);
    }
  };
  const kinds = fc.constantFrom(
    {},
    { interpolation: 'step' },
    { interpolation: 'cubic' },
    { eases: ['backOut', 'ease', null] },
  );
  fc.assert(fc.property(posesWithin(180), kinds, agrees), { ...RUNS, numRuns: 6 });
});

test('the angles beside a key in gimbal lock do not flicker between two sets', () => {
  const place = placeOf(
    clipOf(
      turning([
        [-90, 0, -180],
        [45, 180, 45],
        [90, 90, 180],
      ]),
    ),
  );
  const xs = Array.from({ length: 200 }, (_, step) => shownValuesAt(place, 751 + step)[0]);
  expect(xs.filter((x, index) => Math.abs(x - xs[index - 1]) > 90).length).toBeLessThan(2);
});

test("an edit of one angle, or of its slope, leaves a cubic key's other angles and slopes", () => {
  const keepsOthers = (poses, axis, rise, slope) => {
    const linear = clipOf(turning(poses));
    const clip = setInterpolation(linear, new Set([placeOf(linear).curve.id]), 'cubic');
    const key = shownKeys(placeOf(clip))[1];
    const slopesOf = (each) => playedAngles(each, 500.001).map((a, i) => (a - playedAngles(each, 500)[i]) / 0.001);
    const lifted = changeValues(clip, new Map([[key.id, [axis]]]), (angle) => angle + rise);
    expect(playedAngles(lifted, 500)).toEqual(near(poses[1].with(axis, poses[1][axis] + rise), 6));
    expect(slopesOf(lifted)).toEqual(near(slopesOf(clip), 4));
    const bent = mapShownKeys(clip, selectionOf([key]), (each) =>
      withHandles(each, axis, { outTangents: slope / 1000 }),
    );
    expect(slopesOf(bent)).toEqual(near(slopesOf(clip).with(axis, slope / 1000), 4));
    expect(shownKeys(placeOf(bent))[1].outTangents?.[axis] ?? 0).toBeCloseTo(slope / 1000, 8);
  };
  const [axes, rises, slopes] = [
    [0, 2],
    [-20, 20],
    [-300, 300],
  ].map(([min, max]) => fc.integer({ min, max }));
  fc.assert(fc.property(posesWithin(45), axes, rises, slopes, keepsOthers), RUNS);
});

async function editingCurves(track) {
  const folder = makeFolder({ 'a.json': clipText({ tracks: [track] }) });
  const editor = await openEditor(await newProfile(), (await folder.edit('a.json')).url);
  await editor.button('Curves').click();
  return { ...editor, saved: async () => (await editor.save(), folder.json('a.json').tracks[0]) };
}

test("a quaternion's y angle is dragged past 90°, and its field shows the same angle", async () => {
  const poses = [
    [10, 0, -40],
    [10, 60, -40],
    [10, 170, -40],
  ];
  const { page, at, drag, field, saved } = await editingCurves(turning(poses));
  expect(await page.locator('.legend button').allTextContents()).toEqual(['x', 'y', 'z']);
  await drag(await at(500, 60), await at(500, 120));
  const angles = await Promise.all([...'xyz'].map(async (axis) => +(await field(`Angle ${axis}`).inputValue())));
  expect(angles).toEqual([10, expect.closeTo(120, -0.6), -40]);
  expect((await saved()).values).toEqual(near(turning(poses.with(1, angles)).values, 9));
});

test('radians are dragged and bent in degrees, and the other keys keep their exact numbers', async () => {
  const track = {
    path: 'rotation.z',
    type: 'number',
    interpolation: 'cubic',
    times: [0, 600, 1200],
    values: [0.1, 1, 3],
  };
  const { at, drag, type, field, saved } = await editingCurves(track);
  await drag(await at(600, 57.3), await at(600, 90));
  await poll(async () => +(await field('Angle z').inputValue())).toBeCloseTo(90, -0.6);
  await type('Angle z', '90');
  await type('In slope', '180');
  await drag(await at(800, 90), await at(800, 150));
  const { values, inTangents, outTangents } = await saved();
  expect(values).toEqual([0.1, expect.closeTo(Math.PI / 2, 12), 3]);
  expect([inTangents[1], outTangents[1]]).toEqual([
    expect.closeTo(Math.PI / 1000, 12),
    expect.closeTo(Math.PI / 600, 3),
  ]);
});

test('an angle that is typed for a quaternion with separate keys sets a key on each of its four curves', async () => {
  const components = [0, 0, 0, 1].map((value, part) => ({ times: [part * 100], values: [value] }));
  const { type, saved } = await editingCurves({ path: 'quaternion', type: 'quaternion', components });
  await type('Angle y', '120');
  await type('Angle x', '10');
  expect((await saved()).components.map(({ values }) => values[0])).toEqual(
    near(rotationOf([10, 120, 0]).toArray(), 9),
  );
});
