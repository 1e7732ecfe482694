import fc from 'fast-check';
import { Euler, Quaternion } from 'three';
import { AnimationClip } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { expectClose, expectSameRotation, turn } from './stage';

/** The value of one track as a function of time, always as a list. */
function trackOf(type, keys, more = {}) {
  const clip = new AnimationClip({ tracks: [{ path: 'value', type, ...keys }], ...more });
  return (ms) => [clip.sample(ms).value].flat();
}

const check = (property) => fc.assert(property, { seed: 6, numRuns: 200 });
const within = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const rotation = fc.tuple(within(-3, 3), within(-3, 3), within(-3, 3)).map((angles) => turn(...angles));

describe('step and linear keys', () => {
  const keys = { times: [100, 200, 600], values: [1, 3, -5] };

  test('a step key holds until the next', () => {
    const at = trackOf('number', { ...keys, interpolation: 'step' });
    expect([0, 100, 199.99, 200, 599, 600].flatMap(at)).toEqual([1, 1, 1, 3, 3, -5]);
  });

  test('linear keys are joined by lines, and level before the first and after the last', () => {
    const at = trackOf('number', keys, { duration: 1000 });
    expect([0, 100, 150, 200, 300, 600, 900].flatMap(at)).toEqual([1, 1, 2, 3, 1, -5, -5]);
  });

  test('a time outside the clip counts as its nearer end, even where keys go on', () => {
    const at = trackOf('number', { times: [-100, 300], values: [0, 4] }, { duration: 100 });
    expect([-Infinity, -50, 50, 200, Infinity].flatMap(at)).toEqual([1, 1, 1.5, 2, 2]);
  });

  test('two keys at one time make a jump', () => {
    const at = trackOf('number', { times: [0, 100, 100, 200], values: [0, 1, 10, 20] });
    expect([50, 100, 150].flatMap(at)).toEqual([0.5, 10, 15]);
  });

  test.each(['step', 'linear', 'cubic'])('a single %s key is a constant', (interpolation) => {
    const at = trackOf('vector', { interpolation, times: [50], values: [1, 2, 3] }, { duration: 100 });
    for (const ms of [0, 50, 100]) expect(at(ms)).toEqual([1, 2, 3]);
  });

  test('a boolean is a boolean, and a colour goes by channel', () => {
    expect([0, 9, 10].flatMap(trackOf('boolean', { times: [0, 10], values: [1, 0] }))).toEqual([true, true, false]);
    expect(trackOf('color', { times: [0, 4], values: [1, 0, 0, 1, 0, 0, 1, 0] })(1)).toEqual([0.75, 0, 0.25, 0.75]);
  });

  test('tracks of any widths and times lie side by side, and are exact on their keys', () => {
    const track = fc.record({
      width: fc.integer({ min: 1, max: 9 }),
      times: fc.uniqueArray(fc.nat(8), { minLength: 1 }).map((times) => times.sort()),
    });
    const valueOf = (index, time, i) => Math.sin(index + 7 * time + 13 * i);
    check(
      fc.property(fc.array(track, { minLength: 1, maxLength: 6 }), fc.nat(32), (tracks, quarters) => {
        const numbersOf = (index, time) =>
          Array.from({ length: tracks[index].width }, (_, i) => valueOf(index, time, i));
        const clip = new AnimationClip({
          tracks: tracks.map(({ times }, index) => ({
            path: `v${index}`,
            type: 'vector',
            times,
            values: times.flatMap((time) => numbersOf(index, time)),
          })),
        });
        const ms = quarters / 4;
        const expected = tracks.flatMap(({ times }, index) => {
          const from = times.findLast((time) => time <= ms) ?? times[0];
          const to = times.find((time) => time >= ms) ?? from;
          const along = to > from ? (ms - from) / (to - from) : 0;
          return numbersOf(index, from).map((start, i) => start + (valueOf(index, to, i) - start) * along);
        });
        expect([...clip.sampleInto(ms)]).toEqual(expected);
        expect(Object.values(clip.sample(ms)).flat()).toEqual(expected);
      }),
    );
  });

  test('the components of a value may each have their own keys', () => {
    const components = [
      { times: [0, 100], values: [0, 10] },
      { times: [0, 60], values: [5, 6], interpolation: 'step' },
      { times: [25, 125], values: [0, 8], interpolation: 'cubic' },
    ];
    expectClose(trackOf('vector', { components })(75), [7.5, 6, 4]);
  });
});

describe('eased keys', () => {
  test('each key has its own ease toward the next, by name or as CSS text', () => {
    const at = trackOf('vector', {
      times: [0, 100, 200, 300, 400],
      values: [0, 0, 16, -16, 32, 0, 48, 16, 64, 0],
      eases: ['quadIn', null, 'step-end', 'linear(0, 2 50%, 1)', null],
    });
    expect([25, 125, 299, 300, 350, 400].map(at)).toEqual([
      [1, -1],
      [20, -12],
      [32, 0],
      [48, 16],
      [80, -16],
      [64, 0],
    ]);
  });

  test('a clip with more different eases than the core keeps idle has them all', () => {
    const times = Array.from({ length: 600 }, (_, i) => i);
    const at = trackOf('number', { times, values: times, eases: times.map((i) => `linear(0, ${i}, 1)`) });
    for (const i of [0, 1, 299, 598]) expectClose(at(i + 0.5), [2 * i]);
  });

  test.each([-0.4, 1.7, 40])('a rotation whose ease overshoots to %d turns on, and is of unit length', (reach) => {
    for (const angle of [0.02, 0.4, 2]) {
      const values = [0, 0, 0, 1, ...turn(0, angle, 0)];
      const sample = trackOf('quaternion', { times: [0, 2], values, eases: [`linear(0, ${reach}, 1)`, null] })(1);
      expectClose([Math.hypot(...sample)], [1]);
      if (reach < 2) expectSameRotation(sample, turn(0, angle * reach, 0), 1e-8);
    }
  });
});

describe('cubic keys', () => {
  test("they follow the glTF specification's Hermite spline", () => {
    const number = within(-5, 5);
    check(
      fc.property(number, number, number, number, within(0, 1), (from, to, leaving, arriving, t) => {
        const keys = { times: [10, 50], values: [from, to], outTangents: [leaving, 9], inTangents: [9, arriving] };
        const expected =
          (2 * t ** 3 - 3 * t ** 2 + 1) * from +
          40 * (t ** 3 - 2 * t ** 2 + t) * leaving +
          (3 * t ** 2 - 2 * t ** 3) * to +
          40 * (t ** 3 - t ** 2) * arriving;
        expectClose(trackOf('number', keys)(10 + 40 * t), [expected]);
      }),
    );
  });

  test('weights make them Bézier handles', () => {
    const bezier = (a, b, c, d, s) =>
      a * (1 - s) ** 3 + 3 * b * s * (1 - s) ** 2 + 3 * c * s * s * (1 - s) + d * s ** 3;
    check(
      fc.property(within(0, 0.9), within(0, 0.9), within(0, 1), (out, into, s) => {
        const at = trackOf('number', {
          times: [0, 100],
          values: [1, 3],
          outTangents: [0.05, 0],
          inTangents: [0, -0.02],
          outWeights: [out, 0],
          inWeights: [0, into],
        });
        expectClose(at(100 * bezier(0, out, 1 - into, 1, s)), [bezier(1, 1 + 5 * out, 3 + 2 * into, 3, s)], 1e-6);
      }),
    );
  });

  test('an infinite tangent on either side makes that number step, and no other', () => {
    const at = trackOf('vector', {
      times: [0, 100],
      values: [0, 0, 0, 0, 2, 2, 2, 2],
      outTangents: [Infinity, 0, 'Infinity', 0, 0, 0, 0, 0],
      inTangents: [0, 0, 0, 0, 0, '-Infinity', -Infinity, 0],
    });
    expect([50, 100].map(at)).toEqual([
      [0, 0, 0, 1],
      [2, 2, 2, 2],
    ]);
  });

  test('a rotation is normalised after interpolation, also from components', () => {
    const [times, half] = [[0, 100], Math.SQRT1_2];
    const whole = trackOf('quaternion', { interpolation: 'cubic', times, values: [0, 0, 0, 1, 0, 1, 0, 0] });
    const components = [0, 1, 2, 3].map((i) => ({ times, values: [+(i === 3), +(i === 1)] }));
    for (const at of [whole, trackOf('quaternion', { components })]) expectClose(at(50), [0, half, 0, half]);
  });

  test('a rotation that passes through all zeros counts as none there', () => {
    const at = trackOf('quaternion', { interpolation: 'cubic', times: [0, 2], values: [0, 0, 0, 1, 0, 0, 0, -1] });
    expect(at(1)).toEqual([0, 0, 0, 1]);
  });
});

describe('rotations', () => {
  test('linear keys turn the short way at even speed, whatever their signs and lengths', () => {
    const angle = fc.oneof(within(0, 3.1), within(0, 0.6), fc.constantFrom(0, 1e-9));
    check(
      fc.property(rotation, angle, fc.constantFrom(1, -1, 2.5), within(0, 1), (from, angle, size, t) => {
        const after = (share) => from.clone().multiply(turn(angle * share, 0, 0));
        const values = [...from, ...[...after(1)].map((n) => n * size)];
        expectSameRotation(trackOf('quaternion', { times: [0, 1], values })(t), after(t), 1e-10);
      }),
    );
  });

  test.each(['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'])(
    'Euler angles in the order %s are those of three.js',
    (order) => {
      const at = trackOf('euler', { order, times: [0, 100], values: [0, 0, 0, 100, -250, 720] });
      for (const ms of [0, 13, 50, 100]) {
        const [x, y, z] = [100, -250, 720].map((degrees) => (degrees * ms * Math.PI) / 18000);
        expectClose(at(ms), new Quaternion().setFromEuler(new Euler(x, y, z, order)));
      }
    },
  );

  test('a track after an Euler track has its own numbers', () => {
    const clip = new AnimationClip({
      tracks: [
        { path: 'quaternion', type: 'euler', times: [0], values: [180, 0, 0] },
        { path: 'x', type: 'number', times: [0], values: [7] },
      ],
    });
    expectClose(clip.sampleInto(0), [1, 0, 0, 0, 7]);
  });
});

describe('a clip', () => {
  test('lasts until its last key or event unless it is told', () => {
    const tracks = [{ path: 'x', type: 'number', times: [0, 300], values: [0, 1] }];
    const inits = [{}, { tracks }, { tracks, events: [{ time: 400, name: 'end' }] }, { tracks, duration: 50 }];
    expect(inits.map((init) => new AnimationClip(init).duration)).toEqual([0, 300, 400, 50]);
  });

  test('takes typed arrays, and keeps its own copy', () => {
    const values = Float32Array.of(0, 8);
    const clip = new AnimationClip({ tracks: [{ path: 'x', type: 'number', times: Uint16Array.of(0, 4), values }] });
    values[1] = 100;
    clip.toJSON().tracks[0].values[1] = 100;
    expect(clip.sample(1)).toEqual({ x: 2 });
  });

  test('refuses a time that is no number, and an output of the wrong size', () => {
    const clip = new AnimationClip({ tracks: [{ path: 'x', type: 'number', times: [0], values: [1] }] });
    expect(() => clip.sample(NaN)).toThrow('sample(): the time is NaN; expected a number');
    expect(() => clip.sampleInto(0, new Float64Array(2))).toThrow('a Float64Array of 1 numbers');
  });
});
