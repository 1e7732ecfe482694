// Checks imported properties by the pixels that three.js draws.
import { Container } from 'pixi.js';
import * as three from 'three';
import { Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { importUnityAnim } from 'tweenlane/import';
import { afterAll, expect, test, vi } from 'vitest';
import { named, ramp } from '../clips/stage';
import { anim, evenly, floatEntry } from './unity-files';

const renderer = new three.WebGLRenderer();
renderer.setSize(30, 30);
afterAll(() => renderer.dispose());

const square = (name, x, material, ...children) =>
  named(new three.Mesh(new three.PlaneGeometry(0.5, 0.5).translate(x, 0, 0), material), name, ...children);

/** `reds` draws the scene, and gives the red of its left, middle and right. */
function stage(...nodes) {
  const camera = named(new three.PerspectiveCamera(90), 'Camera').translateZ(1.5);
  const scene = new three.Scene().add(camera, ...nodes);
  const reds = () => {
    const [gl, row] = [renderer.getContext(), new Uint8Array(120)];
    renderer.render(scene, camera);
    gl.readPixels(0, 15, 30, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    return [5, 15, 25].map((x) => Math.round(row[4 * x] / 25.5) / 10);
  };
  const play = (...entry) => {
    const clips = [importUnityAnim(anim({ m_FloatCurves: [floatEntry(...entry)] }))];
    reds();
    return new AnimationComponent(scene, { clips, engine: new Engine(), onMissing: expect.unreachable }).play('Open');
  };
  return { reds, play };
}

const OFF_AND_ON = [
  [0, 0],
  [0.5, 1],
];

test.each([
  ['field of view', evenly(90, 5), [1, 1, 1]],
  ['near clip plane', evenly(0.1, 2), [0, 0, 0]],
  ['far clip plane', evenly(5, 1), [0, 0, 0]],
])("a camera's %s", (attribute, keys, expected) => {
  const { reds, play } = stage(square('Box', 0, new three.MeshBasicMaterial()));
  const tween = play('Camera', attribute, keys, 20);
  expect(reds()).toEqual([0, 1, 0]);
  tween.seek(1000);
  expect(reds()).toEqual(expected);
});

test.each(['a', 'r'])("a material's _Color.%s", (channel) => {
  const { reds, play } = stage(square('Box', 0, new three.MeshBasicMaterial()));
  play('Box', `material._Color.${channel}`, evenly(1, 0), 23).seek(600);
  expect(reds()).toEqual([0, 0.4, 0]);
});

test('a whole colour reaches each of several materials', () => {
  const materials = [new three.MeshBasicMaterial(), new three.MeshBasicMaterial()];
  const box = square('Box', 0, materials);
  box.geometry.addGroup(0, 6, 1);
  const { reds } = stage(box);
  const track = { path: 'material.color', type: 'color', times: [0], values: [0.8, 0, 0, 0.5] };
  const clips = [new AnimationClip({ name: 'Tint', duration: 10, tracks: [track] })];
  new AnimationComponent(box, { clips, engine: new Engine() }).play('Tint').seek(5);
  expect(reds()).toEqual([0, 0.4, 0]);
});

test('m_Enabled hides one mesh, and neither its child nor another with its material', () => {
  const material = new three.MeshBasicMaterial();
  const { reds, play } = stage(square('Box', -1, material, square('Lid', 0, material)), square('Twin', 1, material));
  const tween = play('Box', 'm_Enabled', OFF_AND_ON, 23).seek(100);
  expect(reds()).toEqual([0, 1, 1]);
  tween.seek(600);
  expect(reds()).toEqual([1, 1, 1]);
});

test('m_Enabled turns a light off, and leaves its child', () => {
  const light = named(
    new three.AmbientLight('white', Math.PI),
    'Lamp',
    square('Bulb', 1, new three.MeshBasicMaterial()),
  );
  const { reds, play } = stage(light, square('Box', 0, new three.MeshLambertMaterial()));
  const tween = play('Lamp', 'm_Enabled', OFF_AND_ON, 108).seek(100);
  expect(reds()).toEqual([0, 0, 1]);
  tween.seek(600);
  expect(reds()).toEqual([0, 1, 1]);
});

test.each(['a', 'r'])('m_Color.%s changes one of two sprites that share a material', (channel) => {
  const sprite = named(new three.Sprite(), 'Spark');
  const { reds, play } = stage(sprite, named(sprite.clone(), 'Twin').translateX(1));
  play('Spark', `m_Color.${channel}`, evenly(1, 0), 212).seek(600);
  expect(reds()).toEqual([0, 0.4, 1]);
});

test('a PixiJS tree is bound by label, with no warning', () => {
  const spies = ['warn', 'groupCollapsed'].map((method) => vi.spyOn(console, method));
  const hand = new Container({ label: 'Hand' });
  const actor = new Container({ children: [new Container({ label: 'Arm', children: [hand] })] });
  const clips = [ramp({ 'Hand/x': [0, 8], 'Arm/Hand/alpha': [1, 0] }, 1000, { name: 'Wave' })];
  new AnimationComponent(actor, { clips, engine: new Engine() }).play('Wave').seek(250);
  expect([hand.x, hand.alpha]).toEqual([2, 0.75]);
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});
