import type { BrowserContext, Frame, Page } from 'playwright';
import { preview } from 'vite';
import { beforeAll, expect, onTestFinished, vi } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { builtGallery } from './built-site';

/** WebGL may be rendered in software on a busy machine, so waits are long. They end as soon as they are met. */
const PATIENCE_MS = 45_000;

/** What Chromium says of its own compositing when it has no GPU, and the greeting of React's development build. */
const HARMLESS = /GPU stall due to ReadPixels|Download the React DevTools/;

let context: BrowserContext;
export let site: string;

/** Serves what `build` gives under a sub-path, for the tests of one file. */
export function serveGallery(build = builtGallery) {
  vi.setConfig({ testTimeout: 3 * PATIENCE_MS });
  beforeAll(async () => {
    const config = { configFile: false, appType: 'mpa', logLevel: 'error', build: { outDir: await build() } } as const;
    const server = await preview({ ...config, base: '/some/sub-path/', preview: { port: 0 } });
    site = server.resolvedUrls!.local[0];
    const browser = await launchChromium();
    // One context, since Chromium opens a window for each.
    context = await browser.newContext({ viewport: { width: 360, height: 800 }, hasTouch: true });
    return async () => {
      await browser.close();
      await server.close();
    };
  }, 10 * PATIENCE_MS);
}

/** Runs in the page, so that each run of a test sees the same scene. */
function seedRandom() {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Runs in the page. Its frames then come only from `frameAfter(ms)`. */
function holdFrames() {
  const waiting = new Map<number, FrameRequestCallback>();
  let [now, lastId] = [0, 0];
  globalThis.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  globalThis.cancelAnimationFrame = (id) => void waiting.delete(id);
  globalThis.frameAfter = (ms) => {
    now += ms;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
  };
}

/** Plays a page that has `manualFrames`, in frames of 20 ms. */
export const advance = (page: Page, ms: number) => page.evaluate(`for (let i = 0; i < ${ms / 20}; i++) frameAfter(20)`);

/**
 * Opens a page at phone width. The test fails if the page logs anything but `expectedLog`, or asks for anything but the
 * site's files.
 */
export async function visit(
  path: string,
  { reducedMotion = false, manualFrames = false, initScript = () => {}, expectedLog = HARMLESS } = {},
) {
  const page = await context.newPage();
  const problems: string[] = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('console', (message) => HARMLESS.test(message.text()) || problems.push(message.text()));
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('response', (response) => response.status() < 400 || problems.push(`no file at ${response.url()}`));
  await page.route(
    ({ href }) => !href.startsWith(site),
    (route) => {
      problems.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await page.close();
    expect(problems.filter((problem) => !expectedLog.test(problem))).toEqual([]);
  });
  await page.emulateMedia({ reducedMotion: reducedMotion ? 'reduce' : 'no-preference' });
  await page.addInitScript(seedRandom);
  if (manualFrames) await page.addInitScript(holdFrames);
  await page.addInitScript(initScript);
  await page.goto(site + path);
  return page;
}

export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: PATIENCE_MS });

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const pick = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

/** The canvas after `frames` more frames. It is read inside a frame, while WebGL still has its pixels. */
export const picture = (page: Page | Frame, frames = 1) =>
  page.evaluate(async (frames) => {
    while (frames--) await new Promise(requestAnimationFrame);
    return document.querySelector('canvas')!.toDataURL();
  }, frames);

/** Three different pictures, since a blank canvas and one still would be two. */
export async function expectMoving(page: Page | Frame) {
  const seen = new Set();
  await eventually(async () => seen.add(await picture(page)).size).toBe(3);
}

export async function expectStill(page: Page) {
  expect((await picture(page, 2)) === (await picture(page, 3)), 'the picture stands still').toBe(true);
}

/** The text of the file that a link saves. */
export async function saved(page: Page, selector: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}
