import * as named from 'tweenlane/createjs';
import { expect, test } from 'vitest';
import { byHand, loadOriginal } from './original';

const ours = byHand(named.default);
const original = byHand(loadOriginal());

test('every name of the original is exported, by name and on the default export', () => {
  for (const name in original) expect(named[name], name).toBeDefined();
  for (const name in ours) expect(named[name], name).toBe(ours[name]);
  expect(ours.TweenJS).toEqual(original.TweenJS);
});

test.each(Object.keys(original))('%s has the public statics and the whole prototype of the original', (name) => {
  const statics = Object.getOwnPropertyNames(original[name]).filter((key) => !/^(_|name$|length$|proto)/.test(key));
  for (const key of statics) expect(typeof ours[name][key], key).toBe(typeof original[name][key]);
  const enumerable = [];
  for (const key in ours[name].prototype) enumerable.push(key);
  for (const key in original[name].prototype) expect(enumerable).toContain(key);
});

test.each(['Tween', 'Timeline', 'AbstractTween', 'Event', 'EventDispatcher'])('a new %s has every field', (name) => {
  const [expected, actual] = [original, ours].map((library) => new library[name]());
  for (const key of [...Object.keys(expected), 'paused', 'currentLabel']) {
    if (key !== '_prev') expect(typeof actual[key], key).toBe(typeof expected[key]);
  }
});

test('each named ease has the shape of the original', () => {
  for (const name of Object.keys(original.Ease).filter((key) => !key.startsWith('get'))) {
    for (let i = 0; i <= 200; i++) expect(ours.Ease[name](i / 200), name).toBeCloseTo(original.Ease[name](i / 200), 11);
  }
});
