// For each kind of row: which cells it has, and how it reads its start values from them instead of from its target.
import { isObject } from '../core/checks';
import { clamp } from '../core/clamp';
import { channelsOf, scaleOf } from '../plugins/color';
import { isList, keysOf } from '../plugins/components';
import type { Binding, Edge } from '../plugins/plugin';
import { isScrollKey } from '../plugins/scroll';
import { BEGUN, type Row } from '../runtime/row';
import type { FieldSink } from '../sinks/field-sink';
import { Assignment, isNumberSink, PluginSink, type NumberSink } from '../sinks/plugin-sink';
import { WHERE } from './frame-times';
import type { Cell, Place, Sheet } from './sheet';

type Fields = Record<string, unknown>;

/** A row of a tween, with the object that it would move if it began now. */
export interface Original {
  readonly row: Row;
  readonly sink: FieldSink | PluginSink | NumberSink;
  readonly object: object;
}

/** How the numbers of a row become those of its cells, and back. */
export interface Reading {
  /** The row's parts have equal shares of them. */
  readonly cells: Cell[];
  readonly isRotation?: boolean;
  /** Fills a column for each cell from a column for each number of a row. Without it, they are the same. */
  decode?(numbers: Float64Array[], columns: Float64Array[], edge?: Edge): void;
  /** The numbers that the row would find, given those that it found on the real target. Default: the same. */
  overlay?(found: number[]): number[];
  /** What `Binding.read` is given in place of the real holder, where its end values depend on what it finds. */
  standIn?(): object;
}

export function holderOf({ sink: { path }, object }: Original): Fields {
  return (path ? path.holder(object) : object) as Fields;
}

/** The keys that a name goes through behind a getter, each with a dot. */
function accessorOf({ sink }: Original): string {
  return String(sink.path?.nameOf('') ?? '');
}

function placeOf(original: Original): Place {
  const { sink, object } = original;
  const text = sink.path?.text ?? '';
  // Not the tween's target: a shortcut also moves materials, which no path leads to from there.
  return { object, target: sink.path?.target ?? object, way: text.slice(0, text.length - accessorOf(original).length) };
}

/** `found` are the numbers that it has read from the real target. */
export function readingOf(original: Original, found: number[], sheet: Sheet): Reading {
  const { sink } = original;
  if (isNumberSink(sink)) refuseStyle(placeOf(original), sink.keys[0], sheet);
  if (!(sink instanceof PluginSink)) return fieldReading(original, sink.keys, sheet);
  if (sink.binding instanceof Assignment) return assignmentReading(original, sink, sink.binding.given, sheet);
  return pluginReading(original, sink, found, sheet);
}

function refuseStyle(place: Place, key: string, sheet: Sheet): void {
  if ('nodeType' in place.target && sheet.prefixOf(place) !== undefined)
    throw new TypeError(`${WHERE}: "${key}" is CSS text, whose units may change; bake a plain object's numbers`);
}

function plainReading(cells: Cell[]): Reading {
  return { cells, overlay: (found) => found.map((number, i) => cells[i].value ?? number) };
}

function fieldReading(original: Original, keys: readonly (string | number)[], sheet: Sheet): Reading {
  const accessor = accessorOf(original);
  const names = keys.map((key) => accessor + key);
  return plainReading(sheet.cellsAt(placeOf(original), names));
}

function pluginReading(original: Original, { binding, key }: PluginSink, found: number[], sheet: Sheet): Reading {
  const ownName = binding.name ?? (binding.inPlace ? '' : key);
  const name = accessorOf(original) + ownName;
  const isBare = !ownName;
  const place = placeOf(original);
  const cellsOf = (parts: readonly (string | number)[]): Cell[] =>
    sheet.cellsAt(
      place,
      parts.map((part) => (isBare ? name + part : `${name}.${part}`)),
    );
  const value = binding.inPlace ? holderOf(original) : holderOf(original)[key];
  const indices = found.map((_, i) => i);

  if (binding.describe) {
    const keys = Object.keys(binding.describe(found));
    const moving = indices.map((i) => sheet.unnamedCellAt(place.object, `${name}.${i}`));
    return describedReading(binding, keys, cellsOf(keys), moving, value as Fields);
  }
  if (binding.isRotation) return { ...plainReading(cellsOf(isList(value) ? indices : [...'xyzw'])), isRotation: true };
  if (!binding.isColor && !isScrollKey(key)) refuseStyle(place, key, sheet);
  if (found.length === 1 && !isBare) return fieldReading(original, [ownName], sheet);
  if (!binding.isColor) return plainReading(cellsOf(indices));
  const keys = keysOf(value, 'rgba');
  const cells = cellsOf(keys.length > 2 ? keys : [...(typeof value === 'number' ? 'rgb' : 'rgba')]);
  return colorReading(binding, key, value, cells);
}

/** A description can't be turned back into numbers, so `moving` keeps those for the next step to start from. */
function describedReading(binding: Binding, keys: string[], named: Cell[], moving: Cell[], value: Fields): Reading {
  const standIn = (): object => Object.fromEntries(keys.map((key, i) => [key, named[i].value ?? value[key]]));
  return {
    cells: [...named, ...moving],
    overlay: plainReading(moving).overlay,
    standIn: binding.readsDescription ? standIn : undefined,
    decode(numbers, columns) {
      numbers[0].forEach((_, frame) => {
        const row = numbers.map((column) => column[frame]);
        [...Object.values(binding.describe!(row)), ...row].forEach((number, i) => (columns[i][frame] = number));
      });
    },
  };
}

function colorReading(binding: Binding, key: string, value: unknown, cells: Cell[]): Reading {
  const scale = scaleOf(value);
  return {
    cells,
    standIn() {
      const found = channelsOf(value)!;
      const channels = cells.map((cell, i) => (cell.value === undefined ? (found[i] ?? 1) : cell.value / scale));
      return binding.inPlace ? channels : { [key]: channels };
    },
    decode(numbers, columns, edge) {
      const { colors } = binding;
      // The binding has both ends as they are: not clamped, and with the channels of a transparent one.
      if (edge && colors) return columns.forEach((column, i) => column.fill(colors[edge][i] * scale));
      const most = colors && binding.inPlace && scale === 1 ? Math.max(1, ...colors.current, ...colors.given) : 1;
      columns.forEach((column, i) => {
        const channel = numbers[i];
        const alpha = i < 3 ? numbers[3] : null;
        for (let frame = 0; frame < channel.length; frame++) {
          const opacity = alpha ? alpha[frame] : 1;
          column[frame] = opacity ? clamp(channel[frame] / opacity, most) * scale : 0;
        }
      });
    },
  };
}

function numberOf(value: unknown): number {
  return typeof value === 'number' || typeof value === 'boolean' ? +value : NaN;
}

/** A `set` of something that isn't blended goes from 0 to 1. Its cell gets the value itself, with `true` as 1. */
function assignmentReading(original: Original, { binding, key }: PluginSink, given: unknown, sheet: Sheet): Reading {
  if (Number.isNaN(numberOf(given))) return { cells: [] };
  const { cells } = fieldReading(original, [key], sheet);
  const found: Fields = { [key]: cells[0].value ?? holderOf(original)[key] };
  if (original.row.flags & BEGUN) binding.write(found, [0]);
  const [before, after] = [numberOf(found[key]), numberOf(given)];
  return {
    cells,
    decode: ([isSet], [column]) => isSet.forEach((set, frame) => (column[frame] = set ? after : before)),
  };
}

/** The object that a `set` puts another in the place of, if it does. */
export function replacedBy(original: Original): object | undefined {
  const { sink, row } = original;
  if (!(sink instanceof PluginSink && sink.binding instanceof Assignment) || row.flags & BEGUN) return undefined;
  const value = holderOf(original)[sink.key];
  return isObject(value) && value !== sink.binding.given ? value : undefined;
}
