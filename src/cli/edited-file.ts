import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { linesOf } from '../clips/clip-lines';
import type { AnimationClip } from '../clips/animation-clip';
import type { ServedFile } from '../editor/files/protocol';
import { kindOf, linkedUris, savedNameOf, type FileKind } from '../import/file-kind';
import { unescaped } from '../import/gltf-buffers';
import type { UnityAnimOptions } from '../import/unity-anim';
import { UsageError } from './command';
import { checkNotAnInput } from './job';
import { causeOf } from './messages';
import { locate, readClips, readNamedFile } from './read-clips';
import { replaceFile } from './replace-file';

type Mirror = UnityAnimOptions['mirror'];

interface Original {
  path: string;
  kind: FileKind;
  /** It, and the files that it names. */
  files: string[];
}

const hashOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

const read = (path: string): Promise<Uint8Array> => readNamedFile(path, false);

async function inspect(path: string, mirror: Mirror): Promise<Original> {
  const bytes = await read(path);
  const { files } = await readClips(path, { mirror, onWarning() {} });
  return { path, kind: kindOf(bytes), files };
}

function freeName(): string {
  let name = 'clip.json';
  for (let number = 2; existsSync(name); number++) name = `clip-${number}.json`;
  return name;
}

/** The one file that the editor may write, and the original that its clips come from until it exists. */
export class EditedFile {
  /** The same on every run, so that its unsaved edits are found again. */
  readonly id: string;
  private lastSave: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly path: string,
    private readonly original: Original | undefined,
    private readonly mirror: Mirror,
  ) {
    this.id = hashOf(path).slice(0, 20);
  }

  static async open(file: string | undefined, output: string | undefined, mirror: Mirror): Promise<EditedFile> {
    const isNew = file === undefined || (!output && /\.json$/i.test(file) && !existsSync(file));
    const input = isNew ? undefined : await inspect(file, mirror);
    const original = input?.kind === 'clips' && !output ? undefined : input;
    const name = output ?? (original ? savedNameOf(original.path) : (file ?? freeName()));
    await checkNotAnInput(name, original?.files ?? []);
    if (name !== file && existsSync(name) && (await inspect(name, mirror)).kind !== 'clips') {
      throw new UsageError(`${name} holds no saved clips; write to another file`);
    }
    const folder = await realpath(dirname(name)).catch((cause) => {
      throw new Error(`${name}: can't be written: ${causeOf(cause)}`, { cause });
    });
    return new EditedFile(join(folder, basename(name)), original, mirror);
  }

  async load(): Promise<ServedFile> {
    const { path, original, mirror } = this;
    // Taken first: a change between the two reads then shows as a conflict, and not as agreement.
    const version = await this.version();
    const source = version === 'none' ? original?.path : path;
    const warnings: string[] = [];
    const clips = source ? (await readClips(source, { mirror, onWarning: (text) => warnings.push(text) })).clips : [];
    return {
      ...{ path, version, warnings, clips: clips.map((clip) => clip.toJSON()) },
      originalName: original && basename(original.path),
      modelName: original?.kind === 'gltf' ? basename(original.path) : undefined,
    };
  }

  /** The glTF, or with `uri` a file that it names. No other file is given out. */
  async model(uri: string | null): Promise<Uint8Array | undefined> {
    if (this.original?.kind !== 'gltf') return undefined;
    const { path } = this.original;
    const bytes = await read(path);
    if (uri === null) return bytes;
    if (!(await linkedUris(bytes, path)).includes(uri)) return undefined;
    return locate(unescaped(uri), await realpath(dirname(path)))
      .then(read)
      .catch(() => undefined);
  }

  /** Writes only if the file still has the version `expected`, or is gone. Gives the version that it then has. */
  save(clips: AnimationClip[], expected: string): Promise<{ isSaved: boolean; version: string }> {
    const saving = this.lastSave.then(async () => {
      const text = [...linesOf(clips)].join('');
      await checkNotAnInput(this.path, this.original?.files ?? []);
      const version = await this.version();
      if (version !== expected && version !== 'none') return { isSaved: false, version };
      await replaceFile(this.path, text);
      return { isSaved: true, version: hashOf(text) };
    });
    this.lastSave = saving.catch(() => {});
    return saving;
  }

  private async version(): Promise<string> {
    return existsSync(this.path) ? hashOf(await read(this.path)) : 'none';
  }
}
