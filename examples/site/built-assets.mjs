import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const MANIFEST = 'assets/manifest.json';

/** For the site in `folder`: gives the address of what Vite made of a file of examples/, from the site's root. */
export function builtAssets(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8'));
  return (path) => manifest[path].file;
}
