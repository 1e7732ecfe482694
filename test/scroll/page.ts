import { Engine } from 'tweenlane';
import { Scope } from 'tweenlane/dom';
import { afterEach, beforeEach, vi } from 'vitest';

export let engine;
export let scope;
export const $ = (selector) => document.querySelector(selector);
export const block = (height, id = '', style = '') => `<div id="${id}" style="height: ${height}px; ${style}"></div>`;
export const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
export const frames = async (count = 3) => {
  while (count--) await frame();
};

/** Gives each test a scope with its own engine, and an empty page. */
export function usePage() {
  beforeEach(() => {
    engine = new Engine();
    scope = new Scope({ engine });
    document.body.style.margin = '0';
  });
  afterEach(() => {
    scope.revert();
    $('#page')?.remove();
    window.scrollTo({ top: 0, left: 0, behavior: 'instant' });
    vi.restoreAllMocks();
  });
}

export function page(html) {
  document.body.insertAdjacentHTML('afterbegin', `<div id="page">${html}</div>`);
  return $('#page');
}

/** A container that shows 300 by 200 pixels. */
export function list(html, style = '') {
  page(
    `<div id="list" style="width: 300px; height: 200px; overflow: auto; scrollbar-width: none; ${style}">${html}</div>`,
  );
  return $('#list');
}

/** Scrolls, and sends the event without waiting for a frame. */
export function scroll(container, offset, side = 'top') {
  container.scrollTo({ [side]: offset, behavior: 'instant' });
  (container === window ? document : container).dispatchEvent(new Event('scroll'));
}
