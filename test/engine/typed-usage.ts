// Compiled by types.test.ts, and never run.
import * as dom from '../../src/dom/index';
import { animate, doMove, doRotate, Ease, inertia, set, spring, Tween } from '../../src/index';

declare class Sprite {
  x: number;
  visible: boolean;
  readonly position: { x: number; y: number };
  get alpha(): number;
  set alpha(value: number);
  destroy(): void;
}
declare const sprite: Sprite;

const tween = Tween.get(sprite, { onChange: ({ target }) => target.destroy() });
tween
  .to({ x: 1, alpha: 0, position: { y: 2 } }, 100, Ease.quadOut)
  .by({ x: 1 }, 100)
  .set({ visible: false });
tween
  .pause()
  .on('complete', ({ target }) => target.destroy())
  .from({ x: 0 }, 100, (t) => t * t);
Tween.get(new Float32Array(4)).to({ 2: 1 }, 100);
Tween.get([0, 0]).to([1, 2], 100);
export const finished: Promise<boolean> = Tween.value(0, 1, 100, (value) => value.toFixed()).finished;

// @ts-expect-error: a misspelt key
tween.to({ alhpa: 0 }, 100);
// @ts-expect-error: a misspelt nested key
tween.to({ position: { z: 0 } }, 100);
// @ts-expect-error: a boolean cannot be tweened
tween.to({ visible: false }, 100);
// @ts-expect-error: not even beside a number
tween.to({ x: 1, visible: false }, 100);
// @ts-expect-error: nor can a method
tween.to({ destroy: 1 }, 100);
// @ts-expect-error: set keeps each property's type
tween.set({ visible: 1 });
// @ts-expect-error: an unknown event
tween.on('done', () => {});

export class Hero extends Sprite {
  jump(): void {
    Tween.get(this)
      .to({ position: { y: 2 } }, 100)
      .set({ visible: false });
    spring(this, { x: 1 }, { velocity: { x: 5 } });
    inertia(this, { x: { velocity: 5 } });
    // @ts-expect-error: a misspelt key of this
    Tween.get(this).to({ alhpa: 0 }, 100);
  }
}
export const fade = <T extends { alpha: number }>(target: T): Tween<T> => Tween.get(target).to({ alpha: 0 }, 100);

declare const vector: { x: number; y: number; readonly isVector2: true; length(): number };
spring({ position: vector }, { position: vector }, { velocity: { position: vector } });
doMove(sprite, new Float32Array(2), 100);
doRotate(sprite, { x: 0, y: 0, z: 0, w: 1 }, 100);

declare const element: HTMLElement;
Tween.get(element)
  .to({ color: { r: 1, g: 0, b: 0 } }, 100)
  .set({ display: null });
// @ts-expect-error: only set removes a value
Tween.get(element).to({ display: null }, 100);

animate([sprite], { x: (each, i) => each.x + i, position: { y: (each) => each.x } }, { from: { alpha: 0 } });
animate(sprite, [{ x: 1 }, { x: (each) => each.alpha, at: 0.8, ease: 'quadIn' }], { duration: (each) => each.x });
animate(new Set([sprite]), { x: 1 }, { stagger: { each: 5 }, onComplete: ({ targets }) => targets[0].destroy() });
animate(document.querySelectorAll('div'), { opacity: (div) => div.offsetTop });
animate(document.createElement('select'), { opacity: (select) => select.selectedIndex });
animate([0, 1], { 1: (numbers) => numbers[0] });
animate([0, 1], [2, 3]);
animate([[0, 1]], { 0: 5 });
animate([], {});
set([sprite], { visible: (_, i) => i > 0, position: { x: 1 } });
export function fadeAll<T extends { alpha: number }>(targets: T[]): void {
  animate(targets, { alpha: 0 });
  animate(targets, [{ alpha: 0, at: 0.5 }]);
}
// @ts-expect-error: no such key
animate([sprite], { z: 1 });
// @ts-expect-error: not a number
animate([sprite], { x: () => 'far' });
// @ts-expect-error: no such key in a keyframe
animate(sprite, [{ x: 1 }, { z: 1, at: 1 }]);
// @ts-expect-error: no such key to start from
animate(sprite, { x: 1 }, { from: { z: 1 } });
// @ts-expect-error: not a boolean
set(sprite, { visible: 1 });

export function fadeElement<T extends HTMLElement>(e: T): Tween<T> {
  animate(e, { opacity: 0, '--level': 1 });
  dom.animate(e, { opacity: 0 }, { from: { y: 5 } });
  dom.animate([e], [{ opacity: 0, at: 0.5 }]);
  dom.set(e, { display: 'none' });
  spring(e, { x: 1 });
  // @ts-expect-error: misspelt
  Tween.get(e).to({ opactiy: 0 });
  // @ts-expect-error: read-only
  Tween.get(e).to({ offsetWidth: 0 });
  return Tween.get(e)
    .to({ opacity: 0 })
    .to({ x: 1, scrollTop: 5, attr: { width: 1 }, style: { width: 1 } });
}
export class Card extends HTMLElement {
  level = 0;
  show = (): unknown => Tween.get(this).to({ opacity: 1, level: 1 });
}
// @ts-expect-error: not every object is an element
export const fadeAny = <T extends { x: number }>(target: T): unknown => Tween.get(target).to({ opacity: 0 });
// @ts-expect-error: read-only
Tween.get(element).to({ offsetWidth: 0 });
// @ts-expect-error: read-only, for set too
set(element, { offsetWidth: 0 });
Tween.get(new Image()).to({ x: 1 });
Tween.get(window).to({ scrollY: 500, pageXOffset: 1 }).set({ scrollX: 0 });
dom.animate(window, { scrollY: 500 });
// @ts-expect-error: read-only
Tween.get(window as Window).to({ innerWidth: 500 });

dom.animate('.card', { x: (card, i) => card.offsetLeft + i }, { onComplete: ({ targets }) => targets[0].focus() });
dom.animate<SVGCircleElement>('circle', { r: (circle) => circle.r.baseVal.value });
dom.animate(document.querySelectorAll('.card'), [{ opacity: 0 }, { opacity: 1 }]);
dom.animate(element.children, { opacity: 0 });
dom.animate(document.createElement('form'), { opacity: (form) => form.length });
dom.animate([sprite], { x: (each) => each.alpha });
dom.set('.card', { display: null, xPercent: -50, yPercent: -50 });
dom.follow('.cursor', ['x', 'y']).to(1, 2);
export const either = (targets: string | HTMLElement): unknown => dom.animate(targets, { opacity: 0 });
// @ts-expect-error: misspelt
dom.animate('.card', { opactiy: 0 });
// @ts-expect-error: misspelt
dom.set('.card', { opactiy: 0 });
// @ts-expect-error: selectors are for tweenlane/dom
animate('.card', { opacity: 0 });
