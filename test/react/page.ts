import { act as reactAct, createElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Engine } from 'tweenlane';
import { afterEach, beforeEach, expect, vi } from 'vitest';

export let engine;
export let container;
let root;

export const act = (work) => reactAct(async () => work());
export const advance = (ms) => act(() => engine.update(ms));
export const render = (Component, props = {}) =>
  act(() => root.render(createElement(StrictMode, null, createElement(Component, props))));
export const unmount = () => act(() => root.render(null));

/** Gives each test an engine and a React root. A test fails if React complains, or if anything outlives the root. */
export function useReactPage() {
  let complaints;
  beforeEach(() => {
    globalThis.IS_REACT_ACT_ENVIRONMENT = true;
    complaints = [];
    for (const level of ['error', 'warn']) vi.spyOn(console, level).mockImplementation((text) => complaints.push(text));
    engine = new Engine();
    root = createRoot((container = document.body.appendChild(document.createElement('div'))));
  });
  afterEach(async () => {
    await act(() => root.unmount());
    container.remove();
    vi.restoreAllMocks();
    expect([complaints, engine.activeCount]).toEqual([[], 0]);
  });
}
