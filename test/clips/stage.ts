import { Bone, Euler, Group, Quaternion } from 'three';
import { AnimationClip } from 'tweenlane/clips';
import { expect } from 'vitest';

export function expectClose(actual, expected, tolerance = 1e-9) {
  const [got, wanted] = [[...actual], [...expected]];
  const isClose = got.length === wanted.length && got.every((n, i) => Math.abs(n - wanted[i]) <= tolerance);
  if (!isClose) expect(got).toEqual(wanted);
}

/** A quaternion and its negative are the same rotation. */
export function expectSameRotation(actual, expected, tolerance = 1e-9) {
  const wanted = [...expected];
  const sign = Math.sign([...actual].reduce((dot, n, i) => dot + n * wanted[i], 0));
  expectClose(
    actual,
    wanted.map((n) => n * sign),
    tolerance,
  );
}

export const turn = (x, y, z, order = 'YXZ') => new Quaternion().setFromEuler(new Euler(x, y, z, order));

export const named = (node, name, ...children) => {
  for (const child of children) node.add(child);
  return Object.assign(node, { name });
};

/** A clip that moves each of the numbers `{ path: [from, to] }` evenly. */
export const ramp = (moves, ms = 1000, more = {}) =>
  new AnimationClip({
    tracks: Object.entries(moves).map(([path, values]) => ({ path, type: 'number', times: [0, ms], values })),
    ...more,
  });

export function makeActor() {
  const hips = named(new Bone(), 'Hips', named(new Bone(), 'Spine'));
  hips.position.y = 1;
  return { actor: named(new Group(), 'Actor', hips), hips };
}

/** Where a walk of 2 units a second, which starts along z and turns by `bend` radians a second, is after `seconds`. */
export const arc = (bend, seconds) =>
  bend ? [(2 / bend) * (1 - Math.cos(bend * seconds)), 0, (2 / bend) * Math.sin(bend * seconds)] : [0, 0, 2 * seconds];

/** One second of that walk. As in captured motion, the hips end higher and more pitched than they began. */
export function walkClip(bend = 0, more = {}) {
  const times = Array.from({ length: 21 }, (_, i) => i * 50);
  const position = (t) => [arc(bend, t)[0], 1 + 0.05 * Math.sin(4 * Math.PI * t) + 0.02 * t, arc(bend, t)[2]];
  return new AnimationClip({
    name: 'Walk',
    tracks: [
      { path: 'Hips/position', type: 'vector', times, values: times.flatMap((ms) => position(ms / 1000)) },
      {
        path: 'Hips/quaternion',
        type: 'quaternion',
        times,
        values: times.flatMap((ms) => [...turn(0.1 + ms / 2e4, (bend * ms) / 1000, 0)]),
      },
      { path: 'Spine/quaternion', type: 'euler', times: [0, 1000], values: [0, 0, -10, 0, 0, 10] },
    ],
    ...more,
  });
}

export const idleClip = () =>
  new AnimationClip({
    name: 'Idle',
    duration: 1000,
    tracks: [
      { path: 'Hips/position', type: 'vector', times: [0], values: [0, 0.9, 0] },
      { path: 'Hips/quaternion', type: 'quaternion', times: [0], values: [0, 0, 0, 1] },
      { path: 'Spine/quaternion', type: 'quaternion', times: [0], values: [0, 0, 0, 1] },
    ],
  });

/** Every number of every node's place. */
export function snapshot(actor) {
  const numbers = [];
  actor.traverse(({ position, quaternion }) => numbers.push(...position, ...quaternion));
  return numbers;
}
