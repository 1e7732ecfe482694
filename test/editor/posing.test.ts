import { readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { AnimationMixer, Euler, LoopOnce, MathUtils, Quaternion, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test, vi } from 'vitest';
import { AnimationClip } from 'tweenlane/clips';
import { nextPaint, openEditor, poll, useProfiles } from './editor-page';
import { clipText, makeFolder } from './served-editor';
import { aboutEye, columnFile, ELBOW, RING } from './skinned-model';

vi.setConfig({ testTimeout: 90_000 });
const newProfile = useProfiles();

const near = (numbers, digits = 4) => numbers.map((number) => expect.closeTo(number, digits));

async function posing(files, name, options?) {
  const folder = makeFolder(files);
  const editor = await openEditor(await newProfile({ hasWebGL: true, ...options }), (await folder.edit(name)).url);
  const { page } = editor;
  const choice = page.getByRole('combobox', { name: 'Pose' });
  await choice.locator('option', { hasText: name.endsWith('.glb') ? 'Bone 2' : 'Ball' }).waitFor({ state: 'attached' });
  await page.evaluate(nextPaint);
  const { x, y, width, height } = await page.locator('.preview canvas').boundingBox();
  /** A place in the preview, in pixels to the right of its middle and above it. */
  const spot = (right, up) => [x + width / 2 + right, y + height / 2 - up];
  const onRing = (degrees) => spot(...[Math.cos, Math.sin].map((part) => RING * part(MathUtils.degToRad(degrees))));
  return {
    ...{ ...editor, folder, choice, spot, onRing, height },
    chosen: () => choice.evaluate((select) => select.selectedOptions[0].text.trim()),
    turn: (degrees, whileDown?) => editor.drag(onRing(0), onRing(degrees), whileDown),
    counted: (text) => page.getByText(text).waitFor(),
    async saved(name) {
      await editor.save();
      return AnimationClip.fromJSON(folder.read(name));
    },
  };
}

test('a bone is picked, turned at two times, undone, redone, saved and exported, and three.js plays the same poses', async () => {
  const editor = await posing({ 'column.glb': await columnFile() }, 'column.glb');
  const { page, press, click, button, type, field, spot, height, chosen, turn, counted, saved } = editor;
  await page.mouse.click(...spot(12, -height / 4));
  await poll(chosen).toBe('Root');
  await page.mouse.click(...spot(-250, 0));
  await poll(chosen).toBe('Nothing chosen');
  await page.mouse.click(...spot(0, 0));
  await poll(chosen).toBe('Bone 1');

  await button('Snap the handles').click();
  await turn(33);
  await counted('1 track · 1 key');
  await page.locator('.row.node', { hasText: 'Bone 1' }).waitFor();
  await click(800, 'ruler');
  await turn(-70, async () => {
    await counted('1 track · 2 keys');
    await press('Escape');
  });
  await counted('1 track · 1 key');
  await turn(-92);
  await counted('1 track · 2 keys');

  await press('Control+z', 'Control+z');
  await counted('This clip has no tracks yet');
  expect(await button('Undo').isDisabled()).toBe(true);
  await press('Control+y', 'Control+y');
  const clip = await saved('column.clip.json');
  expect(clip.tracks).toMatchObject([{ path: ELBOW, type: 'quaternion', times: [0, 800] }]);
  const degreesAt = (time) => 30 - (90 * Math.min(time, 800)) / 800;
  const times = [0, 130, 400, 800, 950];
  for (const time of times) expect(clip.sample(time)[ELBOW]).toEqual(near(aboutEye(degreesAt(time)).toArray()));

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /^Export/ }).click(),
  ]);
  const glb = new Uint8Array(readFileSync(await download.path()));
  expect((await validateBytes(glb)).issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  const { scene, animations } = await new GLTFLoader().parseAsync(glb.buffer, '');
  const column = scene.getObjectByName('Column');
  const mixer = new AnimationMixer(scene);
  const action = Object.assign(mixer.clipAction(animations[0]), { loop: LoopOnce, clampWhenFinished: true });
  for (const time of times) {
    action.reset().play();
    mixer.setTime(time / 1000);
    scene.updateMatrixWorld(true);
    expect(column.skeleton.bones[1].quaternion.toArray()).toEqual(near(clip.sample(time)[ELBOW]));
    const topCorner = new Vector3(0.4, 2, -0.4).applyQuaternion(aboutEye(degreesAt(time))).add(new Vector3(0, 2, 0));
    expect(column.getVertexPosition(19, new Vector3()).toArray()).toEqual(near(topCorner.toArray()));
  }

  const angles = new Euler().setFromQuaternion(aboutEye(-60));
  expect(+(await field('Angle z').inputValue())).toBeCloseTo(MathUtils.radToDeg(angles.z), 3);
  // On the way, smaller angles give the same rotation.
  for (const [axis, degrees] of Object.entries({ x: '170', z: '160', y: '20' })) await type(`Angle ${axis}`, degrees);
  const typed = new Quaternion().setFromEuler(new Euler(...[170, 20, 160].map(MathUtils.degToRad)));
  expect(typed.angleTo(new Quaternion(...(await saved('column.clip.json')).sample(800)[ELBOW]))).toBeLessThan(1e-4);
});

test('a drag keys the Euler, radian and per-axis tracks that a node has, and leaves its other axes alone', async () => {
  const still = (path, type, values, more?) => ({ path, type, times: [0], values, ...more });
  const tracks = [
    still('Root/#0/quaternion', 'euler', [0, 720, 0], { order: 'YXZ' }),
    still('Root/#0/position.x', 'number', [0]),
    still('Root/#0/position.y', 'number', [2]),
    still('Root/rotation.z', 'number', [0]),
  ];
  const files = { 'column.glb': await columnFile(), 'column.clip.json': clipText({ duration: 1000, tracks }) };
  const { press, click, drag, type, row, button, spot, turn, saved } = await posing(files, 'column.glb');
  await click(500, 'ruler');
  await turn(40);
  await press('1');
  // The bone has turned, so the arrow that points up is the world's.
  await button('Use the world’s axes').click();
  await drag(spot(0, 45), spot(0, 75));
  await row('Root/rotation.z').click();
  await type('Angle z', '90');

  const clip = await saved('column.clip.json');
  const [euler, x, y, radians] = clip.tracks;
  expect(clip.tracks.map(({ path }) => path)).toEqual(tracks.map(({ path }) => path));
  expect(new Quaternion(...clip.sample(500)[ELBOW]).angleTo(aboutEye(40))).toBeLessThan(0.02);
  expect(Math.abs(euler.values[4] - 720)).toBeLessThan(40);
  expect([x.times, y.times]).toEqual([[0], [0, 500]]);
  expect(y.values[1]).toBeGreaterThan(2.2);
  expect(radians.values).toEqual(near([0, Math.PI / 2], 9));
});

test('a stand-in is scaled by a drag that makes its track, and chosen keys keep their other angles', async () => {
  const turns = [10, 20].flatMap((x) => new Quaternion().setFromEuler(new Euler(MathUtils.degToRad(x))).toArray());
  const tracks = [{ path: 'Ball/quaternion', type: 'quaternion', times: [500, 1000], values: turns }];
  const { press, drag, type, field, button, spot, saved } = await posing({ 'a.json': clipText({ tracks }) }, 'a.json');
  await press('Control+a');
  expect(await field('Angle x').getAttribute('placeholder')).toBe('mixed');
  await type('Angle z', '-5');
  await button('Scale handles').click();
  await button('Snap the handles').click();
  await drag(spot(2, 50), spot(4, 100));

  const [rotation, scale] = (await saved('a.json')).tracks;
  const wanted = [10, 20].map((x) => new Euler(...[x, 0, -5].map(MathUtils.degToRad)));
  expect(rotation.values).toEqual(near(wanted.flatMap((angles) => new Quaternion().setFromEuler(angles).toArray())));
  expect(scale).toMatchObject({ path: 'Ball/scale', times: [0], values: [1, expect.closeTo(2, 0), 1] });
});

test('K keys how a bone without tracks stands, so that a later drag moves on from there', async () => {
  const { page, press, click, spot, chosen, turn, saved } = await posing(
    { 'column.glb': await columnFile() },
    'column.glb',
  );
  await page.mouse.click(...spot(0, 0));
  await poll(chosen).toBe('Bone 1');
  await press('k');
  await click(500, 'ruler');
  await turn(40);
  const clip = await saved('column.clip.json');
  expect(clip.tracks).toMatchObject([{ path: ELBOW, times: [0, 500] }]);
  expect(new Quaternion(...clip.sample(250)[ELBOW]).angleTo(aboutEye(20))).toBeLessThan(0.02);
});

test('a finger picks a bone and turns it, and a second finger cancels a drag', async () => {
  const editor = await posing({ 'column.glb': await columnFile() }, 'column.glb', { hasTouch: true });
  const { page, button, spot, onRing, chosen, counted, saved } = editor;
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  async function turn(degrees) {
    await touch('touchStart', onRing(0));
    for (const share of [0.5, 1]) await touch('touchMove', onRing(degrees * share));
    await counted('1 track · 1 key');
  }
  await page.touchscreen.tap(...spot(0, 0));
  await poll(chosen).toBe('Bone 1');
  await button('Snap the handles').tap();
  await turn(-60);
  await touch('touchStart', onRing(-60), spot(-200, 0));
  await counted('0 tracks');
  await touch('touchEnd');
  await turn(47);
  await touch('touchEnd');
  await button('Undo rotate node').waitFor();
  // The camera has stayed, or the turn would be about another axis.
  expect((await saved('column.clip.json')).sample(0)[ELBOW]).toEqual(near(aboutEye(45).toArray()));
});
