import { callbackLayout, emptyLayout, MAX_KEYS, type KeyLayout, type Layout } from '../../core/layouts';
import { nestedLayout } from '../../core/nested-layout';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as in tween.js, so that classes and arrays fit
export type UnknownProps = Record<string, any>;

/** What one lane holds: some numbers of a tween, and the way to their target. */
export interface Stroke {
  readonly layout: Layout;
  readonly target: object;
  /** All start values, then all end values. */
  readonly values: readonly number[];
}

/** A stroke's target that takes its number as a call. */
type Receiver = (value: number) => void;

const receiverLayout = /* @__PURE__ */ callbackLayout<Receiver>(1, false, (receive, values, at) => receive(values[at]));

/** Packs a tween's properties into strokes, in the order they are given. */
export class StrokeList {
  private readonly strokes: Stroke[] = [];
  /** The keys that lead from the target to the object whose properties are being added. */
  private readonly path: string[] = [];
  private layout: KeyLayout | null = null;
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  constructor(private readonly target: object) {}

  enter(key: string): void {
    this.flush();
    this.path.push(key);
  }

  leave(): void {
    this.flush();
    this.path.pop();
  }

  addNumber(holder: object, key: string, start: number, end: number): void {
    // Layouts refuse these names, though here they only hold a number.
    if (key === 'constructor' || key === 'prototype') return this.addComputed(key, start, end, (value) => value);
    if (this.layout?.width === MAX_KEYS) this.flush();
    const { width } = (this.layout = (this.layout ?? emptyLayout(holder)).with(key, 'to()'));
    this.starts[width - 1] = start;
    this.ends[width - 1] = end;
  }

  /** A property that is `compute` of a number on its way from `start` to `end`. */
  addComputed(key: string, start: number, end: number, compute: (value: number) => number): void {
    this.flush();
    const root = this.target;
    const path = [...this.path];
    const target: Receiver = (value) => {
      let holder: UnknownProps = root;
      for (const step of path) holder = holder[step];
      holder[key] = compute(value);
    };
    this.strokes.push({ layout: receiverLayout, target, values: [start, end] });
  }

  finish(): Stroke[] {
    this.flush();
    // A copy has no spare room.
    return this.strokes.slice();
  }

  private flush(): void {
    let layout: Layout | null = this.layout;
    if (!layout) return;
    this.layout = null;
    const { width } = layout;
    const values = new Array<number>(2 * width);
    for (let i = 0; i < width; i++) {
      values[i] = this.starts[i];
      values[width + i] = this.ends[i];
    }
    for (let i = this.path.length - 1; i >= 0; i--) layout = nestedLayout(this.path[i], layout);
    this.strokes.push({ layout, target: this.target, values });
  }
}
