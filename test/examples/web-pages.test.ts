// Use cases 11 and 12, as the gallery shows them.
import type { Page } from 'playwright';
import puppeteer from 'puppeteer-core';
import { describe, expect, test } from 'vitest';
import { firefoxHost } from '../../scripts/hosts.mjs';
import { hostPath } from '../package/host-path';
import { eventually, press, serveGallery, site, visit } from './gallery';

serveGallery();

const HEIGHT = 800;
const FIGURES = ['1,240', '37', '560'];

async function open(path: string, width: number, options = {}) {
  const page = await visit(path, options);
  await page.setViewportSize({ width, height: HEIGHT });
  return page;
}

async function swipe(page: Page, x: number, fromY: number, toY: number) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', { x, y: fromY });
  for (let i = 1; i <= 8; i++) await send('touchMove', { x, y: fromY + ((toY - fromY) * i) / 8 });
  await send('touchEnd');
}

const box = async (page: Page, selector: string) => (await page.locator(selector).first().boundingBox())!;
const top = async (page: Page, selector: string) => Math.round((await box(page, selector)).y) + 0;
const opacities = (page: Page, selector: string) =>
  page.$$eval(selector, (elements) => elements.map((element) => Number(getComputedStyle(element).opacity)));

describe.each([1280, 360])('the landing page, %i pixels wide', (width) => {
  const wheelTo = async (page: Page, y: number) => {
    await page.mouse.move(width / 2, 300);
    await page.mouse.wheel(0, y - (await page.evaluate(() => scrollY)));
  };

  test('the headline rises by lines that fit, and the button scrolls to the cards, which come in', async () => {
    const page = await open('landing/page.html', width);
    const offsets = () =>
      page.$$eval('h1 .split-line', (lines) =>
        lines.map((line) => line.getBoundingClientRect().y - line.parentElement!.getBoundingClientRect().y),
      );
    await eventually(async () => new Set((await offsets()).map(Math.round))).toEqual(new Set([0]));
    expect((await offsets()).length).toBeGreaterThan(1);
    expect(await page.getByRole('heading', { name: 'Fall asleep in town. Wake up by the sea.' }).count()).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await opacities(page, '.card')).toEqual([0, 0, 0]);

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await eventually(() => top(page, '.cabins')).toBe(0);
    await eventually(() => opacities(page, '.card')).toEqual([1, 1, 1]);
  });

  test('the wheel scrubs the pinned night both ways, and a reload half-way shows the same', async () => {
    const page = await open('landing/page.html', width);
    await page.evaluate(() => document.fonts.ready);
    const moon = await page.getAttribute('#moon', 'd');
    const start = await top(page, '.night');
    const expectTravelled = async (share: number) => {
      // The land is three windows wide.
      await eventually(async () => Math.abs((await box(page, '.land')).x + 2 * width * share)).toBeLessThan(2);
      expect(Math.abs(await top(page, '.night'))).toBeLessThanOrEqual(1);
    };

    await wheelTo(page, start + 3 * HEIGHT);
    await expectTravelled(1);
    expect(await page.getAttribute('#moon', 'd')).toBe(await page.getAttribute('#sun', 'd'));
    await wheelTo(page, start + 1.5 * HEIGHT);
    await expectTravelled(0.5);
    expect(await page.getAttribute('#moon', 'd')).toBe(moon);
    await page.reload();
    await expectTravelled(0.5);
  });

  test('a finger scrolls to the cards, and the End key to the counters and the footer', async () => {
    const page = await open('landing/page.html', width);
    expect(await page.locator('.figures b').allInnerTexts()).toEqual(['0', '0', '0']);
    await swipe(page, width / 2, 700, 100);
    await eventually(() => opacities(page, '.card')).toEqual([1, 1, 1]);
    await eventually(async () => (await page.keyboard.press('End'), opacities(page, '.reveal'))).toEqual([1, 1]);
    await eventually(() => page.locator('.figures b').allInnerTexts()).toEqual(FIGURES);
  });

  test('with reduced motion nothing is pinned, and the whole night is in view', async () => {
    const page = await open('landing/page.html', width, { reducedMotion: true });
    expect(await page.$eval('.night', ({ parentElement }) => parentElement!.localName)).toBe('body');
    expect((await box(page, '.land')).width).toBe(width);
    expect(await page.locator('.figures b').allInnerTexts()).toEqual(FIGURES);
  });

  test('the ring follows the mouse', async () => {
    const page = await open('landing/page.html', width);
    await page.mouse.move(200, 150);
    await eventually(() => page.$eval('.cursor', ({ style }) => style.transform)).toMatch(/\(200px, ?150px/);
  });
});

describe.each([1280, 360])('the React app, %i pixels wide', (width) => {
  const names = (page: Page) =>
    page.$$eval('#app li .row', (rows) =>
      rows
        .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map((row) => row.firstChild!.textContent),
    );
  const showStage = (page: Page) => page.$eval('.stage', (stage) => stage.scrollIntoView());
  async function openApp() {
    const page = await open('react/', width);
    await page.waitForSelector('.sheet[tabindex]');
    await page.evaluate(() => document.fonts.ready);
    await showStage(page);
    return page;
  }

  test('it comes from the server, and its rows glide to each new order', async () => {
    const page = await openApp();
    expect(await (await page.request.get(`${site}react/`)).text()).toMatch(/<button class="row"[^>]*>Tent/);
    await page.evaluate(() => {
      const tent = document.querySelector('#app li')!;
      const seen = (globalThis.seen = new Set());
      new MutationObserver(() => seen.add(tent.getBoundingClientRect().y)).observe(tent, { attributes: true });
    });
    await press(page, 'A to Z');
    await press(page, 'Lightest');
    await eventually(() => names(page)).toEqual(['Map', 'Stove', 'Boots', 'Tent']);
    await eventually(() => page.locator('#app li[style*=translate]').count()).toBe(0);
    expect(await page.evaluate('seen.size')).toBeGreaterThan(2);
  });

  test('a row opens, and the modal is answered by keyboard and by touch', async () => {
    const page = await openApp();
    await page.getByRole('button', { name: 'Map' }).tap();
    await press(page, 'Unpack');
    await eventually(() => opacities(page, '.backdrop')).toEqual([1]);
    await page.keyboard.press('Escape');
    await page.waitForSelector('.backdrop', { state: 'detached' });
    await press(page, 'Unpack');
    await page.getByRole('button', { name: 'Leave it' }).tap();
    await eventually(() => names(page)).toEqual(['Tent', 'Stove', 'Boots']);
  });

  test('the sheet is moved by a finger, the mouse and the keys, and its buttons still work', async () => {
    const page = await openApp();
    const { x, y } = await box(page, '.sheet');
    const lift = () =>
      page.$eval(
        '.sheet',
        (sheet: HTMLElement) =>
          Math.round(
            sheet.parentElement!.getBoundingClientRect().y + sheet.offsetTop - sheet.getBoundingClientRect().y,
          ) + 0,
      );
    await swipe(page, x + 100, y + 20, y - 120);
    await eventually(lift).toBe(190);
    await press(page, '+ Rope');
    await eventually(() => names(page)).toEqual(['Rope', 'Tent', 'Map', 'Stove', 'Boots']);

    // Playwright scrolls the page while it waits for a button to stand still, which may put the sheet's top out of view.
    await showStage(page);
    const raised = await top(page, '.sheet');
    await page.mouse.move(x + 100, raised + 20);
    await page.mouse.down();
    await page.mouse.move(x + 100, raised + 150, { steps: 6 });
    await page.mouse.up();
    await eventually(lift).toBe(0);
    await page.locator('.sheet').press('ArrowUp');
    await eventually(lift).toBe(190);
  });
});

test('all five entries work in Firefox', async ({ skip }) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: hostPath(firefoxHost, skip) });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 900 });
    const texts = (selector) => page.$$eval(selector, (all) => all.map((one) => one.firstChild!.textContent));
    const topOf = (selector) => page.$eval(selector, (element) => Math.round(element.getBoundingClientRect().y) + 0);
    const pathData = (selector) => page.$eval(selector, (path) => path.getAttribute('d'));

    await page.goto(`${site}landing/page.html`);
    await page.evaluate(() => document.fonts.ready);
    expect((await page.$$('h1 .split-line')).length).toBeGreaterThan(1);
    await page.evaluate((y) => scrollTo(0, y), (await topOf('.night')) + 2.95 * 900);
    await eventually(() => pathData('#moon')).toBe(await pathData('#sun'));
    expect(await topOf('.night')).toBe(0);
    await page.keyboard.press('End');
    await eventually(() => texts('.figures b')).toEqual(FIGURES);

    await page.goto(`${site}react/`);
    await page.waitForSelector('.sheet[tabindex]');
    const firstRow = await topOf('#app li');
    await page.click('.screen header button');
    expect(await texts('#app .row')).toEqual(['Boots', 'Map', 'Stove', 'Tent']);
    await eventually(() => topOf('#app li')).toBe(firstRow);
    const y = await topOf('.sheet');
    await page.mouse.move(350, y + 20);
    await page.mouse.down();
    await page.mouse.move(350, y - 120, { steps: 6 });
    await page.mouse.up();
    await eventually(() => topOf('.sheet')).toBe(y - 190);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
