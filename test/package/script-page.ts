import { once } from 'node:events';
import { createServer } from 'node:http';

/** Opens a page of classic scripts under a Content Security Policy; returns its `result` and its uncaught errors. */
export async function runScriptPage(browser, policy, scripts) {
  const html = `<!doctype html>${scripts.map((_, i) => `<script src="/${i}"></script>`).join('')}`;
  const server = createServer(({ url }, response) => {
    const type = url === '/' ? 'text/html' : 'text/javascript';
    response.writeHead(200, { 'Content-Type': type, 'Content-Security-Policy': policy });
    response.end(url === '/' ? html : scripts[url.slice(1)]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage();
  try {
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return { result: await page.evaluate(() => globalThis.result), errors };
  } finally {
    await page.close();
    server.close();
  }
}
