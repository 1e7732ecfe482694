// Follows the migration pages, on dist/ as it was last built.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { compileFunction } from 'node:vm';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import webpack from 'webpack';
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
  'tween-js': `import TWEEN from '@tweenjs/tween.js';
    import * as ADDON from 'three/addons/libs/tween.module.js';
    const box = { x: 0 };
    new ADDON.Tween(box).to({ x: 100 }, 100).start(0);
    TWEEN.update(25);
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

const blocksOf = (name) => Array.from(pageOf(name).matchAll(/```text\n([^]*?)```/g), ([, text]) => text);
const blockWith = (text) => blocksOf('tween-js').find((block) => block.includes(text));

async function runOnWebpack(config, program) {
  app.write('main.js', program);
  const module = {};
  compileFunction(config, ['module'])(module);
  const stats = await promisify(webpack)({
    ...module.exports,
    mode: 'none',
    context: app.folder,
    entry: './main.js',
    output: { path: app.folder, filename: 'bundle.cjs' },
  });
  expect(stats.toJson({ all: false, errors: true }).errors).toEqual([]);
  const { stdout, stderr } = app.node('bundle.cjs');
  return stdout + stderr;
}

test('the webpack alias for tween.js leads to the drop-in', async () => {
  expect(await runOnWebpack(blockWith('tween.module.js$'), programs['tween-js'])).toBe('25\n');
});

test('a webpack rule gives one dependency the v23 entry, and the rest the other', async () => {
  app.write('old-globe.cjs', `exports.version = require('@tweenjs/tween.js').VERSION;`);
  const program = `import { VERSION } from '@tweenjs/tween.js';
    import { version } from './old-globe.cjs';
    console.log(VERSION, version);`;
  expect(await runOnWebpack(blockWith('old-globe'), program)).toBe('25.0.0 23.1.3\n');
});

test("npm's overrides give the drop-in to a dependency that asks for tween.js 18", () => {
  const { folder, tarball, write, run, remove } = installPackage();
  // This project has an install of its own, in place of the link to the shared one.
  rmSync(join(folder, 'node_modules'));
  for (const name of ['tween-alias', 'globe']) mkdirSync(join(folder, name));
  write('tween-alias/package.json', blockWith('"main"'));
  write('tween-alias/index.js', blockWith('export *'));
  write(
    'globe/package.json',
    '{ "name": "globe", "version": "1.0.0", "dependencies": { "@tweenjs/tween.js": "^18.6.4" } }',
  );
  write(
    'globe/index.js',
    `exports.spin = (box) => new (require('@tweenjs/tween.js').Tween)(box).to({ x: 100 }, 100).start(0);`,
  );
  const manifest = JSON.parse(blockWith('"overrides"'));
  Object.assign(manifest.dependencies, { tweenlane: `file:${tarball}`, globe: 'file:globe-1.0.0.tgz' });
  write('package.json', JSON.stringify(manifest));
  execSync('npm pack ./globe && npm install --prefer-offline --no-audit --no-fund', { cwd: folder, stdio: 'pipe' });
  const program = `import { spin } from 'globe';
    import { update } from 'tweenlane/tween.js/v23';
    const box = { x: 0 };
    spin(box);
    update(25);
    console.log(box.x);`;
  expect(run('main.mjs', program).stdout).toBe('25\n');
  remove();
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
