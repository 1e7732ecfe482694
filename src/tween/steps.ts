// Adds steps to the end of a tween.
import { MAX_KEYS } from '../core/layouts';
import { linearRecord, type EaseFunction, type LaneEase } from '../ease/easing';
import { isBehind, performGuarded } from '../runtime/controls';
import { edit } from '../runtime/edit';
import { ADDITIVE, HAS_MOVE, KILLED, OVERWRITES, PLAYING } from '../runtime/flags';
import { showLeads } from '../runtime/leads';
import { Offset } from '../runtime/offsets';
import { overwrite, overwrites } from '../runtime/overwrite';
import { ownExtras, rootOf, type Call, type Playable } from '../runtime/playable';
import { BY, DEFAULT_EASE, type Row } from '../runtime/row';
import { addRow, hear } from '../runtime/tree';
import { BEFORE } from '../time/timing';
import { fitHints } from './other-libraries';
import { planRows } from './props';

/** The ease that an animation, or the nearest one around it, has for steps that name none. */
export function defaultEaseOf({ extras, placement }: Playable): LaneEase | null {
  return extras.ease ?? (placement && defaultEaseOf(placement.parent));
}

/** The rows of a step from `start` until `end`. */
export function planStep(
  tween: Playable,
  target: object,
  flags: number,
  props: unknown,
  end: number,
  given: LaneEase | null,
  start = tween.length,
): Row[] {
  const ease = given ?? defaultEaseOf(tween);
  const adds = flags & BY && tween.flags & ADDITIVE;
  if (!ease) flags |= DEFAULT_EASE;
  const plan = { tween, start, end, ease: ease ?? linearRecord, flags, maxKeys: adds ? 1 : MAX_KEYS };
  let rows = planRows(plan, target, props);
  if (adds) rows = rows.map((row) => Offset.rowFor(row, plan, false));
  if (rows.length > 1 && typeof ease === 'function') shareEase(rows, ease);
  return rows;
}

/** A user's ease is called once for each step, however many lanes the step takes. */
function shareEase(rows: Row[], ease: EaseFunction): void {
  let lastProgress = NaN;
  let eased = NaN;
  const shared: LaneEase = (progress) => {
    if (progress !== lastProgress) eased = ease(progress);
    lastProgress = progress;
    return eased;
  };
  for (const row of rows) row.ease = shared;
}

/** Shows the start values of rows that are about to be added, unless the tween moves something before them. */
export function lead(tween: Playable, rows: readonly Row[]): void {
  if (tween.flags & (HAS_MOVE | KILLED)) return;
  performGuarded(tween.scheduler, () => showLeads(rows));
}

/** Adds rows that start at the tween's end, and makes `end` its new length. */
export function append(tween: Playable, rows: readonly Row[], end: number): void {
  if (tween.at === BEFORE && !tween.placement) link(tween, rows, end);
  else edit(tween, isBehind(tween, tween.length), () => link(tween, rows, end));
  const root = rootOf(tween);
  if (root.flags & OVERWRITES && root.flags & PLAYING && overwrites(tween)) {
    performGuarded(tween.scheduler, () => overwrite(rows, root));
  }
}

function link(tween: Playable, rows: readonly Row[], end: number): void {
  tween.length = end;
  for (let i = 0; i < rows.length; i++) addRow(rows[i]);
}

export function appendCall(tween: Playable, call: Call): void {
  const add = (): void => {
    (ownExtras(tween).calls ??= { list: [], passed: 0 }).list.push(call);
    hear(tween);
  };
  if (tween.at === BEFORE && !tween.placement) add();
  else edit(tween, isBehind(tween, tween.length) || !!tween.placement, add);
}

/** Has an error name the function that the user called, and not the step that it is made of. */
export function blame(error: unknown, where: string): unknown {
  const inner = /^(Tween\.get|to|by|from|fromTo|set|animate)\(\)/;
  if (error instanceof Error && inner.test(error.message)) {
    error.message = fitHints(error.message.replace(inner, where), where);
  }
  return error;
}
