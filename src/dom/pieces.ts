// A blend is put together from text that stays and pieces that move.

/** Two values with the same text around their numbers. */
export interface Blend {
  readonly from: number[];
  readonly to: number[];
  /** `guarded` puts each number in `calc()`, where the browser clamps what is out of range and doesn't drop it. */
  print(numbers: readonly number[], guarded?: boolean): string;
}

/** Prints the piece whose numbers begin at `at`. */
export type Printer = (numbers: readonly number[], at: number, guarded: boolean) => string;
export type Piece = [from: number[], to: number[], print: Printer];

/** What can't blend, in a value whose other parts do, changes half-way. */
export function flip(start: string, end: string): Piece {
  return [[0], [1], (numbers, at) => (numbers[at] < 0.5 ? start : end)];
}

/** The blend that prints these one after another. */
export function join(pieces: (string | Piece)[]): Blend {
  const from: number[] = [];
  const to: number[] = [];
  const printers: Printer[] = [];
  const offsets: number[] = [];
  const texts = [''];
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      texts[printers.length] += piece;
    } else {
      offsets.push(from.length);
      from.push(...piece[0]);
      to.push(...piece[1]);
      printers.push(piece[2]);
      texts.push('');
    }
  }
  const print = (numbers: readonly number[], guarded = false): string => {
    let text = texts[0];
    for (let i = 0; i < printers.length; i++) text += printers[i](numbers, offsets[i], guarded) + texts[i + 1];
    return text;
  };
  return { from, to, print };
}
