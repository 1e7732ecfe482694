// These tests use dist/ as it was last built.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { entries } from '../../scripts/entries.mjs';
import { installPackage } from './installed-package';
import { runScriptPage } from './script-page';

let app;
beforeAll(() => void (app = installPackage({ withPeers: true })));
afterAll(() => app?.remove());

/** What a script printed as JSON, given that it exited by itself with no error or warning. */
function printed({ status, stdout, stderr }) {
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

const PRINT_HALF_WAY = `
  const engine = new Engine();
  const box = { x: 0 };
  Tween.get(box, { engine }).to({ x: 100 }, 100, Ease.quadIn);
  engine.update(50);
  console.log(box.x);`;

describe('in Node', () => {
  test('import and require give one and the same engine', () => {
    const script = `
      const required = require('tweenlane');
      const box = { x: 0 };
      required.Tween.get(box).to({ x: 1 }, 1e6);
      import('tweenlane').then(({ Engine, Tween }) => {
        console.log(JSON.stringify([Engine.default === required.Engine.default, Tween.hasActiveTweens(box)]));
        Engine.default.killAll();
      });`;
    expect(printed(app.run('both.cjs', script))).toEqual([true, true]);
  });

  test.each(Object.keys(entries))('import and require give the very same exports of %s', (name) => {
    const script = `
      const required = require('${name}');
      import('${name}').then((imported) => {
        console.log(JSON.stringify(Object.keys(imported).map((key) => imported[key] === required[key])));
      });`;
    expect(new Set(printed(app.run('same.cjs', script)))).toEqual(new Set([true]));
  });

  test('requiring tweenlane/createjs/global defines createjs', () => {
    const script = `require('tweenlane/createjs/global'); console.log(createjs.Ease.quadIn(0.5));`;
    expect(printed(app.run('global.cjs', script))).toBe(0.25);
  });

  test('importing touches no WebAssembly, timer, DOM or global; the first tween does', () => {
    const script = `
      const touched = new Set();
      const timers = ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'requestAnimationFrame'];
      for (const name of ['WebAssembly', ...timers, 'window', 'self', 'document', 'navigator', 'Element']) {
        const value = globalThis[name];
        Object.defineProperty(globalThis, name, { get: () => (touched.add(name), value) });
      }
      const globals = Reflect.ownKeys(globalThis);
      const { Tween, coreMemoryBytes } = await import('tweenlane');
      const added = Reflect.ownKeys(globalThis).filter((name) => !globals.includes(name)).map(String);
      const onImport = { touched: [...touched], added, memory: coreMemoryBytes() };
      await Tween.get({ x: 0 }).to({ x: 1 }, 50).finished;
      console.log(JSON.stringify({ onImport, onUse: [...touched] }));`;
    const { onImport, onUse } = printed(app.run('import.mjs', script));
    expect(onImport).toEqual({ touched: [], added: [], memory: 0 });
    expect(onUse).toContain('WebAssembly');
  });

  test('the process exits by itself when the last playing tween ends, and not before', () => {
    const script = `
      import { Tween } from 'tweenlane';
      const box = { x: 0, y: 0 };
      const start = performance.now();
      Tween.get(box).wait(100).to({ x: 7 }, 200);
      Tween.get(box, { paused: true, loop: true }).to({ y: 1 }, 100);
      process.on('exit', () => console.log(JSON.stringify({ box, ms: performance.now() - start })));`;
    const { box, ms } = printed(app.run('exit.mjs', script));
    expect(box).toEqual({ x: 7, y: 0 });
    expect(ms).toBeGreaterThanOrEqual(300);
  });

  test('without WebAssembly, the error says so', () => {
    const script = `import { Ease, Engine, Tween } from 'tweenlane'; ${PRINT_HALF_WAY}`;
    const { status, stderr } = app.run('jitless.mjs', script, '--jitless');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Error: tweenlane needs WebAssembly, /m);
  });
});

describe('on a host that forbids compiling WebAssembly from bytes', () => {
  const script = (setUp) => `
    import { readFileSync } from 'node:fs';
    import { Ease, Engine, Tween, useCore } from 'tweenlane';
    const core = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve('tweenlane/core.wasm'))));
    const forbid = () => { throw new WebAssembly.CompileError('Wasm code generation disallowed by embedder'); };
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: forbid });
    WebAssembly.compile = WebAssembly.instantiate = forbid;
    ${setUp}
    ${PRINT_HALF_WAY}`;

  test('tweens run once useCore has tweenlane/core.wasm', () => {
    expect(printed(app.run('precompiled.mjs', script('useCore(core);')))).toBe(25);
  });

  test('so do batches and baking, whose kernels are otherwise compiled apart', () => {
    const setUp = `
      import { bake, Batch } from 'tweenlane';
      useCore(core);
      const batch = new Batch({ count: 1, duration: 100, ease: 'quadIn' });
      batch.to[0] = 8;
      const target = { x: 0 };
      const baked = bake(Tween.get(target, { paused: true }).to({ x: 8 }, 1000), { fps: 4 });
      console.log(JSON.stringify([batch.evaluate(50)[0], [...baked.columns['target0.x']]]));
      process.exit();`;
    expect(printed(app.run('parts.mjs', script(setUp)))).toEqual([2, [0, 2, 4, 6, 8]]);
  });

  test('the error points to useCore', () => {
    expect(app.run('forbidden.mjs', script('')).stderr).toMatch(/^Error: .*tweenlane\/core\.wasm to useCore/m);
  });
});

describe('the <script> bundle in Chromium', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());

  const PAGE_SCRIPT = `
    const box = { x: 0 };
    const seen = [];
    const violations = [];
    addEventListener('securitypolicyviolation', (event) => violations.push(event.blockedURI));
    window.result = (async () => {
      const onChange = () => seen.push(box.x);
      await tweenlane.Tween.get(box, { onChange }).to({ x: 100 }, 1000, tweenlane.Ease.sineInOut).finished;
      return { seen, violations };
    })().catch(reportError);`;
  const open = (scriptSources) =>
    runScriptPage(browser, `default-src 'none'; img-src 'self'; script-src ${scriptSources}`, [
      readFileSync(join(app.dist, 'tweenlane.min.js')),
      PAGE_SCRIPT,
    ]);

  test("animates under a strict CSP with only 'wasm-unsafe-eval'", async () => {
    const { result, errors } = await open("'self' 'wasm-unsafe-eval'");
    expect({ ...result, errors }).toEqual({ seen: expect.any(Array), violations: [], errors: [] });
    expect(result.seen.some((x) => x > 0 && x < 100)).toBe(true);
    expect(result.seen.at(-1)).toBe(100);
  });

  test("without 'wasm-unsafe-eval', one error names the cause and the cure", async () => {
    const { errors } = await open("'self'");
    expect(errors).toEqual([
      expect.stringMatching(/may not compile WebAssembly.*add 'wasm-unsafe-eval'.*Content Security Policy/),
    ]);
  });
});

describe('the shipped files', () => {
  test('hold no eval and no Function constructor', () => {
    const scripts = readdirSync(app.dist, { recursive: true }).filter((name) => /\.[cm]?js$/.test(name));
    expect(scripts).toEqual(expect.arrayContaining(['index.js', 'tweenlane.min.js']));
    const evaluates = /(?<![\w$-])(eval\s*[()]|Function\s*\(|new\s+Function\b)/;
    expect(scripts.filter((name) => evaluates.test(readFileSync(join(app.dist, name), 'utf8')))).toEqual([]);
  });
});
