import { Engine } from 'tweenlane';
import { afterEach, beforeEach, expect, vi } from 'vitest';

export let engine;
/** One hundred linear milliseconds on the test's engine. */
export let timing;

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function show(html, css = '') {
  document.body.innerHTML = `<style>body { margin: 0 } p { margin: 0; width: 100px; height: 20px } ${css}</style>${html}`;
}

export function rectOf(element) {
  const { x, y, width, height } = (typeof element === 'string' ? $(element) : element).getBoundingClientRect();
  return [x, y, width, height];
}

export function expectRect(element, expected, tolerance = 0.05) {
  const near = rectOf(element).map((each, i) => (Math.abs(each - expected[i]) <= tolerance ? expected[i] : each));
  expect(near).toEqual(expected);
}

export function usePage() {
  beforeEach(() => {
    engine = new Engine();
    timing = { engine, duration: 100 };
  });
  afterEach(() => {
    document.body.innerHTML = '';
    scrollTo(0, 0);
    vi.restoreAllMocks();
  });
}
