import { Quaternion, Vector3 } from 'three';
import { importClips, importUnityAnim, importUnityCurves } from 'tweenlane/import';
import { describe, expect, test } from 'vitest';
import { expectClose, expectSameRotation } from '../clips/stage';
import { encode } from './gltf-files';
import { anim, asset, clipObject, curve, door, entry, evenly, event, floatEntry, HEAD, object } from './unity-files';

const source = 'Door.anim';
const read = (data, options) => importUnityAnim(data, { source, onWarning: expect.unreachable, ...options });
const levelAt = (ms, ...keys) => read(anim({ m_FloatCurves: [floatEntry('', 'level', keys)] })).sample(ms).level;
const about = (axis, degrees) =>
  new Quaternion().setFromAxisAngle(new Vector3().setComponent('xyz'.indexOf(axis), 1), (degrees * Math.PI) / 180);

describe('a clip', () => {
  test.each([
    ['as text', door()],
    ['as bytes with a BOM', encode(`\ufeff${door()}`)],
    ['with a BOM and CRLF', `\ufeff${door().replaceAll('\n', '\r\n')}`],
    ['without its last line break', door().trimEnd()],
  ])('is read %s', (_, data) => {
    const clip = read(data);
    expect(clip).toMatchObject({ name: 'Open', duration: 1000, loop: false });
    expect(clip.events).toEqual([{ time: 500, name: 'Creak', data: { string: 'loud', float: 0.25, int: 3 } }]);
    expectClose(clip.sample(250)['Tür/position'], [0.5, 1, -1.5]);
    expect(clip.sample(250)['Lamp/intensity']).toBeCloseTo(1.5, 9);
  });

  test('takes its range and looping from its settings, and a legacy one from its keys and wrap mode', () => {
    const m_FloatCurves = [floatEntry('', 'level', evenly(0, 8))];
    const settings = { m_StartTime: 0.5, m_StopTime: 2.5, m_LoopTime: 1 };
    const clip = read(anim({ m_FloatCurves, settings }));
    expect([clip.duration, clip.loop, clip.sample(0).level]).toEqual([2000, true, 4]);
    const legacy = read(anim({ m_FloatCurves, settings, fields: { m_Legacy: 1, m_WrapMode: 2 } }));
    expect([legacy.duration, legacy.loop]).toEqual([1000, true]);
  });

  test('keeps names that look like other YAML values, and text that ends in a line break', () => {
    const m_FloatCurves = ['1.10', 'No', 'null', "'*a: b'"].map((path) => floatEntry(path, 'x', [[0, 1]]));
    const clip = read(anim({ m_FloatCurves, m_Events: [event(0, 'Say', { data: 'X' })] }).replace('X', "'hi\n\n'"));
    expect(Object.keys(clip.sample(0))).toEqual(['1.10/x', 'No/x', 'null/x', '*a: b/x']);
    expect(clip.events[0].data.string).toBe('hi\n');
  });

  test("has three.js's names for properties", () => {
    const m_FloatCurves = [
      ['m_IsActive', 0],
      ['blendShape.Smile', 50],
      ['material._Color.a', 0.25],
      ['m_LocalPosition.z', 2],
      ...[...'rgb'].map((channel, i) => [`m_Color.${channel}`, i / 2]),
    ].map(([attribute, value]) => floatEntry('Body/Face', attribute, [[0, value]]));
    expect(read(anim({ m_FloatCurves })).sample(0)).toEqual({
      'Body/Face/visible': false,
      'Body/Face/morphTargetInfluences.Smile': 0.5,
      'Body/Face/material.opacity': 0.25,
      'Body/Face/position.z': -2,
      'Body/Face/color': [0, 0.5, 1],
    });
  });

  test('keeps every key of long lists in order, and reports progress', () => {
    const counting = (length) => Array.from({ length }, (_, i) => i);
    const keysOf = (node) => counting(400).map((i) => [i, node * 400 + i]);
    const fractions = [];
    const m_FloatCurves = counting(8).map((node) => floatEntry(`n${node}`, 'x', keysOf(node)));
    const clip = read(anim({ m_FloatCurves }), { onProgress: (fraction) => fractions.push(fraction) });
    expect(clip.tracks.flatMap(({ values }) => values)).toEqual(counting(3200));
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeCloseTo(1, 1);
  });

  test('importClips gives each of several in one file', async () => {
    const clips = await importClips(HEAD + clipObject({ name: 'A' }) + clipObject({ name: 'B' }));
    expect(clips.map(({ name }) => name)).toEqual(['A', 'B']);
  });
});

describe('keys', () => {
  test('an infinite tangent on either side makes a step', () => {
    expect(levelAt(999, [0, 1, { outSlope: 'Infinity' }], [1, 5])).toBe(1);
    expect(levelAt(999, [0, 1], [1, 5, { inSlope: '-Infinity' }])).toBe(1);
    expect(levelAt(1000, [0, 1, { outSlope: 'Infinity' }], [1, 5])).toBe(5);
  });

  test('weights are Bézier handles', () => {
    // The points are (0, 0), (0.8, 1.6), (0.9, 1) and (1, 1). Half way, they count 1, 3, 3 and 1 eighths.
    const first = [0, 0, { outSlope: 2, weightedMode: 2, outWeight: 0.8 }];
    expect(levelAt(762.5, first, [1, 1, { weightedMode: 1, inWeight: 0.1 }])).toBeCloseTo(1.1, 6);
  });

  test.each([{}, { weightedMode: 0, outWeight: 0.9, inWeight: 'NaN' }])('with %o, they are plain Hermite', (fields) => {
    expect(levelAt(500, [0, 0, { outSlope: 2, ...fields }], [1, 1, fields])).toBeCloseTo(0.5 + 2 / 8, 9);
  });

  test('a time that was rounded to 32 bits is back on its frame', () => {
    expect(levelAt(1000 / 60, [0, 0, { outSlope: 'Infinity' }], [0.016666668, 1])).toBe(1);
  });
});

describe('rotations', () => {
  const turned = (keys, ms, mirror, more) =>
    read(anim({ m_EulerCurves: [entry('', keys, more)] }), { mirror }).sample(ms).quaternion;

  test('0 to 360 is a whole turn of the object itself', () => {
    for (const ms of [250, 500, 750]) {
      expectSameRotation(turned(evenly([0, 0, 0], [0, 0, 360]), ms), about('z', 0.36 * ms));
    }
  });

  test.each(['xyz', 'xzy', 'yzx', 'yxz', 'zxy', 'zyx'].map((axes, order) => [order, axes]))(
    'order %i turns about %s, one after another',
    (m_RotationOrder, axes) => {
      const angles = { x: 20, y: 50, z: 110 };
      const expected = [...axes].reduce((all, axis) => all.premultiply(about(axis, angles[axis])), new Quaternion());
      expectSameRotation(turned([[0, [20, 50, 110]]], 0, 'none', { m_RotationOrder }), expected);
    },
  );

  test.each([
    [undefined, new Vector3(1, 1, -1)],
    ['x', new Vector3(-1, 1, 1)],
    ['none', new Vector3(1, 1, 1)],
  ])("with the mirror %s, a point goes to the image of where Unity's goes", (mirror, flip) => {
    const rotation = about('y', 50).multiply(about('x', 20)).multiply(about('z', 110));
    const expected = new Vector3(1, 2, 3)
      .applyQuaternion(rotation)
      .add(new Vector3(4, 5, 6))
      .multiply(flip);
    for (const turns of [
      { m_EulerCurves: [entry('', [[0, [20, 50, 110]]])] },
      { m_RotationCurves: [entry('', [[0, [...rotation]]])] },
    ]) {
      const clip = read(anim({ ...turns, m_PositionCurves: [entry('', [[0, [4, 5, 6]]])] }), { mirror });
      const { position, quaternion } = clip.sample(0);
      const point = new Vector3(1, 2, 3).multiply(flip).applyQuaternion(new Quaternion(...quaternion));
      expectClose(point.add(new Vector3(...position)), expected);
    }
  });
});

test.each([
  [/sprites.*"Hero\/m_Sprite"/, { m_PPtrCurves: ['curve: []\nattribute: m_Sprite\npath: Hero\n'] }],
  [/humanoid.*"Jaw Close"/, { m_FloatCurves: [floatEntry('', 'Jaw Close', [[0, 1]], 95)] }],
  [/compressed.*"Arm"/, { m_CompressedRotationCurves: ['m_Path: Arm\n'] }],
  [/"__proto__.x"/, { m_FloatCurves: [floatEntry('', '__proto__.x', [[0, 1]])] }],
  [
    /same property.*"position.x"/,
    { m_FloatCurves: ['position.x', 'm_LocalPosition.x'].map((name) => floatEntry('', name, [[0, 1]])) },
  ],
  [/m_WrapMode/, { fields: { m_WrapMode: 4 } }],
])('what cannot be imported is named: %s', (pattern, content) => {
  const warnings = [];
  read(anim(content), { onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringMatching(pattern)]);
});

describe('an error names the file, the place and the cause', () => {
  const withField = (value) => anim({ fields: { m_Extra: value } });
  test.each(
    [
      [/the file is binary.*Force Text/, Uint8Array.of(0, 0, 0, 22, 200)],
      [/the file is a Git LFS pointer/, 'version https://git-lfs.github.com/spec/v1\n'],
      [/the file holds no AnimationClip/, asset('')],
      [
        /AnimationClip.m_PositionCurves\[0\].curve.m_Curve\[1\].value.y is "4,5"/,
        door().replace('y: 4, z: 6}\n        inS', "y: '4,5', z: 6}\n        inS"),
      ],
      [/line 8: the YAML is broken/, withField('a: b: c')],
      [/line 8: a YAML alias/, withField('*a')],
      [/line 8: a YAML alias/, withField('&a [*a, *a]')],
      [/line 8: a YAML alias/, withField('{x: &a 1, *a : 2}')],
      [/line 8: the YAML is nested more than 64 deep/, withField('['.repeat(1e6))],
      [/line 9: the YAML is nested more than 64 deep/, withField(`\n${'- '.repeat(1e6)}`)],
      [/line 8: an object has more than 500000 YAML tokens/, withField(`[${'1,'.repeat(1e7)}]`)],
      [/line \d+: .*without a whole header/, `${door()}--- !u!7`],
    ].map(([pattern, data]) => ({ pattern, data })),
  )('$pattern', ({ pattern, data }) => {
    expect(() => read(data)).toThrow(new RegExp(`^Door.anim: ${pattern.source}`));
  });

  test("lines are counted rightly after the editor's curves, which are skipped", () => {
    const text = door().replace('data: loud', 'data: *loud');
    expect(() => read(text)).toThrow(`line ${text.split('*')[0].split('\n').length}: `);
  });

  test('a file that is cut off anywhere', () => {
    const whole = door().trimEnd();
    for (let length = 0; length < whole.length; length++) {
      expect(() => read(whole.slice(0, length)), `${length}`).toThrow(/^Door.anim: /);
    }
  });
});

describe('curves in other files', () => {
  test('are found by the paths of their fields, in their own time unit and with their wraps', () => {
    const body = `slide:\n${curve(evenly(0, 8), { m_PreInfinity: 1, m_PostInfinity: 0 })}panels:\n- fade:\n${curve([[0, 3]]).replace(/^ /gm, '   ')}`;
    const text =
      asset(body) +
      object('4 &12 stripped', 'Transform', '') +
      object('114 &-3', 'MonoBehaviour', `slide:\n${curve([])}`);
    const curves = importUnityCurves(`\ufeff${text.replaceAll('\n', '\r\n')}`);
    expect(Object.keys(curves)).toEqual(['slide', 'panels[0].fade', 'slide (2)']);
    expectClose(
      [0.25, -0.25, 1.125].map((time) => curves.slide.evaluate(time)),
      [2, 6, 7],
    );
    expect(curves['panels[0].fade'].evaluate(9)).toBe(3);
  });

  test('one that is cut off is an error', () => {
    const text = asset(`slide:\n${curve(evenly(0, 8))}`).split('    m_PreInfinity')[0];
    expect(() => importUnityCurves(text, { source: 'Menu.asset' })).toThrow(
      'Menu.asset: MonoBehaviour.slide is cut off',
    );
  });
});
