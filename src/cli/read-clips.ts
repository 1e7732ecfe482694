import { createReadStream } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { AnimationClip } from '../clips/animation-clip';
import { isGlb } from '../import/gltf-file';
import { importClips } from '../import/import-clips';
import { IMPORT_LIMITS } from '../import/input';
import type { UnityAnimOptions } from '../import/unity-anim';
import { causeOf } from './messages';

/** The endings that the specification names. */
export const BUFFER_ENDINGS = ['.bin', '.glbin', '.glbuf'];

/** Reads a file or a pipe, and stops as soon as it is known to be too large for its kind. */
async function readInPieces(path: string, size: number): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    pieces.push(piece);
    length += piece.length;
    const limit = isGlb(pieces[0]) ? IMPORT_LIMITS.binaryBytes : IMPORT_LIMITS.textBytes;
    if (Math.max(length, size) > limit) throw new Error(`it is larger than the limit of ${limit} bytes`);
  }
  return Buffer.concat(pieces);
}

async function readBytes(path: string, allowPipe: boolean): Promise<Uint8Array> {
  const stats = await stat(path);
  if (stats.isDirectory()) throw new Error('it is a folder');
  if (allowPipe) return readInPieces(path, stats.size);
  if (!stats.isFile()) throw new Error('it is not an ordinary file');
  const limit = IMPORT_LIMITS.binaryBytes;
  if (stats.size > limit) throw new Error(`it has ${stats.size} bytes; the limit is ${limit}`);
  return readFile(path);
}

/** Where a file that a glTF names really is. A file from a stranger must not be able to read any other. */
export async function locate(name: string, folder: string): Promise<string> {
  const advice = 'put it beside the file, and change the uri';
  const inside = (path: string): string => {
    const way = relative(folder, path);
    if (way.split(sep)[0] === '..' || isAbsolute(way)) throw new Error(`it leads out of the file's folder; ${advice}`);
    return path;
  };
  if (/^[a-z][a-z\d+.-]+:/i.test(name)) throw new Error(`it is a URL, and nothing is fetched; ${advice}`);
  // Exporters on Windows write backslashes.
  return inside(await realpath(inside(resolve(folder, name.replaceAll('\\', '/')))));
}

/** Reads a file that the command line names. One that is read more than once can't be a pipe. */
export function readNamedFile(file: string, allowPipe = true): Promise<Uint8Array> {
  return readBytes(file, allowPipe).catch((cause) => {
    throw new Error(`${file}: can't be read: ${causeOf(cause)}`, { cause });
  });
}

/** Reads the files that a glTF names, if they have one of `endings`, and adds their paths to `files`. */
export function resourcesBeside(
  file: string,
  endings: string[],
  files: string[],
): (name: string) => Promise<Uint8Array> {
  return async (name) => {
    try {
      const path = await locate(name, await realpath(dirname(file)));
      // The folder may be Downloads, or the home folder.
      if (!endings.some((ending) => path.toLowerCase().endsWith(ending)))
        throw new Error(`only files that end in ${endings.slice(0, -1).join(', ')} or ${endings.at(-1)} are read`);
      files.push(path);
      return await readBytes(path, false);
    } catch (cause) {
      throw new Error(causeOf(cause), { cause });
    }
  };
}

/** Reads a file of any supported kind. `files` are all that were read: it, and the buffers of a glTF's animations. */
export async function readClips(
  file: string,
  options: UnityAnimOptions = {},
): Promise<{ clips: AnimationClip[]; files: string[]; bytes: Uint8Array }> {
  const files = [file];
  const bytes = await readNamedFile(file);
  const resources = resourcesBeside(file, BUFFER_ENDINGS, files);
  return { clips: await importClips(bytes, { source: file, ...options, resources }), files, bytes };
}
