import puppeteer from 'puppeteer-core';
import { AnimationClip } from 'tweenlane/clips';
import { expect, onTestFinished, test } from 'vitest';
import { firefoxHost } from '../../scripts/hosts.mjs';
import { hostPath } from '../package/host-path';
import { nextPaint, poll } from './editor-page';
import { clipText, makeFolder, SLIDE } from './served-editor';
import { aboutEye, columnFile, ELBOW, RING } from './skinned-model';

/** Headless Firefox has no WebGL without a display. Picking and the handles need none, so a context that draws nothing will do. */
function standInForWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  const { ACTIVE_ATTRIBUTES, ACTIVE_UNIFORMS, VERSION } = WebGL2RenderingContext;
  const answers = {
    getExtension: () => null,
    getParameter: (name) => (name === VERSION ? 'WebGL 2.0' : [4096]),
    getProgramParameter: (_, name) => +(name !== ACTIVE_ATTRIBUTES && name !== ACTIVE_UNIFORMS),
    getProgramInfoLog: () => '',
    getShaderInfoLog: () => '',
  };
  const blank = new Proxy({}, { get: (_, name) => answers[name] ?? WebGL2RenderingContext[name] ?? (() => ({})) });
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, options) ?? blank;
  };
}

async function openInFirefox(url, skip) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: hostPath(firefoxHost, skip) });
  const errors: unknown[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage();
  const { keyboard, mouse } = page;
  page.on('pageerror', (error) => errors.push(error));
  await page.evaluateOnNewDocument(standInForWebGL);
  await page.setViewport({ width: 1200, height: 700 });
  await page.goto(url);
  async function save() {
    await keyboard.down('Control');
    await keyboard.press('s');
    await keyboard.up('Control');
    await page.waitForSelector('.save-state.clean');
  }
  return { page, keyboard, mouse, save, textOf: (selector) => page.$eval(selector, ({ textContent }) => textContent) };
}

test('in Firefox a clip opens, is edited, comes back after a reload and is saved', async ({ skip }) => {
  const folder = makeFolder({ 'a.json': clipText(SLIDE) });
  const { page, keyboard, mouse, save, textOf } = await openInFirefox((await folder.edit('a.json')).url, skip);
  await page.waitForSelector('.sheet canvas[data-times]');
  await page.evaluate(nextPaint);
  const middleOfRuler = await page.$eval('.sheet canvas', (canvas) => {
    const { x, y, width } = canvas.getBoundingClientRect();
    const [start, end] = canvas.dataset.times.split(',').map(Number);
    return [Math.round(x + ((500 - start) / (end - start)) * width), Math.round(y + 14)];
  });
  await mouse.click(...middleOfRuler);
  await page.click('input[aria-label=Value]');
  await keyboard.type('7\n');
  await keyboard.type('estep\n');
  await page.waitForSelector('.save-state.dirty[data-kept=true]');
  await page.reload();
  await poll(() => textOf('.notices')).toContain('are back');
  await save();
  expect(folder.json('a.json')).toMatchObject({
    tracks: [{ times: [0, 500, 1000], values: [0, 7, 10] }],
    events: [{ time: 500, name: 'step' }],
  });
});

test('in Firefox a bone is picked and turned by its handle, and Escape cancels a drag', async ({ skip }) => {
  const folder = makeFolder({ 'column.glb': await columnFile() });
  const { page, keyboard, mouse, save, textOf } = await openInFirefox((await folder.edit('column.glb')).url, skip);
  await poll(() => textOf('.preview select')).toContain('Bone 2');
  await page.evaluate(nextPaint);
  const { x, y, width, height } = await (await page.$('.preview canvas')).boundingBox();
  const moveTo = (radius, angle) =>
    mouse.move(
      Math.round(x + width / 2 + radius * Math.cos(angle)),
      Math.round(y + height / 2 - radius * Math.sin(angle)),
    );
  async function turn(angle) {
    await moveTo(RING, 0);
    await mouse.down();
    for (const share of [0.5, 1]) await moveTo(RING, angle * share);
    await poll(() => textOf('.totals')).toBe('1 track · 1 key');
  }
  await moveTo(0, 0);
  await mouse.down();
  await mouse.up();
  await page.click('[aria-label="Snap the handles"]');
  await turn(-1);
  await keyboard.press('Escape');
  await mouse.up();
  await poll(() => textOf('.totals')).toBe('0 tracks · 0 keys');
  await turn(Math.PI / 4);
  await mouse.up();
  await save();
  const turned = AnimationClip.fromJSON(folder.read('column.clip.json')).sample(0)[ELBOW];
  expect(turned).toEqual(
    aboutEye(45)
      .toArray()
      .map((part) => expect.closeTo(part, 4)),
  );
});
