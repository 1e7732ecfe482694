import { Ease, Tween } from 'tweenlane';
import { prefersReducedMotion } from 'tweenlane/dom';
import { $, choice } from '../shared/controls.js';
import { everyFrame } from '../shared/frames.js';
import { drawLights, scenes } from './scene.js';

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

function show(name) {
  Tween.removeAllTweens();
  $('#status').textContent = 'Fading';

  const fades = scenes[name].map(({ setting, delay, ms }, i) => {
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

const way = choice('#way', Object.keys(ways));
show(choice('#scene', Object.keys(scenes), show).value);
everyFrame(() => drawLights(levels));
