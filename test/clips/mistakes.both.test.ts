import * as three from 'three';
import { AnimationClip, AnimationComponent, bakeRootMotion, ClipTween } from 'tweenlane/clips';
import { importClips, importGltf, importUnityAnim, importUnityCurves } from 'tweenlane/import';
import { expect, test } from 'vitest';
import { ramp } from './stage';

const clip = ramp({ x: [0, 1] }, 100, { name: 'Slide' });

test.each([
  ['a promise of clips', { clips: Promise.resolve([clip]) }, '"clips" is a promise; await it first'],
  ['clips in place of its options', [clip], 'expected an object such as { clips }'],
  ['one clip in place of its options', clip, 'expected an object such as { clips }'],
  ['an engine that is none', { engine: {} }, 'expected an Engine'],
])('a component refuses %s', (_, options, message) => {
  expect(() => new AnimationComponent({ x: 0 }, options)).toThrow(message);
});

test('a component takes a set of clips as a list', () => {
  expect([...new AnimationComponent({ x: 0 }, { clips: new Set([clip]) }).clips.keys()]).toEqual(['Slide']);
});

test.each([
  ['a promise', Promise.resolve(clip), 'await the promise'],
  ['a list', [clip], 'pick one'],
  ['saved data', clip.toJSON(), 'AnimationClip.fromJSON'],
  ["three.js's clip", new three.AnimationClip('Slide', 1, []), 'fromThree'],
])('whatever needs a clip says what to do with %s', (_, given, advice) => {
  expect(() => new ClipTween({ x: 0 }, given)).toThrow(advice);
  expect(() => new AnimationComponent({ x: 0 }).add(given)).toThrow(advice);
  expect(() => bakeRootMotion(given)).toThrow(advice);
});

test('fromJSON tells bytes, a promise and a list from a damaged clip', () => {
  expect(() => AnimationClip.fromJSON(new TextEncoder().encode(JSON.stringify(clip)))).toThrow('got bytes');
  expect(() => AnimationClip.fromJSON(Promise.resolve(clip.toJSON()))).toThrow('got a promise');
  expect(() => AnimationClip.fromJSON([clip.toJSON()])).toThrow('one clip at a time');
});

test.each([importGltf, importClips, importUnityAnim, importUnityCurves])(
  "an importer tells a file's name from its content",
  (read) =>
    expect(async () => read('models/Hero.GLB')).rejects.toThrow('got the name "models/Hero.GLB"; read the file'),
);
