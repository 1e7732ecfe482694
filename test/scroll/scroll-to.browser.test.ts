import { respectReducedMotion } from 'tweenlane/dom';
import { onScroll, scrollTo } from 'tweenlane/scroll';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { $, block, engine, list, page, scope, usePage } from './page';

usePage();

const column = (style = '') => list(block(500, 'above') + block(100, 'a') + block(1000, 'b'), style);
const go = (target, options) => scope.run(() => scrollTo(target, { duration: 100, ease: 'linear', ...options }));

test('it ends where the browser would, with smooth scrolling, margins and padding', async () => {
  page(
    `<style>html { scroll-behavior: smooth; scroll-padding-top: calc(10% - 6px) }</style>${block(2000)}${block(3000, 'a', 'scroll-margin: 30px')}`,
  );
  $('#a').scrollIntoView({ behavior: 'instant' });
  const goal = scrollY;
  window.scrollTo({ top: 0, behavior: 'instant' });
  const scrolling = go('#a');
  engine.update(50);
  expect(Math.abs(scrollY - goal / 2)).toBeLessThanOrEqual(1);
  engine.update(50);
  expect([scrollY, await scrolling]).toEqual([goal, true]);
});

test.each([
  [300, {}, 150],
  ['max', {}, 700],
  [9000, {}, 700],
  ['#a', { margin: 100 }, 200],
])('half-way to %s with %o is %d', (target, options, offset) => {
  const container = column();
  go(target, { container, ...options });
  engine.update(50);
  expect(container.scrollTop).toBe(offset);
});

test('it scrolls from right to left, and through CSS snap points', () => {
  const cells = [0, 1, 2].map((i) => block(50, `c${i}`, 'flex: none; width: 300px; scroll-snap-align: start'));
  const container = list(cells.join(''), 'display: flex; direction: rtl; scroll-snap-type: x mandatory');
  const html = container.outerHTML;
  go('#c2', { container, axis: 'x' });
  expect([25, 75].map((ms) => (engine.update(ms), container.scrollLeft))).toEqual([-150, -600]);
  expect(container.outerHTML).toBe(html);
});

test('it finds a target that moves on the way, or lies beyond a pin', async () => {
  const container = column();
  await scope.run(() => onScroll({ container, pin: '#a', end: '+=200' }));
  go('#b', { container });
  engine.update(70);
  $('#above').style.height = '700px';
  engine.update(30);
  expect(container.scrollTop).toBe(1000);
});

test.each([
  ['the wheel', (container) => userEvent.wheel(container, { delta: { y: 1 } })],
  ['a key', (container) => (container.focus(), userEvent.keyboard('{ArrowLeft}'))],
  ['a touch', (container) => container.dispatchEvent(new Event('touchmove'))],
  ['the scroll bar', (container) => (container.scrollTop = 20)],
  ['another scrollTo', (container) => void go(0, { container })],
])('it gives way to %s', async (_, act) => {
  const container = column();
  const scrolling = go(1000, { container });
  engine.update(10);
  await act(container);
  await vi.waitFor(() => (engine.update(0.01), expect(scrolling.state).toBe('killed')), 30_000);
  engine.update(100);
  expect(container.scrollTop).toBeLessThan(110);
  expect(await scrolling).toBe(false);
});

test('reverting its scope leaves the scroll where it is, and no listener', () => {
  const container = column();
  const [added, removed] = ['addEventListener', 'removeEventListener'].map((name) => vi.spyOn(container, name));
  go(1000, { container });
  engine.update(50);
  scope.revert();
  expect([container.scrollTop, removed.mock.calls.length]).toEqual([500, added.mock.calls.length]);
});

test('it jumps for a user who prefers reduced motion', () => {
  const container = column();
  vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches: true }));
  respectReducedMotion();
  go(1000, { container });
  respectReducedMotion(false);
  engine.update(1);
  expect(container.scrollTop).toBe(1000);
});

test('bad input is named', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(await go('#none')).toBe(false);
  expect(warn.mock.calls[0][0]).toContain('"#none"');
  expect(() => go(NaN)).toThrow('the offset is NaN');
  expect(() => go(0, { behavior: 'smooth' })).toThrow('no option "behavior"');
});
