import { JoinedLayout } from '../core/joined-layout';
import { MAX_STRIP_WIDTH } from '../core/lane-strip';
import { callbackLayout, emptyLayout, familyOf, MAX_KEYS, type KeyLayout, type Layout } from '../core/layouts';
import { nestedLayout } from '../core/nested-layout';
import { writeOnce } from '../core/write-once';

/** As many of a tween's numbers as one lane of a strip holds. Most tweens are one chunk. */
export interface Chunk {
  readonly layout: Layout;
  /** All start values, then all end values. */
  readonly values: readonly number[];
  next: Chunk | null;
}

/** Writes one state of a tween with no lane, and throws what a setter throws. */
export function writeChunks(first: Chunk | null, target: object, eased: number): void {
  for (let chunk = first; chunk; chunk = chunk.next) {
    chunk.layout.warm?.(1);
    writeOnce(chunk, chunk.layout, target, -1, chunk.values, eased);
  }
}

/** The space for numbers that the last builder is done with. A getter may start one while another is open. */
let sparePairs: Float64Array | null = null;

function takePairs(): Float64Array {
  const pairs = sparePairs ?? new Float64Array(2 * MAX_STRIP_WIDTH);
  sparePairs = null;
  return pairs;
}

/** Packs a tween's properties into chunks, in the order they are given. */
export class ChunkBuilder {
  private first: Chunk | null = null;
  private last: Chunk | null = null;
  /** The keys that lead from the target to the object whose properties are being added. */
  private readonly path: string[] = [];
  // The open chunk: its finished parts, the keys that follow those, and its numbers as start, end, start, end.
  private parts: Layout | null = null;
  private keys: KeyLayout | null = null;
  private readonly pairs = takePairs();
  private width = 0;
  /** It has a part that no other tween can share. */
  private isUnique = false;

  enter(key: string): void {
    this.closeKeys();
    this.path.push(key);
  }

  leave(): void {
    this.closeKeys();
    this.path.pop();
  }

  addNumber(holder: object, key: string, start: number, end: number): void {
    // Layouts refuse these names, though here they only hold a number.
    if (key === 'constructor' || key === 'prototype')
      return this.addComputed(holder, key, start, end, (value) => value);
    if (this.keys?.width === MAX_KEYS) this.closeKeys();
    this.addPair(start, end);
    this.keys = (this.keys ?? emptyLayout(familyOf(Object.getPrototypeOf(holder)))).with(key, 'to()');
  }

  /** A property that is `compute` of a number on its way from `start` to `end`. */
  addComputed(_holder: object, key: string, start: number, end: number, compute: (value: number) => unknown): void {
    this.closeKeys();
    this.addPair(start, end);
    this.isUnique = true;
    this.join(computedLayout([...this.path], key, compute));
  }

  /** The first chunk; null if nothing was added. */
  finish(): Chunk | null {
    this.closeChunk();
    sparePairs = this.pairs;
    return this.first;
  }

  private addPair(start: number, end: number): void {
    if (this.width === MAX_STRIP_WIDTH) this.closeChunk();
    this.pairs[2 * this.width] = start;
    this.pairs[2 * this.width++ + 1] = end;
  }

  private closeKeys(): void {
    let layout: Layout | null = this.keys;
    if (!layout) return;
    this.keys = null;
    for (let i = this.path.length - 1; i >= 0; i--) layout = nestedLayout(this.path[i], layout);
    this.join(layout);
  }

  private join(part: Layout): void {
    const { parts } = this;
    if (!parts) this.parts = part;
    else this.parts = this.isUnique ? new JoinedLayout(parts, part) : JoinedLayout.shared(parts, part);
  }

  private closeChunk(): void {
    this.closeKeys();
    const { parts: layout, pairs, width } = this;
    if (!layout) return;
    const values = new Array<number>(2 * width);
    for (let i = 0; i < width; i++) {
      values[i] = pairs[2 * i];
      values[width + i] = pairs[2 * i + 1];
    }
    const chunk = { layout, values, next: null };
    if (this.last) this.last.next = chunk;
    this.first ??= chunk;
    this.last = chunk;
    this.parts = null;
    this.width = 0;
    this.isUnique = false;
  }
}

function computedLayout(path: string[], key: string, compute: (value: number) => unknown): Layout {
  return callbackLayout<Record<string, unknown>>(1, false, (holder, values, at) => {
    const value = values[at];
    for (const step of path) holder = holder[step] as typeof holder;
    holder[key] = compute(value);
  });
}
