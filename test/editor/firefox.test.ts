import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { firefoxHost } from '../../scripts/hosts.mjs';
import { hostPath } from '../package/host-path';
import { poll } from './editor-page';
import { clipText, makeFolder, SLIDE } from './served-editor';

test('in Firefox a clip opens, is edited, comes back after a reload and is saved', async ({ skip }) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: hostPath(firefoxHost, skip) });
  onTestFinished(() => browser.close());
  const folder = makeFolder({ 'a.json': clipText(SLIDE) });
  const page = await browser.newPage();
  const { keyboard, mouse } = page;
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.setViewport({ width: 1200, height: 700 });
  await page.goto((await folder.edit('a.json')).url);

  await page.waitForSelector('.sheet canvas[data-times]');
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
  await poll(() => page.$eval('.notices', ({ textContent }) => textContent)).toContain('are back');

  await keyboard.down('Control');
  await keyboard.press('s');
  await keyboard.up('Control');
  await page.waitForSelector('.save-state.clean');
  expect(folder.json('a.json')).toMatchObject({
    tracks: [{ times: [0, 500, 1000], values: [0, 7, 10] }],
    events: [{ time: 500, name: 'step' }],
  });
  expect(errors).toEqual([]);
});
