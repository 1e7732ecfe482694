import { checkFunction, checkKeys, checkNonNegative, checkPositive, isObject, refuse } from '../core/checks';
import { select } from '../dom/targets';
import type { Snap } from '../motion/snap';
import { isElement } from '../plugins/components';
import type { Engine } from '../tween/engine';
import { checkOptionNames } from '../tween/other-libraries';

/** A position, in the target's units. */
export interface DragPoint {
  x: number;
  y: number;
}

/** The least and the most that `x` and `y` may be. Each may be left out. */
export interface DragLimits {
  minX?: number;
  maxX?: number;
  minY?: number;
  maxY?: number;
}

/** A step, a list or a function for both axes or for each, or a list of points. */
export type DragSnap = Snap | { x?: Snap; y?: Snap } | readonly DragPoint[];

/** The options of `draggable`. */
export interface DraggableOptions {
  /** The only axis that it moves along. Default: both, or those that `keys` names. */
  axis?: 'x' | 'y';
  /** The element to drag it by. A plain object needs one. Default: the target. */
  handle?: string | Element;
  /** An element or the window to stay inside, or limits. They are read again whenever it is grabbed. */
  bounds?: string | Element | Window | DragLimits | (() => DragLimits);
  /** The most pixels that it can be pulled past a bound. 0 makes a hard edge. Default: 60. */
  softEdge?: number;
  /** Where it may rest. Default: anywhere. */
  snap?: DragSnap;
  /** Whether it can be thrown. A throw goes its velocity × `timeConstant` (default: 325 ms) far. Default: true. */
  inertia?: boolean | { timeConstant?: number };
  /** Whether the arrow keys move it, or by how many pixels. Default: 10 pixels, or to the next snap point. */
  keyboard?: boolean | number;
  /** The pixels that a pointer must move to start a drag. Default: 3, and 10 for a finger or a pen. */
  threshold?: number;
  /** The numbers that the axes move, with dots if they are nested. Default: `x` and `y`. */
  keys?: { x?: string; y?: string };
  /** How much those numbers change for a pixel. A function is called whenever it is grabbed. Default: 1. */
  unitsPerPixel?: number | Partial<DragPoint> | (() => number | Partial<DragPoint>);
  /** The engine of its throws. Default: that of its scope, or `Engine.default`. */
  engine?: Engine;
  /** A pointer has moved far enough to start a drag. */
  onDragStart?: (drag: Draggable) => void;
  /** The pointer has moved it. */
  onDrag?: (drag: Draggable) => void;
  /** The drag has ended or been cancelled. `endX` and `endY` tell where it will rest. */
  onDragEnd?: (drag: Draggable) => void;
  /** A drag, a throw, a key or `moveTo` has moved it. */
  onChange?: (drag: Draggable) => void;
  /** It has come to rest after one of those. */
  onRest?: (drag: Draggable) => void;
}

/** What `draggable` returns. An axis that it doesn't move along reads 0. */
export interface Draggable {
  /** Where it is, in the target's units. */
  readonly x: number;
  readonly y: number;
  /** Where it will rest, while it glides. Otherwise, where it is. */
  readonly endX: number;
  readonly endY: number;
  /** Units a second during a drag, and afterwards those that it was let go with. */
  readonly velocityX: number;
  readonly velocityY: number;
  /** Whether a pointer is dragging it. */
  readonly isDragging: boolean;
  /** Set it to false to ignore the user for a while. That ends a drag that is under way. */
  enabled: boolean;
  /** Ends any drag, and glides to the place nearest to this one that its bounds and snap points allow. */
  moveTo(place?: Partial<DragPoint>): this;
  /** Stops it for good, and leaves the target where it is. */
  kill(): this;
  /** Stops it for good, and puts the target back. */
  revert(): this;
}

export const WHERE = 'draggable()';

const LISTENERS = ['onDragStart', 'onDrag', 'onDragEnd', 'onChange', 'onRest'] as const;
const SETTINGS = 'axis handle bounds softEdge snap inertia keyboard threshold keys unitsPerPixel engine';

export type ListenerName = (typeof LISTENERS)[number];

export function checkOptions(options: DraggableOptions): void {
  checkOptionNames(options, [...SETTINGS.split(' '), ...LISTENERS], WHERE);
  const { axis, keys = {}, softEdge = 0, threshold = 0, inertia = true, keyboard = true } = options;
  if (axis !== undefined && axis !== 'x' && axis !== 'y') refuse(WHERE, '"axis"', axis, "'x' or 'y'");
  checkKeys(keys, ['x', 'y'], WHERE, '"keys"');
  checkNonNegative(softEdge, WHERE, '"softEdge"');
  checkNonNegative(threshold, WHERE, '"threshold"');
  if (typeof keyboard !== 'boolean') checkPositive(keyboard, WHERE, '"keyboard"');
  if (typeof inertia !== 'boolean') {
    checkKeys(inertia, ['timeConstant'], WHERE, '"inertia"');
    checkPositive(inertia.timeConstant ?? 1, WHERE, '"inertia.timeConstant"');
  }
  for (const name of LISTENERS) if (options[name]) checkFunction(options[name], WHERE, `"${name}"`);
}

/** The element that is given, or the one that a selector finds. `findNear` is asked first. */
export function findElement(given: unknown, what: string, findNear?: (selector: string) => unknown): HTMLElement {
  if (typeof given !== 'string') {
    return isElement(given) ? (given as HTMLElement) : refuse(WHERE, what, given, 'an element or a selector');
  }
  const matches = select(given, WHERE);
  const found = findNear?.(given) ?? (matches.length === 1 && matches[0]);
  if (!isObject(found)) refuse(WHERE, what, given, `a selector that matches one element, not ${matches.length}`);
  return found as unknown as HTMLElement;
}
