import { checkFinite, checkNonNegative } from '../core/checks';
import { clamp } from '../core/clamp';
import { listen, PASSIVE_CAPTURE } from '../dom/listen';
import { skipsMotion } from '../dom/reduced-motion';
import type { AbstractTween } from '../tween/abstract-tween';
import type { AnimationOptions } from '../tween/options';
import { checkOptionNames } from '../tween/other-libraries';
import { Tween } from '../tween/tween';
import { OTHER_NAMES } from './options';
import { overrideStyle, undoAll, type Undo } from './undo';
import { findElement, View, type ViewOptions } from './view';

/** The options of `scrollTo`. The default ease is `'cubicInOut'`. */
export interface ScrollToOptions
  extends
    ViewOptions,
    Pick<AnimationOptions, 'ease' | 'delay' | 'engine' | 'signal' | 'onStart' | 'onChange' | 'onComplete' | 'onKill'> {
  /** Milliseconds. Default: 600. */
  duration?: number;
  /** Pixels to stop short of the target by, beside its `scroll-margin`. Default: 0. */
  margin?: number;
}

const WHERE = 'scrollTo()';
const OPTIONS = [
  'container',
  'axis',
  'duration',
  'margin',
  'ease',
  'delay',
  'engine',
  'signal',
  'onStart',
  'onChange',
  'onComplete',
  'onKill',
];
const SCROLL_KEY = /^(Arrow|Page|Home$|End$|Tab$| $)/;
/** In pixels. The browser may round an offset that it has been given. */
export const DRIFT = 2;

const latest = /* @__PURE__ */ new WeakMap<Element, AbstractTween>();

export function isScrollingTo({ box }: View): boolean {
  return latest.get(box)?.state === 'playing';
}

/** The offset at which the browser would show an element, as the target of a link. */
export function offsetOf(element: Element, view: View): number | undefined {
  const undos = view.unstick(view.withAncestors([element]));
  const offset = view.locate(element)?.[0];
  undoAll(undos);
  const inset = (of: Element, name: string): number => {
    const text = getComputedStyle(of).getPropertyValue(`scroll-${name}-${view.side}`);
    // A percentage is left in the computed value, alone or in a `calc()`.
    const terms = text.replace(/([+-]) /g, '$1').match(/[+-]?[\d.]+(%|px)/g) ?? [];
    return terms.reduce((sum, term) => sum + parseFloat(term) * (term.endsWith('%') ? view.size / 100 : 1), 0);
  };
  return offset === undefined ? offset : offset - inset(element, 'margin') - inset(view.box, 'padding');
}

/**
 * Scrolls to an element, an offset in pixels, or `'max'`. The animation that it returns is killed as soon as the user,
 * or anything else, scrolls.
 */
export function scrollTo(target: Element | string | number, options: ScrollToOptions = {}): AbstractTween {
  checkOptionNames(options, OPTIONS, WHERE, OTHER_NAMES);
  const { container, axis, duration = 600, margin = 0, ease = 'cubicInOut', ...rest } = options;
  const view = new View({ container, axis }, WHERE);
  const { box } = view;
  const given =
    target === 'max'
      ? Infinity
      : typeof target === 'number'
        ? checkFinite(target, WHERE, 'the offset')
        : findElement(target, WHERE, 'the target');
  if (typeof given === 'object') view.checkHolds(given, WHERE, 'the target');
  checkNonNegative(duration, WHERE, '"duration"');
  checkFinite(margin, WHERE, '"margin"');

  const way = { progress: 0 };
  const tween = new Tween(way, { ...rest, onChange: undefined, ease } as object);
  if (given === undefined) return tween.kill();
  const undos: Undo[] = [];
  let from: number | undefined;
  let goal = 0;
  let written = 0;
  let scrollSize = -1;

  const giveWay = (): unknown => tween.kill();
  const keydown = ({ key }: KeyboardEvent): unknown => SCROLL_KEY.test(key) && giveWay();
  const write = (): void => {
    if (scrollSize !== view.scrollSize) {
      // What loads on the way moves the target, and the browser may shift the offset to make up for it.
      scrollSize = view.scrollSize;
      view.measure();
      from ??= view.offset;
      const offset = typeof given === 'number' ? given : offsetOf(given, view);
      goal = offset === undefined ? from : clamp(offset - margin, view.max);
    } else if (undos.length && Math.abs(view.offset - written) > DRIFT) {
      // Dragging a scroll bar sends no event of its own.
      return void tween.kill();
    }
    if (!undos.length && tween.state === 'playing') {
      undos.push(listen(view.isPage ? window : box, { wheel: giveWay, touchmove: giveWay, keydown }, PASSIVE_CAPTURE));
      if (getComputedStyle(box).scrollSnapType !== 'none') undos.push(overrideStyle(box, 'scroll-snap-type', 'none'));
    }
    view.offset = from! + (goal - from!) * way.progress;
    written = view.offset;
  };
  tween.to({ progress: 1 }, skipsMotion() ? 0 : duration).on('change', write);
  if (rest.onChange) tween.on('change', rest.onChange);
  for (const event of ['pause', 'complete', 'kill'] as const) tween.on(event, () => undoAll(undos));
  latest.get(box)?.kill();
  latest.set(box, tween);
  return tween;
}
