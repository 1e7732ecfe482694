import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchChromium } from '../../scripts/chromium.mjs';
import { timeoutMs, V8_FLAGS } from './process-settings.mjs';

const ROOT = new URL('../../', import.meta.url);
/** Isolation makes `performance.now()` tick every 5 µs, not every 100. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** Each `import()` becomes a file of its own, so a case loads only its own library. */
async function bundle(suite) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { default as suite } from ${JSON.stringify(fileURLToPath(suite.url))};
        export { runCase } from './chromium-case.mjs';`,
      resolveDir: import.meta.dirname,
    },
    entryNames: 'case',
    outdir: 'bundle',
    bundle: true,
    splitting: true,
    format: 'esm',
    write: false,
    // The project's own tsconfig.json would lead `tweenlane` to the source, and not to the built package.
    tsconfigRaw: {},
  });
  return new Map(outputFiles.map(({ path, contents }) => [`/${basename(path)}`, contents]));
}

/** Serves an empty page, the bundle, and the classic scripts of dist/ and node_modules/. */
async function serve(files) {
  const server = createServer(async ({ url }, response) => {
    const send = (type, body) => response.writeHead(200, { ...ISOLATION, 'Content-Type': type }).end(body);
    if (url === '/') return send('text/html', '<!doctype html><meta charset="utf-8">');
    const isScript = /^\/(dist|node_modules)(\/[\w@][\w.-]*)+\.js$/.test(url);
    const body = isScript ? await readFile(new URL(`.${url}`, ROOT)).catch(() => undefined) : files.get(url);
    if (body) send('text/javascript', body);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Runs each case of a suite in a new browser process. */
export async function startChromiumHost(suite) {
  const server = await serve(await bundle(suite));
  return {
    version: 'Chromium',
    async run(job) {
      const browser = await launchChromium([`--js-flags=${V8_FLAGS.join(' ')}`]);
      const watchdog = setTimeout(() => browser.close({ reason: 'the case timed out' }), timeoutMs(job.seconds));
      try {
        this.version = `Chromium ${browser.version()}`;
        const page = await browser.newPage();
        const session = await page.context().newCDPSession(page);
        await page.exposeFunction('inspect', (method, parameters) => session.send(method, parameters));
        page.on('console', (message) => message.type() === 'log' && console.error(message.text()));
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        return await page.evaluate(async (job) => {
          const { suite, runCase } = await import('/case.js');
          return runCase(suite, job);
        }, job);
      } finally {
        clearTimeout(watchdog);
        await browser.close();
      }
    },
    close: () => server.close(),
  };
}
