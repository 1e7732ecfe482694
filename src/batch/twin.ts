import type { Binding } from '../plugins/plugin';
import { CONTESTED, HAS_BEGUN, LEADS, type Move } from '../tween/move';
import { PluginMove } from '../tween/plugin-move';
import type { Tween } from '../tween/tween';
import { accessorOf, assignmentReading, fieldReading, holderOf, pluginReading, type MoveReading } from './readings';
import { Recorder } from './recorder';
import type { Sheet } from './sheet';

/** A copy of a move, for `tween`, that reads and writes the sheet's cells and leaves the real target alone. */
export function twinOf(original: Move, isEarlyLead: boolean, tween: Tween, sheet: Sheet): Move {
  const twin: Move = Object.assign(Object.create(Object.getPrototypeOf(original)), original);
  const hasBegun = (original.flags & HAS_BEGUN) !== 0;
  const flags = original.flags & ~(isEarlyLead ? CONTESTED : CONTESTED | HAS_BEGUN | LEADS);
  Object.assign(twin, { tween, flags, values: [...original.values], previous: null, next: null });
  if (!hasBegun) twin.locate();
  twin.locate = () => {};

  const binding = original instanceof PluginMove ? original.binding : undefined;
  let reading: MoveReading | undefined;
  const readingOf = (found = twin.values.slice(0, twin.values.length / 2)): MoveReading => {
    if (!binding) return (reading ??= fieldReading(twin, sheet));
    if ('given' in binding) return (reading ??= assignmentReading(twin as PluginMove, original, binding.given, sheet));
    return (reading ??= pluginReading(twin as PluginMove, binding, found, sheet));
  };
  new Recorder(twin, sheet, readingOf);

  if (hasBegun) keepValues(twin, isEarlyLead, readingOf);
  else if (binding) Object.assign(twin, { binding: overlaid(binding, readingOf) });
  else Object.assign(twin, { holder: () => overlaidFields(twin, readingOf()) });
  return twin;
}

/** What a move has read stays. Only a leading `from` that its timeline has yet to reach looks again. */
function keepValues(twin: Move, isEarlyLead: boolean, readingOf: () => MoveReading): void {
  twin.inherit = undefined;
  twin.begin = () => {
    const width = twin.values.length / 2;
    if (isEarlyLead) twin.values.splice(width, width, ...readingOf().overlay(twin.values.slice(width)));
    twin.flags |= HAS_BEGUN;
  };
}

/** The original reads again when it really begins, so what its binding remembers of this does no harm. */
function overlaid(binding: Binding, readingOf: (found: number[]) => MoveReading): Binding {
  const read: Binding['read'] = (holder) => {
    const [found, given] = binding.read(holder);
    const { cells, standIn, overlay } = readingOf(found);
    if (cells.every((cell) => cell.value === undefined)) return [found, given];
    return standIn ? binding.read(standIn(found)) : [overlay(found), given];
  };
  // Its methods run on the binding itself, which may have private fields.
  return new Proxy({} as Binding, {
    get(_, key: keyof Binding) {
      const member: unknown = binding[key];
      return key === 'read' ? read : typeof member === 'function' ? member.bind(binding) : member;
    },
  });
}

function overlaidFields(twin: Move, { cells }: MoveReading): object {
  const fields: Record<string, unknown> = {};
  cells.forEach((cell, i) => {
    const key = String(twin.nameAt(i)).slice(accessorOf(twin).length);
    fields[key] = cell.value ?? holderOf(twin)[key];
  });
  return fields;
}
