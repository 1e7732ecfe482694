import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { AnimationClip } from '../clips/animation-clip';
import { importClips } from '../import/import-clips';
import { IMPORT_LIMITS } from '../import/input';
import type { UnityAnimOptions } from '../import/unity-anim';
import { causeOf } from './messages';

export async function readBytes(path: string, allowPipe: boolean): Promise<Uint8Array> {
  const stats = await stat(path);
  if (!stats.isFile() && !(allowPipe && stats.isFIFO())) {
    throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  }
  const limit = IMPORT_LIMITS.binaryBytes;
  if (stats.size > limit) throw new Error(`it has ${stats.size} bytes; the limit is ${limit}`);
  return readFile(path);
}

/** Where a file that a glTF names really is. A file from a stranger must not be able to read any other. */
export async function locate(name: string, folder: string): Promise<string> {
  const inside = (path: string): string => {
    const way = relative(folder, path);
    if (way.split(sep)[0] !== '..' && !isAbsolute(way)) return path;
    throw new Error("it leads out of the file's folder; put it beside the file, and change the uri");
  };
  if (/^[a-z][a-z\d+.-]+:/i.test(name))
    throw new Error('it is a URL, and nothing is fetched; put it beside the file, and change the uri');
  // Exporters on Windows write backslashes.
  return inside(await realpath(inside(resolve(folder, name.replaceAll('\\', '/')))));
}

/** Reads a file of any supported kind. `files` are all that were read: it, and the buffers of a glTF's animations. */
export async function readClips(
  file: string,
  options: UnityAnimOptions = {},
): Promise<{ clips: AnimationClip[]; files: string[] }> {
  const files = [file];
  const bytes = await readBytes(file, true).catch((cause) => {
    throw new Error(`${file}: can't be read: ${causeOf(cause)}`, { cause });
  });
  async function resources(name: string): Promise<Uint8Array> {
    try {
      const path = await locate(name, await realpath(dirname(file)));
      files.push(path);
      return await readBytes(path, false);
    } catch (cause) {
      throw new Error(causeOf(cause), { cause });
    }
  }
  return { clips: await importClips(bytes, { source: file, ...options, resources }), files };
}
