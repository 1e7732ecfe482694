// Uses dist/ as it was last built, because bundling the declarations could lose what tweenlane/dom adds to them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { installPackage, PROJECT } from '../package/installed-package';
import { runScriptPage } from '../package/script-page';

let app;
beforeAll(() => void (app = installPackage()));
afterAll(() => app?.remove());

test('the props of elements, vectors, colours and plugins are typed, and wrong ones rejected', () => {
  const program = `
    import { doMove, Tween } from 'tweenlane';
    import { doFade } from 'tweenlane/dom';
    import type { Euler, Mesh, MeshBasicMaterial, Quaternion } from '${join(PROJECT, 'node_modules/@types/three/index.js')}';
    class Dial { label = ''; }
    declare module 'tweenlane' {
      interface PluginProps { dial: { target: Dial; props: { turns?: number } } }
    }
    declare const div: HTMLDivElement, circle: SVGCircleElement, mesh: Mesh, material: MeshBasicMaterial;
    declare const turn: Quaternion, angles: Euler;
    Tween.get(div).to({ x: 1, scale: 2, left: '5%', backgroundColor: 'red', '--level': 1, scrollTop: 4 }).set({ display: 'none' });
    Tween.get(circle).to({ r: 5, attr: { cx: '5%' } });
    Tween.get(mesh).to({ position: [1, 2, 3], scale: 2, quaternion: turn, rotation: angles });
    Tween.get(material).to({ color: 'red' });
    Tween.get({ tint: 0 }).to({ tint: 'red' });
    Tween.get(new Dial()).to({ turns: 2 });
    export const same: [HTMLDivElement, Mesh] = [doFade(div, 0, 1).target, doMove(mesh, mesh.position, 1).target];
    // @ts-expect-error misspelt
    Tween.get(div).to({ opactiy: 1 });
    // @ts-expect-error no CSS value
    Tween.get(div).to({ opacity: true });
    // @ts-expect-error no element
    Tween.get({ x: 0 }).to({ opacity: 1 });`;
  app.write('program.mts', program);
  const tsc = join(PROJECT, 'node_modules/typescript/bin/tsc');
  const { stdout, status } = app.node(
    tsc,
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'program.mts',
  );
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test.each(['dom', 'web'])('tweenlane-%s.min.js animates an element under a strict CSP', async (name) => {
  const browser = await launchChromium();
  try {
    const page = await runScriptPage(browser, "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'", [
      readFileSync(join(app.dist, `tweenlane-${name}.min.js`)),
      `const root = document.documentElement;
       const { animate, doMove, Scope, set } = tweenlane;
       new Scope({ root }).run(() => set('head', { opacity: 0 }));
       window.result = Promise.all([doMove(root, { x: 9 }, 30), animate('html', { top: 2 }, { duration: 30 })])
         .then(() => [root.style.transform, root.style.top, document.head.style.opacity]);`,
    ]);
    expect(page).toEqual({ result: ['translate(9px, 0px)', '2px', '0'], errors: [] });
  } finally {
    await browser.close();
  }
});
