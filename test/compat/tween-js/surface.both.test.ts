import * as original from '@tweenjs/tween.js';
import fc from 'fast-check';
import * as threeAddon from 'three/addons/libs/tween.module.js';
import * as original23 from 'tween.js-23';
import * as ours from 'tweenlane/tween.js';
import * as ours23 from 'tweenlane/tween.js/v23';
import { expect, test } from 'vitest';

/** Its own and inherited names. */
function publicNames(object) {
  if (object === Object.prototype || object === Function.prototype) return [];
  const names = new Set([...Object.getOwnPropertyNames(object), ...publicNames(Object.getPrototypeOf(object))]);
  return [...names].filter((name) => !name.startsWith('_') && !['arguments', 'caller'].includes(name)).sort();
}

/** The names in a tree of plain objects, with the type of each leaf. */
const outline = (value) =>
  typeof value === 'object'
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, outline(each)]))
    : typeof value;

test.each([
  ['tween.js 25', ours, original],
  ['tween.js 23.1', ours23, original23],
  ["three.js's addon", ours23, threeAddon],
])('the exports, the default export and the classes have the names of %s', (_, ours, original) => {
  expect(outline({ ...ours })).toEqual(outline({ ...original }));
  expect(parseFloat(ours.VERSION)).toBe(parseFloat(original.VERSION));
  for (const name in ours.default) expect(ours.default[name]).toBe(ours[name]);
  for (const name of ['Tween', 'Group', 'Sequence']) {
    expect(publicNames(ours[name])).toEqual(publicNames(original[name]));
    expect(publicNames(ours[name].prototype)).toEqual(publicNames(original[name].prototype));
  }
});

test.each([ours, ours23])('the built-in eases cannot be replaced', ({ Easing }) => {
  expect([Reflect.set(Easing, 'Cubic', {}), Reflect.set(Easing.Cubic, 'In', Math.sqrt)]).toEqual([false, false]);
});

test('every ease has the shape that tween.js gives it', () => {
  const powers = [undefined, -1, 0.3, 1, 7.5, 1e9];
  const familiesOf = ({ Easing: { generatePow, ...named } }) => [...Object.values(named), ...powers.map(generatePow)];
  const families = familiesOf(ours);
  familiesOf(original).forEach((family, i) => {
    for (const direction in family) {
      for (let t = 0; t <= 1; t += 1 / 128) expect(families[i][direction](t)).toBeCloseTo(family[direction](t), 11);
    }
  });
});

test('lists are interpolated as in tween.js, open or closed, and a little past their ends', () => {
  const values = fc.array(fc.integer({ min: -100, max: 100 }), { minLength: 2, maxLength: 6 });
  const progress = fc.integer({ min: -15, max: 115 }).map((percent) => percent / 100);
  const property = fc.property(values, fc.boolean(), progress, (open, isClosed, k) => {
    const list = isClosed ? [...open, open[0]] : open;
    for (const name of ['Linear', 'Bezier', 'CatmullRom']) {
      expect(ours.Interpolation[name](list, k)).toBeCloseTo(original.Interpolation[name](list, k), 9);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  for (const [name, utility] of Object.entries(original.Interpolation.Utils)) {
    expect(ours.Interpolation.Utils[name](7, 3, 2, 9, 0.3)).toBeCloseTo(utility(7, 3, 2, 9, 0.3), 9);
  }
});

test('ids count up, shared by tweens, Sequence and nextId', () => {
  const first = ours.nextId();
  expect([new ours.Tween({}).getId(), ours.Sequence.nextId()]).toEqual([first + 1, first + 2]);
});
