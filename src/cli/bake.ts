import { readArguments, readChoice, UsageError } from './command';
import { FrameTable } from './frame-table';
import { JOB_HELP, JOB_OPTIONS, listNames, progressOf, readInput, writeOutput } from './job';

export const help = `Usage: tweenlane bake FILE [OPTIONS]

Writes a clip's value at every frame, from its start to its end. Times are milliseconds.

  --clip NAME        Which clip, if FILE has several
  --fps NUMBER       Frames a second, such as 29.97 or 30000/1001. Default: 60
  --format csv|json  Default: json if OUT ends in .json, else csv
${JOB_HELP}`;

function readFps(text: string): number {
  const [, frames, seconds = 1] = /^([\d.e]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const fps = +frames / +seconds;
  if (!(fps > 0 && fps < Infinity)) throw new UsageError(`--fps is "${text}"; expected a number above 0`);
  return fps;
}

export async function run(args: string[]): Promise<void> {
  const { file, values } = readArguments(args, { ...JOB_OPTIONS, fps: { type: 'string' }, format: { type: 'string' } });
  const fps = readFps(values.fps ?? '60');
  const implied = /\.json$/i.test(values.output ?? '') ? 'json' : 'csv';
  const format = readChoice(values.format ?? implied, '--format', ['csv', 'json']);
  const { clips } = await readInput(file, values);
  if (clips.length > 1) throw new UsageError(`${file} has several clips; pick one with --clip: ${listNames(clips)}`);
  await writeOutput(new FrameTable(clips[0], fps, progressOf(values, 'baking'))[format](), values);
}
