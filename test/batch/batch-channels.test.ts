import { Color, Matrix4, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Batch } from '../../src/index';

test('matrices and colours agree with three.js, in any order of times', () => {
  let seed = 1;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647 - 0.5;
  const batch = new Batch({
    count: 515,
    duration: 1000,
    matrices: true,
    channels: {
      position: { acceleration: [0, -2, 0] },
      quaternion: { rotation: true },
      scale: { size: 3 },
      color: {
        over: [
          [0, 'white'],
          [1, 'tomato'],
        ],
      },
    },
  });
  const { position, quaternion, scale, color } = batch.channels;
  for (const ms of [300, 1000, 2000, 0, 0, 800]) {
    for (const array of [position.to, quaternion.from, quaternion.to, scale.to]) array.set(array.map(random));
    batch.evaluate(ms);
    const t = Math.min(ms / 1000, 1);
    for (let i = 0; i < batch.count; i++) {
      const [from, to] = [quaternion.from, quaternion.to].map((q) => new Quaternion().fromArray(q, i * 4).normalize());
      const [place, size] = [position, scale].map((c) => new Vector3().fromArray(c.to, i * 3).multiplyScalar(t));
      place.y -= t * t;
      const { elements } = new Matrix4().compose(place, from.slerp(to, t), size);
      expect(Math.max(...elements.map((e, k) => Math.abs(e - batch.matrices[i * 16 + k])))).toBeLessThan(1e-5);
    }
    expect(color.values.at(-2)).toBeCloseTo(new Color('white').lerp(new Color('tomato'), t).g, 5);
  }
});

test('an item that starts after a week is exact, is retargeted without a jump, and ends once', () => {
  const week = 604_800_010;
  const batch = new Batch({
    count: 1,
    duration: 100,
    channels: {
      x: {
        over: [
          [0, 0],
          [1, 1],
        ],
      },
    },
  });
  expect(batch.start(0, week).evaluate(week + 25)[0]).toBeCloseTo(0.25, 5);
  expect(batch.retarget(week + 25).evaluate(week + 25)[0]).toBeCloseTo(0.25, 5);
  const ended = [124, 125, 126].map((ms) => batch.evaluate(week + ms) && [...batch.ended]);
  expect(ended).toEqual([[], [0], []]);
});
