import type { AnimationClip } from '../clips/animation-clip';
import { isDiscrete, widthOfTrack, type Track } from '../clips/clip-data';
import { Sampler } from '../clips/sampler';
import { uniqueNames } from '../import/unique-names';

const MAX_NUMBERS = 10_000_000_000;
/** Numbers become text faster as a list than one by one. */
const FRAMES_AT_ONCE = 1024;

function columnsOf(track: Track): string[] {
  const { path, type } = track;
  if (type === 'number' || isDiscrete(type)) return [path];
  const width = widthOfTrack(track);
  const axes = type === 'color' ? 'rgba' : width > 4 || path.endsWith('morphTargetInfluences') ? '' : 'xyzw';
  return Array.from({ length: width }, (_, index) => `${path}.${axes[index] ?? index}`);
}

function rootTracks({ rootMotion }: AnimationClip): Track[] {
  if (!rootMotion) return [];
  const { times, positions, angles } = rootMotion;
  return [
    { path: 'rootMotion', type: 'vector', interpolation: 'linear', times, values: positions },
    { path: 'rootMotion.angle', type: 'number', interpolation: 'linear', times, values: angles },
  ];
}

/** A spreadsheet would run a cell that starts like a formula; an apostrophe keeps it text. */
function csvCell(name: string): string {
  const text = /^[\s=+\-@＝＋－＠]/.test(name) ? `'${name}` : name;
  // Where a semicolon or a tab parts the cells, one in a name would start another, quoted or not.
  const safe = text.replace(/([;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** A clip's numbers at every frame, both ends included, as text that is made only as it is taken. */
export class FrameTable {
  private readonly tracks: Track[];
  /** `time`, and then one for each number of a sample. */
  private readonly names: string[];
  private readonly count: number;

  constructor(
    private readonly clip: AnimationClip,
    private readonly fps: number,
    private readonly report: (fraction: number) => void,
  ) {
    this.tracks = [...clip.tracks, ...rootTracks(clip)];
    this.names = uniqueNames(['time', ...this.tracks.flatMap(columnsOf)]);
    // A duration that was stored in 32 bits may end a hair after its last frame.
    const frames = (clip.duration * fps) / 1000;
    this.count = 1 + Math.ceil(frames - Math.min(frames * 2e-7, 0.1));
    if (this.count * this.names.length > MAX_NUMBERS) {
      throw new RangeError(`${clip.duration} ms at ${fps} frames a second make more than ${MAX_NUMBERS} numbers`);
    }
  }

  *csv(): Generator<string> {
    yield `${this.names.map(csvCell).join(',')}\n`;
    const sampler = new Sampler(this.tracks);
    const row = new Float64Array(this.names.length);
    const sample = row.subarray(1);
    for (let frame = 0; frame < this.count; frame++) {
      sampler.sample((row[0] = this.timeOf(frame)), sample);
      yield `${row.join(',')}\n`;
      if (frame % 16 === 0) this.report(frame / this.count);
    }
  }

  /** Laid out as the result of `bake()`. Sampling a track once for each of its columns keeps memory flat. */
  *json(): Generator<string> {
    const { name, duration, events } = this.clip;
    yield `${JSON.stringify({ name, duration, fps: this.fps, events }).slice(0, -1)},\n"times":`;
    yield* this.list(0, (time) => time);
    yield ',\n"columns":{';
    let column = 1;
    for (const track of this.tracks) {
      const sampler = new Sampler([track]);
      const sample = new Float64Array(sampler.width);
      for (let at = 0; at < sample.length; at++, column++) {
        yield `${column > 1 ? ',' : ''}\n  ${JSON.stringify(this.names[column])}:`;
        yield* this.list(column, (time) => sampler.sample(time, sample)[at]);
      }
    }
    yield '\n}}\n';
  }

  private *list(column: number, valueAt: (time: number) => number): Generator<string> {
    for (let first = 0; first < this.count; first += FRAMES_AT_ONCE) {
      const end = Math.min(first + FRAMES_AT_ONCE, this.count);
      const values: number[] = [];
      for (let frame = first; frame < end; frame++) values.push(valueAt(this.timeOf(frame)));
      yield (first ? ',' : '[') + JSON.stringify(values).slice(1, -1);
      this.report((column + first / this.count) / this.names.length);
    }
    yield ']';
  }

  private timeOf(frame: number): number {
    return frame === this.count - 1 ? this.clip.duration : (frame * 1000) / this.fps;
  }
}
