import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';

let library;

beforeAll(async () => {
  const entryPoints = [fileURLToPath(new URL('../../src/index.ts', import.meta.url))];
  library = (await build({ entryPoints, bundle: true, globalName: 'tweenlane', write: false })).outputFiles[0].text;
});

/** Runs a script in a Node process where touching the DOM throws, and returns what it printed before exiting. */
function run(script) {
  const input = `
    for (const name of ['window', 'document']) Object.defineProperty(globalThis, name, { get() { throw new Error(name); } });
    ${library};
    const { Tween, coreMemoryBytes } = tweenlane;
    ${script}`;
  return execFileSync(process.execPath, ['--expose-gc'], { input, encoding: 'utf8', timeout: 30_000, env: {} }).trim();
}

test('importing touches no DOM, sets no timer and loads no core', () => {
  expect(run(`console.log(coreMemoryBytes(), process.getActiveResourcesInfo().includes('Timeout'))`)).toBe('0 false');
});

test('Node exits by itself, and not before the last tween ends', () => {
  const script = `
    const target = { x: 0 };
    Tween.get(target).wait(50).to({ x: 7 }, 50);
    process.on('exit', () => console.log(target.x));`;
  expect(run(script)).toBe('7');
});

test('a paused endless tween does not keep Node running', () => {
  const script = `
    const tween = Tween.get({ x: 0 }, { loop: true, onLoop: () => tween.pause() }).to({ x: 1 }, 20);
    process.on('exit', () => console.log(tween.state));`;
  expect(run(script)).toBe('paused');
});

test("a process's first engine is collected like any other", () => {
  const script = `
    const engine = new WeakRef(new tweenlane.Engine());
    setTimeout(() => (gc(), console.log(engine.deref())));`;
  expect(run(script)).toBe('undefined');
});
