import { isElement, refuseGiven } from './components';
import type { TweenPlugin } from './plugin';

const WINDOW_KEY = /^(scroll[XY]|page[XY]Offset)$/;
const ELEMENT_KEY = /^scroll(Left|Top)$/;

/** Asked of every number that a step moves, so most keys are ruled out by their length. */
export function isScrollKey(key: string): boolean {
  return key.length > 6 && (key[0] === 's' || key[0] === 'p') && (WINDOW_KEY.test(key) || ELEMENT_KEY.test(key));
}

export function isWindow(target: object): target is Window {
  return 'scrollTo' in target && 'document' in target && (target as Window).window === target;
}

/**
 * Assigning to a window's offset would replace the property, and under `scroll-behavior: smooth` assigning to an
 * element's would start the browser's own animation in every frame.
 */
export function writeScroll(scroller: Element | Window, side: 'left' | 'top', offset: unknown): void {
  scroller.scrollTo({ [side]: offset, behavior: 'instant' });
}

/** Moves the scroll offsets of windows and elements. */
export const ScrollPlugin: TweenPlugin = {
  name: 'scroll',
  handles: ({ target, key }) =>
    WINDOW_KEY.test(key) ? isWindow(target) : ELEMENT_KEY.test(key) && isElement(target) && 'scrollTo' in target,
  bind(property) {
    const { key, given } = property;
    if (typeof given !== 'number') refuseGiven(property, 'a number of pixels');
    const scroller = property.target as Element & Record<string, number>;
    const side = /X|Left/.test(key) ? 'left' : 'top';
    const scroll = (offset: unknown): void => writeScroll(scroller, side, offset);
    return {
      name: key.replace(/page(.)Offset/, 'scroll$1'),
      read: () => [[scroller[key]], [given]],
      write: (_, [offset]) => scroll(offset),
      peek: () => scroller[key],
      poke: scroll,
    };
  },
};
