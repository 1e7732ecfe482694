import type { MultiTween } from '../animate/multi-tween';
import type { PerTarget } from '../animate/per-target';
import { checkObject, refuse } from '../core/checks';
import type { PathBlend } from '../core/path-blend';
import { animateBinding, type BindingOptions } from '../dom/animate-binding';
import { ElementStyle } from '../dom/element-style';
import { skipsMotion } from '../dom/reduced-motion';
import { findTargets, type Targets } from '../dom/targets';
import type { Binding, Edge } from '../plugins/plugin';
import type { Contour } from './contour';
import { matchShapes } from './match-shapes';
import { parsePath } from './parse-path';
import type { Fill } from './regions';
import { checkShape, dataOf, findShape, type Shape } from './shapes';

/** The options of `morphPath`: those of `animate`, and a shape to start from. */
export interface MorphOptions<T extends Element = SVGPathElement> extends BindingOptions<T> {
  /** The shape to start from, which shows at once. Default: the path as it is when the morph begins. */
  from?: Shape | PerTarget<T, Shape>;
}

const WHERE = 'morphPath()';

/** Its one number is the share of the way, by which the core then blends the points. */
class Morph implements Binding {
  readonly covers = ['attr.d'];
  private readonly goal: Contour[];
  private start: Contour[] = [];
  private before: string | null = null;
  private blend: PathBlend | null = null;

  constructor(
    private readonly style: ElementStyle,
    private readonly given: string,
  ) {
    this.goal = parsePath(given, WHERE);
  }

  read(): [number[], number[]] {
    this.start = parsePath((this.before = this.peek()) ?? '', WHERE);
    this.blend = null;
    return [[0], [1]];
  }

  write(_: object, numbers: readonly number[], edge?: Edge): void {
    if (edge === 'current') this.poke(this.before);
    else if (edge || skipsMotion()) this.poke(this.given);
    else this.poke((this.blend ??= matchShapes(this.start, this.goal, this.findFill())).print(numbers[0]));
  }

  /** There is nothing beyond a shape for an incremental loop to go on to. */
  shift(numbers: number[]): number[] {
    return numbers;
  }

  peek(): string | null {
    return this.style.getAttribute('d');
  }

  poke(text: unknown): void {
    this.style.setAttribute('d', text as string | null);
  }

  private findFill(): Fill {
    // The fill matters only between subpaths, and asking for it may cost a style calculation.
    if (this.start.length < 2 && this.goal.length < 2) return 'none';
    const { fill, fillRule, clipRule } = this.style.computed();
    if (this.style.element.closest('clipPath')) return clipRule as Fill;
    return (fill === 'none' ? fill : fillRule) as Fill;
  }
}

/** Turns a `<path>`, or each of several, into another shape. It ends on exactly that shape's path data. */
export function morphPath<T extends Element = SVGPathElement>(
  paths: Targets<T>,
  shape: Shape | PerTarget<T, Shape>,
  options: MorphOptions<T> = {},
): MultiTween<T> {
  const { from } = checkObject(options, WHERE, 'the options');
  if (shape === undefined) refuse(WHERE, 'the shape', shape, 'path data, an SVG element or a selector');
  const bind = (path: object, given: unknown): Binding =>
    new Morph(ElementStyle.of(checkShape(path, WHERE, 'path')), dataOf(findShape(given as Shape, WHERE)));
  return animateBinding(findTargets(paths, WHERE), 'shape', [from, shape], options, bind, WHERE);
}
