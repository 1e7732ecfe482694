// These tests use dist/ as it was last built.
import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { entries } from '../../scripts/entries.mjs';
import { installPackage, PROJECT } from './installed-package';

let app;
beforeAll(() => void (app = installPackage()));
afterAll(() => app?.remove());

const read = (name) => readFileSync(join(PROJECT, name), 'utf8');
const runTool = (path, ...args) => app.node(join(PROJECT, 'node_modules', path), ...args);

test('publint has no error, warning or suggestion', async () => {
  const tarball = new Uint8Array(readFileSync(app.tarball)).buffer;
  expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
});

test('arethetypeswrong finds no problem in any way of resolving modules', () => {
  copyFileSync(join(PROJECT, '.attw.json'), join(app.folder, '.attw.json'));
  const { stdout, status } = runTool('@arethetypeswrong/cli/dist/index.js', app.tarball, '--no-definitely-typed');
  expect({ stdout, status }).toEqual({ stdout: expect.stringContaining('No problems found'), status: 0 });
});

test.each([
  ['--module node16', ['requires.cts', 'imports.mts']],
  ['--module commonjs --moduleResolution node10 --ignoreDeprecations 6.0', ['plain.ts']],
  ['--module preserve', ['plain.ts']],
])('with %s, a strict TypeScript program is typed, and only its misspelt key rejected', (flags, files) => {
  const program = `
    import { Ease, Engine, Tween, type AbstractTween } from 'tweenlane';
    import 'tweenlane/dom';
    import TWEEN, { Group } from 'tweenlane/tween.js';
    import { engine } from './engine.cjs';
    const sprite = { name: 'hero', alpha: 1, position: { x: 0, y: 0 } };
    const tween = Tween.get(sprite, { engine: engine satisfies Engine, loop: 2, loopMode: 'yoyo' })
      .wait(200)
      .to({ alpha: 0, position: { y: 2 } }, 1000, Ease.cubicOut);
    export const animation: AbstractTween = Tween.get(document.body).to({ opacity: 0 });
    export const name: string = tween.target.name;
    export const finished: Promise<boolean> = tween.finished;
    ${Object.keys(entries)
      .map((name, i) => `export * as entry${i} from '${name}';`)
      .join('')}
    export const group: Group = new TWEEN.Group();
    // @ts-expect-error misspelt
    tween.to({ alhpa: 0 });
    // @ts-expect-error no such export
    TWEEN.Groop;`;
  app.write('engine.cts', `import { Engine } from 'tweenlane'; export const engine = new Engine();`);
  for (const name of files) app.write(name, program);
  const common = ['--noEmit', '--strict', '--skipDefaultLibCheck', '--target', 'es2022'];
  const { stdout, status } = runTool('typescript/bin/tsc', ...common, ...flags.split(' '), ...files);
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('an app on React 17, which is too old only for tweenlane/react, can install the package', () => {
  mkdirSync(join(app.folder, 'old-app/react'), { recursive: true });
  app.write('old-app/react/package.json', JSON.stringify({ name: 'react', version: '17.0.2' }));
  app.write('old-app/package.json', JSON.stringify({ dependencies: { react: 'file:react' } }));
  const command = `npm install --install-links --prefer-offline --no-audit --no-fund "${app.tarball}"`;
  execSync(command, { cwd: join(app.folder, 'old-app'), stdio: 'pipe' });
  const program = `import 'tweenlane'; import { readFileSync } from 'node:fs';
    console.log(JSON.parse(readFileSync('old-app/node_modules/react/package.json')).version);`;
  expect(app.run('old-app/main.mjs', program).stdout).toBe('17.0.2\n');
});

test('the lockfile names no registry, so it installs from any', () => {
  const packages = Object.entries(JSON.parse(read('package-lock.json')).packages);
  expect(packages.filter(([, { resolved }]) => resolved).map(([name]) => name)).toEqual([]);
});
