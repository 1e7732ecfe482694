import { expectNear } from '../harness/expect.mjs';
import { measureScene, sceneColumns } from '../harness/frames.mjs';
import { steadyScene } from '../scenes/steady.mjs';

/** The same program for both libraries. With `alone` there is no group, and the app updates each tween. */
function drive({ Easing, Group, Tween }, { alone, onUpdate }) {
  const { Linear, Quadratic, Cubic, Sinusoidal, Circular, Bounce } = Easing;
  const group = alone ? undefined : new Group();
  const tweens = [];
  let time = 0;
  return {
    eases: [Linear.None, Quadratic.Out, Cubic.InOut, Sinusoidal.InOut, Circular.Out, Bounce.Out],
    add(target, props, ms, ease) {
      const tween = new Tween(target, group).to(props, ms).easing(ease).onUpdate(onUpdate).start(time);
      if (alone) tweens.push(tween);
    },
    update(deltaMs) {
      const now = (time += deltaMs);
      if (group) group.update(now);
      else for (let i = 0; i < tweens.length; i++) tweens[i].update(now);
    },
  };
}

/** A suite that runs the steady scene on tween.js and on the drop-in. */
export function dropInSuite(usage, { counts, alone = false, hasCallbacks = false }) {
  const contender = (load) => async (job) => {
    const { library, wasmBytes } = await load();
    let calls = 0;
    let updates = 0;
    const { eases, add, update } = drive(library, { alone, onUpdate: hasCallbacks ? () => void calls++ : undefined });
    const driver = { eases, add, wasmBytes, update: (deltaMs) => (updates++, update(deltaMs)) };
    const figures = await measureScene(steadyScene(driver, job.count), job);
    expectNear('onUpdate calls', calls, hasCallbacks ? updates * job.count : 0);
    return figures;
  };
  return {
    description: `One program on tween.js and on its drop-in: tweens of \`{ x, y, alpha }\` with six eases, ${usage}.`,
    counts,
    columns: sceneColumns('tween', ['tween.js']),
    contenders: {
      'tweenlane/tween.js': contender(async () => ({
        library: await import('tweenlane/tween.js'),
        wasmBytes: (await import('tweenlane')).coreMemoryBytes,
      })),
      'tween.js': contender(async () => ({ library: await import('@tweenjs/tween.js') })),
    },
  };
}

export default dropInSuite('in one `Group`', { counts: [1, 10, 10_000, 100_000] });
