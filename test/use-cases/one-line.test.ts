import { Group, Mesh, MeshBasicMaterial, PointLight, Quaternion, Vector3 } from 'three';
import { doColor, doFade, doMove, doRotate, doScale, Ease, Engine, Tween } from 'tweenlane';
import * as dom from 'tweenlane/dom';
import { beforeEach, expect, test } from 'vitest';
import { Container } from '../plugins/pixi';

let engine;
beforeEach(() => void (engine = new Engine()));

const redMesh = () => new Mesh(undefined, new MeshBasicMaterial({ color: 'red' }));

test('all five run at once on a three.js mesh', () => {
  const mesh = redMesh();
  doMove(mesh, new Vector3(4, 8, 12), 100, { engine });
  doRotate(mesh, { y: 2 }, 100, { engine });
  doScale(mesh, 5, 100, { engine });
  doColor(mesh, 'blue', 100, { engine });
  doFade(mesh, 0, 100, { engine, ease: Ease.quadIn });
  engine.update(25);
  expect([...mesh.position, mesh.rotation.y, ...mesh.scale]).toEqual([1, 2, 3, 0.5, 2, 2, 2]);
  [0.75, 0, 0.25].forEach((channel, i) => expect([...mesh.material.color][i]).toBeCloseTo(channel, 9));
  expect(mesh.material).toMatchObject({ opacity: 1 - 1 / 16, transparent: true, version: 1 });
});

test.each([
  ['a PixiJS container', () => new Container({ tint: 0xff0000 }), (o) => [o.scale.x, o.scale.y, o.tint, o.alpha]],
  [
    'a plain object',
    () => ({ x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1, color: 0xff0000, opacity: 1 }),
    (o) => [o.scaleX, o.scaleY, o.color, o.opacity],
  ],
])('all five run at once on %s, from either import', (_, make, looksOf) => {
  for (const shortcuts of [{ doColor, doFade, doMove, doRotate, doScale }, dom]) {
    const object = make();
    shortcuts.doMove(object, { x: 10, y: 20 }, 100, { engine });
    shortcuts.doRotate(object, 5, 100, { engine });
    shortcuts.doScale(object, { x: 6 }, 100, { engine });
    shortcuts.doColor(object, 0x0000ff, 100, { engine });
    shortcuts.doFade(object, 0, 100, { engine });
    engine.update(20);
    expect([object.x, object.y, object.rotation, ...looksOf(object)]).toEqual([2, 4, 1, 2, 1, 0xcc0033, 0.8]);
  }
});

test('a group fades every material below it, and removeTweens stops it', () => {
  const materials = [new MeshBasicMaterial(), new MeshBasicMaterial()];
  const group = new Group().add(new Mesh(undefined, materials), new Mesh(undefined, materials[0]));
  doFade(group, 0, 100, { engine });
  engine.update(50);
  Tween.removeTweens(group);
  engine.update(50);
  expect(materials.map(({ opacity }) => opacity)).toEqual([0.5, 0.5]);
});

test('a light takes a colour, and a mesh a quaternion', () => {
  const [light, mesh] = [new PointLight(), redMesh()];
  doColor(light, '#336699', 100, { engine });
  doRotate(mesh, new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), 2), 200, { engine });
  engine.update(100);
  expect(light.color.getHex()).toBe(0x336699);
  expect(mesh.rotation.z).toBeCloseTo(1, 9);
});

test('the buttons drive a looping tween, and every listener hears', () => {
  const mesh = redMesh();
  const heard = [];
  const tween = doMove(mesh, { x: 100 }, 100, { engine, loop: 2, loopMode: 'yoyo', autoKill: true });
  for (const event of ['pause', 'complete', 'complete', 'kill']) tween.on(event, () => heard.push(event));
  const xAfter = (ms) => (engine.update(ms), mesh.position.x);
  expect(xAfter(125)).toBe(75);
  tween.pause();
  expect(xAfter(50)).toBe(75);
  tween.play();
  expect(xAfter(25)).toBe(50);
  tween.restart();
  expect(xAfter(25)).toBe(25);
  tween.complete();
  expect([mesh.position.x, tween.state, ...heard]).toEqual([100, 'killed', 'pause', 'complete', 'complete', 'kill']);
});

test('a script waits for each tween', async () => {
  const sprite = { x: 0, alpha: 1 };
  expect(await doMove(sprite, { x: 5 }, 20).finished).toBe(true);
  expect(sprite).toEqual({ x: 5, alpha: 1 });
  expect(await doFade(sprite, 0, 1000).kill().finished).toBe(false);
});

test('a bad call is refused and leaves nothing playing', () => {
  expect(() => doMove(null, { x: 1 }, 100, { engine })).toThrow(/doMove\(\): the object is null/);
  expect(() => doMove(redMesh(), 5, 100, { engine })).toThrow(/expected some of x, y and z/);
  expect(() => doFade(new Group(), 0, 100, { engine })).toThrow(/no "alpha" or "opacity"/);
  expect(() => doColor(redMesh(), 'reddish', 100, { engine })).toThrow(/expected a colour/);
  expect(engine.activeCount).toBe(0);
});

test('axes by name reach vectors that are lists', () => {
  const node = { position: [0, 0, 0], rotation: [0, 0, 0], scale: [1, 1, 1] };
  const point = [0, 0];
  for (const shortcut of [doMove, doRotate, doScale]) shortcut(node, { y: 2 }, 100, { engine });
  doMove(point, { y: 2 }, 100, { engine });
  engine.update(100);
  expect([node, point]).toEqual([{ position: [0, 2, 0], rotation: [0, 2, 0], scale: [1, 2, 1] }, [0, 2]]);
});

test('errors name the shortcut, and an ease in place of the options is refused', () => {
  expect(() => doMove(redMesh(), { x: NaN }, 100, { engine })).toThrow('doMove(): "position.x" is NaN');
  expect(() => doFade(redMesh(), 0, 100, Ease.cubicOut)).toThrow('doFade(): the options is a function');
  expect(engine.activeCount).toBe(0);
});
