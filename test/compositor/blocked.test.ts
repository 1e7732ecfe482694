// Real time, real frames: a screencast shows what Chromium draws while a page's main thread is blocked.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';

/** More than can be on their way to the screencast when the block begins. */
const ENOUGH_PICTURES = 10;

let browser;
let server;
/** The page blocks on a synchronous request, for as long as the test leaves that unanswered. */
let onBlock;

beforeAll(async () => {
  browser = await launchChromium();
  server = createServer(({ url }, response) => {
    const answer = () => response.writeHead(200, { 'Content-Type': 'text/html' }).end();
    if (url === '/block') onBlock(answer);
    else answer();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(async () => {
  await browser.close();
  server.close();
});

async function openPage() {
  const page = await browser.newPage({ viewport: { width: 320, height: 160 } });
  onTestFinished(() => page.close());
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.setContent('<div style="width: 20px; height: 20px; margin: 4px; background: teal"></div>'.repeat(5));
  await page.addScriptTag({ path: 'dist/tweenlane-dom.min.js' });
  await page.evaluate('tweenlane.registerPlugin(tweenlane.CSSPlugin), 0');
  return page;
}

/** How many different pictures are drawn while the page is blocked. The block ends at enough, or after `patience` ms. */
async function picturesWhileBlocked(compositor, patience) {
  const page = await openPage();
  const session = await page.context().newCDPSession(page);
  const pictures = new Set();
  let unblock;
  onBlock = (answer) => {
    const timer = setTimeout(() => unblock(), patience);
    unblock = () => (clearTimeout(timer), (unblock = undefined), answer());
  };
  session.on('Page.screencastFrame', ({ data, sessionId }) => {
    if (unblock && pictures.add(data).size === ENOUGH_PICTURES) unblock();
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'png' });
  const left = await page.evaluate(async (compositor) => {
    const { spring, Timeline } = globalThis.tweenlane;
    const timeline = new Timeline({ compositor, loop: true, loopMode: 'yoyo' });
    document.querySelectorAll('div').forEach((box, i) => {
      timeline.add(spring(box, { x: 200, rotate: 90, opacity: 0.5 }, { duration: 900, bounce: 0.5 }), 150 * i);
    });
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    const request = new XMLHttpRequest();
    request.open('GET', '/block', false);
    request.send();
    timeline.kill();
    return document.getAnimations().length;
  }, compositor);
  expect(left).toBe(0);
  return pictures.size;
}

test('a staggered timeline of springs goes on drawing while the main thread is blocked', async () => {
  expect(await picturesWhileBlocked(false, 1000)).toBeLessThan(ENOUGH_PICTURES);
  expect(await picturesWhileBlocked(true, 30_000)).toBe(ENOUGH_PICTURES);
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
  // The first frame; then a timer and a few frames for each of the two ends. The main thread would take 120.
  expect(times.length).toBeLessThan(20);
});
