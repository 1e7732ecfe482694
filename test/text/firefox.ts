import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { firefoxHost } from '../../scripts/hosts.mjs';
import { hostPath } from '../package/host-path';

/** Runs `work` on an empty page in Firefox, and gives it the names of one entry. */
export async function inFirefox(entry, skip, work) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: hostPath(firefoxHost, skip) });
  try {
    const options = { entryPoints: [`src/${entry}/index.ts`], bundle: true, globalName: 'entry' };
    const page = await browser.newPage();
    await page.addScriptTag({ content: buildSync({ ...options, write: false }).outputFiles[0].text });
    return await page.evaluate(`(${work})(entry)`);
  } finally {
    await browser.close();
  }
}
