import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { dts } from 'rollup-plugin-dts';
import { bannerOf, chunkOf, licencesIn } from './scripts/chunks.mjs';
import { commonjsEntries, commonjsScript } from './scripts/commonjs.mjs';
import { entries } from './scripts/entries.mjs';

const compiled = (path, extension) => `build/js/src/${path}.${extension}`;
const inputs = (extension) =>
  Object.fromEntries(Object.values(entries).map(({ file, source }) => [file, compiled(source, extension)]));

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = [
  /^node:/,
  ...Object.keys({ ...dependencies, ...peerDependencies }).map((name) => new RegExp(`^${name}(/|$)`)),
];

/** The builds for `<script>`: each module under src/, and its name under dist/. */
const scripts = { index: 'tweenlane', 'with-dom': 'tweenlane-dom', 'with-web': 'tweenlane-web' };

const emitCore = {
  name: 'emit-core',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'core.wasm', source: readFileSync('build/core.wasm') });
  },
};

export default [
  {
    input: { ...inputs('js'), cli: compiled('cli/main', 'js') },
    external,
    output: {
      dir: 'dist',
      chunkFileNames: 'lib/[name].js',
      manualChunks: chunkOf,
      banner: bannerOf,
      onlyExplicitManualChunks: true,
      hoistTransitiveImports: false,
      minifyInternalExports: false,
    },
    plugins: [nodeResolve(), emitCore],
  },
  {
    input: inputs('d.ts'),
    external,
    output: {
      dir: 'dist',
      entryFileNames: '[name].d.cts',
      chunkFileNames: ({ name }) => `types/${name.replace(/\.d$/, '')}.d.cts`,
      minifyInternalExports: false,
    },
    plugins: [dts(), commonjsEntries],
  },
  ...Object.entries(scripts).map(([source, file]) => ({
    input: compiled(source, 'js'),
    output: { file: `dist/${file}.min.js`, format: 'iife', name: 'tweenlane', banner: licencesIn },
    plugins: [nodeResolve(), terser()],
  })),
  ...[entries['tweenlane/tween.js'], entries['tweenlane/tween.js/v23']].map(({ source, file }) => ({
    input: compiled(source, 'js'),
    output: { file: `dist/tweenlane-${file}.min.js`, format: 'iife', name: 'TWEEN', exports: 'named' },
    plugins: [terser()],
  })),
  {
    input: compiled('compat/createjs/script', 'js'),
    output: { file: 'dist/tweenlane-createjs.min.js', format: 'iife' },
    plugins: [terser(), commonjsScript('tweenlane-createjs.min')],
  },
];
