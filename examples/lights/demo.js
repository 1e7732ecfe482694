import { Ease, Tween } from 'tweenlane';
import { prefersReducedMotion } from 'tweenlane/dom';
import { $, choice } from '../shared/controls.js';
import { everyFrame } from '../shared/frames.js';
import { drawLights, scenes, showTarget } from './scene.js';

// Red, green, blue and intensity of eight lights.
const levels = new Float32Array(8 * 4);

// Two ways to fade a light. Each gives a target and its goal.
const ways = {
  'Typed array': (light, setting) => [light, { ...setting }],
  Proxy(light, setting) {
    const start = light.slice();
    const set = (state, key, progress) => {
      start.forEach(
        (from, i) => (light[i] = from + (setting[i] - from) * progress),
      );
      return Reflect.set(state, key, progress);
    };
    return [new Proxy({ progress: 0 }, { set }), { progress: 1 }];
  },
};

let fades;
function fadeTo(name) {
  Tween.removeAllTweens();
  $('#status').textContent = 'Fading';

  fades = scenes[name].map(({ setting, delay, ms }, i) => {
    const light = levels.subarray(i * 4, i * 4 + 4);
    const [target, goal] = ways[way.value](light, setting);
    return Tween.get(target).wait(delay).to(goal, ms, Ease.cubicOut);
  });

  const bar = Tween.get(
    { progress: 0 },
    {
      onChange: (tween) => ($('progress').value = tween.target.progress),
      onComplete: () => ($('#status').textContent = 'Ready'),
    },
  ).to({ progress: 1 }, Math.max(...fades.map((fade) => fade.duration)));

  if (prefersReducedMotion())
    for (const tween of [...fades, bar]) tween.complete();
}

const scene = choice('#scene', Object.keys(scenes), fadeTo);
const way = choice('#way', Object.keys(ways), () => {
  levels.fill(0); // From darkness, to show the same fade the other way.
  fadeTo(scene.value);
});
fadeTo(scene.value);

everyFrame(() => {
  drawLights(levels);
  showTarget(fades[0].target);
});
