import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { folders } from './folders.mjs';

// @gltf-transform/core imports node:fs, which stops a bundler for browsers, so only the part that is used is shipped.
const GLTF_CHUNK = 'gltf-transform';
const LICENCES = ['@gltf-transform/core/LICENSE.md', 'property-graph/LICENSE', 'svg-pathdata/LICENSE'];

// All of these load together, and V8 treats a name as a constant only inside its own file: a tenth of a tween's start.
const ENGINE_FOLDERS = folders.slice(folders.indexOf('time'), folders.indexOf('bake') + 1);

/** The notices of the packages that are built into a file of dist/. */
export function licencesIn({ moduleIds }) {
  return LICENCES.filter((file) => moduleIds.some((id) => id.includes(join('node_modules', dirname(file)))))
    .map((file) => `/*! ${dirname(file)}\n${readFileSync(`node_modules/${file}`)}*/`)
    .join('\n');
}

/** What a file of dist/ begins with. Rollup drops directives, so the one for React's server components is put here. */
export function bannerOf(chunk) {
  if (chunk.name === 'react') return "'use client';";
  return licencesIn(chunk);
}

/**
 * Names the file of dist/lib/ that a compiled module goes into: mostly one for each folder of src/. Node pays for every
 * file that it imports, and users' bundlers still drop what they don't reach, since no module does anything on load.
 */
export function chunkOf(id) {
  if (/node_modules.(@gltf-transform|property-graph)/.test(id)) return GLTF_CHUNK;
  const [root, folder, dropIn] = relative(resolve('build/js'), dirname(id)).split(sep);
  if (root === 'assembly') return 'core';
  if (root !== 'src' || !folder || folder === 'cli' || basename(id) === 'index.js') return undefined;
  // The hooks stay in their entry, under its directive.
  if (folder === 'react') return undefined;
  // Static fields keep a drop-in's classes in every bundle, and some programs only want its eases.
  if (folder === 'compat') return (dropIn ?? folder) + (/^eas(e|ing)\.js$/.test(basename(id)) ? '-eases' : '');
  // Each reader brings a dependency of its own, which bundlers can't drop from a file that they keep.
  if (folder === 'import' && /^(export-|glb-)/.test(basename(id))) return 'gltf';
  if (folder === 'import') return /^(gltf|unity|import-clips)/.exec(basename(id))?.[0] ?? 'import';
  return ENGINE_FOLDERS.includes(folder) ? 'engine' : folder;
}
