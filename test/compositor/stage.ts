// A page whose time is in the test's hands: frames, timers and the browser's own animations all follow `stage.now`.
import { Engine, registerPlugin } from 'tweenlane';
import { CSSPlugin } from 'tweenlane/dom';
import { afterEach, beforeEach, expect, vi } from 'vitest';

export const FRAME_MS = 16.7;

let frames;
let timers;
let startTimes;
let room;

export const stage = {
  now: 0,
  /** How many frame callbacks and timers have run, and how many animations the browser has been given. */
  callbacks: 0,
  handovers: 0,

  /** Lets time pass while the main thread is blocked. */
  async stall(ms) {
    await Promise.resolve();
    stage.now += ms;
    for (const [animation, startTime] of startTimes) {
      if (animation.playState === 'idle') startTimes.delete(animation);
      else animation.currentTime = stage.now - startTime;
    }
  },

  async frame(ms = FRAME_MS) {
    await stage.stall(ms);
    for (const timer of [...timers]) if (timer.at <= stage.now && timers.delete(timer)) call(timer.callback);
    for (const callback of frames.splice(0)) call(callback);
  },

  async play(ms) {
    for (const end = stage.now + ms; stage.now < end - 1e-6;) await stage.frame(Math.min(FRAME_MS, end - stage.now));
  },

  /** A box with an inline style, and a rule in a style sheet. */
  box(inline = '', rule = '') {
    const id = `box${room.childElementCount}`;
    const sheet = `<style>#${id} { position: absolute; width: 40px; height: 40px; ${rule} }</style>`;
    room.insertAdjacentHTML('beforeend', `${sheet}<div id="${id}" style="${inline}"></div>`);
    return room.lastElementChild;
  },

  async clear() {
    Engine.default.killAll();
    Object.assign(Engine.default, { maxDelta: Infinity, timeScale: 1 });
    await stage.frame();
    const left = document.getAnimations().filter((animation) => !(animation instanceof CSSTransition));
    expect([left.length, timers.size, frames.length]).toEqual([0, 0, 0]);
    room.replaceChildren();
  },
};

function call(callback) {
  stage.callbacks++;
  callback();
}

/** What the browser draws. */
export function shown(element) {
  const { transform, opacity } = getComputedStyle(element);
  const { a, b, c, d, e: x, f: y } = new DOMMatrix(transform);
  return { a, b, c, d, x, y, opacity: +opacity };
}

export function useStage() {
  let unregister;
  beforeEach(() => {
    [frames, timers, startTimes] = [[], new Set(), new Map()];
    Object.assign(stage, { now: 1000, callbacks: 0, handovers: 0 });
    unregister = registerPlugin(CSSPlugin);
    room = document.body.appendChild(document.createElement('div'));
    vi.spyOn(performance, 'now').mockImplementation(() => stage.now);
    vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
    vi.stubGlobal('clearTimeout', (timer) => timers.delete(timer));
    vi.stubGlobal('setTimeout', (callback, ms) => {
      const timer = { callback, at: stage.now + ms };
      timers.add(timer);
      return timer;
    });
    const { animate } = Element.prototype;
    vi.spyOn(Element.prototype, 'animate').mockImplementation(function (...args) {
      const animation = animate.apply(this, args);
      stage.handovers++;
      return Object.defineProperty(animation, 'startTime', {
        set(startTime) {
          startTimes.set(animation, startTime);
          animation.pause();
          animation.currentTime = stage.now - startTime;
        },
      });
    });
  });
  afterEach(async () => {
    try {
      await stage.clear();
    } finally {
      vi.restoreAllMocks();
      vi.unstubAllGlobals();
      unregister();
      room.remove();
    }
  });
}
