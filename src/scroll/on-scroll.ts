import { checkFunction, checkNonNegative, isObject, refuse } from '../core/checks';
import { isElement } from '../plugins/components';
import { AbstractTween } from '../tween/abstract-tween';
import { checkOptionNames } from '../tween/other-libraries';
import { OTHER_NAMES, type OnScrollOptions, type ScrollAnimation, type ScrollTrigger } from './options';
import { Pin } from './pin';
import { readPosition } from './positions';
import { Scroller } from './scroller';
import { readScrollSnap } from './snap';
import { takeAnimation, Trigger, WHERE } from './trigger';
import { findElement, View } from './view';

const LISTENERS = ['onEnter', 'onLeave', 'onEnterBack', 'onLeaveBack', 'onUpdate'] as const;
const SETTINGS = [
  'trigger',
  'container',
  'axis',
  'start',
  'end',
  'clamp',
  'scrub',
  'pin',
  'pinSpacing',
  'snap',
  'once',
];

/** Plays an animation when the scroll enters a range, or ties its progress to the scroll. It pauses the animation. */
export function onScroll(animation: ScrollAnimation | null | undefined, options?: OnScrollOptions): ScrollTrigger;
/** Pins, snaps or calls listeners as the scroll moves through a range. */
export function onScroll(options: OnScrollOptions): ScrollTrigger;
export function onScroll(first?: ScrollAnimation | OnScrollOptions | null, second?: OnScrollOptions): ScrollTrigger {
  const isBare =
    second === undefined &&
    isObject(first) &&
    !(first instanceof AbstractTween || Array.isArray(first) || isElement(first));
  const given = isBare ? (first as OnScrollOptions) : (second ?? {});
  const options = { ...checkOptionNames(given, [...SETTINGS, ...LISTENERS], WHERE, OTHER_NAMES) };
  const { pin = false, scrub = false, snap } = options;
  for (const name of LISTENERS) if (options[name]) checkFunction(options[name], WHERE, `"${name}"`);
  if (typeof scrub !== 'boolean') checkNonNegative(scrub, WHERE, '"scrub"');
  if (typeof scrub === 'number' && scrub > 0 && scrub < 10)
    console.warn(`tweenlane: ${WHERE}: "scrub" is ${scrub}; it is in milliseconds`);
  if (pin && options.end === 'max' && options.pinSpacing !== false) {
    throw new TypeError(`${WHERE}: a pin that adds space can't last until 'max'; give pinSpacing: false`);
  }
  const view = new View(options, WHERE);
  const snapper = snap === undefined ? undefined : readScrollSnap(snap, WHERE);
  const [start, end] = (['start', 'end'] as const).map((name) =>
    options[name] === undefined ? undefined : readPosition(options[name], name, WHERE),
  );
  const named = options.trigger === undefined ? null : findElement(options.trigger, WHERE, '"trigger"');
  const namedPin = typeof pin === 'boolean' ? null : findElement(pin, WHERE, '"pin"');
  const isMissing = named === undefined || namedPin === undefined;

  const make = typeof first === 'function' ? first : undefined;
  const animation = isBare || first == null ? undefined : takeAnimation(make ? make() : first, options);
  const trigger = named ?? namedPin ?? firstElementOf(animation);
  const plan = {
    options,
    trigger,
    animation,
    make,
    snapper,
    start: start ?? readPosition(trigger ? (pin ? 'start start' : 'start end') : 0, 'start', WHERE),
    end: end ?? readPosition(trigger ? 'end start' : 'max', 'end', WHERE),
  };
  if (isMissing) return new Trigger(plan);
  if (trigger && (named || typeof options.start !== 'number')) view.checkHolds(trigger, WHERE, 'the trigger');
  const pinned = pin ? checkPinned(namedPin ?? trigger, view) : undefined;
  const scroller = Scroller.of(view);
  return new Trigger(plan, scroller, pinned && new Pin(pinned, scroller.view, options.pinSpacing ?? true));
}

function firstElementOf(animation: AbstractTween | undefined): Element | undefined {
  let found: Element | undefined;
  animation?.visit((each) => {
    const { target, targets = [target] } = each as { target?: object; targets?: object[] };
    found ??= targets.find((one): one is Element => isObject(one) && isElement(one));
  });
  // A shape's box changes as it morphs, and one in a mask has none.
  while ((found as SVGElement | undefined)?.ownerSVGElement) found = (found as SVGElement).ownerSVGElement!;
  return found;
}

function checkPinned(element: Element | undefined, view: View): HTMLElement {
  if (!(element instanceof HTMLElement) || !element.parentNode || element.contains(document.body)) {
    refuse(WHERE, 'what is to be pinned', element, 'an HTML element inside the body. For an <svg>, pin one around it');
  }
  view.checkHolds(element, WHERE, 'the pinned element');
  if (/absolute|fixed/.test(getComputedStyle(element).position)) {
    throw new TypeError(`${WHERE}: an element with "position: absolute" or "fixed" can't be pinned; pin one around it`);
  }
  for (const other of Scroller.find(view)?.pins.keys() ?? []) {
    if (other.contains(element) || element.contains(other)) {
      throw new TypeError(`${WHERE}: the element is pinned already, or is inside or around one that is`);
    }
  }
  return element;
}
