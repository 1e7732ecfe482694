import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';

/** Each makes a minified classic script of a file in `folder`, with no setting that tweenlane would need. */
export const bundlers = {
  async esbuild(folder, file, alias = {}) {
    const options = { absWorkingDir: folder, entryPoints: [file], alias, bundle: true, minify: true, write: false };
    const { outputFiles, warnings } = await esbuild.build(options);
    return { code: outputFiles[0].text, warnings };
  },

  async Vite(folder, file, alias = {}) {
    const warnings = [];
    const rolldownOptions = { input: join(folder, file), output: { format: 'iife' }, onwarn: (w) => warnings.push(w) };
    const build = { rolldownOptions, write: false };
    const { output } = await vite.build({
      root: folder,
      configFile: false,
      logLevel: 'error',
      resolve: { alias },
      build,
    });
    return { code: output[0].code, warnings };
  },

  async webpack(folder, file, alias = {}) {
    const stats = await promisify(webpack)({
      mode: 'production',
      context: folder,
      entry: `./${file}`,
      resolve: { alias },
      output: { path: join(folder, 'dist') },
      performance: false,
    });
    const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
    return { code: readFileSync(join(folder, 'dist/main.js'), 'utf8'), warnings: [...errors, ...warnings] };
  },
};
