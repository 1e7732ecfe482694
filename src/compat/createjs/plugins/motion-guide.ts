import { mixNumber } from '../../../core/mix-number';
import type { Props } from '../classes';
import { IGNORE } from '../plugin';
import type { TweenStep } from '../steps';
import { Tween } from '../tween';
import { GuidePath } from './guide-path';

/** The value of `guide` in a `to`. */
export interface Guide {
  /** A start, then a control point and an end for each quadratic curve: x, y, x, y, … */
  path: number[];
  /** Shares of the path; 0 and 1 by default. */
  start?: number;
  end?: number;
  /** Turns the target with the path. All but `fixed` also end on the step's `rotation`. */
  orient?: 'fixed' | 'auto' | 'cw' | 'ccw';
}

interface GuideMotion {
  path: GuidePath;
  start: number;
  end: number;
  /** Degrees added to the path's heading at the start, how much that changes on the way, and where it ends. */
  turn?: { offset: number; change: number; final: number };
}

const ORIENTATIONS = ['fixed', 'auto', 'cw', 'ccw'];

const motions = /* @__PURE__ */ new WeakMap<TweenStep, GuideMotion>();

function findProblem({ path, start = 0, end = 1, orient }: Guide): string | undefined {
  const count = path?.length ?? 0;
  if (count < 6 || count % 4 !== 2) return `"path" has ${count} numbers; expected 6, 10, 14 and so on`;
  if (Array.from(path).some((value) => isNaN(value))) return '"path" holds something that is not a number';
  if (isNaN(start) || isNaN(end)) return `"start" and "end" are ${start} and ${end}; expected numbers from 0 to 1`;
  if (orient && !ORIENTATIONS.includes(orient)) return `"orient" is ${orient}; expected ${ORIENTATIONS.join(', ')}`;
}

function planTurn({ path, start, end }: GuideMotion, orient: string, from: number, to: number): GuideMotion['turn'] {
  const offset = from - path.poseAt(start).heading;
  const natural = path.poseAt(end).heading + offset;
  if (orient === 'fixed') return { offset, change: 0, final: natural };
  const gap = to - natural;
  const circle = orient === 'cw' ? 360 : -360;
  const forced = (((gap % 360) + circle) % 360) + circle * Math.floor(Math.abs(gap) / 360);
  return { offset, change: orient === 'auto' ? gap : forced, final: to };
}

/** Strokes what `trace` draws, in a colour with a dark edge. */
function outline(context: CanvasRenderingContext2D, color: string, trace: () => void): void {
  context.beginPath();
  trace();
  Object.assign(context, { strokeStyle: 'black', lineWidth: 4.5 }).stroke();
  Object.assign(context, { strokeStyle: color, lineWidth: 3 }).stroke();
}

/** Moves `x` and `y` along a path: `to({ guide: { path } }, ms)`. */
export const MotionGuidePlugin = {
  ID: 'MotionGuide',
  priority: 0,

  install(): object {
    Tween._installPlugin(MotionGuidePlugin);
    return IGNORE;
  },

  init(tween: Tween, prop: string): void {
    if (prop === 'guide') tween._addPlugin(MotionGuidePlugin);
  },

  step(tween: Tween, step: TweenStep, props: Props): void {
    const guide: Guide | undefined = props.guide;
    if (!guide || MotionGuidePlugin.debug(guide)) return;
    const motion: GuideMotion = { path: new GuidePath(guide.path), start: +(guide.start ?? 0), end: +(guide.end ?? 1) };
    const { x, y } = motion.path.poseAt(motion.end);
    tween._injectProp('x', x);
    tween._injectProp('y', y);
    if (guide.orient) {
      const now = tween.target.rotation || 0;
      motion.turn = planTurn(motion, guide.orient, step.prev.props.rotation ?? now, props.rotation ?? now);
      tween._injectProp('rotation', motion.turn!.final);
    }
    if (guide !== step.prev.props.guide) motions.set(step, motion);
  },

  change(tween: Tween, step: TweenStep, prop: string, _value: unknown, ratio: number): object | void {
    const motion = motions.get(step);
    if (!motion) return;
    const { path, start, end, turn } = motion;
    if (prop === 'x' || prop === 'y' || (prop === 'rotation' && turn)) return IGNORE;
    if (prop !== 'guide') return;
    const { target } = tween;
    const { x, y, heading } = path.poseAt(mixNumber(start, end, ratio));
    target.x = x;
    target.y = y;
    if (turn) target.rotation = Math.abs(ratio - 1) <= 1e-5 ? turn.final : heading + turn.offset + ratio * turn.change;
  },

  /** Logs and returns what is wrong with a guide. With a context, draws it, with a mark at each share in `marks`. */
  debug(data: Guide | { guide: Guide }, context?: CanvasRenderingContext2D, marks: number[] = []): string | undefined {
    const guide = (data as Props).guide ?? data;
    const problem = findProblem(guide);
    if (problem) console.error(`MotionGuidePlugin: ${problem}`);
    if (problem || !context) return problem;
    const { path: points, start = 0, end = 1 } = guide as Guide;
    context.save();
    context.lineCap = 'round';
    outline(context, 'white', () => {
      context.moveTo(points[0], points[1]);
      for (let i = 2; i < points.length; i += 4) {
        context.quadraticCurveTo(points[i], points[i + 1], points[i + 2], points[i + 3]);
      }
    });
    const path = new GuidePath(points);
    for (const mark of marks) {
      const { x, y, heading } = path.poseAt(mixNumber(start, end, mark));
      const angle = (heading * Math.PI) / 180;
      outline(context, 'red', () => {
        context.moveTo(x, y);
        context.lineTo(x + 9 * Math.cos(angle), y + 9 * Math.sin(angle));
      });
    }
    context.restore();
  },
};
