import type { Page, Route } from 'playwright';
import { describe, expect, test } from 'vitest';
import { eventually, expectMoving, pick, press, serveGallery, visit } from './gallery';

serveGallery();

const CREATEJS = '**/tweenjs-*.js';

/** Frames come as fast as they can, and the seconds that the race waits for an engine pass only when a test says so. */
function initScript() {
  globalThis.requestAnimationFrame = (callback) => setTimeout(callback);
  globalThis.setInterval = (tick) => {
    globalThis.passSeconds = (seconds) => Array.from({ length: seconds }, tick);
  };
}

const open = (query: string, expectedLog?: RegExp) =>
  visit(`race/?${query}`, { reducedMotion: true, initScript, expectedLog });
const column = (page: Page, tag: string) => page.locator(`#results ${tag}`).allTextContents();
const readout = (page: Page) => page.innerText('#readout');
const TIME = expect.stringMatching(/^[\d.]+ ms$/);

const withCode = (code: string) => async (route: Route) =>
  route.fulfill({ contentType: 'text/javascript', body: `${await (await route.fetch()).text()};${code}` });

test.each([
  ['Steady', '300 tweens', 5],
  ['Short-lived', '300 new tweens a frame', 5],
  ['Elements', '300 elements', 4],
])('every engine does the work "%s" right, and is timed', async (work, amount, engines) => {
  const page = await open(`work=${work}&count=300`);
  expect(await page.innerText('#amount')).toBe(amount);
  await press(page, 'Race them all');
  await eventually(() => readout(page)).not.toMatch(/^Round 1/);
  expect(await column(page, '.failed p')).toEqual([]);
  expect(await column(page, 'b')).toEqual(Array(engines).fill(TIME));
});

test('the work and the count are picked by links, and the count keeps the work', async () => {
  const page = await open('work=constructor');
  await page.getByRole('link', { name: 'Elements', exact: true }).click();
  await page.getByRole('link', { name: '2K', exact: true }).click();
  await eventually(() => page.innerText('#amount')).toBe('2,000 elements');
  expect(await page.innerText('#why')).toContain('README');
});

test('the one engine that is picked runs until it is stopped, and Stop is then disabled', async () => {
  const page = await open('count=300');
  expect(await page.isDisabled('#stop')).toBe(true);
  await pick(page, 'gsap');
  await eventually(() => readout(page)).toMatch(/^gsap took [\d.]+ ms$/);
  expect(await column(page, 'b')).toEqual(['–', '–', '–', TIME, '–']);
  await expectMoving(page.frames()[1]);
  await press(page, 'Stop');
  expect([await page.locator('iframe').count(), await page.isDisabled('#stop')]).toEqual([0, true]);
});

describe('with lanes that report given times', () => {
  async function race(ours: number[]) {
    const page = await open('count=300');
    const times = {
      tweenlane: ours,
      'tween.js': [9, 4, 6],
      createjs: [7, 8, 30],
      gsap: [9, 9, 9],
      'anime.js': [9, 9, 9],
    };
    await page.evaluate((times) => void (globalThis.times = times), times);
    const body = `<script>
      const ms = parent.times[frameElement.dataset.engine].shift();
      frameElement.dispatchEvent(new CustomEvent('result', { detail: { ms } }));
    </script>`;
    await page.route('**/lane.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    await press(page, 'Race them all');
    await eventually(() => readout(page)).not.toMatch(/^Round/);
    return page;
  }

  test('a figure is the median of three rounds', async () => {
    const page = await race([3, 2, 1.5]);
    expect((await column(page, 'b')).slice(0, 3)).toEqual(['2.00 ms', '6.00 ms', '8.00 ms']);
    expect((await column(page, 'small')).slice(0, 3)).toEqual(['1.0×', '3.0×', '4.0×']);
    expect((await column(page, 'p'))[2]).toBe('7.00 to 30.0 in 3 rounds');
    expect(await readout(page)).toBe('tweenlane has the fastest script here');
  });

  test('no winner is named when the rounds overlap', async () => {
    expect(await readout(await race([5, 2, 1.5]))).toBe('tweenlane and tween.js are too close to call');
  });
});

describe('the race says so and goes on', () => {
  async function expectLeftOut(page: Page, row: number, reason: string | RegExp) {
    await eventually(async () => (await column(page, 'b'))[row + 1]).toEqual(TIME);
    expect((await column(page, 'b'))[row]).toBe('–');
    expect((await column(page, 'p'))[row]).toMatch(reason);
  }

  test.each([
    ['does not load', 'Steady', (route) => route.abort(), 'Left out: its script did not load'],
    ['throws', 'Steady', withCode('createjs.Tween.tick = () => { throw new Error("broken") }'), 'Left out: broken'],
    ['moves nothing', 'Steady', withCode('createjs.Tween.tick = () => {}'), /x of tween \d+ is .*; expected/],
    ['ends nothing', 'Short-lived', withCode('createjs.Tween.tick = () => {}'), /x of dot \d+ is .*; expected/],
  ])('when a script %s', async (_, work, answer, reason) => {
    const page = await open(`work=${work}&count=20`, /ERR_FAILED|did not load|broken|; expected/);
    await page.route(CREATEJS, answer);
    await press(page, 'Race them all');
    await expectLeftOut(page, 2, reason);
  });

  test('when a module does not load', async () => {
    const page = await open('work=Elements&count=20', /ERR_FAILED|Failed to fetch/);
    await page.route('**/assets/*.js', async (route) => {
      const isGsap = /GreenSock/.test(await (await page.request.get(route.request().url())).text());
      await (isGsap ? route.abort() : route.fallback());
    });
    await press(page, 'Race them all');
    await expectLeftOut(page, 2, 'Failed to fetch');
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });

  test('when a script never arrives', async () => {
    const page = await open('count=20');
    await page.route(CREATEJS, () => {});
    await Promise.all([page.waitForRequest(CREATEJS), press(page, 'Race them all')]);
    await page.evaluate('passSeconds(19)');
    expect(await readout(page)).toBe('Round 1 of 3 · createjs');
    await page.evaluate('passSeconds(1)');
    await expectLeftOut(page, 2, 'Left out: no answer for 20 seconds');
  });
});
