// Runs the manual's code against dist/ as it was last built. CONTRIBUTING.md lists the kinds of fence.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { installPackage, PROJECT } from '../package/installed-package';
import { MAIN_SCRIPT, PAGES, tokensOf } from './pages';
import { falseClaims, markClaims } from './printed-numbers';

const PROGRAM = /^[jt]sx?( browser)?$/;
const NOT_RUN = ['text', 'sh', 'csv', 'css', 'diff', 'yaml'];
const ORIGIN = 'http://localhost';

const samples = PAGES.flatMap((page) =>
  tokensOf(page, 'code').map(({ lang = '', text }, index) => ({
    title: `block ${index + 1} of ${page}`,
    file: `${page.replace(/\W/g, '-')}-${index + 1}.${lang.split(' ')[0]}`,
    page,
    lang,
    text,
  })),
);
const fenced = (pattern) => samples.filter(({ lang }) => pattern.test(lang));
const cases = (pattern) => fenced(pattern).map((sample) => [sample.title, sample]);

/** If a page of the manual shows the HTML that loads `main.js`, its browser samples are that script. */
const htmlFor = (page) => samples.find((sample) => sample.page === page && sample.text.includes(MAIN_SCRIPT))?.text;

let app, browser, folder;
beforeAll(async () => {
  app = installPackage({ withPeers: true });
  // From here the packed package is found above, and the libraries of the recipes in the project's own packages.
  folder = join(app.folder, 'samples');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  app?.remove();
});

/** Opens a page that can load the app's files and nothing else. Gives its errors, and what it logged. */
async function visit(html, script) {
  const page = await browser.newPage();
  const [errors, logged] = [[], []];
  const body = `<!doctype html>${html.replace(MAIN_SCRIPT, '')}`;
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => (message.type() === 'error' ? errors : logged).push(message.text()));
  await page.route('**', (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const path = [app.folder, folder].map((root) => join(root, pathname)).find(existsSync);
    if (origin !== ORIGIN || !path) return route.abort();
    return route.fulfill(pathname === '/' ? { contentType: 'text/html', body } : { path });
  });
  try {
    await page.goto(ORIGIN);
    if (script) await page.evaluate(`import('/${script}').then(() => {})`);
    // What the sample started gets a few frames to fail in.
    for (let frame = 0; frame < 5; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
    return { errors, output: logged.join('\n') };
  } finally {
    await page.close();
  }
}

test('every fence names a language that is either run or known not to be', () => {
  const isKnown = (lang) => PROGRAM.test(lang) || ['html', 'json', ...NOT_RUN].includes(lang);
  expect(samples.filter(({ lang }) => !isKnown(lang)).map(({ title, lang }) => [title, lang])).toEqual([]);
});

test("every program compiles against the package's types", () => {
  for (const { file, text } of fenced(PROGRAM)) writeFileSync(join(folder, file), text);
  const compilerOptions = {
    ...{ module: 'preserve', moduleDetection: 'force', target: 'es2023', jsx: 'preserve', types: ['node'] },
    // Plain JavaScript has no annotations to be strict with.
    ...{ checkJs: true, strict: false, noEmit: true, skipLibCheck: true },
  };
  const files = fenced(PROGRAM).map(({ file }) => file);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const { stdout, status } = app.node(join(PROJECT, 'node_modules/typescript/bin/tsc'), '-p', folder);
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test.each(cases(/^[jt]sx?$/))('%s runs in Node, and prints what it says', async (_title, { file, lang, text }) => {
  const { marked, claims } = markClaims(text);
  const { code } = await transform(marked, { loader: lang, jsx: 'automatic' });
  const { status, stdout, stderr } = app.run(`samples/${file}.mjs`, code);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(falseClaims(claims, stdout)).toEqual([]);
});

test.each(cases(/ browser$/))('%s runs in Chromium, and prints what it says', async (_title, sample) => {
  const { page, file, lang, text } = sample;
  const { marked, claims } = markClaims(text);
  const stdin = { contents: marked, loader: lang.split(' ')[0], resolveDir: folder };
  await build({ stdin, bundle: true, format: 'esm', jsx: 'automatic', outfile: join(app.folder, `${file}.js`) });
  const { errors, output } = await visit(htmlFor(page) ?? '<body>', `${file}.js`);
  expect(errors).toEqual([]);
  expect(falseClaims(claims, output)).toEqual([]);
});

test.each(cases(/^html$/))('%s loads as a page', async (_title, { text }) => {
  expect((await visit(text)).errors).toEqual([]);
});

test.each(cases(/^json$/))('%s is JSON', (_title, { text }) => {
  expect(() => JSON.parse(text)).not.toThrow();
});

test('a comment that misstates what is printed is caught', () => {
  const { claims } = markClaims('console.log(a); // { x: 1, y: 0.33 }\nconsole.log(b); // 2 true');
  expect(falseClaims(claims, '§0 { x: 1, y: 0.3333 }\n§1 2 false')).toEqual([{ claim: '2 true', printed: '2 false' }]);
});
