// Uses dist/ as it was last built.
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { entries } from '../../scripts/entries.mjs';
import { PROJECT } from '../package/installed-package';

/** The file readers' libraries that a bundler meets on its way through an entry. */
async function librariesOf(entry) {
  const stdin = { contents: `export * from '${entry}';`, resolveDir: PROJECT };
  const { metafile } = await build({
    stdin,
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
    tsconfigRaw: {},
  });
  const files = Object.keys(metafile.inputs).join('\n');
  return ['gltf-transform', 'meshoptimizer', 'yaml'].filter((name) =>
    new RegExp(`(node_modules|dist/lib)/@?${name}`).test(files),
  );
}

test.each(Object.keys(entries))(
  'a browser bundle of %s holds the libraries only if it is the importers',
  async (entry) => {
    expect(await librariesOf(entry)).toHaveLength(entry === 'tweenlane/import' ? 3 : 0);
  },
);
