import { chromium } from 'playwright';
import { findProgram } from './programs.mjs';

/** The browser for tests and benchmarks: $CHROMIUM_PATH, one on the PATH, or Playwright's own. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM_PATH ?? findProgram(names, [chromium.executablePath()]);
}

export function launchOptions(args = []) {
  return { executablePath: findChromium(), args: ['--disable-quic', '--enable-unsafe-swiftshader', ...args] };
}

export const launchChromium = (args) => chromium.launch(launchOptions(args));
