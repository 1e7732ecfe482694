// Real time, real frames: a screencast shows what Chromium draws while a page's main thread is blocked.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';

const BLOCK_MS = 1000;
/** Frames reach the screencast a little after they are drawn. */
const MARGIN_MS = 150;

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function openPage() {
  const page = await browser.newPage({ viewport: { width: 320, height: 160 } });
  onTestFinished(() => page.close());
  await page.setContent('<div style="width: 20px; height: 20px; margin: 4px; background: teal"></div>'.repeat(5));
  await page.addScriptTag({ path: 'dist/tweenlane-dom.min.js' });
  await page.evaluate('tweenlane.registerPlugin(tweenlane.CSSPlugin), 0');
  return page;
}

/** How many different pictures are drawn during the block. None of the steps has begun before it. */
async function picturesWhileBlocked(compositor) {
  const page = await openPage();
  const session = await page.context().newCDPSession(page);
  const frames = [];
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    frames.push({ data, time: 1000 * metadata.timestamp });
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'png' });
  const { began, ended, left } = await page.evaluate(
    async ([compositor, blockMs]) => {
      const { spring, Timeline } = globalThis.tweenlane;
      const timeline = new Timeline({ compositor, delay: 400 });
      document.querySelectorAll('div').forEach((box, i) => {
        timeline.add(spring(box, { x: 200, rotate: 90, opacity: 0.5 }, { duration: 900, bounce: 0.5 }), 150 * i);
      });
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve, 350 - timeline.position));
      const began = Date.now();
      while (Date.now() < began + blockMs);
      return { began, ended: await timeline.finished, left: document.getAnimations().length };
    },
    [compositor, BLOCK_MS],
  );
  expect([ended, left]).toEqual([true, 0]);
  const during = frames.filter(({ time }) => time > began + MARGIN_MS && time < began + BLOCK_MS);
  return new Set(during.map(({ data }) => data)).size;
}

test('a staggered timeline of springs goes on drawing while the main thread is blocked for a second', async () => {
  expect(await picturesWhileBlocked(false)).toBeLessThanOrEqual(2);
  expect(await picturesWhileBlocked(true)).toBeGreaterThanOrEqual(6);
});

test('no frame callback or timer runs between boundaries', async () => {
  const page = await openPage();
  const times = await page.evaluate(async () => {
    const { Ease, Tween } = globalThis.tweenlane;
    const times = [];
    for (const name of ['requestAnimationFrame', 'setTimeout']) {
      const schedule = globalThis[name];
      globalThis[name] = (callback, ms) => schedule(() => (times.push(performance.now()), callback()), ms);
    }
    const tween = Tween.get(document.querySelector('div'), { compositor: true });
    await tween.to({ x: 200 }, 1000, Ease.bounceOut).to({ opacity: 0 }, 1000);
    return times;
  });
  // The first frame; then a timer, and a frame or two, for each of the two ends.
  expect(times.length).toBeLessThanOrEqual(7);
});
