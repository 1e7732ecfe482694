import { Engine, registerPlugin, Tween } from 'tweenlane';
import { CSSPlugin } from 'tweenlane/dom';
import { afterEach, beforeEach, expect, vi } from 'vitest';

export let engine;
let room;

/** Gives each test an engine, `CSSPlugin`, and a room of 400 by 200 pixels. */
export function usePage({ registers = true } = {}) {
  let unregister;
  beforeEach(() => {
    engine = new Engine();
    unregister = registers ? registerPlugin(CSSPlugin) : undefined;
    room = document.body.appendChild(document.createElement('div'));
    room.style.cssText = 'position: relative; width: 400px; height: 200px; font-size: 10px';
  });
  afterEach(() => {
    unregister?.();
    room.remove();
    vi.restoreAllMocks();
  });
}

export function add(html) {
  room.insertAdjacentHTML('beforeend', html);
  return room.lastElementChild;
}

let boxes = 0;

/** A box with an inline style, and a rule in a style sheet. */
export function box(inline = '', rule = '') {
  const id = `box${boxes++}`;
  add(`<style>#${id} { position: absolute; width: 100px; ${rule} }</style>`);
  return add(`<div id="${id}" style="${inline}"><div style="height: 40px"></div></div>`);
}

export const tween = (element, options = {}) => Tween.get(element, { engine, ...options });
export const computed = (element, name) => getComputedStyle(element).getPropertyValue(name);

export function expectTransform(element, expected) {
  const actual = new DOMMatrix(computed(element, 'transform')).toFloat64Array();
  new DOMMatrix(expected).toFloat64Array().forEach((number, i) => expect(actual[i]).toBeCloseTo(number, 3));
}
