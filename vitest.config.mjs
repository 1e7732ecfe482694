import { fileURLToPath } from 'node:url';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/chromium.mjs';
import { entries } from './scripts/entries.mjs';

// Tests import the public names, which resolve to the source or to dist/ as it was last built.
const aliasTo = (pathOf) =>
  Object.entries(entries).map(([name, entry]) => ({
    find: new RegExp(`^${name}$`),
    replacement: fileURLToPath(new URL(pathOf(entry), import.meta.url)),
  }));
const toSource = { alias: aliasTo(({ source }) => `src/${source}.ts`) };
const toBuild = { alias: aliasTo(({ file }) => `dist/${file}.js`) };

// NAME.test.ts runs in Node, NAME.browser.test.ts in Chromium, and NAME.both.test.ts in both.
// Many also run on the build, whose internal names are shortened.
export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        resolve: toSource,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/**/*.browser.test.ts'],
          execArgv: ['--expose-gc'],
          globalSetup: 'test/package/scratch-folder.ts',
        },
      },
      {
        extends: true,
        resolve: toSource,
        optimizeDeps: {
          include: [
            '@tweenjs/tween.js',
            'tween.js-23',
            'three/addons/libs/tween.module.js',
            'fast-check',
            'three',
            'pixi.js',
            '@gltf-transform/core',
            'meshoptimizer/decoder',
            'meshoptimizer/encoder',
            'yaml',
            'svg-pathdata',
            'react',
            'react/jsx-dev-runtime',
            'react-dom',
            'react-dom/client',
            'react-dom/server',
          ],
        },
        test: {
          name: 'chromium',
          include: ['test/**/*.{browser,both}.test.ts'],
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: launchOptions() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
      {
        extends: true,
        resolve: toBuild,
        test: {
          name: 'built',
          include: ['test/**/*.both.test.ts', 'test/{compat/createjs,interruptions,motion,plugins,timeline}/*.test.ts'],
          exclude: ['test/**/*.browser.test.ts'],
          execArgv: ['--expose-gc'],
          server: { deps: { external: [/\/dist\//] } },
        },
      },
    ],
  },
});
