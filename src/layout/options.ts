import type { PerTarget } from '../animate/per-target';
import { checkFinite, checkFunction, checkKeys, isObject, refuse } from '../core/checks';
import type { StaggerOptions } from '../timeline/stagger';
import type { AnimationOptions } from '../tween/options';
import { checkOptionNames } from '../tween/other-libraries';

/** How an element looks before it has entered, or when it has left. What is left out doesn't change. */
export interface LayoutEffect {
  /** A factor of its own opacity. */
  opacity?: number;
  /** A factor of its size, about its centre. */
  scale?: number;
  /** Pixels to the right. */
  x?: number;
  /** Pixels down. */
  y?: number;
}

/** The options of a captured layout's `animate`. */
export interface LayoutOptions extends Omit<AnimationOptions, 'delay' | 'additive' | 'overwrite' | 'compositor'> {
  /** Milliseconds that each element takes. Default: 300. */
  duration?: number | PerTarget<HTMLElement, number>;
  /** Milliseconds to wait before the first pass; or, as a function, that each element waits. Default: 0. */
  delay?: number | PerTarget<HTMLElement, number>;
  /** Milliseconds between the starts of neighbours, or how to spread them. Default: 0. */
  stagger?: number | StaggerOptions;
  /** What new elements start from. With `false` they are there at once. Default: `{ opacity: 0 }`. */
  enter?: LayoutEffect | false;
  /** What removed and hidden elements go to. With `false` they are gone at once. Default: `{ opacity: 0 }`. */
  leave?: LayoutEffect | false;
}

export const WHERE = 'layout.animate()';

const OPTIONS =
  'duration delay stagger enter leave engine paused ease loop loopMode loopDelay timeScale ignoreTimeScale autoKill ' +
  'signal onStart onChange onLoop onPause onInterrupt onComplete onKill';
const OTHER_NAMES = { onEnter: 'enter', enterFrom: 'enter', onLeave: 'leave', leaveTo: 'leave', exit: 'leave' };

/** Checks the names. `animate` checks the values that it shares. */
export function checkOptions(options: LayoutOptions): void {
  checkOptionNames(options, OPTIONS.split(' '), WHERE, OTHER_NAMES);
  if (options.onKill) checkFunction(options.onKill, WHERE, '"onKill"');
}

/** Null for `false`. */
export function readEffect(name: string, given: unknown = { opacity: 0 }): Required<LayoutEffect> | null {
  if (given === false) return null;
  if (!isObject(given)) refuse(WHERE, `"${name}"`, given, 'false, or an object such as { opacity: 0 }');
  const effect = { opacity: 1, scale: 1, x: 0, y: 0 };
  checkKeys(given, Object.keys(effect), WHERE, `"${name}"`);
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined) effect[key as keyof LayoutEffect] = checkFinite(value, WHERE, `"${name}.${key}"`);
  }
  return effect;
}
