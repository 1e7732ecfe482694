import * as anywhere from '../animate/set';
import type { SetOptions, SetValues } from '../animate/set';
import type { ListLikeTarget, TargetList } from '../tween/targets';
import { findTargets, withCSSPlugin, type Targets } from './targets';

const WHERE = 'set()';

/** An element is one target even if it has items, as a `<form>` does. */
export function set<T extends ListLikeTarget>(target: T, props: SetValues<T>, options?: SetOptions): void;
/** Assigns values to the elements that a selector finds at once, and takes the properties over. `null` removes one. */
export function set<T extends Element = HTMLElement>(
  selector: string,
  props: NoInfer<SetValues<T>>,
  options?: SetOptions,
): void;
/** Assigns values to elements or other objects at once, and takes the properties over. `null` removes a style. */
export function set<T extends object>(targets: T | TargetList<T>, props: SetValues<T>, options?: SetOptions): void;
/** For targets that may be a selector or elements. */
export function set(targets: Targets<Element>, props: SetValues<Element>, options?: SetOptions): void;
export function set(given: Targets<object>, props: object, options: SetOptions = {}): void {
  const targets = findTargets(given, WHERE);
  anywhere.set(targets, props, withCSSPlugin(targets, options, WHERE));
}
