// These tests use dist/ as it was last built.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../../scripts/chromium.mjs';
import { installPackage, PROJECT } from '../../package/installed-package';
import { runScriptPage } from '../../package/script-page';

let app;
beforeAll(() => void (app = installPackage()));
afterAll(() => app?.remove());

function bundle(contents, alias) {
  const stdin = { contents, resolveDir: PROJECT };
  return build({ stdin, alias, absWorkingDir: join(app.dist, '../../..'), bundle: true, write: false, metafile: true });
}

const ALIAS = { '@tweenjs/tween.js': 'tweenlane/tween.js' };

test.each([
  ['tweenlane/tween.js', '@tweenjs/tween.js'],
  ['tweenlane/tween.js/v23', 'tween.js-23'],
  ['tweenlane/tween.js/v23', 'tween.js-18'],
])('require gives of %s what it gives of %s', (entry, original) => {
  const outline = (TWEEN) =>
    JSON.stringify([
      TWEEN.__esModule,
      Object.keys(TWEEN.default),
      Object.keys(TWEEN)
        .filter((name) => name !== '__esModule')
        .sort(),
    ]);
  const { stdout, stderr } = app.run('required.cjs', `console.log((${outline})(require('${entry}')))`);
  expect([stdout.trim(), stderr]).toEqual([outline(createRequire(import.meta.url)(original)), '']);
});

test('a program typed against tween.js compiles against the drop-in', () => {
  const program = (from) => `
    import TWEEN, { add, Easing, getAll, Group, Interpolation, nextId, now, remove, removeAll, Sequence, Tween, update, VERSION } from '${from}';
    class Ship { x = 0; at = { y: 0 }; }
    class Named<T extends object> extends Tween<T> { name = ''; target?: T; }
    const group: Group = new TWEEN.Group(new Named(new Ship()), new Tween([1, 2], true));
    const hear = (ship: Ship): void => void ship.x;
    const tween: Tween<Ship> = new Tween(new Ship(), group).to({ x: [1, '+2'], at: { y: 1 } }, 5).to({}).duration().duration(1)
      .dynamic().dynamic(true).delay().delay(1).repeat().repeat(1).repeatDelay().repeatDelay(1).yoyo().yoyo(true)
      .easing().easing(Easing.Back.InOut).easing(Easing.generatePow(2).In).easing((t) => t * t).easing(Easing.Linear.None)
      .interpolation().interpolation(Interpolation.Bezier).interpolation((v, k) => Interpolation.Utils.Linear(v[0], v[1], k))
      .chain().chain(new Tween({ z: 0 })).group().group(group).remove().onStart().onStart(hear).onEveryStart(hear)
      .onUpdate((ship, elapsed) => ship.at.y.toFixed(elapsed)).onRepeat(hear).onComplete(hear).onStop(hear)
      .start().start(now(), true).startFromCurrentValues().startFromCurrentValues(1).pause().pause(1).resume().resume(1)
      .stopChainedTweens().stop().end();
    export const named: string = new Named({}).start().name;
    export const flags: boolean[] = [tween.update(), tween.update(1, true), tween.isPlaying(), tween.isPaused(), group.allStopped()];
    export const numbers: number[] = [tween.getId(), tween.getDuration(), nextId(), Sequence.nextId()];
    export const all: Tween[] = [...getAll(), ...group.getAll(), ...TWEEN.getAll()];
    export const version: '25.0.0' = VERSION;
    Tween.autoStartOnUpdate = true;
    add(tween); remove(tween); removeAll(); update(); update(1, false); TWEEN.update(1);
    group.add(tween); group.remove(tween); group.removeAll(); group.update(); group.update(1, true);
    // @ts-expect-error no such field
    tween.onUpdate((ship) => ship.z);
    // @ts-expect-error no ease
    tween.easing('linear');`;
  app.write('theirs.ts', program(join(PROJECT, 'node_modules/@tweenjs/tween.js/dist/tween.js')));
  app.write('ours.mts', program('tweenlane/tween.js'));
  const tsc = join(PROJECT, 'node_modules/typescript/bin/tsc');
  const { stdout, status } = app.node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'theirs.ts', 'ours.mts');
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('a program typed against tween.js 18.6 and 23.1 compiles against the v23 entry', () => {
  const program = (from) => `
    import * as TWEEN from '${from}';
    import { add, Easing, getAll, Group, remove, removeAll, Tween, update } from '${from}';
    class Ship { x = 0; }
    class Named<T extends object> extends Tween<T> { name = ''; }
    class Counted extends Group { count = 0; add(tween: Tween<Record<string, any>>): void { this.count++; super.add(tween); } }
    const group: TWEEN.Group = new Counted();
    const tween: TWEEN.Tween<Ship> = new TWEEN.Tween(new Ship()).to({ x: 1 }, 5).easing(Easing.Back.In).group(group)
      .chain(new Tween({ y: 0 }, false), new Tween([1], group)).onUpdate((ship, elapsed) => ship.x.toFixed(elapsed))
      .start().pause().resume().stop().end();
    export const named: string = new Named({}).start(1).name;
    export const flags: boolean[] = [update(), TWEEN.update(1, true), group.update(), tween.update(1, false)];
    getAll().forEach(remove); group.getAll().forEach(add); group.remove(tween); removeAll();
    // @ts-expect-error only in later versions
    tween.remove();
    // @ts-expect-error no such field
    tween.onComplete((ship) => ship.z);`;
  for (const name of ['tween.js-18', 'tween.js-23']) {
    app.write(`${name}.ts`, program(join(PROJECT, 'node_modules', name, 'dist/tween.js')));
  }
  for (const name of ['v23.mts', 'v23.cts']) app.write(name, program('tweenlane/tween.js/v23'));
  const files = ['tween.js-18.ts', 'tween.js-23.ts', 'v23.mts', 'v23.cts'];
  const tsc = join(PROJECT, 'node_modules/typescript/bin/tsc');
  const { stdout, status } = app.node(tsc, '--noEmit', '--strict', '--module', 'nodenext', ...files);
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('in Chromium, the script builds define the TWEEN of their originals', async () => {
  const program = `
    const [global, grouped] = [{ x: 0 }, { x: 0 }];
    const group = new TWEEN.Group();
    new TWEEN.Tween(global).to({ x: 100 }, 100).start(0);
    new TWEEN.Tween(grouped, group).to({ x: 100 }, 100).easing(TWEEN.Easing.Quadratic.In).start(0);
    for (const time of [25, 50]) for (const each of [TWEEN, group]) each.update(time);
    window.result = [global.x, grouped.x, TWEEN.VERSION, Object.keys(TWEEN).sort()];`;
  const browser = await launchChromium();
  const run = (file) => runScriptPage(browser, "script-src 'self' 'wasm-unsafe-eval'", [readFileSync(file), program]);
  try {
    for (const [file, original, x] of [
      ['tween-js', '@tweenjs/tween.js', 0],
      ['tween-js-v23', 'tween.js-23', 50],
    ]) {
      const page = await run(join(app.dist, `tweenlane-${file}.min.js`));
      expect(page).toEqual(await run(join(PROJECT, 'node_modules', original, 'dist/tween.umd.js')));
      expect(page.result.slice(0, 2)).toEqual([x, 25]);
    }
  } finally {
    await browser.close();
  }
});

test('the alias bundles the core, and neither tween.js nor the main facade', async () => {
  const { metafile } = await bundle(`import * as TWEEN from '@tweenjs/tween.js'; window.TWEEN = TWEEN;`, ALIAS);
  const files = Object.keys(metafile.inputs).join('\n');
  expect(files).toContain('dist/lib/core.js');
  expect(files).not.toMatch(/@tweenjs|dist\/lib\/tween\.js/);
});

test('in Chromium, a three.js scene on the alias draws what it draws on tween.js', async () => {
  const scene = `
    import { Easing, Group, Tween } from '@tweenjs/tween.js';
    import * as THREE from 'three';
    const renderer = new THREE.WebGLRenderer();
    renderer.setSize(32, 32);
    const camera = new THREE.OrthographicCamera(-4, 4, 4, -4, -9, 9);
    const cube = new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2), new THREE.MeshBasicMaterial({ color: 0xff0000 }));
    const scene = new THREE.Scene().add(cube);
    const group = new Group();
    const tint = new Tween(cube.material.color, group).to({ r: 0, b: 1 }, 200);
    new Tween(cube, group).to({ position: { x: 2 }, scale: { y: '+1' } }, 300).easing(Easing.Elastic.Out).chain(tint).start(0);
    new Tween(cube.rotation, group).to({ z: Math.PI }, 500).easing(Easing.Cubic.InOut).start(0);
    window.result = [0, 70, 140, 210, 350, 420, 500].map((time) => {
      group.update(time);
      renderer.render(scene, camera);
      const gl = renderer.getContext();
      const pixels = new Uint8Array(32 * 32 * 4);
      gl.readPixels(0, 0, 32, 32, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return [...pixels];
    });`;
  const browser = await launchChromium();
  const run = async (alias) => {
    const { outputFiles } = await bundle(scene, alias);
    return runScriptPage(browser, "script-src 'self' 'wasm-unsafe-eval'", [outputFiles[0].text]);
  };
  try {
    const page = await run(ALIAS);
    expect(page).toEqual({ result: (await run({})).result, errors: [] });
    const pixelAt = (frame, x, y) => page.result[frame].slice((y * 32 + x) * 4).slice(0, 3);
    expect(pixelAt(0, 16, 16)).toEqual([255, 0, 0]);
    expect(pixelAt(6, 24, 22)).toEqual([0, 0, 255]);
  } finally {
    await browser.close();
  }
});
