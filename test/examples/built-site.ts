import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { inject } from 'vitest';

/** The folder of what Vite builds from dist/: all but the manual and the reference. It is built once for the whole run. */
export async function builtGallery() {
  const shared = join(inject('scratch'), 'site');
  if (existsSync(shared)) return shared;
  const outDir = mkdtempSync(`${shared}-`);
  await build({ root: 'examples', logLevel: 'error', build: { outDir } });
  try {
    renameSync(outDir, shared);
  } catch (error) {
    // Another test file may have been quicker.
    if (!existsSync(shared)) throw error;
  }
  return shared;
}

/** The same folder, with the manual, the reference and the search index added. */
export async function builtSite() {
  const folder = await builtGallery();
  await promisify(execFile)(process.execPath, ['examples/site/docs/build.mjs', folder]);
  return folder;
}
