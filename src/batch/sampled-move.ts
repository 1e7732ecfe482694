import type { Key, Layout } from '../core/layouts';
import { linearRecord } from '../ease/easing';
import { Move, relayLayout } from '../tween/move';
import { tidy } from '../tween/playhead';
import type { Tween } from '../tween/tween';
import { checkSize } from './frame-times';
import { Recorder, type Reading } from './recorder';
import type { SampledProperty } from './sampled';
import type { Sheet } from './sheet';

/** Moves the position of a `Sampled` animation, so that its properties are contested like those of any other move. */
class SampledMove extends Move {
  constructor(
    tween: Tween,
    object: object,
    private readonly names: readonly Key[],
    length: number,
  ) {
    const plan = { tween, start: 0, end: length, ease: linearRecord, flags: 0 };
    super(plan, object, [...names.map(() => 0), ...names.map(() => length)]);
  }

  get nameCount(): number {
    return this.names.length;
  }

  nameAt(index: number): Key {
    return this.names[index];
  }

  relay(): void {}

  override shift(): void {}

  protected read(): void {}

  protected laneLayout(): Layout {
    return relayLayout(this.nameCount, false);
  }
}

/** The move of one property over `length` milliseconds, if its target is baked. */
export function sampledMove(property: SampledProperty, tween: Tween, length: number, sheet: Sheet): Move[] {
  const { target, path, parts = path.slice(-1) } = property;
  const way = property.parts === undefined ? path.slice(0, -1) : path;
  const object = way.reduce((outer, key) => (outer as Record<string, object>)[key], target);
  const place = { object, target, way: [...way, ''].join('.') };
  if (!parts || sheet.prefixOf(place) === undefined) return [];
  if (typeof parts === 'number') checkSize(sheet.times.length, parts);
  const keys: readonly Key[] = typeof parts === 'number' ? Array.from({ length: parts }, (_, i) => i) : parts;
  // Tweens move a vector by its fields, and a quaternion as a whole.
  const move = new SampledMove(tween, object, keys.length < 4 ? keys : [''], length);
  const reading: Reading = {
    cells: keys.map((key) => sheet.cellAt(place, String(key))),
    decode: ([positions], columns) => property.sample(positions.map(tidy), columns),
  };
  new Recorder(move, sheet, () => reading);
  return [move];
}
