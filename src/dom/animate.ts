import * as anywhere from '../animate/animate';
import type { AnimateKeyframe, AnimateOptions, AnimateProps } from '../animate/animate';
import { WHERE } from '../animate/keyframes';
import type { MultiTween } from '../animate/multi-tween';
import type { ListLikeTarget, TargetList } from '../tween/targets';
import { offerIfItPays } from './compositor/compositor';
import { findTargets, withCSSPlugin, type Targets } from './targets';

/** An element is one target even if it has items, as a `<form>` does. */
export function animate<T extends ListLikeTarget>(
  target: T,
  props: AnimateProps<T> | readonly AnimateKeyframe<T>[],
  options?: AnimateOptions<T>,
): MultiTween<T>;
/** Moves the elements that a selector finds to `props`, or through keyframes. It returns one animation for them all. */
export function animate<T extends Element = HTMLElement>(
  selector: string,
  props: NoInfer<AnimateProps<T> | readonly AnimateKeyframe<T>[]>,
  options?: NoInfer<AnimateOptions<T>>,
): MultiTween<T>;
/** Moves elements or other objects to `props`, or through keyframes. It returns one animation for them all. */
export function animate<T extends object>(
  targets: T | TargetList<T>,
  props: AnimateProps<T> | readonly AnimateKeyframe<T>[],
  options?: AnimateOptions<T>,
): MultiTween<T>;
/** For targets that may be a selector or elements. */
export function animate<T extends Element>(
  targets: Targets<T>,
  props: AnimateProps<T> | readonly AnimateKeyframe<T>[],
  options?: AnimateOptions<T>,
): MultiTween<T>;
export function animate(given: Targets<object>, props: object, options: AnimateOptions = {}): MultiTween {
  const targets = findTargets(given, WHERE);
  const animation = anywhere.animate(targets, props, withCSSPlugin(targets, options, WHERE));
  offerIfItPays(animation, animation.targets.length);
  return animation;
}
