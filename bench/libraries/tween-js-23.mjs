import * as tweenJs from './tween-js.mjs';

export const load = () => import('tween.js-23');
export const loadDropIn = () => import('tweenlane/tween.js/v23');

/** Keeps every tween in the global group, as programs for tween.js 23 do. */
export function drive(TWEEN) {
  let time = 0;
  return {
    eases: tweenJs.drive(TWEEN).eases,
    add(target, props, ms, ease, extras) {
      const tween = new TWEEN.Tween(target).to(props, ms).easing(ease);
      if (extras?.onChange) tween.onUpdate(extras.onChange);
      if (extras?.onComplete) tween.onComplete(extras.onComplete);
      return tween.start(time);
    },
    addLoop: (...loop) => tweenJs.startLoop(TWEEN.Tween, time, ...loop),
    update: (deltaMs) => TWEEN.update((time += deltaMs)),
  };
}

/** Contenders that run `measure` on the drop-in and on tween.js 23.1. */
export const contenders = (measure) => ({
  'tweenlane/tween.js/v23': async (job) => measure(drive(await loadDropIn()), job),
  'tween.js/v23': async (job) => measure(drive(await load()), job),
});
