import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { eventually, expectMoving, expectStill, press, serveGallery, visit } from './gallery';

serveGallery();

/** Opens the game. PixiJS's hook for developer tools gives the test what is on the stage. */
async function play() {
  const initScript = () => {
    globalThis.__PIXI_RENDERER_INIT__ = (renderer) => {
      globalThis.world = () => renderer.lastObjectRendered;
      globalThis.all = (label) => globalThis.world().getChildrenByLabel(label, true);
    };
  };
  const page = await visit('juice/', { initScript });
  await page.waitForFunction('globalThis.world?.()');
  return page;
}

const hero = (page: Page) => page.evaluate<number[]>('all("hero").flatMap(({ x, y }) => [x, y])');
const hits = async (page: Page) => Number(await page.innerText('#score b'));

test.each(['click', 'tap'] as const)('a %s sends the hero there, and the camera ends on the hero', async (input) => {
  const page = await play();
  const { width, height } = (await page.locator('canvas').boundingBox())!;
  await page[input]('canvas', { position: { x: width * 0.75, y: height / 2 } });
  // A quarter of a stage that is 800 wide, to within a pixel of the phone's.
  await eventually(async () => {
    const [x, y] = await hero(page);
    return Math.hypot(x - 200, y);
  }).toBeLessThan(4);
  await page.waitForFunction('world().pivot.equals(all("hero")[0].position)');
});

test('an arrow key dashes, and does not scroll the page', async () => {
  const page = await play();
  await page.press('canvas', 'ArrowDown');
  await eventually(() => hero(page)).toEqual([expect.closeTo(0, 9), 200]);
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('hits flash, squash and throw sparks, and leave nothing behind', async () => {
  const page = await play();
  await page.evaluate(`
    seen = new Set();
    marks = () => [
      all('slime').some(({ skin, color }) => skin.tint !== parseInt(color.slice(1), 16)) && 'flash',
      all('slime').some(({ body }) => body.scale.x !== 1 || body.scale.y !== 1) && 'punch',
      all('spark').some(({ scale }) => scale.x !== 0) && 'sparks',
    ].filter(Boolean);
    (function watch() { marks().forEach((mark) => seen.add(mark)); requestAnimationFrame(watch); })();
  `);
  // The pool has sparks for three hits.
  await eventually(() => page.press('canvas', 'Space').then(() => hits(page))).toBeGreaterThan(4);
  await eventually(() => page.evaluate('[...seen].sort()')).toEqual(['flash', 'punch', 'sparks']);
  await eventually(() => page.evaluate('marks()')).toEqual([]);
});

test('the scene pauses while the banner goes on, and is rebuilt with none of its tweens left', async () => {
  const page = await play();
  await eventually(() => page.press('canvas', 'Space').then(() => hits(page))).toBeGreaterThan(0);
  await press(page, 'Pause');
  await expectStill(page);
  await eventually(() => page.innerText('#readout b')).toBe('1');
  const poses = new Set();
  await eventually(async () => poses.add(await page.innerHTML('#banner')).size).toBe(3);

  // A tween that wrote to a destroyed sprite would throw, which fails the test.
  await page.evaluate('void (old = world())');
  await press(page, 'Rebuild');
  await expectMoving(page);
  expect([await page.evaluate('old.destroyed'), await hits(page), await hero(page)]).toEqual([true, 0, [0, 0]]);
  // Each of 16 slimes walks and hops.
  await eventually(() => page.innerText('#readout b')).toBe('32');
});

test('slow motion takes the slimes to a fifth of their pace', async () => {
  const page = await play();
  // Pixels a second, of the middle slime in one frame. The page caps a frame at 250 ms.
  const pace = () =>
    page.evaluate(async () => {
      const sample = async () => ({
        now: await new Promise(requestAnimationFrame),
        places: globalThis.all('slime').map(({ x, y, uid }) => ({ x, y, uid })),
      });
      const [before, after] = [await sample(), await sample()];
      const ways = before.places.map(({ x, y, uid }) => {
        const place = after.places.find((place) => place.uid === uid);
        return Math.hypot(place.x - x, place.y - y);
      });
      return (ways.sort((a, b) => a - b)[8] * 1000) / Math.min(after.now - before.now, 250);
    });
  // They walk 110 pixels in 0.9 to 1.8 seconds.
  const walksAt = (share: number) => async () => {
    const full = (await pace()) / share;
    return full > 110 / 1.8 && full < 110 / 0.9;
  };
  await press(page, 'Slow motion');
  await eventually(walksAt(0.2)).toBe(true);
  await press(page, 'Slow motion');
  await eventually(walksAt(1)).toBe(true);
});
