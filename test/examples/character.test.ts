import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { eventually, serveGallery, visit } from './gallery';

serveGallery();

/** Opens the game. Frames come only when the test asks, and three.js's hook for developer tools gives it the robot. */
async function play() {
  const initScript = () => {
    globalThis.__THREE_DEVTOOLS__ = new EventTarget();
    globalThis.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
      if (detail.isScene) globalThis.scene ??= detail;
      // Drawing in software is slow, and only the pose is looked at.
      else if (detail.isWebGLRenderer) detail.render = (_, camera) => camera.updateMatrixWorld();
    });
    globalThis.frame = () => {
      globalThis.frameAfter(20);
      const robot = globalThis.scene.getObjectByName('Robot');
      const [leg, arm] = ['LegL', 'ArmR'].map((name) => robot.getObjectByName(name).rotation);
      return { x: robot.position.x, z: robot.position.z, leg: leg.x, arm: arm.z };
    };
  };
  const page = await visit('character/', { initScript, manualFrames: true });
  await page.waitForFunction('globalThis.scene', null, { polling: 20 });
  await run(page, 20);
  return page;
}

/** How the robot stands in each frame of the next `ms`. Angles are in radians. */
const run = (page: Page, ms: number) =>
  page.evaluate<Record<'x' | 'z' | 'leg' | 'arm', number>[]>(`Array.from({ length: ${ms / 20} }, frame)`);
const after = async (page: Page, ms: number) => (await run(page, ms)).at(-1)!;
const degrees = (radians: number) => (radians * 180) / Math.PI;

test('keys walk and run the robot at its clips’ speeds, and do not scroll the page', async () => {
  const page = await play();
  await page.keyboard.down('ArrowDown');
  const walking = await after(page, 600);
  expect((await after(page, 400)).z - walking.z).toBeCloseTo(1.5 * 0.4, 2);
  await page.keyboard.up('ArrowDown');
  const standing = await after(page, 600);
  expect(await after(page, 400)).toMatchObject({ z: expect.closeTo(standing.z, 6), leg: expect.closeTo(0, 6) });

  await page.keyboard.down('Shift');
  await page.keyboard.down('KeyA');
  const running = await after(page, 600);
  expect((await after(page, 200)).x - running.x).toBeCloseTo(-4 * 0.2, 2);
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('Space waves with the upper body, while the legs walk on', async () => {
  const page = await play();
  await page.keyboard.down('ArrowLeft');
  await run(page, 600);
  await page.keyboard.press('Space');
  const before = await after(page, 200);
  const stride = await run(page, 800);
  expect(Math.max(...stride.map(({ arm }) => degrees(arm)))).toBeLessThan(-100);
  expect(Math.max(...stride.map(({ leg }) => degrees(leg)))).toBeCloseTo(26, 0);
  expect(stride.at(-1)!.x - before.x).toBeCloseTo(-1.5 * 0.8, 2);
  expect(degrees((await after(page, 700)).arm)).toBeCloseTo(-7.5, 1);
});

test('a finger leads the robot to a friend, and a second finger waves meanwhile', async () => {
  const page = await play();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const [stage, button] = await Promise.all(['canvas', '#wave'].map((each) => page.locator(each).boundingBox()));
  const onStage = (share: number) => ({ x: stage!.x + stage!.width * share, y: stage!.y + stage!.height * 0.55 });

  // The page may get a touch some time after it was sent.
  await page.evaluate(() => {
    globalThis.pressed = new Promise((resolve) => addEventListener('pointerdown', () => resolve(true)));
  });
  await touch('touchStart', onStage(0.4));
  await page.evaluate('pressed');
  expect((await after(page, 2000)).x).toBeLessThan(-0.7);
  await touch('touchMove', onStage(0.8));
  await page.waitForFunction('frame().x > 1.5', null, { polling: 5 });
  await touch('touchStart', onStage(0.8), { x: button!.x + 20, y: button!.y + 20 });
  await eventually(() => page.innerText('#friends')).toBe('friends greeted 1 of 3');
  expect(degrees((await after(page, 400)).arm)).toBeLessThan(-100);
  await touch('touchEnd');
  const arrived = await after(page, 3000);
  expect((await after(page, 400)).x).toBeCloseTo(arrived.x, 6);
});
