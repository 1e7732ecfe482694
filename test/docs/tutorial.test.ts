// Does to the tutorial's finished page what its text tells the reader to do.
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { PROJECT } from '../package/installed-package';
import { MAIN_SCRIPT, tokensOf } from './pages';

const lastSample = (lang) => tokensOf('docs/tutorial.md', 'code').findLast((token) => token.lang === lang).text;

test("the tutorial's menu opens, follows the pointer, closes, and leaves no inline style after Escape", async () => {
  const stdin = { contents: lastSample('js browser'), resolveDir: PROJECT };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, tsconfigRaw: '{}' });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.setContent(lastSample('html').replace(MAIN_SCRIPT, ''));
  await page.addScriptTag({ content: outputFiles[0].text });
  const shows = (selector, wanted) =>
    page.waitForFunction(
      ([selector, wanted]) => {
        const { transform, opacity } = getComputedStyle(document.querySelector(selector));
        const { e: x, f: y } = new DOMMatrix(transform);
        return x === wanted.x && y === wanted.y && +opacity === wanted.opacity;
      },
      [selector, wanted],
    );

  await shows('a', { x: 0, y: 16, opacity: 0 });
  await page.click('button');
  await shows('nav', { x: 0, y: 0, opacity: 1 });
  await shows('a:last-child', { x: 0, y: 0, opacity: 1 });
  await page.hover('a:last-child');
  await shows('a:last-child', { x: 24, y: 0, opacity: 1 });
  await page.click('button');
  await shows('nav', { x: -260, y: 0, opacity: 0 });
  await shows('a:last-child', { x: 0, y: 16, opacity: 0 });

  await page.click('button');
  await page.keyboard.press('Escape');
  await page.click('button');
  for (let frame = 0; frame < 3; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
  expect(await page.locator('[style]').count()).toBe(0);
  expect(errors).toEqual([]);
});
