import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

/** The browser for tests and benchmarks: $CHROMIUM_PATH, one on the PATH, or Playwright's own. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM_PATH ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(args = []) {
  return { executablePath: findChromium(), args: ['--disable-quic', '--enable-unsafe-swiftshader', ...args] };
}

export const launchChromium = (args) => chromium.launch(launchOptions(args));
