import { findProgram } from './programs.mjs';

const host = (name, debianPackage, variable, names, paths) => ({
  name,
  debianPackage,
  variable,
  find: () => process.env[variable] ?? findProgram(names, paths),
});

export const firefoxHost = host(
  'Firefox',
  'firefox-esr',
  'FIREFOX_PATH',
  ['firefox-esr', 'firefox'],
  ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
);

export const jscHost = host(
  'JavaScriptCore',
  'libjavascriptcoregtk-4.0-bin',
  'JSC_PATH',
  ['jsc'],
  ['/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc'],
);

/** CI sets this, so that a missing host fails there. Elsewhere its tests are skipped. */
export const allAreRequired = Boolean(process.env.REQUIRE_ALL_HOSTS);

export const missingMessage = ({ name, debianPackage, variable }) =>
  `${name} is missing: install it (on Debian, ${debianPackage}) or set ${variable}`;
