import { Euler, Object3D, Vector2, Vector3, Vector4 } from 'three';
import { TwVec3Plugin } from 'tweenlane';
import { expect, test } from 'vitest';
import { Container, Point } from './pixi';
import { play } from './play';

test('a three.js object moves to a vector, an Euler, a list or one number', () => {
  const props = { position: new Vector3(2, 4, 6), rotation: new Euler(1, 0, 0), scale: 3, up: [2, 1, 0] };
  const object = play(new Object3D(), 'to', props, 50);
  expect([...object.position, ...object.scale, ...object.up]).toEqual([1, 2, 3, 2, 2, 2, 1, 1, 0]);
  expect(object.quaternion.x).toBeCloseTo(Math.sin(0.25), 12);
});

test('the points of a PixiJS container move, and other containers keep theirs', () => {
  const goal = new Container({ x: 10, y: 20 });
  const sprite = play(new Container(), 'to', { position: goal.position, scale: 3, pivot: new Point(2, 4) }, 50);
  expect([sprite.x, sprite.y, sprite.scale.x, sprite.scale.y, sprite.pivot.y]).toEqual([5, 10, 2, 2, 2]);
  expect(new Container().scale.x).toBe(1);
});

test('lists and plain vectors take each other', () => {
  const target = { a: [0, 0], b: { x: 0, y: 0, z: 0 }, c: new Float32Array(4) };
  play(target, 'by', { a: { x: 2, y: 4 }, b: [2, 4, 6], c: 2 }, 50);
  expect(target).toEqual({ a: [1, 2], b: { x: 1, y: 2, z: 3 }, c: new Float32Array([1, 1, 1, 1]) });
});

test('a shorter vector leaves the other axes alone', () => {
  expect([...play({ v: new Vector3(0, 0, 7) }, 'to', { v: new Vector2(1, 2) }, 100).v]).toEqual([1, 2, 7]);
});

test('a Vector4 and a plain { x, y, z, w } move in a straight line', () => {
  const target = { a: new Vector4(1, 0, 0, 0), b: { x: 1, y: 0, z: 0, w: 0 } };
  play(target, 'to', { a: new Vector4(0, 1, 0, 0), b: [0, 1, 0, 0] }, 50);
  expect([...target.a, ...Object.values(target.b)]).toEqual([0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0]);
});

test('set copies a vector, but assigns a sprite', () => {
  class Dot {
    x = 1;
    y = 2;
  }
  const [sprite, dot, position] = [new Container({ x: 5 }), new Dot(), new Vector3()];
  const target = { follow: new Container(), dot: new Dot(), position };
  play(target, 'set', { follow: sprite, dot, position: new Vector3(1, 2, 3) }, 0);
  expect(target.follow).toBe(sprite);
  expect(target.dot).toBe(dot);
  expect([...position]).toEqual([1, 2, 3]);
});

test('a vector that does not fit is refused by name', () => {
  expect(() => play(new Object3D(), 'to', { position: [1, 2] }, 0)).toThrow(/"position" is an array.*vector of 3/);
  expect(() => play(new Object3D(), 'to', { position: [1, NaN, 2] }, 0)).toThrow(/"position.y" is NaN/);
  expect(() => play({ v: 1 }, 'to', { v: 2 }, 0, { plugins: { v: TwVec3Plugin } })).toThrow(/target's "v" is 1/);
});
