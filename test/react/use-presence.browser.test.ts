import { createElement as h } from 'react';
import { registerPlugin, spring, Timeline } from 'tweenlane';
import { animate, CSSPlugin, set } from 'tweenlane/dom';
import { usePresence } from 'tweenlane/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { act, advance, container, engine, render, unmount, useReactPage } from './page';

useReactPage();

const duration = 100;
const fadeIn = (element) => animate(element, {}, { from: { opacity: 0 }, duration });
const fadeOut = (element, options) => animate(element, { opacity: 0 }, { duration, ...options });

function Box({ open, isAttached = true, hides, ...options }) {
  const { isPresent, ref } = usePresence(open, { engine, enter: fadeIn, exit: (box) => fadeOut(box), ...options });
  return (isPresent || hides) && isAttached && h('p', { ref, hidden: !isPresent });
}
const show = (open, props) => render(Box, { open, ...props });
const box = () => container.firstChild;
const opacity = () => box() && +(+getComputedStyle(box()).opacity).toFixed(4);

async function opacitiesAfter(...times) {
  const seen = [];
  for (const ms of times) seen.push((await advance(ms), opacity()));
  return seen;
}

async function open(props) {
  await show(true, props);
  await advance(duration);
}

test('it enters, stays until its exit has ended, and then enters anew', async () => {
  const onExited = vi.fn();
  await show(false, { onExited });
  for (let round = 1; round <= 2; round++) {
    await show(true);
    expect(await opacitiesAfter(0, 25, 75)).toEqual([0, 0.25, 1]);
    await show(false, { onExited });
    expect(await opacitiesAfter(0, 25, 75)).toEqual([1, 0.75, null]);
    expect(onExited).toHaveBeenCalledTimes(round);
  }
});

test.each([1, 10, 20])(
  'in frames of %i ms, reopening goes back the way it came, and on with the entrance',
  async (ms) => {
    const play = async (time) => {
      for (let i = 0; i < time; i += ms) await advance(ms);
      return opacity();
    };
    const [onComplete, onExited] = [vi.fn(), vi.fn()];
    await show(true);
    await play(60);
    await show(false, { exit: (box) => fadeOut(box, { onComplete }), onExited });
    expect(await play(40)).toBe(0.36);
    await show(true, { onExited });
    expect([opacity(), await play(20), await play(20), await play(20), await play(200)]).toEqual([
      0.36, 0.48, 0.6, 0.8, 1,
    ]);
    expect([box().style.cssText, onComplete.mock.calls, onExited.mock.calls, engine.activeCount]).toEqual([
      '',
      [],
      [],
      0,
    ]);
  },
);

test('a spring runs back through the places it passed', async () => {
  onTestFinished(registerPlugin(CSSPlugin));
  await open();
  await show(false, { exit: (box) => spring(box, { opacity: 0 }, { duration: 400 }) });
  const [first, second] = await opacitiesAfter(30, 30, 30);
  await show(true);
  expect(second).toBeLessThan(first);
  expect(await opacitiesAfter(30, 30, 30)).toEqual([second, first, 1]);
});

test("a panel that opens to 'auto' ends on it after being turned round twice", async () => {
  const props = {
    enter: (box) => (box.append(Object.assign(new Image(1, 80), { style: 'display: block' })), grow(box)),
    exit: (box) => animate(box, { height: 0 }, { duration }),
  };
  const grow = (box) => animate(box, { height: 'auto' }, { from: { height: 0 }, duration });
  const heights = [];
  for (const [isOpen, ms] of [
    [true, 50],
    [false, 50],
    [true, 50],
    [true, 25],
    [true, 25],
  ]) {
    await show(isOpen, props);
    await advance(ms);
    heights.push(box().style.height);
  }
  expect(heights).toEqual(['40px', '20px', '40px', '60px', 'auto']);
});

test('the way back ignores the time scale if the exit does, and killing it leaves the element open', async () => {
  await open();
  engine.timeScale = 0;
  await show(false, { exit: (box) => fadeOut(box, { ignoreTimeScale: true }) });
  await advance(60);
  await show(true);
  expect(await opacitiesAfter(20)).toEqual([0.6]);
  engine.killAll();
  expect(opacity()).toBe(1);
});

test('closing on the way back starts the latest exit from where it is', async () => {
  await open();
  await show(false);
  await advance(60);
  await show(true);
  await advance(20);
  await show(false, { exit: (box) => fadeOut(box, { duration: 200 }) });
  expect(await opacitiesAfter(0, 100, 100)).toEqual([0.6, 0.3, null]);
});

test('reopening undoes all that the exit did: its sets, its timeline, and what its listeners started', async () => {
  const exit = (box) => {
    set(box, { pointerEvents: 'none' });
    return new Promise((onComplete) => {
      const next = () => fadeOut(box, { onComplete });
      new Timeline({ onComplete: next }).add(animate(box, { opacity: 0.5, x: 50 }, { duration }));
    });
  };
  await open();
  await show(false, { exit });
  expect(await opacitiesAfter(100, 50)).toEqual([0.5, 0.25]);
  await show(true);
  // 150 ms are undone in 100, the length of the longest animation.
  expect(await opacitiesAfter(20, 40, 40)).toEqual([0.4, 0.7, 1]);
  expect(box().style.cssText).toBe('');
});

test.each([
  ['killed', (exit) => exit.kill()],
  ['killed with all others', () => engine.killAll()],
  ['interrupted', () => animate(box(), { opacity: 1 }, { engine, duration: 5 })],
])('an exit that is %s still unmounts', async (_, stop) => {
  let exit;
  await open();
  await show(false, { exit: (box) => (exit = fadeOut(box)) });
  await advance(10);
  stop(exit);
  expect(await opacitiesAfter(10)).toEqual([null]);
});

test('an exit that returns nothing is waited for in full, and one that returns an animation only for that', async () => {
  const slide = (box) => animate(box, { x: 9 }, { duration: 200 });
  await open();
  await show(false, { exit: (box) => void [slide(box), fadeOut(box)] });
  expect(await opacitiesAfter(150, 50)).toEqual([0, null]);
  await open();
  await show(false, { exit: (box) => (slide(box), fadeOut(box)) });
  expect([await opacitiesAfter(100), engine.activeCount]).toEqual([[null], 0]);
});

test('with no exit, or no element, it goes at once', async () => {
  await open();
  await show(false, { exit: undefined });
  expect(box()).toBe(null);
  await open({ isAttached: false });
  await show(false, { isAttached: false });
  await show(false);
  expect(box()).toBe(null);
});

test('a promise of an exit that was called off unmounts nothing', async () => {
  const ends = [];
  const exit = () => new Promise((resolve) => ends.push(resolve));
  await open();
  for (const isOpen of [false, true, false]) await show(isOpen, { exit, enter: undefined });
  await act(ends[0]);
  expect(box()).not.toBe(null);
  await act(ends[1]);
  expect(box()).toBe(null);
});

test('an exit may play the entrance backward', async () => {
  const entrances = new WeakMap();
  const enter = (box) =>
    entrances.get(box)?.state === 'playing' ? entrances.get(box).play() : entrances.set(box, fadeIn(box));
  const props = { enter, exit: (box) => entrances.get(box).playReverse() };
  await show(true, props);
  await advance(60);
  await show(false, props);
  expect(await opacitiesAfter(20)).toEqual([0.4]);
  await show(true, props);
  expect(await opacitiesAfter(10)).toEqual([0.5]);
  await show(false, props);
  expect(await opacitiesAfter(25, 25)).toEqual([0.25, null]);
});

test('an element that is attached late enters then', async () => {
  await open({ isAttached: false });
  await show(true);
  expect(await opacitiesAfter(0, 50)).toEqual([0, 0.5]);
});

test('an element that is hidden rather than unmounted gets its styles back, and enters again', async () => {
  await open({ hides: true });
  await show(false, { hides: true });
  await advance(100);
  expect([box().hidden, box().style.cssText]).toEqual([true, '']);
  await show(true, { hides: true });
  expect(await opacitiesAfter(50)).toEqual([0.5]);
});

test('appear: false skips only the entrance of the first render', async () => {
  await show(true, { appear: false });
  expect(opacity()).toBe(1);
  await show(false, { appear: false });
  await advance(100);
  await show(true, { appear: false });
  expect(opacity()).toBe(0);
});

test('a ref that is merged anew in each render restarts nothing', async () => {
  function Merged() {
    const { ref } = usePresence(true, { engine, enter: fadeIn });
    return h('p', { ref: (element) => ref(element) });
  }
  await render(Merged);
  await advance(50);
  await render(Merged);
  expect(await opacitiesAfter(25)).toEqual([0.75]);
});

test.each([[[]], [[false]], [[false, true]]])('unmounting after %j stops it all, with no onExited', async (turns) => {
  const onExited = vi.fn();
  for (const isOpen of [true, ...turns]) {
    await show(isOpen, { onExited });
    await advance(isOpen ? 10 : 50);
  }
  await unmount();
  expect([engine.activeCount, onExited.mock.calls]).toEqual([0, []]);
});
