import type { AnimationClip } from '../clips/animation-clip';
import { linesOf } from '../clips/clip-lines';
import { exportGltf } from '../import/export-gltf';
import { kindOf } from '../import/file-kind';
import { readArguments, UsageError } from './command';
import { checkNotAnInput, JOB_HELP, JOB_OPTIONS, progressOf, readInput, writeOutput } from './job';
import { clearProgress, say } from './messages';
import { BUFFER_ENDINGS, readNamedFile, resourcesBeside } from './read-clips';
import { replaceFile } from './replace-file';

export const help = `Usage: tweenlane convert FILE [OPTIONS]

Saves a file's animation as a clip in JSON, or its several animations as a list of clips.
If OUT ends in .glb, saves them as glTF animations.

  --clip NAME        Save only this one
  --model MODEL      The .glb or .gltf whose copy gets the animations, or "none". Default: FILE, if it is a glTF
${JOB_HELP}`;

const OPTIONS = { ...JOB_OPTIONS, model: { type: 'string' } } as const;
const MODEL_ENDINGS = [...BUFFER_ENDINGS, '.png', '.jpg', '.jpeg', '.webp', '.avif', '.ktx2'];

interface Model {
  path: string;
  bytes: Uint8Array;
}

async function writeGlb(clips: AnimationClip[], output: string, model?: Model, isStrict?: boolean): Promise<void> {
  const files = model ? [model.path] : [];
  let warnings = 0;
  const glb = await exportGltf(clips, {
    model: model?.bytes,
    source: model?.path ?? output,
    resources: model && resourcesBeside(model.path, MODEL_ENDINGS, files),
    onWarning(message) {
      warnings++;
      say(`warning: ${message}`);
    },
  });
  await checkNotAnInput(output, files);
  if (isStrict && warnings) throw new Error(`${output}: not everything can be exported, and --strict is given`);
  await replaceFile(output, glb);
  clearProgress();
}

export async function run(args: string[]): Promise<void> {
  const { file, values } = readArguments(args, OPTIONS);
  const { output = '', model: path } = values;
  const isGlb = /\.glb$/i.test(output);
  if (path !== undefined && !isGlb) throw new UsageError('--model needs an --output that ends in .glb');
  const { clips, bytes } = await readInput(file, values, isGlb);
  if (!isGlb) return writeOutput(linesOf(clips, progressOf(values, 'writing')), values);
  let model: Model | undefined;
  if (path === undefined) model = kindOf(bytes) === 'gltf' ? { path: file!, bytes } : undefined;
  else if (path !== 'none') model = { path, bytes: await readNamedFile(path) };
  await writeGlb(clips, output, model, values.strict);
}
