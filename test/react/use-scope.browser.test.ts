import { Activity, createElement as h, useLayoutEffect, useRef } from 'react';
import { animate } from 'tweenlane/dom';
import { useScope } from 'tweenlane/react';
import { expect, test } from 'vitest';
import { act, advance, container, engine, render, unmount, useReactPage } from './page';

useReactPage();

let scope;
function Card({ setUp, deps, onClick }) {
  const root = useRef(null);
  scope = useScope(setUp, { root, deps, engine });
  return h('div', { ref: root, onClick: () => scope.run(onClick) }, h('p'));
}
const opacities = () => Array.from(container.querySelectorAll('p'), ({ style }) => style.opacity);
const fadeIn = () => animate('p', {}, { from: { opacity: 0 }, duration: 100 });

test("a from plays once under StrictMode, to the element's own value, and only inside the root", async () => {
  await render(() => [h('p', { key: 0 }), h(Card, { key: 1, setUp: fadeIn })]);
  expect([opacities(), engine.activeCount]).toEqual([['', '0'], 1]);
  await advance(75);
  expect(opacities()).toEqual(['', '0.75']);
});

test('only a change of deps reverts it and runs the latest function, after the clean-up of the last', async () => {
  const log = [];
  const show = (opacity, dep) => {
    const setUp = () => {
      animate('p', { opacity }, { duration: 100 });
      return () => log.push(opacity);
    };
    return render(Card, { setUp, deps: [dep] });
  };
  await show(0, 'a');
  const first = scope;
  log.length = 0;
  await show(0.2, 'a');
  await advance(50);
  expect(opacities()).toEqual(['0.5']);
  await show(0.6, 'b');
  await advance(50);
  expect([opacities(), log, scope === first]).toEqual([['0.8'], [0], true]);
});

test('what an event handler runs in it is reverted on unmounting', async () => {
  const outside = { x: 0 };
  await render(Card, { onClick: () => animate([outside], { x: 8 }, { duration: 100, loop: true }) });
  await act(() => container.firstChild.click());
  await advance(50);
  expect(outside.x).toBe(4);
  await unmount();
  expect([outside.x, engine.activeCount]).toEqual([0, 0]);
});

test('an effect that runs in it goes on from where the last one was', async () => {
  const box = { x: 0 };
  function Mover({ x }) {
    const scope = useScope({ engine });
    useLayoutEffect(() => void scope.run(() => animate(box, { x }, { duration: 100 })), [x]);
  }
  await render(Mover, { x: 100 });
  await advance(50);
  await render(Mover, { x: 0 });
  await advance(50);
  expect(box.x).toBe(25);
});

test('what is started after unmounting does not play', async () => {
  await render(Card);
  await unmount();
  scope.run(() => animate({ x: 0 }, { x: 1 }, { loop: true }));
  expect(engine.activeCount).toBe(0);
});

test('a hidden Activity stops it, and showing it again sets it up again', async () => {
  const Tab = ({ mode }) => h(Activity, { mode }, h(Card, { setUp: fadeIn }));
  await render(Tab, { mode: 'visible' });
  await advance(50);
  await render(Tab, { mode: 'hidden' });
  expect(engine.activeCount).toBe(0);
  await render(Tab, { mode: 'visible' });
  await advance(25);
  expect(opacities()).toEqual(['0.25']);
});

test('a pause that the set-up asks for is kept', async () => {
  await render(Card, { setUp: (scope) => void (scope.pause(), fadeIn()) });
  await advance(50);
  expect(opacities()).toEqual(['0']);
});

test('a set-up that throws leaves nothing playing', async () => {
  const setUp = () => (fadeIn(), animate('p', { opactiy: 0 }));
  await expect(render(Card, { setUp })).rejects.toThrow();
  expect(engine.activeCount).toBe(0);
});

test('a list in place of the options is refused', async () => {
  await expect(render(() => void useScope(() => {}, []))).rejects.toThrow(/useScope\(\).*\{ deps \}/);
});
