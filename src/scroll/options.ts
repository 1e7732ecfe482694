import type { AbstractTween } from '../tween/abstract-tween';
import type { ScrollPosition } from './positions';
import type { ScrollSnap } from './snap';
import type { ViewOptions } from './view';

/** An animation, or a function that makes it anew whenever sizes have changed. */
export type ScrollAnimation = AbstractTween | (() => AbstractTween);
/** Gets the trigger that it listens to. */
export type ScrollListener = (trigger: ScrollTrigger) => void;

/** The options of `onScroll`. */
export interface OnScrollOptions extends ViewOptions {
  /** The element that positions refer to. Default: `pin`, the animation's first element, or else all that scrolls. */
  trigger?: Element | string;
  /** Where the range begins. Default: when the trigger comes into view, or with `pin` when it reaches the top. */
  start?: ScrollPosition;
  /** Where the range ends. Default: when the trigger has left the view. */
  end?: ScrollPosition;
  /** Keep both within what can be scrolled to. Default: false. */
  clamp?: boolean;
  /** Tie the animation's progress to the scroll: `true`, or the milliseconds that it lags by. Default: false. */
  scrub?: boolean | number;
  /** Hold the trigger, or this element, still through the range. Default: false. */
  pin?: boolean | Element | string;
  /** Push what follows a pinned element on by the length of the range. Default: true. */
  pinSpacing?: boolean;
  /** Where to scroll on to when scrolling stops inside the range. Default: nowhere. */
  snap?: ScrollSnap;
  /** Stop watching once the start has been passed, or with `scrub` the end. Default: false. */
  once?: boolean;
  /** Scrolling forward has passed the start. */
  onEnter?: ScrollListener;
  /** Scrolling forward has passed the end. */
  onLeave?: ScrollListener;
  /** Scrolling back has passed the end. */
  onEnterBack?: ScrollListener;
  /** Scrolling back has passed the start. */
  onLeaveBack?: ScrollListener;
  /** `progress` has changed. */
  onUpdate?: ScrollListener;
}

/** What `onScroll` returns. */
export interface ScrollTrigger {
  /** The element that its positions refer to. */
  readonly trigger: Element | undefined;
  /** The animation that it plays or scrubs. */
  readonly animation: AbstractTween | undefined;
  /** The scroll offset at which its range begins, in pixels. It is `NaN` while the trigger isn't displayed. */
  readonly start: number;
  /** The scroll offset at which its range ends. */
  readonly end: number;
  /** How far through the range the scroll is, from 0 to 1. */
  readonly progress: number;
  /** Whether the scroll is within the range. */
  readonly isActive: boolean;
  /** 1 if it last moved forward, and -1 if back. */
  readonly direction: 1 | -1;
  /** Measures all the triggers of its container again, at once. */
  refresh(): this;
  /** Stops watching and removes its pin, leaving the animation as it is. */
  kill(): this;
  /** Kills it, and reverts the animation. */
  revert(): this;
}

/** What other libraries call the options of `onScroll` and `scrollTo`. */
export const OTHER_NAMES = {
  scroller: 'container',
  horizontal: "axis: 'x'",
  target: 'trigger',
  enter: 'start',
  leave: 'end',
  sync: 'scrub',
  offsetY: 'margin',
};
