import { fileURLToPath } from 'node:url';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/chromium.mjs';
import { entries } from './scripts/entries.mjs';

// Tests import the public names, which resolve to the source.
const alias = Object.entries(entries).map(([name, { source }]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`src/${source}.ts`, import.meta.url)),
}));

// NAME.test.ts runs in Node, NAME.browser.test.ts in Chromium, and NAME.both.test.ts in both.
export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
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
        optimizeDeps: {
          include: [
            '@tweenjs/tween.js',
            'fast-check',
            'three',
            'pixi.js',
            '@gltf-transform/core',
            'meshoptimizer/decoder',
            'meshoptimizer/encoder',
            'yaml',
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
    ],
  },
});
