import { set } from '../animate/set';
import { checkFinite, checkKeys, isObject, refuse } from '../core/checks';
import { withCSSPlugin } from '../dom/targets';
import { inertia, type InertiaOptions } from '../motion/inertia';
import type { Snap } from '../motion/snap';
import { isList } from '../plugins/components';
import type { Tween, TweenOptions } from '../tween/tween';
import { Axis } from './axis';
import { WHERE, type DraggableOptions, type DragPoint } from './options';

type Tree = Record<string, unknown>;

/** The one or two numbers that a drag moves. Lists of values have one for each of `axes`. */
export class Position {
  readonly axes: Axis[];
  /** Snap points that fix both axes at once. */
  private readonly points: number[][] | undefined;
  private readonly options: Pick<TweenOptions, 'plugins'>;

  constructor(
    private readonly target: object,
    { axis, keys, snap }: DraggableOptions,
  ) {
    const names = (['x', 'y'] as const).filter((name) => (axis ? name === axis : !keys || keys[name] !== undefined));
    if (!names.length) refuse(WHERE, '"keys"', keys, 'a property for x, for y or for both');
    if (isList(snap) && isObject(snap[0])) {
      this.points = (snap as DragPoint[]).map((point, i) =>
        names.map((name) => checkFinite(point?.[name], WHERE, `"${name}" of item ${i} of "snap"`)),
      );
    }
    const isByAxis = isObject(snap) && !isList(snap);
    if (isByAxis) checkKeys(snap, ['x', 'y'], WHERE, '"snap"');
    this.axes = names.map((name, i) => {
      const own = this.points?.map((point) => point[i]) ?? (isByAxis ? (snap as Tree)[name] : snap);
      return new Axis(target, name, keys?.[name] ?? name, own as Snap | undefined);
    });
    this.options = withCSSPlugin([target], {}, WHERE);
  }

  axis(name: 'x' | 'y'): Axis | undefined {
    return this.axes.find((axis) => axis.name === name);
  }

  /** Stops whatever is moving it, and returns where it is. */
  stop(): number[] {
    const values: number[] = [];
    // A glide that goes nowhere is told the value as tweens see it: without shakes, and up to date with the compositor.
    const glides = this.propsOf((_, i) => ({ velocity: 0, snap: (value: number) => (values[i] = value) }));
    inertia(this.target, glides, { ...this.options, paused: true }).complete();
    this.set(values);
    return values;
  }

  set(values: number[]): void {
    set(
      [this.target],
      this.propsOf((_, i) => values[i]),
      this.options,
    );
  }

  /** The nearest place where it may rest. */
  restNear(values: number[]): number[] {
    const point = this.nearestPoint(values, () => true);
    return this.axes.map((axis, i) => axis.snapper()((point ?? values)[i]));
  }

  /** The next place to rest after `from`, along one axis and in the direction of `step`. */
  next(from: number[], along: Axis, step: number): number[] {
    const i = this.axes.indexOf(along);
    if (!this.points) return from.map((value, each) => (each === i ? along.next(value, step) : value));
    return this.nearestPoint(from, (point) => (point[i] - from[i]) * step > 0 && !this.outside(point)) ?? from;
  }

  /** Glides to `ends`, from the axes' velocities or else from those that the properties have. */
  glide(ends: number[], isThrown: boolean, options: InertiaOptions): Tween {
    const glides = this.propsOf((axis, i) => {
      const { min, max, velocity } = axis;
      return { min, max, snap: [(axis.end = ends[i])], velocity: isThrown ? velocity : undefined };
    });
    return inertia(this.target, glides, { ...this.options, ...options });
  }

  private outside(point: number[]): boolean {
    return this.axes.some((axis, i) => axis.beyond(point[i]));
  }

  /** Points within the bounds come before all others. */
  private nearestPoint(to: number[], counts: (point: number[]) => boolean): number[] | undefined {
    const distance = (point: number[]): number => Math.hypot(...point.map((value, i) => value - to[i]));
    return this.points
      ?.filter(counts)
      .sort((a, b) => +this.outside(a) - +this.outside(b) || distance(a) - distance(b))[0];
  }

  private propsOf(valueOf: (axis: Axis, index: number) => unknown): never {
    const props: Tree = {};
    this.axes.forEach((axis, i) => {
      const { path } = axis;
      const holder = path.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}) as Tree, props);
      holder[path.at(-1)!] = valueOf(axis, i);
    });
    return props as never;
  }
}
