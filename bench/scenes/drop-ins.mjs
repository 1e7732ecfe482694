import { expectNear } from '../harness/expect.mjs';
import { measureScene, sceneColumns } from '../harness/frames.mjs';
import * as createjs from '../libraries/createjs.mjs';
import * as tweenJs from '../libraries/tween-js.mjs';
import * as tweenJs23 from '../libraries/tween-js-23.mjs';
import { steadyScene } from './steady.mjs';

function drivePaused(library) {
  const tweens = [];
  return {
    eases: createjs.drive(library).eases,
    add(target, props, ms, ease) {
      const tween = library.Tween.get(target, { paused: true }).to(props, ms, ease);
      tween.rawPosition = 0;
      tweens.push(tween);
    },
    update(deltaMs) {
      for (let i = 0; i < tweens.length; i++) tweens[i].advance(deltaMs);
    },
  };
}

/** How to load each original and its drop-in, and the drivers that update their tweens together and alone. */
const originals = {
  'tween.js': {
    load: tweenJs.load,
    loadDropIn: () => import('tweenlane/tween.js'),
    together: tweenJs.driveGroup,
    alone: tweenJs.drive,
  },
  'tween.js/v23': { load: tweenJs23.load, loadDropIn: tweenJs23.loadDropIn, together: tweenJs23.drive },
  createjs: {
    load: createjs.load,
    loadDropIn: async () => (await import('tweenlane/createjs')).default,
    together: createjs.drive,
    alone: drivePaused,
  },
};

/** A suite that runs one program, the steady scene, on an original and on its drop-in. */
export function dropInSuite(
  name,
  usage,
  { isAlone = false, hasCallbacks = false, counts = [10, 10_000, 100_000] } = {},
) {
  const { load, loadDropIn, together, alone } = originals[name];

  async function measure(job, library, wasmBytes) {
    const { eases, add, update } = (isAlone ? alone : together)(library);
    let [calls, updates] = [0, 0];
    const extras = hasCallbacks ? { onChange: () => void calls++ } : undefined;
    const driver = {
      eases,
      wasmBytes,
      add: (target, props, ms, ease) => add(target, props, ms, ease, extras),
      update(deltaMs) {
        updates++;
        update(deltaMs);
      },
    };
    const figures = await measureScene(steadyScene(driver, job.count), job);
    expectNear('callbacks', calls, hasCallbacks ? updates * job.count : 0);
    return figures;
  }

  return {
    description: `One program on ${name} and on its drop-in: tweens of \`{ x, y, alpha }\` with six eases, ${usage}.`,
    counts,
    columns: sceneColumns('tween', [name]),
    contenders: {
      [`tweenlane/${name}`]: async (job) =>
        measure(job, await loadDropIn(), (await import('tweenlane')).coreMemoryBytes),
      [name]: async (job) => measure(job, await load(job.host)),
    },
  };
}
