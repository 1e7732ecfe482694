import { timeFrames } from '../harness/frames.mjs';
import { libraryContenders } from '../libraries/index.mjs';
import { steadyScene } from '../scenes/steady.mjs';

const SAMPLING = {
  samplingInterval: 256,
  includeObjectsCollectedByMinorGC: true,
  includeObjectsCollectedByMajorGC: true,
};

/** The profile is searched for this function's name: what is allocated outside it is the profiler's own. */
function profiledFrames(frame, count) {
  for (let i = 0; i < count; i++) frame();
}

function bytesUnder({ callFrame, selfSize, children }, isInside = false) {
  isInside ||= callFrame.functionName === profiledFrames.name;
  return children.reduce((sum, child) => sum + bytesUnder(child, isInside), isInside ? selfSize : 0);
}

async function measureAllocation(driver, { count, seconds, host }) {
  const scene = steadyScene(driver, count);
  const maxFrames = scene.maxFrames / 2;
  scene.create();
  scene.frame();
  scene.prepare();
  const { frame: frameMs } = timeFrames(scene.frame, { count, seconds: seconds / 2, maxFrames });
  const frames = Math.ceil(Math.min(maxFrames, 2000, (seconds * 100) / frameMs));

  await host.inspect('HeapProfiler.startSampling', SAMPLING);
  profiledFrames(scene.frame, frames);
  const { profile } = await host.inspect('HeapProfiler.stopSampling');
  scene.check();
  const perFrame = bytesUnder(profile.head) / frames;
  return { perFrame, perTween: perFrame / count, frames };
}

export default {
  description:
    "What steady frames allocate on the JS heap, by V8's sampling heap profiler. tween.js shows that the method sees " +
    'garbage.',
  counts: [100, 10_000],
  columns: [
    { title: 'bytes/frame', figure: 'perFrame' },
    { title: 'bytes/tween/frame', figure: 'perTween' },
    { title: 'frames', figure: 'frames' },
  ],
  contenders: libraryContenders(measureAllocation, ['tweenlane', 'tween.js']),
};
