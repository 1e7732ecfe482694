import { measureScene, sceneColumns, timeFrames } from '../harness/frames.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { floorScene, steadyScene } from '../scenes/steady.mjs';

export default {
  description: 'Tweens of `{ x, y, alpha }` with six eases, none starting or ending. Ratios are to the fastest peer.',
  counts: [100, 10_000, 100_000, 1_000_000],
  runs: (contender, count) => count <= 100_000 || !PEERS.includes(contender),
  columns: sceneColumns('tween', PEERS),
  contenders: {
    ...libraryContenders((driver, job) => measureScene(steadyScene(driver, job.count), job)),
    async floor(job) {
      const scene = floorScene(job.count);
      // The libraries' targets have been through a collection too, which moves them.
      await job.host.heapBytes();
      const times = timeFrames(scene.frame, job);
      scene.check();
      return times;
    },
  },
};
