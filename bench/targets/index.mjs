import { expectNear } from '../harness/expect.mjs';
import { levelOf, scatter, TOLERANCE } from '../scenes/arithmetic.mjs';

/**
 * Each kind of target is a list of `shapes`, which have:
 * - `make(level)`: a new target;
 * - `values(level)`: the props for a level from 0 to 100. They are linear in it, so that a scene does its arithmetic
 *   on levels alone, whatever the keys are;
 * - `key` and `nest(values)`, if those props belong to an object inside the target.
 */
const kinds = {
  plain: () => import('./plain.mjs'),
  mixed: () => import('./mixed.mjs'),
  pixi: () => import('./pixi.mjs'),
  three: () => import('./three.mjs'),
};

export const TARGET_KINDS = Object.keys(kinds);

/**
 * Makes `count` targets of a kind, with its shapes shuffled. A driver is to be given `targets[i]` and
 * `propsOf(i, level)`. `expectLevel(i, level)` fails unless the target is there, and `reset()` puts all at their start.
 */
export async function makeTargets(kind, count, { nestsProps }) {
  const { shapes } = await kinds[kind]();
  const shapeOf = Array.from({ length: count }, (_, i) => shapes[Math.floor(scatter(i, 1) * shapes.length)]);
  const objects = shapeOf.map(({ make }, i) => make(levelOf(i, 0)));
  const holders = shapeOf.map(({ key }, i) => (key ? objects[i][key] : objects[i]));
  const reset = () => holders.forEach((holder, i) => Object.assign(holder, shapeOf[i].values(levelOf(i, 0))));
  reset();
  return {
    targets: nestsProps ? objects : holders,
    reset,
    propsOf(i, level) {
      const { nest, values } = shapeOf[i];
      return nestsProps && nest ? nest(values(level)) : values(level);
    },
    expectLevel(i, level, tolerance = TOLERANCE) {
      const { key: inner, values } = shapeOf[i];
      const holder = inner ? objects[i][inner] : objects[i];
      const expected = values(level);
      for (const key in expected) expectNear(`${key} of target ${i}`, holder[key], expected[key], tolerance);
    },
  };
}
