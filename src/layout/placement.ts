// The geometry of one element's way, and the transform that puts it at any point of it.
import type { Box } from './box';
import { add, apply, determinant, IDENTITY, invert, mix, multiply, ORIGIN, rotation, scaling } from '../dom/linear';
import type { Linear, Point } from '../dom/linear';
import type { Overrides } from './overrides';

/** How an element is seen: its centre, and what takes its box, at the size that it has now, to the viewport. */
export interface Pose {
  readonly centre: Point;
  readonly shape: Linear;
}

/** An ease that overshoots must not turn a box inside out, nor leave its children nothing to undo. */
const MIN_SCALE = 1e-3;

/** The pose in which `box` covers what `old` did, once that is moved by `shift`. */
export function poseOf(box: Box, old: Box, shift: Point): Pose {
  const ratio = (i: number): number =>
    box.size[i] > 0.01 && Math.abs(old.size[i] - box.size[i]) > 0.01 ? old.size[i] / box.size[i] : 1;
  return { centre: add(old.centre, shift), shape: multiply(old.inner, scaling(ratio(0), ratio(1))) };
}

/** Centres are counted from the corner of the target around it, so it rides along whatever their timings are. */
export class Placement {
  /** Radians by which it starts turned. `fromShape` is without them, so that it keeps its size as it turns. */
  private readonly angle: number = 0;
  private readonly fromShape: Linear;
  private readonly toShape: Linear;
  private readonly mayMirror: boolean;
  private readonly start: Point;
  private readonly way: Point;
  private readonly toCorner: Point;
  private readonly fromPivot: Point = ORIGIN;
  private readonly reshapes: boolean;
  private readonly fromCorner: Point;

  private hasChildren = false;

  // As it was last placed.
  private centre: Point = ORIGIN;
  private corner: Point = ORIGIN;
  private turn = IDENTITY;
  /** Undoes what this placement and those around it do to the shapes inside. */
  private undo = IDENTITY;

  /** One that enters keeps the place in its parent that it has at the end, and one that leaves that at the start. */
  constructor(
    private readonly box: Box,
    private readonly parent: Placement | undefined,
    from: Pose,
    to: Pose,
    enters: boolean,
    leaves: boolean,
  ) {
    if (parent) parent.hasChildren = true;
    const change = multiply(from.shape, invert(to.shape));
    this.mayMirror = determinant(change) < 0 || determinant(multiply(from.shape, box.inner)) < 0;
    if (!this.mayMirror && change !== IDENTITY) {
      const [[a, b], [c, d]] = [to.shape, from.shape];
      this.angle = Math.atan2(a * d - b * c, a * c + b * d);
    }
    this.fromShape = multiply(rotation(-this.angle), from.shape);
    this.toShape = to.shape;
    const differs = (shape: Linear): boolean => shape.some((each, i) => Math.abs(each - box.inner[i]) > 1e-5);
    this.reshapes = !!parent?.reshapes || differs(from.shape) || differs(to.shape);
    if (this.reshapes) this.fromPivot = box.fromPivot();
    this.fromCorner = this.cornerOf(from.centre, from.shape);
    this.toCorner = this.cornerOf(to.centre, to.shape);

    const atStart = ({ centre }: Pose): Point =>
      parent ? apply(rotation(-parent.angle), add(centre, parent.fromCorner, -1)) : centre;
    const atEnd = ({ centre }: Pose): Point => (parent ? add(centre, parent.toCorner, -1) : centre);
    this.start = (enters ? atEnd : atStart)(from);
    this.way = add((leaves ? atStart : atEnd)(to), this.start, -1);
  }

  /** Its parent must have been placed first. Without `styles`, it only works out what its children need. */
  place(progress: number, styles: Overrides | null): void {
    const { box, parent } = this;
    let centre = add(this.start, this.way, progress);
    if (parent) centre = add(parent.corner, apply(parent.turn, centre));
    let shape = box.inner;
    // Where the centre has to be, before the parent's transform carries it.
    let goal = parent ? add(parent.box.centre, apply(parent.undo, add(centre, parent.centre, -1))) : centre;
    if (this.reshapes) {
      this.turn = rotation(this.angle * (1 - progress));
      shape = multiply(this.turn, mix(this.fromShape, this.toShape, progress));
      const outside = parent?.undo ?? IDENTITY;
      const done = this.reshape(multiply(multiply(outside, shape), invert(box.inner)), styles);
      if (this.hasChildren) this.undo = multiply(invert(done), outside);
      goal = add(add(goal, this.fromPivot), apply(done, this.fromPivot), -1);
    }
    if (this.hasChildren) {
      this.centre = centre;
      this.corner = this.cornerOf(centre, shape);
    }
    styles?.translate(apply(invert(box.outer), add(goal, box.centre, -1)));
  }

  /** Comes as near to `wanted` as a turn and a scale can, and returns what they do. */
  private reshape(wanted: Linear, styles: Overrides | null): Linear {
    const { turned, angle } = this.box;
    const back = invert(turned);
    const local = multiply(multiply(back, wanted), turned);
    const isUpright = (!this.angle && Math.abs(local[1] - local[2]) < 1e-5) || this.mayMirror || Number.isNaN(angle);
    const radians = isUpright ? 0 : Math.atan2(local[1] - local[2], local[0] + local[3]);
    const upright = multiply(rotation(-radians), local);
    const least = this.mayMirror ? -Infinity : MIN_SCALE;
    const x = Math.max(upright[0], least);
    const y = Math.max(upright[3], least);
    styles?.rotate(radians);
    styles?.scale(x, y);
    return multiply(multiply(turned, multiply(rotation(radians), scaling(x, y))), back);
  }

  private cornerOf(centre: Point, shape: Linear): Point {
    return add(centre, apply(shape, this.box.size), -0.5);
  }
}
