import { JoinedLayout } from '../core/joined-layout';
import { MAX_STRIP_WIDTH } from '../core/lane-strip';
import { callbackLayout, emptyLayout, familyOf, MAX_KEYS, type KeyLayout, type Layout } from '../core/layouts';
import { nestedLayout } from '../core/nested-layout';
import { writeOnce } from '../core/write-once';

/** As many of a tween's numbers as one lane of a strip holds. Most tweens are one stroke. */
export interface Stroke {
  readonly layout: Layout;
  /** All start values, then all end values. */
  readonly values: readonly number[];
  next: Stroke | null;
}

/** Writes one state of a tween with no lane, and throws what a setter throws. */
export function writeStrokes(first: Stroke | null, target: object, eased: number): void {
  for (let stroke = first; stroke; stroke = stroke.next) {
    stroke.layout.warm?.(1);
    writeOnce(stroke, stroke.layout, target, -1, stroke.values, eased);
  }
}

/** The space for numbers that the last list is done with. A getter may start a list while another is open. */
let sparePairs: Float64Array | null = null;

function takePairs(): Float64Array {
  const pairs = sparePairs ?? new Float64Array(2 * MAX_STRIP_WIDTH);
  sparePairs = null;
  return pairs;
}

/** Packs a tween's properties into strokes, in the order they are given. */
export class StrokeList {
  private first: Stroke | null = null;
  private last: Stroke | null = null;
  /** The keys that lead from the target to the object whose properties are being added. */
  private readonly path: string[] = [];
  // The open stroke: its finished parts, the keys that follow those, and its numbers as start, end, start, end.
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

  /** The first stroke; null if nothing was added. */
  finish(): Stroke | null {
    this.closeStroke();
    sparePairs = this.pairs;
    return this.first;
  }

  private addPair(start: number, end: number): void {
    if (this.width === MAX_STRIP_WIDTH) this.closeStroke();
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

  private closeStroke(): void {
    this.closeKeys();
    const { parts: layout, pairs, width } = this;
    if (!layout) return;
    const values = new Array<number>(2 * width);
    for (let i = 0; i < width; i++) {
      values[i] = pairs[2 * i];
      values[width + i] = pairs[2 * i + 1];
    }
    const stroke = { layout, values, next: null };
    if (this.last) this.last.next = stroke;
    this.first ??= stroke;
    this.last = stroke;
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
