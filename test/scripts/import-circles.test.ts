import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const SCRIPT = fileURLToPath(new URL('../../scripts/check-import-circles.mjs', import.meta.url));
const TSCONFIG = { compilerOptions: { moduleResolution: 'bundler', paths: { own: ['./src/index.ts'] } } };
const PASSED = { status: 0, lines: [] };

/** Runs the script on a project that has these files in src/. */
function check(sources: Record<string, string>): { status: number | null; lines: string[] } {
  const root = mkdtempSync(join(tmpdir(), 'import-circles-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify(TSCONFIG));
  for (const [name, text] of Object.entries(sources)) {
    const path = join(root, 'src', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const { status, stderr } = spawnSync(process.execPath, [SCRIPT, root], { encoding: 'utf8' });
  return { status, lines: stderr.split('\n').filter(Boolean) };
}

/** A file for each letter, which imports the next. The last imports the first. */
function circle(folder: string, letters: string): Record<string, string> {
  return Object.fromEntries(
    [...letters].map((letter, i) => [`${folder}/${letter}.ts`, `import './${letters[(i + 1) % letters.length]}';`]),
  );
}

function report(...names: string[]): string[] {
  const heading = `${names.length} files import each other in a circle; expected at most 3:`;
  return [heading, ...names.map((name) => `  src/${name}`)];
}

test('circles of three files pass, even where one leads to another', () => {
  const sources = { ...circle('one', 'abc'), ...circle('two', 'abc') };
  sources['one/a.ts'] += "import '../two/a'; import 'node:fs';";
  expect(check(sources)).toEqual(PASSED);
});

test('each larger circle is named, without the files that only lead into it or out of it', () => {
  const sources: Record<string, string> = { ...circle('one', 'abcd'), ...circle('two', 'abcde') };
  sources['in.ts'] = "import './one/a';";
  sources['out.ts'] = '';
  sources['one/b.ts'] += "import '../out';";
  expect(check(sources)).toEqual({
    status: 1,
    lines: [
      ...report('one/a.ts', 'one/b.ts', 'one/c.ts', 'one/d.ts'),
      ...report('two/a.ts', 'two/b.ts', 'two/c.ts', 'two/d.ts', 'two/e.ts'),
    ],
  });
});

test('small circles that share a file are one group', () => {
  const spoke = "import './a';";
  const sources = { 'a.ts': "import './b'; import './c'; import './d';", 'b.ts': spoke, 'c.ts': spoke, 'd.ts': spoke };
  expect(check(sources)).toEqual({ status: 1, lines: report(...Object.keys(sources)) });
});

test('every form of import counts', () => {
  const sources = {
    'a.ts': "import type { B } from './b';",
    'b.ts': "export type { C } from './c.js';",
    'c.ts': "export * as d from './d';",
    'd/index.ts': "export type E = import('../e').E;",
    'e.tsx': "export const view = <p onClick={() => import('own')} />;",
    'index.ts': "export * from './a';",
  };
  expect(check(sources)).toEqual({ status: 1, lines: report(...Object.keys(sources)) });
});

test('an import in a comment or a string does not count', () => {
  const last = `// import './a';\nexport const sample = "import './a';";`;
  expect(check({ ...circle('one', 'abcd'), 'one/d.ts': last })).toEqual(PASSED);
});

test('only src/compat and src/editor are exempt', () => {
  expect(check({ ...circle('compat/old', 'abcd'), ...circle('editor', 'abcd') })).toEqual(PASSED);
  expect(check(circle('clips/editor', 'abcd')).status).toBe(1);
});
