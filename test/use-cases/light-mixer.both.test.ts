import { Ease, Engine, Tween } from 'tweenlane';
import { describe, expect, test, vi } from 'vitest';

const LIGHTS = 24;
/** Red, green, blue and intensity. */
const SIZE = 4;

const scene = (seed) =>
  Array.from({ length: LIGHTS }, (_, light) => ({
    setting: Array.from({ length: SIZE }, (_, channel) => Math.fround(((seed + light * 7 + channel * 3) % 11) / 10)),
    delay: (light * seed * 37) % 300,
    ms: 200 + ((light * 53) % 500),
  }));

const ways = {
  'through a Proxy'(parameters, light, { setting, delay, ms }, options) {
    const start = parameters.slice(light * SIZE, (light + 1) * SIZE);
    const proxy = new Proxy(
      { progress: 0 },
      {
        set(state, key, progress) {
          start.forEach((from, i) => (parameters[light * SIZE + i] = from + (setting[i] - from) * progress));
          return Reflect.set(state, key, progress);
        },
      },
    );
    Tween.get(proxy, { loop: false, ...options })
      .wait(delay)
      .to({ progress: 1 }, ms, Ease.cubicOut);
  },
  'on the typed array'(parameters, light, { setting, delay, ms }, options) {
    const props = Object.fromEntries(setting.map((value, i) => [light * SIZE + i, value]));
    Tween.get(parameters, options).wait(delay).to(props, ms, Ease.cubicOut);
  },
};

const lengthOf = (lights) => Math.max(...lights.map(({ delay, ms }) => delay + ms));

function expectMix(parameters, start, lights, time) {
  const wanted = lights.flatMap(({ setting, delay, ms }, light) => {
    const eased = 1 - (1 - Math.min(1, Math.max(0, (time - delay) / ms))) ** 3;
    return setting.map((to, i) => start[light * SIZE + i] * (1 - eased) + to * eased);
  });
  expect([...parameters]).toEqual(wanted.map((value) => expect.closeTo(value, 6)));
}

describe.each(Object.keys(ways))('a light mixer, %s', (way) => {
  function mixer(options) {
    const parameters = new Float32Array(LIGHTS * SIZE);
    const bar = [];
    const onComplete = vi.fn();
    function choose(lights) {
      Tween.removeAllTweens();
      lights.forEach((each, light) => ways[way](parameters, light, each, options));
      const onChange = (tween) => bar.push(tween.target.progress);
      return Tween.get({ progress: 0 }, { ...options, onChange, onComplete }).to({ progress: 1 }, lengthOf(lights));
    }
    return { parameters, bar, onComplete, choose };
  }

  test('moves each light on its own timing, and from where it is when the scene changes', () => {
    const engine = new Engine();
    const { parameters, bar, onComplete, choose } = mixer({ engine });
    for (const [lights, until] of [
      [scene(1), 340],
      [scene(5), lengthOf(scene(5)) + 17],
    ]) {
      const start = parameters.slice();
      choose(lights);
      for (let time = 17; time <= until; time += 17) {
        engine.update(17);
        expectMix(parameters, start, lights, time);
        expect(bar.at(-1)).toBeCloseTo(Math.min(1, time / lengthOf(lights)), 9);
      }
    }
    expect([...parameters]).toEqual(scene(5).flatMap(({ setting }) => setting));
    expect([onComplete.mock.calls.length, engine.activeCount]).toEqual([1, 0]);
  });

  test('needs no set-up on the default engine', async () => {
    const { parameters, bar, onComplete, choose } = mixer({ timeScale: 8 });
    const dropped = choose(scene(1)).finished;
    await new Promise((resolve) => Tween.get({}).wait(30).call(resolve));
    expect([await choose(scene(5)).finished, await dropped]).toEqual([true, false]);
    expect([...parameters]).toEqual(scene(5).flatMap(({ setting }) => setting));
    expect([bar.at(-1), onComplete.mock.calls.length]).toEqual([1, 1]);
  });
});
