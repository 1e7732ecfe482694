// These tests use dist/ as it was last built.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { bundlers } from './bundlers';
import { kernelsIn } from './embedded-kernels';
import { installPackage } from './installed-package';
import { runScriptPage } from './script-page';
import { STRICT_POLICY, TOUR, TOUR_PAGE, TOUR_PAGE_RESULTS } from './tour-results';

let app, browser;
beforeAll(async () => {
  app = installPackage();
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  app?.remove();
});

/** Text that survives minifying, and that one part of the package alone holds. */
const MARKS = {
  engine: 'activeCount',
  timelines: 'after += or -=',
  motion: 'stiffness',
  colours: 'rebeccapurple',
  batches: 'setEase',
  baking: 'bake()',
  dom: 'getComputedStyle',
  clips: 'tweenlane-clip',
  'tween.js': 'startFromCurrentValues',
  createjs: 'removeAllEventListeners',
};
const partsOf = (code) => Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));

/** A kernel from each part of the core. */
const KERNELS = ['easeF64', 'mixItems', 'sampleClip', 'slerpFrames'];

describe.each(Object.entries(bundlers))('through %s', (_name, bundle) => {
  test('every part runs under a strict CSP, with the tween.js alias, and require gives the same engine', async () => {
    app.write('tour.js', TOUR.replace('tweenlane/tween.js', '@tweenjs/tween.js'));
    app.write('required.cjs', `exports.Engine = require('tweenlane').Engine;`);
    const checkEngine = `
      import { Engine } from 'tweenlane';
      import required from './required.cjs';
      if (required.Engine !== Engine) throw new Error('two engines');`;
    app.write('page.js', TOUR_PAGE + checkEngine);
    const { code, warnings } = await bundle(app.folder, 'page.js', { '@tweenjs/tween.js': 'tweenlane/tween.js' });
    expect(warnings).toEqual([]);
    expect(partsOf(code)).toEqual(Object.keys(MARKS));
    expect(await runScriptPage(browser, STRICT_POLICY, [code])).toEqual({ result: TOUR_PAGE_RESULTS, errors: [] });
  }, 120_000);

  test('a batch brings no pool of writers', async () => {
    const catchesIn = async (name) => {
      app.write('one.js', `import { ${name} } from 'tweenlane'; window.kept = ${name};`);
      return (await bundle(app.folder, 'one.js')).code.match(/\bcatch\b/g).length;
    };
    // Each of the 128 writers has a catch of its own.
    expect(await catchesIn('Tween')).toBeGreaterThan(128);
    expect(await catchesIn('Batch')).toBeLessThan(64);
  });

  test.each([
    ['Tween, Ease, Engine', 'tweenlane', ['engine', 'colours'], ['easeF64']],
    ['Batch, Ease', 'tweenlane', ['engine', 'colours', 'batches'], ['easeF64', 'mixItems']],
    ['Ease', 'tweenlane', [], ['easeF64']],
    ['Easing', 'tweenlane/tween.js', [], ['easeF64']],
  ])('importing { %s } from %s brings no other part', async (names, entry, parts, kernels) => {
    app.write('few.js', `import { ${names} } from '${entry}'; window.kept = [${names}];`);
    const { code } = await bundle(app.folder, 'few.js');
    expect(
      kernelsIn(code)
        .filter((name) => KERNELS.includes(name))
        .sort(),
    ).toEqual(kernels);
    expect(partsOf(code)).toEqual(parts);
  });
});
