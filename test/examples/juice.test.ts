import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { advance, press, serveGallery, visit } from './gallery';

serveGallery();

/** Opens the game after the slimes' entrance. PixiJS's hook for developer tools gives the test what is on the stage. */
async function play() {
  const initScript = () => {
    globalThis.__PIXI_RENDERER_INIT__ = (renderer) => {
      // Drawing in software is slow, and only the scene is looked at.
      renderer.render = (world) => (globalThis.world = world);
      globalThis.all = (label) => globalThis.world.getChildrenByLabel(label, true);
    };
  };
  const page = await visit('juice/', { initScript, manualFrames: true });
  await page.waitForSelector('#banner span', { state: 'attached' });
  await advance(page, 1200);
  return page;
}

const places = (page: Page, label: string) => page.evaluate<number[][]>(`all('${label}').map(({ x, y }) => [x, y])`);
const hero = async (page: Page) => (await places(page, 'hero'))[0];
const hits = async (page: Page) => Number(await page.innerText('#score b'));

/** Dashes at the nearest slime, and stops in the frame of the hit. */
async function hit(page: Page) {
  const before = await hits(page);
  for (let frame = 0; frame < 100 && (await hits(page)) === before; frame++) {
    if (frame % 10 === 0) await page.press('canvas', 'Space');
    await advance(page, 20);
  }
  expect(await hits(page)).toBeGreaterThan(before);
}

test.each(['click', 'tap'] as const)('a %s sends the hero there, and the camera ends on the hero', async (input) => {
  const page = await play();
  const { width, height } = (await page.locator('canvas').boundingBox())!;
  await page.evaluate(() => {
    globalThis.pressed = new Promise((resolve) => addEventListener('pointerdown', () => resolve(true)));
  });
  await page[input]('canvas', { position: { x: width * 0.75, y: height / 2 } });
  await page.evaluate('pressed');
  await advance(page, 8000);
  // A quarter of a stage that is 800 wide, to within a pixel of the phone's.
  const [x, y] = await hero(page);
  expect(Math.hypot(x - 200, y)).toBeLessThan(4);
  expect(await page.evaluate('[world.pivot.x, world.pivot.y]')).toEqual([x, y]);
});

test('an arrow key dashes, and does not scroll the page', async () => {
  const page = await play();
  await page.press('canvas', 'ArrowDown');
  await advance(page, 4000);
  expect(await hero(page)).toEqual([expect.closeTo(0, 9), 200]);
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('hits flash, squash and throw sparks, and leave nothing behind', async () => {
  const page = await play();
  const marks = () =>
    page.evaluate(`[
      all('slime').some(({ skin, color }) => skin.tint !== parseInt(color.slice(1), 16)) && 'flash',
      all('slime').some(({ body }) => body.scale.x !== 1 || body.scale.y !== 1) && 'punch',
      all('spark').some(({ scale }) => scale.x !== 0) && 'sparks',
    ].filter(Boolean)`);
  // The pool has sparks for three hits.
  for (let i = 0; i < 5; i++) await hit(page);
  await advance(page, 60);
  expect(await marks()).toEqual(['flash', 'punch', 'sparks']);
  await advance(page, 5000);
  expect(await marks()).toEqual([]);
});

test('the scene pauses while the banner goes on, and is rebuilt with none of its tweens left', async () => {
  const page = await play();
  await hit(page);
  await press(page, 'Pause');
  await advance(page, 20);
  const [slimes, banner] = [await places(page, 'slime'), await page.innerHTML('#banner')];
  await advance(page, 200);
  expect(await places(page, 'slime')).toEqual(slimes);
  expect(await page.innerHTML('#banner')).not.toBe(banner);
  expect(await page.innerText('#readout b')).toBe('1');

  // A tween that wrote to a destroyed sprite would throw, which fails the test.
  await page.evaluate('void (old = world)');
  await press(page, 'Rebuild');
  await advance(page, 2000);
  expect([await page.evaluate('old.destroyed'), await hits(page), await hero(page)]).toEqual([true, 0, [0, 0]]);
  // Each of 16 slimes walks and hops.
  expect(await page.innerText('#readout b')).toBe('32');
});

test('slow motion takes the slimes to a fifth of their pace', async () => {
  const page = await play();
  /** Pixels a second, of the slime whose pace is in the middle. */
  async function paceAfterToggle() {
    await press(page, 'Slow motion');
    await advance(page, 1000);
    const before = await places(page, 'slime');
    await advance(page, 20);
    const ways = (await places(page, 'slime')).map(([x, y], i) => Math.hypot(x - before[i][0], y - before[i][1]));
    return ways.sort((a, b) => a - b)[8] * 50;
  }
  // They walk 110 pixels in 0.9 to 1.8 seconds.
  for (const share of [0.2, 1]) {
    const pace = (await paceAfterToggle()) / share;
    expect(pace).toBeGreaterThan(110 / 1.8);
    expect(pace).toBeLessThan(110 / 0.9);
  }
});
