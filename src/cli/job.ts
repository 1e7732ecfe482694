// What bake and convert share: clips come from one file, and text goes to another.
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { AnimationClip } from '../clips/animation-clip';
import { uniqueNames } from '../import/unique-names';
import { readMirror, UsageError } from './command';
import { causeOf, clearProgress, progress, say } from './messages';
import { readClips } from './read-clips';
import { replaceFile } from './replace-file';

export const JOB_OPTIONS = {
  clip: { type: 'string' },
  output: { type: 'string', short: 'o' },
  mirror: { type: 'string' },
  strict: { type: 'boolean' },
  quiet: { type: 'boolean', short: 'q' },
} as const;

export const JOB_HELP = `  -o, --output OUT   The file to write. Default: standard output
  --mirror z|x|none  The axis to reverse in a Unity clip. Default: z
  --strict           Fail if anything in FILE is left out
  -q, --quiet        Show no progress
  -h, --help         Show this

FILE is a saved clip (.json), a .gltf, a .glb or a Unity .anim.`;

interface JobValues {
  clip?: string;
  output?: string;
  mirror?: string;
  strict?: boolean;
  quiet?: boolean;
}

const PIECE_LENGTH = 65_536;

/** What `--clip` picks each by, since a file may have two of one name. */
function namesOf(clips: AnimationClip[]): string[] {
  return uniqueNames(clips.map(({ name }) => name));
}

export function listNames(clips: AnimationClip[]): string {
  return namesOf(clips)
    .map((name) => JSON.stringify(name))
    .join(', ');
}

export function progressOf({ quiet }: JobValues, label: string): (fraction: number) => void {
  return quiet ? () => {} : progress(label);
}

export async function checkNotAnInput(output: string, inputs: string[]): Promise<void> {
  const target = await stat(output, { bigint: true }).catch(() => undefined);
  for (const input of target ? inputs : []) {
    const read = await stat(input, { bigint: true }).catch(() => undefined);
    if (read?.dev === target!.dev && read.ino === target!.ino)
      throw new UsageError(`${output} is an input; write to another file`);
  }
}

/** The file's clips, or the one that `--clip` names. There is at least one. `bytes` are the file's. */
export async function readInput(
  file: string | undefined,
  values: JobValues,
  writesGlb = false,
): Promise<{ clips: AnimationClip[]; bytes: Uint8Array }> {
  if (!file) throw new UsageError('a FILE is needed');
  if (values.output === '') throw new UsageError('--output is empty; expected the name of a file');
  let warnings = 0;
  const { clips, files, bytes } = await readClips(file, {
    mirror: readMirror(values.mirror),
    onProgress: progressOf(values, 'reading'),
    onWarning(message) {
      warnings++;
      say(`warning: ${message}`);
    },
  });
  if (values.output) await checkNotAnInput(values.output, files);
  // One slip would otherwise replace a model with text that no loader reads.
  if (!writesGlb && /\.(glb|gltf|anim)$/i.test(values.output ?? '')) {
    throw new UsageError(
      `--output is ${values.output}, but glTF and Unity files are only read, apart from the .glb of "convert"; name a .json or .csv`,
    );
  }
  if (values.strict && warnings) throw new Error(`${file}: not all of it can be imported, and --strict is given`);
  if (!clips.length) throw new Error(`${file}: the file holds no animation`);
  if (values.clip === undefined) return { clips, bytes };
  const named = clips[namesOf(clips).indexOf(values.clip)];
  if (!named) throw new UsageError(`${file} has no clip "${values.clip}"; it has ${listNames(clips)}`);
  return { clips: [named], bytes };
}

function* inPieces(parts: Iterable<string>): Generator<string> {
  let piece = '';
  for (const part of parts) {
    piece += part;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

/** Takes `parts` no faster than they can be written. */
export async function writeOutput(parts: Iterable<string>, { output = '-' }: JobValues): Promise<void> {
  if (output !== '-') await replaceFile(output, inPieces(parts));
  else {
    await pipeline(inPieces(parts), process.stdout).catch((cause) => {
      // A reader such as `head` has all that it wants.
      if (cause.code !== 'EPIPE') throw new Error(`standard output can't be written: ${causeOf(cause)}`, { cause });
    });
  }
  clearProgress();
}
