import { bake, follow, inertia, shake, spring } from 'tweenlane';
import { animate } from 'tweenlane/dom';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { add, engine, tween, usePage } from './page';

describe.each([
  [false, 'auto'],
  [false, 'smooth'],
  [true, 'auto'],
  [true, 'smooth'],
])('with CSSPlugin: %s, and scroll-behavior: %s', (registers, behavior) => {
  usePage({ registers });
  let list;
  beforeEach(() => {
    add(`<style>* { scroll-behavior: ${behavior} }</style>`);
    const large = '<div style="width: 5000px; height: 5000px"></div>';
    list = add(`<div style="overflow: auto; height: 100px">${large}</div>`);
    add(large);
  });
  afterEach(() => scrollTo({ left: 0, top: 0, behavior: 'instant' }));

  test.each([
    ['scrollX', [250, 0]],
    ['pageXOffset', [250, 0]],
    ['scrollY', [0, 250]],
    ['pageYOffset', [0, 250]],
  ])("a window's %s scrolls it, and stays a live property", (key, halfWay) => {
    const { scrollingElement } = document;
    const scrolling = tween(window).to({ [key]: 500 }, 100);
    engine.update(50);
    expect([scrollingElement.scrollLeft, scrollingElement.scrollTop]).toEqual(halfWay);
    scrolling.revert();
    expect(window[key]).toBe(0);
    scrollTo({ left: 7, top: 7, behavior: 'instant' });
    expect(window[key]).toBe(7);
  });

  test("an element's offsets are where the tween has them in every frame", () => {
    tween(list).set({ scrollLeft: 100 }).by({ scrollTop: 400, scrollLeft: 200 }, 100);
    for (let i = 1; i <= 4; i++) {
      engine.update(25);
      expect([list.scrollLeft, list.scrollTop]).toEqual([100 + 50 * i, 100 * i]);
    }
  });

  test("the page's three names for its offset are one property", () => {
    const first = animate(window, { pageYOffset: 400 }, { engine, duration: 100 });
    engine.update(50);
    const second = tween(document.documentElement).to({ scrollTop: 0 }, 100);
    engine.update(25);
    tween(window).to({ scrollY: 250 }, 100);
    engine.update(10);
    expect([scrollY, first.state, second.state]).toEqual([160, 'paused', 'paused']);
  });

  test.each([
    ['a window', () => [window, 'scrollY']],
    ['an element', () => [list, 'scrollTop']],
  ])('springs, followers, glides, shakes and baking work on %s', (_, pick) => {
    const [target, key] = pick();
    const settled = () => {
      for (let i = 0; i < 100; i++) engine.update(50);
      return target[key];
    };
    spring(target, { [key]: 300 }, { engine, velocity: { [key]: 50 } });
    expect(settled()).toBe(300);
    follow(target, [key], { engine }).to(100).to(200);
    expect(settled()).toBe(200);
    inertia(target, { [key]: { velocity: 5000, max: 400 } }, { engine });
    expect(settled()).toBe(400);
    shake(target, { [key]: 20 }, 200, { engine });
    expect(Math.abs(settled() - 400)).toBeLessThanOrEqual(1);
    tween(target)
      .set({ [key]: 400 })
      .complete();
    const { columns } = bake(tween(target, { paused: true }).to({ [key]: 0 }, 1000), { fps: 2 });
    expect([...columns[`target0.${key}`]]).toEqual([400, 200, 0]);
    expect(Object.getOwnPropertyDescriptor(window, 'scrollY').get).toBeTypeOf('function');
  });

  test('text is refused, and other objects keep these keys as plain numbers', () => {
    expect(() => tween(window).to({ scrollY: '50%' }, 1)).toThrow(/"scrollY" is "50%"; expected a number of pixels/);
    const camera = { scrollY: 0, scrollTo() {} };
    tween(camera).to({ scrollY: 1 }, 100);
    engine.update(50);
    expect(camera.scrollY).toBe(0.5);
  });
});
