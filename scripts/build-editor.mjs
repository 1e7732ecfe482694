// Bundles src/editor into dist/editor. The scripts are classic ones, so that the page also runs from a file: URL.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const outdir = 'dist/editor';

const { metafile } = await build({
  entryPoints: {
    editor: 'src/editor/main.tsx',
    style: 'src/editor/style.css',
    stage: 'src/editor/stage/stage.ts',
  },
  outdir,
  bundle: true,
  minify: true,
  target: 'es2022',
  external: ['node:*'],
  metafile: true,
  logLevel: 'error',
});
cpSync('src/editor/page', outdir, { recursive: true });

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled into the editor, and has no licence file`);
  return `===== ${name} ${version} =====\n\n${readFileSync(join(folder, licence), 'utf8').trim()}\n`;
}

const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /^[^(]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
const notices = [...new Set(folders)].sort().map(noticeOf);
writeFileSync(join(outdir, 'licences.txt'), ['The tweenlane editor contains these packages.\n', ...notices].join('\n'));
