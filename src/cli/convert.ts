import type { AnimationClip } from '../clips/animation-clip';
import { readArguments } from './command';
import { JOB_HELP, JOB_OPTIONS, progressOf, readInput, writeOutput } from './job';

export const help = `Usage: tweenlane convert FILE [OPTIONS]

Saves a file's animation as a clip in JSON, or its several animations as a list of clips.

  --clip NAME        Save only this one
${JOB_HELP}`;

/** Each track has a line of its own, so that version control shows which ones changed. */
function* linesOf(clips: AnimationClip[], report: (fraction: number) => void): Generator<string> {
  if (clips.length > 1) yield '[\n';
  for (const [index, clip] of clips.entries()) {
    const { tracks, ...head } = clip.toJSON();
    yield `${JSON.stringify(head).slice(0, -1)},"tracks":[\n`;
    for (const [at, track] of tracks.entries()) {
      yield `  ${JSON.stringify(track)}${at < tracks.length - 1 ? ',' : ''}\n`;
      report((index + at / tracks.length) / clips.length);
    }
    yield index < clips.length - 1 ? ']},\n' : ']}\n';
  }
  if (clips.length > 1) yield ']\n';
}

export async function run(args: string[]): Promise<void> {
  const { file, values } = readArguments(args, JOB_OPTIONS);
  const clips = await readInput(file, values);
  await writeOutput(linesOf(clips, progressOf(values, 'writing')), values);
}
