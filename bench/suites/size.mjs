import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { PEERS } from '../libraries/index.mjs';

/** What an app imports to tween objects with eases on its own clock. */
const IMPORTS = {
  tweenlane: "export { Ease, Engine, Tween } from 'tweenlane'",
  'tweenlane Batch': "export { Batch, Ease } from 'tweenlane'",
  'tween.js': "export { Easing, Group, Tween } from '@tweenjs/tween.js'",
  createjs: "import 'tweenjs/lib/tweenjs.js'",
  gsap: "export { gsap } from 'gsap/gsap-core'",
  'anime.js': "export { animate, engine } from 'animejs'",
};

async function measureBundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    // The project's tsconfig.json would lead the name to the source, and users get the build.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: 'esm',
    legalComments: 'none',
    write: false,
  });
  const code = outputFiles[0].contents;
  return { minified: code.length / 1000, gzipped: gzipSync(code, { level: 9 }).length / 1000 };
}

export default {
  description:
    'Tweens, eases and a manual clock, bundled and minified by esbuild; WebAssembly is included. The Batch row has ' +
    'batches in place of tweens. The ratio is to the smallest peer.',
  hosts: ['node'],
  columns: [
    { title: 'minified kB', figure: 'minified' },
    { title: 'gzipped kB', figure: 'gzipped' },
    { title: 'ratio', figure: 'gzipped', baseline: PEERS },
  ],
  contenders: Object.fromEntries(Object.entries(IMPORTS).map(([name, source]) => [name, () => measureBundle(source)])),
};
