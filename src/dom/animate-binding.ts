import { animate, type AnimateOptions } from '../animate/animate';
import type { MultiTween } from '../animate/multi-tween';
import type { Binding } from '../plugins/plugin';
import { blame } from '../tween/steps';

/** What a function that is built on `animateBinding` passes on of the options of `animate`. */
export type BindingOptions<T extends object> = Omit<AnimateOptions<T>, 'from' | 'additive' | 'plugins' | 'compositor'>;

/** One `animate` of a value that `bind` knows how to move. An end that is undefined is the value that shows. */
export function animateBinding<T extends Element>(
  elements: T[],
  key: string,
  [from, to]: unknown[],
  options: BindingOptions<T>,
  bind: (element: T, given: unknown) => Binding,
  where: string,
): MultiTween<T> {
  if ((options as AnimateOptions).additive) throw new TypeError(`${where}: it can't be "additive"`);
  try {
    return animate<object>(elements, to === undefined && from !== undefined ? {} : { [key]: to }, {
      ...(options as AnimateOptions),
      from: from === undefined ? undefined : { [key]: from },
      plugins: { [key]: { name: key, handles: () => true, bind: ({ target, given }) => bind(target as T, given) } },
    }) as MultiTween<T>;
  } catch (error) {
    throw blame(error, where);
  }
}
