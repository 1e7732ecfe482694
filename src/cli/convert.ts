import { linesOf } from '../clips/clip-lines';
import { readArguments } from './command';
import { JOB_HELP, JOB_OPTIONS, progressOf, readInput, writeOutput } from './job';

export const help = `Usage: tweenlane convert FILE [OPTIONS]

Saves a file's animation as a clip in JSON, or its several animations as a list of clips.

  --clip NAME        Save only this one
${JOB_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { file, values } = readArguments(args, JOB_OPTIONS);
  const clips = await readInput(file, values);
  await writeOutput(linesOf(clips, progressOf(values, 'writing')), values);
}
