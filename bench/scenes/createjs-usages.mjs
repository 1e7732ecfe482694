import { expectNear } from '../harness/expect.mjs';
import { measureScene, sceneColumns } from '../harness/frames.mjs';
import { drive, load } from '../libraries/createjs.mjs';
import { steadyScene } from '../scenes/steady.mjs';

/** Each takes a library, and returns a driver for the steady scene; `check` is run after the scene's own. */
const usages = {
  tick: drive,
  listeners(createjs, count) {
    const driver = drive(createjs);
    let [calls, frames] = [0, 0];
    const onChange = () => calls++;
    return {
      ...driver,
      add: (target, props, ms, ease) => driver.add(target, props, ms, ease, { onChange }),
      update(deltaMs) {
        frames++;
        driver.update(deltaMs);
      },
      check: () => expectNear('change events', calls, frames * count),
    };
  },
  'each by itself'(createjs) {
    const tweens = [];
    return {
      eases: drive(createjs).eases,
      add(target, props, ms, ease) {
        const tween = createjs.Tween.get(target, { paused: true }).to(props, ms, ease);
        tween.rawPosition = 0;
        tweens.push(tween);
      },
      update(deltaMs) {
        for (let i = 0; i < tweens.length; i++) tweens[i].advance(deltaMs);
      },
    };
  },
};

const libraries = { createjs: load, tweenlane: async () => (await import('tweenlane/createjs')).default };

const contender = (loadLibrary, usage) => async (job) => {
  const driver = usage(await loadLibrary(job.host), job.count);
  if (loadLibrary !== load) driver.wasmBytes = (await import('tweenlane')).coreMemoryBytes;
  const figures = await measureScene(steadyScene(driver, job.count), job);
  driver.check?.();
  return figures;
};

/** The suite for one usage: the same program on the original and on the drop-in. */
export const suiteOf = (name, description, counts) => ({
  description: `One program on CreateJS TweenJS and on \`tweenlane/createjs\`: ${description}. Ratios are to the original.`,
  counts,
  columns: sceneColumns('tween', ['createjs']),
  contenders: Object.fromEntries(Object.entries(libraries).map(([key, get]) => [key, contender(get, usages[name])])),
});
