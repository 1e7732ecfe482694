// Turns the `props` of a step into rows.
import { checkFinite, checkKey, checkObject, isObject, refuse } from '../core/checks';
import { emptyLayout, MAX_KEYS, type KeyLayout } from '../core/layouts';
import { isList, isPlain } from '../plugins/components';
import type { Binding, PluginProperty, StepKind, TweenPlugin } from '../plugins/plugin';
import { findPlugin, mayNeedPlugin } from '../plugins/registry';
import { recordOf } from '../properties/identity';
import { Path } from '../properties/path';
import type { ObjectRecord } from '../properties/record';
import { HAS_SET } from '../runtime/flags';
import { BY, FROM, nameOfStep, SET, type Row, type Step } from '../runtime/row';
import { FieldSink } from '../sinks/field-sink';
import { Assignment, PluginSink } from '../sinks/plugin-sink';
import { hintForKey, refuseRelative } from './other-libraries';

type Values = Record<string, unknown>;

export interface StepPlan extends Step {
  /** The most properties that may share a lane, and so an ease. */
  readonly maxKeys: number;
}

/** Reads all of `props` before any row exists for the caller, so a bad value leaves the tween as it was. */
export function planRows(plan: StepPlan, target: object, props: unknown): Row[] {
  checkObject(props, nameOfStep(plan.flags), 'the props');
  return addRows(plan, target as Values, props as Values, null, true, null) ?? [];
}

/** Returns `rows` with the new ones. Most steps have one row, and a list that starts empty takes room for 17. */
// prettier-ignore
function addRows(
  plan: StepPlan, holder: Values, props: Values, path: Path | null, asks: boolean, rows: Row[] | null,
): Row[] | null {
  const where = nameOfStep(plan.flags);
  const { plugins } = plan.tween.extras;
  const holderIsList = isList(holder);
  let record: ObjectRecord<Row> | null = null;
  let layout: KeyLayout | null = null;
  let index = -1;
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;

  for (const key in props) {
    if (!Object.prototype.hasOwnProperty.call(props, key)) continue;
    const given = props[key];
    if (given === undefined && !(plan.flags & SET) && key in holder) continue;
    const current = holder[key];
    const isNumber = typeof given === 'number' && (typeof current === 'number' || isSetEarlier(plan, holder, key));
    if (
      !isNumber ||
      (asks && (plugins || mayNeedPlugin(holder, key))) ||
      !Number.isFinite(given - (current as number))
    ) {
      if (addSpecial(plan, holder, key, current, given, path, asks, (rows ??= []))) continue;
    }

    const at = holderIsList && key === String(+key >>> 0) ? +key : -1;
    if (layout && (layout.width >= plan.maxKeys || (at < 0 ? index >= 0 : index < 0 || at - index >= MAX_KEYS))) {
      (rows ??= []).push(fieldRow(plan, holder, record!, layout, path, index, a, b, c, d));
      layout = null;
    }
    if (!layout) {
      layout = emptyLayout((record ??= recordOf<Row>(holder)).family);
      index = at;
      a = given as number;
    } else if (layout.width === 1) b = given as number;
    else if (layout.width === 2) c = given as number;
    else d = given as number;
    layout = layout.with(at < 0 ? key : at - index, where);
  }
  if (!layout) return rows;
  const row = fieldRow(plan, holder, record!, layout, path, index, a, b, c, d);
  rows?.push(row);
  return rows ?? [row];
}

/** A property that isn't a number now may be one by the time the step begins, if an earlier step sets it. */
function isSetEarlier(plan: StepPlan, holder: Values, key: string): boolean {
  return (plan.tween.flags & HAS_SET) !== 0 && !(plan.flags & SET) && key in holder && !isObject(holder[key]);
}

// prettier-ignore
function fieldRow(
  plan: StepPlan, holder: object, record: ObjectRecord<Row>, layout: KeyLayout, path: Path | null, index: number,
  a: number, b: number, c: number, d: number,
): Row {
  // A literal has no spare room, and its fractions make it an array of unboxed numbers from the start.
  const values =
    layout.width === 1 ? [0.5, 0.5] :
    layout.width === 2 ? [0.5, b, 0.5, b] :
    layout.width === 3 ? [0.5, b, c, 0.5, b, c] : [0.5, b, c, d, 0.5, b, c, d];
  values[plan.flags & FROM ? 0 : layout.width] = a;
  return FieldSink.rowFor(plan, holder, record, layout, path, index, values);
}

/** Deals with all but one finite number going to another, for which it returns false. */
// prettier-ignore
function addSpecial(
  plan: StepPlan, holder: Values, key: string, current: unknown, given: unknown, path: Path | null, asks: boolean,
  rows: Row[],
): boolean {
  const where = nameOfStep(plan.flags);
  checkKey(key, where);
  const isAssignedInfinity = plan.flags & SET && (given === Infinity || given === -Infinity);
  if (typeof given === 'number' && !Number.isFinite(given) && !isAssignedInfinity) {
    checkFinite(given, where, quoted(path, key));
  }

  const property = { target: holder, key, current, given, step: kindOfStep(plan.flags) };
  if (typeof given === 'string' && !(plan.flags & SET)) refuseRelative(where, quoted(path, key), given);
  const plugin = asks ? (chosenPlugin(plan, path, key) ?? findPlugin(property, plan.tween.extras.plugins)) : undefined;
  const bound = plugin?.bind(property);
  if (bound && !('fields' in bound)) {
    if (Array.isArray(bound)) for (const binding of bound) addBound(plan, property, binding, path, rows);
    else addBound(plan, property, bound, path, rows);
    return true;
  }
  const name = quoted(path, key);
  if (current === undefined && !(key in holder)) {
    throw new TypeError(`${where}: the target has no property ${name}${hintForKey(holder, key, plan.tween.extras.plugins)}`);
  }

  const fields = bound ? bound.fields : given;
  if (isObject(current) && isObject(fields) && (bound || !(plan.flags & SET) || changesInPlace(current, fields))) {
    addRows(plan, current, fields, Path.into(path, holder, key, current, where), !bound, rows);
    return true;
  }
  if (plan.flags & SET) {
    if (Number.isFinite(given) && Number.isFinite(current)) return false;
    rows.push(PluginSink.rowFor(plan, holder, path, key, new Assignment(key, given)));
    return true;
  }
  if (isObject(current)) refuse(where, name, given, 'an object, as on the target');
  checkFinite(given, where, name);
  if (!isSetEarlier(plan, holder, key)) checkFinite(current, where, `the target's ${name}`);
  return false;
}

function addBound(plan: StepPlan, property: PluginProperty, binding: Binding, path: Path | null, rows: Row[]): void {
  if (!path && binding.joinRow?.(plan, rows)) return;
  const { target, key } = property;
  const holder = binding.inPlace ? (property.current as object) : target;
  const way = binding.inPlace ? Path.into(path, target, key, holder, nameOfStep(plan.flags)) : path;
  rows.push(PluginSink.rowFor(plan, holder, way, key, binding));
}

function quoted(path: Path | null, key: string): string {
  return `"${path?.text ?? ''}${key}"`;
}

function kindOfStep(flags: number): StepKind {
  return flags & SET ? 'set' : flags & FROM ? 'from' : flags & BY ? 'by' : 'to';
}

function chosenPlugin({ tween }: StepPlan, path: Path | null, key: string): TweenPlugin | undefined {
  const { plugins } = tween.extras;
  if (!plugins) return undefined;
  const name = path && Object.hasOwn(plugins, path.text + key) ? path.text + key : key;
  return Object.hasOwn(plugins, name) ? plugins[name] : undefined;
}

/** `set` changes an object in place when it is given some of that object's own fields, and otherwise replaces it. */
function changesInPlace(current: Values, given: Values): boolean {
  if (isList(given)) {
    return isList(current) && current.length === given.length && Array.from(given).every(Number.isFinite);
  }
  const keys = Object.keys(given);
  return isPlain(given) && keys.length > 0 && keys.every((key) => key in current);
}
