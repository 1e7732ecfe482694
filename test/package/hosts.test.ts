// These tests use dist/ as it was last built.
import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { firefoxHost, jscHost } from '../../scripts/hosts.mjs';
import { bundlers } from './bundlers';
import { hostPath } from './host-path';
import { installPackage } from './installed-package';
import { runScriptPage } from './script-page';
import { CALL_TOUR, STRICT_POLICY, TOUR, TOUR_PAGE, TOUR_PAGE_RESULTS, TOUR_RESULTS } from './tour-results';

let app;
beforeAll(() => {
  app = installPackage();
  app.write('tour.js', TOUR);
});
afterAll(() => app?.remove());

async function bundle(source) {
  app.write('main.js', source);
  return (await bundlers.esbuild(app.folder, 'main.js')).code;
}

test("every part runs in JavaScriptCore, Safari's engine", async ({ skip }) => {
  const jsc = hostPath(jscHost, skip);
  const script = `
    import { tour } from './tour.js';
    // Safari has this, but the bare engine doesn't.
    globalThis.queueMicrotask = (task) => Promise.resolve().then(task);
    print(JSON.stringify(${CALL_TOUR}));
    quit();`;
  app.write('jsc.js', await bundle(script));
  expect(JSON.parse(execFileSync(jsc, ['jsc.js'], { cwd: app.folder, encoding: 'utf8' }))).toEqual(TOUR_RESULTS);
});

test("in Firefox, every part runs with 'wasm-unsafe-eval', and the error asks for it", async ({ skip }) => {
  // Playwright only drives its own build of Firefox.
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: hostPath(firefoxHost, skip) });
  try {
    const page = await runScriptPage(browser, STRICT_POLICY, [await bundle(TOUR_PAGE)]);
    expect(page).toEqual({ result: TOUR_PAGE_RESULTS, errors: [] });

    const script = `import { Ease } from 'tweenlane'; try { Ease.sineIn(0.5); } catch (e) { window.result = e.message; }`;
    const { result } = await runScriptPage(browser, "script-src 'self'", [await bundle(script)]);
    expect(result).toMatch(/add 'wasm-unsafe-eval'/);
  } finally {
    await browser.close();
  }
}, 120_000);
