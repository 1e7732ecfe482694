// For each kind of move: which cells it has, and how it reads its start values from them instead of from its target.
import { isObject } from '../core/checks';
import { scaleOf } from '../plugins/color';
import { premultiply, unpremultiply } from '../plugins/color-text';
import { isList, keysOf } from '../plugins/components';
import type { Binding } from '../plugins/plugin';
import { HAS_BEGUN, type Move } from '../tween/move';
import { PluginMove } from '../tween/plugin-move';
import { WHERE } from './frame-times';
import type { Reading } from './recorder';
import type { Cell, Place, Sheet } from './sheet';

type Fields = Record<string, unknown>;

export interface MoveReading extends Reading {
  /** The numbers that the move would find, given those that it found on the real target. */
  overlay(found: number[]): number[];
  /** What `Binding.read` is given in place of the real holder, where its end values depend on what it finds. */
  standIn?(found: number[]): object;
}

export function holderOf({ path, object }: Move): Fields {
  return (path ? path.holder(object) : object) as Fields;
}

/** The keys that a name goes through behind a getter, each with a dot. */
export function accessorOf(move: Move): string {
  return String(move.path?.nameOf('') ?? '');
}

function placeOf(move: Move): Place {
  const text = move.path?.text ?? '';
  // Not the tween's target: a shortcut also moves materials, which no path leads to from there.
  const target = move.path?.target ?? move.object;
  return { object: move.object, target, way: text.slice(0, text.length - accessorOf(move).length) };
}

function plainReading(cells: Cell[]): MoveReading {
  return { cells, overlay: (found) => found.map((number, i) => cells[i].value ?? number) };
}

export function fieldReading(move: Move, sheet: Sheet): MoveReading {
  const place = placeOf(move);
  return plainReading(Array.from({ length: move.nameCount }, (_, i) => sheet.cellAt(place, String(move.nameAt(i)))));
}

/** `found` are the numbers that the binding has read from the real target. */
export function pluginReading(move: PluginMove, binding: Binding, found: number[], sheet: Sheet): MoveReading {
  const name = String(move.nameAt());
  const isBare = name === accessorOf(move);
  const place = placeOf(move);
  const cellsOf = (parts: readonly (string | number)[]): Cell[] =>
    parts.map((part) => sheet.cellAt(place, isBare ? name + part : `${name}.${part}`));
  const value = binding.inPlace ? holderOf(move) : holderOf(move)[move.key];
  const indices = found.map((_, i) => i);

  if (binding.describe) {
    const keys = Object.keys(binding.describe(found));
    const moving = indices.map((i) => sheet.unnamedCellAt(place.object, `${name}.${i}`));
    return describedReading(binding, keys, cellsOf(keys), moving, value as Fields);
  }
  if (binding.isRotation) return { ...plainReading(cellsOf(isList(value) ? indices : [...'xyzw'])), isRotation: true };
  if (!binding.isColor && 'nodeType' in place.target && sheet.prefixOf(place) !== undefined) {
    throw new TypeError(`${WHERE}: "${move.key}" is CSS text, whose units may change; bake a plain object's numbers`);
  }
  if (found.length === 1 && !isBare) return fieldReading(move, sheet);
  if (!binding.isColor) return plainReading(cellsOf(indices));
  const keys = keysOf(value, 'rgba');
  const cells = cellsOf(keys.length > 2 ? keys : [...(typeof value === 'number' ? 'rgb' : 'rgba')]);
  return colorReading(move, value, cells);
}

/** A description can't be turned back into numbers, so `moving` keeps those for the next step to start from. */
function describedReading(binding: Binding, keys: string[], named: Cell[], moving: Cell[], value: Fields): MoveReading {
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

function colorReading(move: PluginMove, value: unknown, cells: Cell[]): MoveReading {
  const scale = scaleOf(value);
  const channelsOver = (found: number[]): number[] =>
    unpremultiply(found, 0, Infinity).map((channel, i) => (cells[i]?.value ?? channel * scale) / scale);
  return {
    cells,
    overlay: (found) => premultiply(channelsOver(found)),
    standIn(found) {
      const channels = channelsOver(found).slice(0, cells.length);
      return move.binding.inPlace ? channels : { [move.key]: channels };
    },
    decode([red, green, blue, alpha], columns) {
      const ends = [0, 4].flatMap((at) => unpremultiply(move.values, at, Infinity));
      const most = move.binding.inPlace && scale === 1 ? Math.max(1, ...ends) : 1;
      for (let frame = 0; frame < red.length; frame++) {
        const color = unpremultiply([red[frame], green[frame], blue[frame], alpha[frame]], 0, most);
        for (let i = 0; i < columns.length; i++) columns[i][frame] = color[i] * scale;
      }
    },
  };
}

function numberOf(value: unknown): number {
  return typeof value === 'number' || typeof value === 'boolean' ? +value : NaN;
}

/** A `set` of something that isn't blended goes from 0 to 1. Its cell gets the value itself, with `true` as 1. */
export function assignmentReading(move: PluginMove, original: Move, given: unknown, sheet: Sheet): MoveReading {
  if (Number.isNaN(numberOf(given))) return { cells: [], overlay: (found) => found };
  const { cells } = fieldReading(move, sheet);
  const found: Fields = { [move.key]: cells[0].value ?? holderOf(move)[move.key] };
  if (original.flags & HAS_BEGUN) (original as PluginMove).binding.write(found, [0]);
  const [before, after] = [numberOf(found[move.key]), numberOf(given)];
  return {
    cells,
    overlay: (numbers) => numbers,
    decode: ([isSet], [column]) => isSet.forEach((set, frame) => (column[frame] = set ? after : before)),
  };
}

/** The object that a `set` puts another in the place of, if it does. */
export function replacedBy(move: Move): object | undefined {
  if (!(move instanceof PluginMove && 'given' in move.binding) || move.flags & HAS_BEGUN) return undefined;
  const value = holderOf(move)[move.key];
  return isObject(value) && value !== move.binding.given ? value : undefined;
}
