import { measureScene, sceneColumns, timeFrames } from '../harness/frames.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { floorScene, steadyScene } from '../scenes/steady.mjs';

export default {
  description:
    "Tweens of `{ x, y, alpha }` with six eases, none starting or ending. `floor` only stores three numbers in each of tweenlane's targets. Ratios are to the fastest peer.",
  counts: [100, 10_000, 100_000, 1_000_000],
  runs: (contender, count) => count <= 100_000 || !PEERS.includes(contender),
  columns: sceneColumns('tween', PEERS),
  contenders: {
    ...libraryContenders((driver, job) => measureScene(steadyScene(driver, job.count), job)),
    // Where targets lie in memory decides much, so these are the very ones that tweenlane has been moving.
    floor: libraryContenders(async (driver, job) => {
      const steady = steadyScene(driver, job.count);
      await measureScene(steady, { ...job, seconds: 0.01 });
      const scene = floorScene(job.count, steady.targets);
      const times = timeFrames(scene.frame, job);
      scene.check();
      return times;
    }).tweenlane,
  },
};
