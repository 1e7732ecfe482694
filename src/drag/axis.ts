import { checkFinite, checkKey, isObject, refuse } from '../core/checks';
import { ElementStyle, type StyledElement } from '../dom/element-style';
import { PartSlot } from '../dom/part-slot';
import { X, Y } from '../dom/transform';
import { readSnap, type Snap } from '../motion/snap';
import { flushWrites } from '../plugins/after-writes';
import { isElement, isList } from '../plugins/components';
import { WHERE, type DragLimits } from './options';

/** Just past a bound, the target moves this much for each pixel of the pointer's. */
const EDGE_SLOPE = 0.5;
/** Two places that are nearer than this many pixels are the same. */
const TOLERANCE = 1e-3;
const SEARCH_STEPS = 32;

/** One number that a drag moves: its bounds, its snap points, and how it follows the pointer. */
export class Axis {
  min = -Infinity;
  max = Infinity;
  unitsPerPixel = 1;
  velocity = 0;
  /** Where its last glide was to rest. */
  end = 0;
  readonly path: string[];
  /** Set if the number is an element's own `x` or `y`. */
  readonly slot: PartSlot | undefined;
  private start = 0;
  /** How far outside its bounds it was grabbed. The edge gives way by as much, so that it doesn't jump. */
  private excess = 0;

  constructor(
    private readonly target: object,
    readonly name: 'x' | 'y',
    key: string,
    private readonly snap: Snap | undefined,
  ) {
    if (typeof key !== 'string') refuse(WHERE, `"keys.${name}"`, key, 'the name of a property');
    this.path = key.split('.');
    for (const part of this.path) checkKey(part, WHERE);
    if (isElement(target) && key === name) {
      this.slot = new PartSlot(ElementStyle.of(target as StyledElement), name === 'x' ? X : Y);
    } else checkFinite(this.value, WHERE, `the target's "${key}"`);
    this.snapper();
  }

  get value(): number {
    const { slot } = this;
    if (!slot)
      return this.path.reduce(
        (holder: unknown, key) => (isObject(holder) ? holder[key] : undefined),
        this.target,
      ) as number;
    const { value } = slot;
    // A style trusts what it has read until the next flush, and no frame may be coming.
    flushWrites({ report: (error) => reportError(error) });
    return typeof value === 'number' ? value : parseFloat(slot.measure(value));
  }

  setLimits(limits: DragLimits): void {
    const [low, high] = this.name === 'x' ? (['minX', 'maxX'] as const) : (['minY', 'maxY'] as const);
    const { [low]: min = -Infinity, [high]: max = Infinity } = limits;
    if (min !== -Infinity) checkFinite(min, WHERE, `"bounds.${low}"`);
    if (max !== Infinity) checkFinite(max, WHERE, `"bounds.${high}"`);
    if (max < min) refuse(WHERE, `"bounds.${high}"`, max, `at least "${low}", which is ${min}`);
    this.min = min;
    this.max = max;
  }

  /** How far `value` is outside the bounds: negative below them, and 0 within. */
  beyond(value: number): number {
    return Math.min(value - this.min, 0) + Math.max(value - this.max, 0);
  }

  grab(start: number): void {
    this.start = start;
    this.excess = this.beyond(start);
    this.velocity = 0;
  }

  /** Where it is when the pointer has gone `pixels` since the grab. Takes note of its velocity there. */
  follow(pixels: number, pixelsPerSecond: number, softEdge: number): number {
    const { unitsPerPixel, excess } = this;
    const free = this.start + pixels * unitsPerPixel;
    const held = Math.min(Math.max(free, this.min + Math.min(excess, 0)), this.max + Math.max(excess, 0));
    const pull = (free - held) * EDGE_SLOPE;
    const share = pull ? 1 / (1 + Math.abs(pull / (softEdge * unitsPerPixel))) : 1;
    this.velocity = pixelsPerSecond * unitsPerPixel * (pull ? EDGE_SLOPE * share * share : 1) + 0;
    return held + pull * share;
  }

  /** A function that gives the nearest place where it may rest. */
  snapper(): (value: number) => number {
    return readSnap(this.snap, this.min, this.max, WHERE, '"snap"');
  }

  /** The next place to rest after `from`, in the direction of `step`. Without snap points it is `step` away. */
  next(from: number, step: number): number {
    const restNear = this.snapper();
    const tolerance = Math.abs(TOLERANCE * this.unitsPerPixel);
    const leadsOn = (way: number): boolean => (restNear(from + way) - from) * Math.sign(step) > tolerance;
    // A function tells only which point is nearest, so look for the shortest way that leads to another.
    let far = this.snap === undefined || typeof this.snap === 'function' ? step : Math.sign(step) * tolerance;
    let near = far;
    for (let i = 0; !leadsOn(far); i++) {
      if (i === SEARCH_STEPS) return from;
      [near, far] = [far, 2 * far];
    }
    for (let i = 0; i < SEARCH_STEPS && near !== far; i++) {
      const middle = (near + far) / 2;
      if (leadsOn(middle)) far = middle;
      else near = middle;
    }
    return restNear(from + far);
  }

  /** The last place to rest in a direction. It is infinite if there is none. */
  last(direction: number): number {
    const bound = direction < 0 ? this.min : this.max;
    if (!isList(this.snap) || Number.isFinite(bound)) return bound;
    return Array.from(this.snap).reduce((best, point) => ((point - best) * direction > 0 ? point : best));
  }
}
