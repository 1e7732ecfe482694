import { animate, type AnimateOptions } from '../animate/animate';
import type { MultiTween } from '../animate/multi-tween';
import { findTargets, type Targets } from '../dom/targets';
import type { Binding } from '../plugins/plugin';
import { blame } from '../tween/steps';

/** What `drawPath` and `morphPath` take of the options of `animate`. */
export type ShapeOptions<T extends object> = Omit<AnimateOptions<T>, 'from' | 'additive' | 'plugins'>;

/** One `animate` of a value that `bind` knows how to move. Without `from`, it starts from what shows. */
export function animateShapes<T extends Element>(
  targets: Targets<T>,
  [from, to]: unknown[],
  options: ShapeOptions<T>,
  bind: (target: object, given: unknown) => Binding,
  where: string,
): MultiTween<T> {
  if ((options as AnimateOptions).additive) throw new TypeError(`${where}: it can't be "additive"`);
  try {
    return animate<object>(
      findTargets(targets, where),
      { shape: to },
      {
        ...(options as AnimateOptions),
        from: from === undefined ? undefined : { shape: from },
        plugins: { shape: { name: 'svg', handles: () => true, bind: ({ target, given }) => bind(target, given) } },
      },
    ) as MultiTween<T>;
  } catch (error) {
    throw blame(error, where);
  }
}
