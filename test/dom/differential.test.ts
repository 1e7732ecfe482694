// CSS_SEED=7 CSS_ROUNDS=40 searches longer, and CSS_ONLY='^(transform|filter)$' narrows the search.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { firefoxHost } from '../../scripts/hosts.mjs';
import { hostPath } from '../package/host-path';

const { CSS_SEED = 1, CSS_ROUNDS, CSS_ONLY } = process.env;
const TIMEOUT = CSS_ROUNDS ? 0 : 120_000;
const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Checks every property, and then the transform, whose values vary the most. Returns those that blended. */
async function compareIn(browser, rounds) {
  try {
    const { outputFiles } = buildSync({
      entryPoints: [pathOf('beside-the-browser.ts')],
      alias: { tweenlane: pathOf('../../src/index.ts'), 'tweenlane/dom': pathOf('../../src/dom/index.ts') },
      bundle: true,
      write: false,
      globalName: 'comparison',
    });
    const page = await browser.newPage();
    await page.setContent('<!doctype html><body>');
    await page.addScriptTag({ content: outputFiles[0].text });
    const run = (options) =>
      page.evaluate((all) => globalThis.comparison.compareWithBrowser(all), { seed: +CSS_SEED, ...options });
    const { failures, withoutValues, blended } = await run({ rounds, only: CSS_ONLY });
    expect({ failures, withoutValues }).toEqual({ failures: [], withoutValues: [] });
    expect((await run({ rounds: rounds * 100, only: '^transform$' })).failures).toEqual([]);
    return blended;
  } finally {
    await browser.close();
  }
}

test(
  "every property that Chromium's element.animate blends shows the same, and the rest are refused",
  async () => {
    const blended = await compareIn(await launchChromium(), +(CSS_ROUNDS ?? 3));
    expect(blended.length).toBeGreaterThan(CSS_ONLY ? 0 : 200);
  },
  TIMEOUT,
);

test(
  'a sample of them shows the same in Firefox',
  async ({ skip }) => {
    const executablePath = hostPath(firefoxHost, skip);
    const blended = await compareIn(await puppeteer.launch({ browser: 'firefox', executablePath }), 1);
    expect(blended.length).toBeGreaterThan(CSS_ONLY ? 0 : 150);
  },
  TIMEOUT,
);
