// Drives the editor as a user does: with the mouse and the keyboard.
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';

/** The ruler and the events' lane. */
const BODY_TOP = 54;

export const poll = (read) => expect.poll(read, { timeout: 20_000 });

/** Runs in the page. The canvases learn their sizes, and the camera its place, only when a frame is drawn. */
export const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

export async function openEditor(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  const canvas = page.locator('.sheet canvas');
  await canvas.waitFor();
  await page.evaluate(nextPaint);
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const row = (path) => page.locator('.row.track .label').and(page.getByTitle(path, { exact: true }));

  /** Where a time is: on a track's row, at a value of the curve view, or on the 'ruler' or the 'events' lane. */
  async function at(time, where) {
    const { x, y, width, height } = await canvas.boundingBox();
    const spans = await canvas.evaluate(({ dataset }) => `${dataset.times},${dataset.values}`);
    const [start, end, low, high] = spans.split(',').map(Number);
    const left = x + ((time - start) / (end - start)) * width;
    if (typeof where === 'number') return [left, y + height - ((where - low) / (high - low)) * (height - BODY_TOP)];
    const lane = { ruler: 14, events: 41 }[where];
    return [left, lane ? y + lane : (await row(where).boundingBox()).y + 13];
  }

  return {
    ...{ page, field, button, row, at },
    press: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    click: async (time, where) => page.mouse.click(...(await at(time, where))),
    doubleClick: async (time, where) => page.mouse.dblclick(...(await at(time, where))),
    async drag(from, to, whileDown?) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await whileDown?.();
      await page.mouse.up();
    },
    async type(name, text) {
      // A click in a field that has the focus would undo the selection of its text.
      if (!(await field(name).evaluate((input) => input.matches(':focus')))) await field(name).click();
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    async save() {
      await Promise.all([
        page.waitForResponse((response) => response.request().method() === 'PUT' && response.url().endsWith('/clips')),
        page.keyboard.press('Control+s'),
      ]);
      await page.getByText('Saved', { exact: true }).waitFor();
    },
    /** Waits until the unsaved edits have been stored. */
    kept: () => page.locator('.save-state.dirty[data-kept=true]').waitFor(),
    notice: (text) => page.getByRole('alert').filter({ hasText: text }).waitFor(),
  };
}

/** Gives a function that makes a browser profile for one test, which fails if a page throws or asks another host. */
export function useProfiles() {
  const browsers = new Map();
  afterAll(() => Promise.all([...browsers.values()].map((browser) => browser.close())));
  return async ({ hasWebGL = false, ...options } = {}) => {
    // WebGL in software takes most of a test's time, and the editor must work without it.
    const args = hasWebGL ? [] : ['--disable-gpu', '--disable-software-rasterizer'];
    if (!browsers.has(hasWebGL)) browsers.set(hasWebGL, await launchChromium(args));
    const context = await browsers.get(hasWebGL).newContext({ viewport: { width: 1200, height: 700 }, ...options });
    const faults = [];
    context.setDefaultTimeout(20_000);
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on(
      'request',
      (request) => /^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url()) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context;
  };
}
