import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** The kilobytes of a module with all that it imports. */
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

/** A suite that bundles each contender's imports, and compares them with the smallest of `peers`. */
export const sizeSuite = (description, imports, peers) => ({
  description,
  hosts: ['node'],
  columns: [
    { title: 'minified kB', figure: 'minified' },
    { title: 'gzipped kB', figure: 'gzipped' },
    { title: 'ratio', figure: 'gzipped', baseline: peers },
  ],
  contenders: Object.fromEntries(Object.entries(imports).map(([name, source]) => [name, () => measureBundle(source)])),
});
