// Follows the migration pages, on dist/ as it was last built.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { installPackage, PROJECT } from '../package/installed-package';

let app;
let root;
beforeAll(() => {
  app = installPackage();
  root = join(app.dist, '../../..');
});
afterAll(() => app?.remove());

const pageOf = (name) => readFileSync(join(PROJECT, `docs/migrating-from-${name}.md`), 'utf8');

const programs = {
  'tween-js': `import { Tween } from '@tweenjs/tween.js';
    const box = { x: 0 };
    new Tween(box).to({ x: 100 }, 100).start(0).update(25);
    console.log(box.x);`,
  createjs: `import { Tween } from 'tweenjs';
    const box = { x: 0 };
    Tween.get(box, { paused: true }).to({ x: 100 }, 100).setPosition(25);
    console.log(box.x);`,
};

async function runOnVite(name, program) {
  app.write('vite.config.mjs', /^export default \{[^]*?\};$/m.exec(pageOf(name))[0]);
  app.write('main.js', program);
  const options = { write: false, rollupOptions: { input: join(root, 'main.js') } };
  const { output } = await build({ root, logLevel: 'silent', build: options });
  expect(output[0].code).toContain('WebAssembly');
  const { stdout, stderr } = app.run('bundle.mjs', output[0].code);
  return stdout + stderr;
}

test.each(Object.keys(programs))('the Vite alias for %s leads to the drop-in', async (name) => {
  expect(await runOnVite(name, programs[name])).toBe('25\n');
});

test("a program that imports TweenJS's script for its global gets the drop-in's", async () => {
  const program = programs.createjs.replace(/import.*/, `import 'tweenjs/lib/tweenjs.js'; const { Tween } = createjs;`);
  expect(await runOnVite('createjs', program)).toBe('25\n');
});

test('the import maps lead to the drop-ins in Chromium', async () => {
  const browser = await launchChromium();
  try {
    for (const [name, program] of Object.entries(programs)) {
      const [map] = /<script type="importmap">[^]*?<\/script>/.exec(pageOf(name));
      app.write('index.html', `${map}<script type="module">${program}</script>`);
      const page = await browser.newPage();
      await page.route('**', (route) => route.fulfill({ path: join(root, new URL(route.request().url()).pathname) }));
      const [message] = await Promise.all([page.waitForEvent('console'), page.goto('http://localhost/index.html')]);
      expect(message.text()).toBe('25');
    }
  } finally {
    await browser.close();
  }
});

test('a typed program compiles against tweenlane/createjs, and its mistakes do not', () => {
  app.write(
    'typed.mts',
    `import createjs, { Ease, MotionGuidePlugin, Ticker, Timeline, Tween, type TweenPlugin } from 'tweenlane/createjs';
    import 'tweenlane/createjs/global';
    MotionGuidePlugin.install();
    Ticker.timingMode = Ticker.RAF;
    Ticker.on('tick', (event) => event.delta);
    const tween: Tween = createjs.Tween.get({ x: 0 }, { loop: -1 }).wait(5).to({ x: 1 }, 5, Ease.getPowIn(2)).call(() => {});
    const timeline: Timeline = new Timeline([tween, new Tween({})], { start: 0 }, { paused: true });
    timeline.gotoAndPlay('start');
    export const plugin: TweenPlugin = { ID: 'Mine', init: (each) => each._addPlugin(plugin), step() {}, change() {} };
    export class Named extends Tween { name = ''; }
    export const position: number = new Named({}).to({}).position;
    // @ts-expect-error no such ease
    tween.to({}, 5, Ease.quad);`,
  );
  const tsc = join(PROJECT, 'node_modules/typescript/bin/tsc');
  const { stdout, status } = app.node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'typed.mts');
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
