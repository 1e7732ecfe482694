import { Component, createElement as h, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { captureLayout } from 'tweenlane/layout';
import { useScope } from 'tweenlane/react';
import { expect, test } from 'vitest';
import { act, advance, container, engine, render, unmount, useReactPage } from '../react/page';

useReactPage();

const rows = (names) =>
  [...names].map((name) => h('div', { key: name, className: 'row', style: { height: 20 } }, name));
const tops = () => {
  const { top } = container.getBoundingClientRect();
  const found = Array.from(container.querySelectorAll('.row'), (row) => [row.textContent, row.getBoundingClientRect()]);
  return Object.fromEntries(found.map(([name, { y }]) => [name, Math.round(y - top)]));
};

test('a list reorders, gains and loses rows under StrictMode, and unmounts in mid-flight', async () => {
  let change;
  function List() {
    const root = useRef(null);
    const scope = useScope({ root, engine });
    const [names, setNames] = useState('abc');
    change = (next) => {
      const layout = scope.run(() => captureLayout('.row'));
      flushSync(() => setNames(next));
      layout.animate({ duration: 100 });
    };
    return h('div', { ref: root }, rows(names));
  }
  await render(List);
  await act(() => change('cda'));
  await advance(50);
  expect(tops()).toEqual({ a: 20, b: 20, c: 20, d: 20 });
  await act(() => change('ace'));
  await advance(50);
  expect(tops()).toEqual({ a: 10, b: 20, c: 20, d: 20, e: 40 });
  await advance(50);
  expect([container.textContent, container.innerHTML.includes('translate')]).toEqual(['ace', false]);
  await act(() => change('e'));
  await unmount();
  expect(engine.activeCount).toBe(0);
});

test('a change of props is captured in getSnapshotBeforeUpdate', async () => {
  class Animated extends Component {
    getSnapshotBeforeUpdate() {
      return this.props.scope.run(() => captureLayout('.row'));
    }
    componentDidUpdate(_props, _state, layout) {
      layout.animate({ duration: 100 });
    }
    render() {
      return this.props.children;
    }
  }
  function List({ names }) {
    const root = useRef(null);
    return h('div', { ref: root }, h(Animated, { scope: useScope({ root, engine }) }, rows(names)));
  }
  await render(List, { names: 'abc' });
  await render(List, { names: 'cab' });
  await advance(25);
  expect(tops()).toEqual({ a: 5, b: 25, c: 30 });
});
