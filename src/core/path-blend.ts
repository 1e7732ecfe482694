import { clamp } from './clamp';
import { pathsPart } from './generated/wasm';
import { allocate, f64, kernelsOf, release } from './heap';

/** Two numbers with their signs and points, a letter, a space and a `Z`. */
const BYTES_PER_POINT = 24;
const CLOSES = 0x80;

let decoder: TextDecoder | undefined;
let memory: Uint8Array | undefined;

/** Points that go from one place to another, which the core blends and prints as SVG path data. */
export class PathBlend {
  private ends: Float64Array;
  private letters: Uint8Array;
  private count = 0;

  constructor(
    capacity: number,
    private readonly decimals: number,
  ) {
    this.ends = new Float64Array(4 * capacity);
    this.letters = new Uint8Array(capacity);
  }

  /** Adds the point whose x is at `index` in both lists. `letter` is its command, or a space. */
  add(letter: string, from: readonly number[], to: readonly number[], index: number): void {
    const { ends } = this;
    const at = 4 * this.count;
    ends[at] = from[index];
    ends[at + 1] = from[index + 1];
    ends[at + 2] = to[index];
    ends[at + 3] = to[index + 1];
    this.letters[this.count++] = letter.charCodeAt(0);
  }

  close(): void {
    this.letters[this.count - 1] |= CLOSES;
  }

  /** Nothing may be added after the first call. */
  print(share: number): string {
    const { count } = this;
    if (!count) return '';
    if (count < this.letters.length) {
      this.ends = this.ends.slice(0, 4 * count);
      this.letters = this.letters.slice(0, count);
    }
    // Copying is cheap beside printing, and leaves nothing in the core to be freed.
    const bytes = (32 + 1 + BYTES_PER_POINT) * count;
    const ends = allocate(bytes + 8);
    const letters = ends + 32 * count;
    const output = letters + count;
    // A view is emptied when the memory grows.
    if (!memory?.length) memory = new Uint8Array(f64.buffer);
    f64.set(this.ends, ends / 8);
    memory.set(this.letters, letters);
    const end = kernelsOf(pathsPart).printPath(ends, letters, count, share, this.decimals, output);
    release(ends, bytes + 8);
    return (decoder ??= new TextDecoder()).decode(memory.subarray(output, end));
  }
}

/** Five digits of the shapes' size, and hundredths at least, as far as the core's eight digits allow. */
export function decimalsFor(lists: (readonly number[])[]): number {
  let size = 0;
  let reach = 0;
  for (const points of lists) {
    for (let i = 0; i < points.length; i++) {
      size = Math.max(size, Math.abs(points[i] - points[i & 1]));
      reach = Math.max(reach, Math.abs(points[i]));
    }
  }
  const wanted = Math.max(2, 4 - Math.floor(Math.log10(size)));
  return clamp(Math.min(wanted, Math.floor(Math.log10(2e7 / reach))), 7);
}
