import { forAll } from '../tween/removal';
import type { Pin } from './pin';
import { DRIFT, offsetOf } from './scroll-to';
import type { Scrub } from './scrub';
import { overrideStyle, undoAll, type Undo } from './undo';
import type { View } from './view';

/** A trigger, as its scroller sees it. */
export interface Range {
  readonly trigger: Element | undefined;
  readonly pin?: Pin;
  /** `NaN` while it isn't displayed. */
  readonly low: number;
  readonly high: number;
  /** Whether it has to hear of each scroll between those. */
  readonly isContinuous: boolean;
  readonly snaps: boolean;
  /** `pinAround` is the pin that holds its trigger, if that is another's. */
  measure(pinAround?: Pin): void;
  /** Makes its animation anew if sizes have changed. */
  renew(): void;
  /** Adds to `scrubs` what its animation has to do. Returns whether it has listeners to `notify` after that. */
  move(offset: number, scrubs: Scrub[]): boolean;
  notify(): void;
  /** Returns whether it has somewhere to snap to. */
  snap(offset: number, direction: 1 | -1): boolean;
}

/** Measures `ranges`, after laying out anew the pins of `pinned`. `pins` has all the view's, by their elements. */
export function measureAll(view: View, ranges: Range[], pinned: Range[], pins: ReadonlyMap<Element, Range>): void {
  const pinAround = ({ trigger }: Range): Pin | undefined => {
    if (pins.size) for (const each of view.withAncestors([trigger])) if (pins.has(each)) return pins.get(each)!.pin;
  };
  const undos: Undo[] = [];
  const insets = new Map<Pin, number>();
  const reserve = (range: Range): void => {
    view.measure();
    range.measure();
    if (range.high >= range.low) range.pin!.reserve(range.low, range.high);
  };
  view.measure();
  const restoreScroll = pinned.length ? noteScroll(view) : null;
  const removeStrut = pinned.length ? holdScroll(view, undos) : null;
  for (const { pin } of pinned.sort(inPageOrder)) pin!.release();
  undos.push(...view.unstick(view.withAncestors(ranges.map(({ trigger }) => trigger))));
  // A position that is a function may throw, and the page must be put back all the same.
  const steps = [
    () => forAll(pinned, ({ pin }) => pin!.read()),
    // Each pin that adds space moves those that follow it. The others may need the length that this comes to.
    () => forAll(pinned, (range) => range.pin!.addsSpace && reserve(range)),
    () => removeStrut?.(),
    () => forAll(pinned, (range) => range.pin!.addsSpace || reserve(range)),
    () => {
      view.measure();
      for (const { pin } of pinned) if (pin!.distance) insets.set(pin!, pin!.readInset());
    },
    () => forAll(ranges, (range) => range.pin || range.measure(pinAround(range))),
    () => {
      undoAll(undos);
      for (const [pin, inset] of insets) pin.stick(inset);
      restoreScroll?.();
    },
  ];
  forAll(steps, (step) => step());
}

function inPageOrder(a: Range, b: Range): number {
  return a.pin!.element.compareDocumentPosition(b.pin!.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** Keeps the browser from moving the scroll while pins have given up their space. Returns what removes the strut. */
function holdScroll(view: View, undos: Undo[]): Undo {
  const { box, isPage, isX, side, size, offset } = view;
  const strut = document.createElement('div');
  strut.style.cssText = `position:absolute;top:0;${side}:0;width:1px;height:1px;${isX ? 'width' : 'height'}:${Math.ceil(offset) + size}px`;
  undos.push(overrideStyle(box, 'overflow-anchor', 'none'));
  if (!isPage && getComputedStyle(box).position === 'static') undos.push(overrideStyle(box, 'position', 'relative'));
  box.append(strut);
  return () => strut.remove();
}

/** Returns what puts the scroll back. If it is at the target of the page's address, it goes where pins have moved that. */
function noteScroll(view: View): () => void {
  const { offset } = view;
  const target = offset ? view.box.querySelector(':target') : null;
  const anchor = (): number => Math.min((target && offsetOf(target, view)) ?? NaN, view.max);
  const isAnchored = Math.abs(anchor() - offset) < DRIFT;
  return () => {
    // If the offset has grown, the browser is restoring it after a reload.
    const goal = isAnchored ? anchor() : Math.min(Math.max(offset, view.offset), view.max);
    if (Math.abs(goal - view.offset) >= DRIFT) view.offset = goal;
  };
}
