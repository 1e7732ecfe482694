import { EASE_POINTS } from '../core/abi';
import { easeValue } from '../core/block';
import { ChainRecord } from '../core/chain-record';
import { checkFinite, checkNonNegative, checkObject, isObject, refuse } from '../core/checks';
import { EaseRecord } from '../core/ease-record';
import { MAX_KEYS } from '../core/layouts';
import { linearRecord, type Easing, type LaneEase } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import { TwColorPlugin } from '../plugins/color';
import { isElement, isList, isMarked, numbersOf } from '../plugins/components';
import { makeTransparent } from '../plugins/material';
import type { TweenPlugin } from '../plugins/plugin';
import { TwQuatPlugin } from '../plugins/quaternion';
import { findPlugin } from '../plugins/registry';
import { Offset } from '../runtime/offsets';
import { ownExtras } from '../runtime/playable';
import { DEFAULT_EASE, type Row } from '../runtime/row';
import type { ColorValue } from '../tween/prop-types';
import { planRows } from '../tween/props';
import type { Tween, TweenOptions } from '../tween/tween';
import { motionTween } from './motion-tween';

/** The options of `doMove`, `doRotate`, `doScale`, `doColor`, `doFade` and `flash`. */
export interface ShortcutOptions<T extends object = object> extends TweenOptions<T> {
  /** Default: linear. */
  ease?: Easing;
}

/** A number in the object's own unit. Elements also take CSS text, such as `'50%'`. */
export type Measure = number | string;
/** Some of an object's axes, by name or as a list. */
export type Axes = { readonly x?: Measure; readonly y?: Measure; readonly z?: Measure } | (ArrayLike<Measure> & object);

type Values = Record<string, unknown>;
/** An object to move, and the props for it. */
type Job = [holder: object, props: Values];

const XYZ = ['x', 'y', 'z'];

/** The axes that are given, under the `names` that the object has for them. */
function axesOf(where: string, given: unknown, names = XYZ): Values {
  const values = isList(given) ? Array.from(given) : XYZ.map((axis) => (isObject(given) ? given[axis] : undefined));
  const entries = values.flatMap((value, i) => (value === undefined ? [] : [[names[i], value]]));
  if (!entries.length || values.length > 3) refuse(where, 'the value', given, 'some of x, y and z');
  return Object.fromEntries(entries);
}

/** What the axes of a vector are called. */
function namesIn(vector: unknown): string[] {
  return isList(vector) ? ['0', '1', '2'] : XYZ;
}

/** The materials of a three.js object and of all that is below it. */
function materialsOf(object: object, key: string): Values[] {
  const materials = new Set<Values>();
  const nodes = new Set([object as Values]);
  for (const { material, children } of nodes) {
    for (const each of [material].flat()) if (isObject(each) && key in each) materials.add(each);
    if (Array.isArray(children)) for (const child of children) nodes.add(child);
  }
  return [...materials];
}

function jobsFor(where: string, object: object, ownKeys: string[], materialKey: string, value: unknown): Job[] {
  const ownKey = ownKeys.find((key) => key in object);
  const holders = ownKey ? [object] : materialsOf(object, materialKey);
  if (!holders.length)
    throw new TypeError(`${where}: the object has no "${ownKeys.join('" or "')}", and no material with one`);
  const props: Values = {};
  props[ownKey ?? materialKey] = value;
  return holders.map((holder) => [holder, props]);
}

// prettier-ignore
function start<T extends object>(
  where: string, object: T, ms: number, options: ShortcutOptions<T> = {}, jobs: Job[],
  ownPlugins?: Record<string, TweenPlugin>, wrap?: (row: Row) => Row,
): Tween<T> {
  checkNonNegative(ms, where, 'the duration');
  const ease = resolveEase(checkObject(options, where, 'the options').ease, where);
  const flags = options.ease === undefined ? DEFAULT_EASE : 0;
  const plugins = ownPlugins && options.plugins ? { ...ownPlugins, ...options.plugins } : (ownPlugins ?? options.plugins);
  if (isElement(object) && !hasCSS(object, plugins)) {
    throw new TypeError(`${where}: the object is an element; import { ${where.slice(0, -2)} } from 'tweenlane/dom'`);
  }
  return motionTween(where, object, ms, options, (_, { tween, end }) => {
    if (ownPlugins) ownExtras(tween).plugins = plugins!;
    const plan = { tween, start: 0, end, ease, flags, maxKeys: MAX_KEYS };
    const rows: Row[] = [];
    for (const [holder, props] of jobs) for (const row of planRows(plan, holder, props)) rows.push(wrap?.(row) ?? row);
    return rows;
  });
}

function hasCSS(target: object, plugins: ShortcutOptions['plugins']): boolean {
  return !!(plugins?.opacity ?? findPlugin({ target, key: 'opacity', current: undefined, given: 1, step: 'to' }));
}

function fieldsOf(where: string, object: unknown): Values {
  return checkObject(object as Values, where, 'the object');
}

/** Moves an object's `x`, `y` and `z`, or those of its `position`, over `ms` milliseconds. */
export function doMove<T extends object>(object: T, to: Axes, ms: number, options?: ShortcutOptions<T>): Tween<T> {
  const where = 'doMove()';
  const { x, position } = fieldsOf(where, object);
  const isNested = x === undefined && isObject(position) && !isElement(object);
  const axes = axesOf(where, to, namesIn(isNested ? position : object));
  return start(where, object, ms, options, [[object, isNested ? { position: axes } : axes]]);
}

/**
 * Turns an object to an angle about z, to angles about its axes, or to a quaternion. Angles are in the object's own
 * unit: radians for three.js and PixiJS, degrees for elements.
 */
export function doRotate<T extends object>(
  object: T,
  to: Measure | Axes | Readonly<Record<'x' | 'y' | 'z' | 'w', number>>,
  ms: number,
  options?: ShortcutOptions<T>,
): Tween<T> {
  const where = 'doRotate()';
  const { rotation } = fieldsOf(where, object);
  if (!isElement(object) && numbersOf(to, 'xyzw').length === 4) {
    const key = 'quaternion' in object ? 'quaternion' : 'rotation';
    return start(where, object, ms, options, [[object, { [key]: to }]], { [key]: TwQuatPlugin });
  }
  const angles = isObject(to) ? to : { z: to };
  const flatKey = rotation === undefined && 'angle' in object ? 'angle' : 'rotation';
  const props = isElement(object)
    ? axesOf(where, angles, ['rotateX', 'rotateY', 'rotate'])
    : isObject(rotation)
      ? { rotation: isMarked(rotation, 'isQuaternion') ? to : axesOf(where, angles, namesIn(rotation)) }
      : axesOf(where, angles, ['rotationX', 'rotationY', flatKey]);
  return start(where, object, ms, options, [[object, props]]);
}

/** Scales an object to one factor for all its axes, or to one for each. */
export function doScale<T extends object>(
  object: T,
  to: number | Axes,
  ms: number,
  options?: ShortcutOptions<T>,
): Tween<T> {
  const where = 'doScale()';
  const { scale, scaleX } = fieldsOf(where, object);
  const axes = (names?: string[]): Values => axesOf(where, isObject(to) ? to : [to, to], names);
  const hasOneKey = !isElement(object) && (isObject(scale) || scaleX === undefined);
  const props = hasOneKey ? { scale: isObject(to) ? axes(namesIn(scale)) : to } : axes(['scaleX', 'scaleY', 'scaleZ']);
  return start(where, object, ms, options, [[object, props]]);
}

/** Blends an object's `tint` or `color`, or that of its materials. An element's is its background, or in SVG its fill. */
export function doColor<T extends object>(
  object: T,
  to: ColorValue,
  ms: number,
  options?: ShortcutOptions<T>,
): Tween<T> {
  return startColor('doColor()', object, to, ms, options);
}

/**
 * Blends the colour that `doColor` would move to `color` and back, in `ms` milliseconds in all. It lies on top of
 * whatever else sets that colour, and leaves nothing behind. `ease` shapes the way there, and the way back mirrors it.
 */
export function flash<T extends object>(
  object: T,
  color: ColorValue,
  ms: number,
  options?: ShortcutOptions<T>,
): Tween<T> {
  return startColor('flash()', object, color, ms, options, flashRow);
}

const COLOR_KEYS = ['tint', 'color'];
const COLOR_PLUGINS = { tint: TwColorPlugin, color: TwColorPlugin };

// prettier-ignore
function startColor<T extends object>(
  where: string, object: T, to: ColorValue, ms: number, options?: ShortcutOptions<T>, wrap?: (row: Row) => Row,
): Tween<T> {
  fieldsOf(where, object);
  if (!isElement(object)) {
    return start(where, object, ms, options, jobsFor(where, object, COLOR_KEYS, 'color', to), COLOR_PLUGINS, wrap);
  }
  const key = 'ownerSVGElement' in object ? 'fill' : 'backgroundColor';
  return start(where, object, ms, options, [[object, { [key]: to }]], undefined, wrap);
}

const upAndDown = /* @__PURE__ */ new EaseRecord(EASE_POINTS, [3, 0, 0.5, 1, 0, 1, 0]);

const mirrored = /* @__PURE__ */ new WeakMap<EaseRecord, EaseRecord>();

function thereAndBack(ease: LaneEase): LaneEase {
  if (ease === linearRecord) return upAndDown;
  if (typeof ease !== 'function') {
    if (!mirrored.has(ease) && !ease.valueAt(0)) mirrored.set(ease, new ChainRecord(upAndDown, ease));
    if (mirrored.has(ease)) return mirrored.get(ease)!;
  }
  // Even with an ease that doesn't start from 0, it has to end there.
  return (progress) => (progress < 1 ? easeValue(ease, 1 - Math.abs(2 * progress - 1)) : 0);
}

function flashRow(to: Row): Row {
  return Offset.returning(to, thereAndBack(to.ease));
}

/** Fades an object's `alpha` or `opacity`, or that of its materials, which it makes `transparent`. 1 is opaque. */
export function doFade<T extends object>(object: T, to: number, ms: number, options?: ShortcutOptions<T>): Tween<T> {
  const where = 'doFade()';
  fieldsOf(where, object);
  checkFinite(to, where, 'the opacity');
  if (isElement(object)) return start(where, object, ms, options, [[object, { opacity: to }]]);
  const jobs = jobsFor(where, object, ['alpha', 'opacity'], 'opacity', to);
  const tween = start(where, object, ms, options, jobs);
  for (const [holder] of jobs as [Values, Values][]) {
    if (to < 1 || holder.opacity !== 1) makeTransparent(holder);
  }
  return tween;
}
