import { buildSync } from 'esbuild';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { allAreRequired, firefoxHost, missingMessage } from '../../scripts/hosts.mjs';

const SCRIPT = `
  import { animate } from '../../src/dom';
  import { onScroll } from '../../src/scroll';
  onScroll(animate('#dot', { x: 300 }), { pin: '#pinned', end: '+=3000', scrub: true });
  const last = onScroll({ trigger: '#last', start: 'top top' });
  window.onScroll = onScroll;
  const box = (id) => document.getElementById(id).getBoundingClientRect();
  window.state = () => [scrollY, box('pinned').top, box('dot').left, last.start].map((n) => Math.round(n) + 0);`;
const PAGE = `<!doctype html><body style="margin: 0">
  <div style="height: 1000px"></div>
  <section id="pinned"><div id="dot" style="width: 10px; height: 100px"></div></section>
  <img style="display: block"><div id="last" style="height: 2000px"></div><script src="/script.js"></script>`;
const IMAGE = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="70"/>';

let server;
beforeAll(async () => {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const [{ text }] = buildSync({ stdin: { contents: SCRIPT, resolveDir }, bundle: true, write: false }).outputFiles;
  server = createServer(({ url }, response) => {
    const isScript = url === '/script.js';
    response
      .writeHead(200, { 'Content-Type': `text/${isScript ? 'javascript' : 'html'}; charset=utf-8` })
      .end(isScript ? text : PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => server.close());

async function visit(browser) {
  try {
    const page = await browser.newPage();
    const errors = [];
    const address = `http://127.0.0.1:${server.address().port}/`;
    const expectState = (...state) => expect.poll(() => page.evaluate('state()'), { timeout: 30_000 }).toEqual(state);
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(address);
    await expectState(0, 1000, 0, 4100);
    await page.evaluate('scrollTo(0, 3500)');
    await expectState(3500, 0, 250, 4100);
    await page.reload();
    await expectState(3500, 0, 250, 4100);
    await page.evaluate((src) => void (document.querySelector('img').src = src), IMAGE);
    await expectState(3500, 0, 250, 4170);
    await page.goto(`${address}other#last`);
    await expectState(4100, -100, 300, 4100);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}

test('a pinned page is right after a reload, a late image and a link to an anchor', async () =>
  visit(await launchChromium()));

test('a pinned column leaves its neighbour on the same line of a dense screen', async ({ onTestFinished }) => {
  const browser = await launchChromium(['--force-device-scale-factor=2']);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: null });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const tops = await page.evaluate(() => {
    const columns = '<div style="width: 50%">Column</div>'.repeat(2);
    document.body.insertAdjacentHTML(
      'afterbegin',
      `<main style="display: flex; flex-wrap: wrap; width: 400px">${columns}</main>`,
    );
    const both = [...document.querySelector('main').children];
    window.onScroll({ pin: both[0], end: '+=300' }).refresh();
    return both.map((column) => column.getBoundingClientRect().top);
  });
  expect(tops).toEqual([0, 0]);
});

test('a pinned page is right in Firefox', async ({ skip }) => {
  const executablePath = firefoxHost.find();
  if (!executablePath && allAreRequired) throw new Error(missingMessage(firefoxHost));
  if (!executablePath) skip(missingMessage(firefoxHost));
  await visit(await puppeteer.launch({ browser: 'firefox', executablePath }));
});
