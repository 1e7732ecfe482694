import { frameColumns, timeFrames } from '../harness/frames.mjs';
import { libraries, libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened, scatter } from '../scenes/arithmetic.mjs';
import { goalOf, spriteAt, sprites } from '../scenes/steady.mjs';

const FPS = 64;
const FRAMES = 10 * FPS + 1;
const KEYS = ['x', 'y', 'alpha'];
const durationOf = (i) => (i ? 10_000 - Math.floor(4000 * scatter(i, 7)) : 10_000);

/** `record` makes the tweens and returns the column of a target's key. Two frames of each are checked. */
function measure(record, job) {
  let columnOf;
  const figures = timeFrames(() => (columnOf = record(sprites(job.count))), { ...job, count: job.count * 3 * FRAMES });
  for (let i = 0; i < job.count; i++) {
    for (const frame of [4 * FPS, FRAMES - 1]) {
      const values = Object.fromEntries(KEYS.map((key) => [key, columnOf(i, key)[frame]]));
      expectTweened(i, values, spriteAt(i), goalOf(i), Math.min(1, (frame * 1000) / FPS / durationOf(i)));
    }
  }
  return figures;
}

function stepThrough({ eases, add, update }, targets) {
  targets.forEach((target, i) => add(target, goalOf(i), durationOf(i), eases[easeOf(i)]));
  const columns = targets.map(() => Object.fromEntries(KEYS.map((key) => [key, new Float64Array(FRAMES)])));
  for (let frame = 0; frame < FRAMES; frame++) {
    update(frame && 1000 / FPS);
    for (let i = 0; i < targets.length; i++) {
      columns[i].x[frame] = targets[i].x;
      columns[i].y[frame] = targets[i].y;
      columns[i].alpha[frame] = targets[i].alpha;
    }
  }
  return (i, key) => columns[i][key];
}

export default {
  description:
    'Making tweens of `{ x, y, alpha }` and recording ten seconds of them at 64 frames a second: with `bake`, and by ' +
    'stepping each library and copying its values. A "frame" here is the whole job. Ratios are to the fastest peer.',
  counts: [10, 1000],
  columns: frameColumns('value', PEERS),
  contenders: {
    async bake(job) {
      const tweenlane = await libraries.tweenlane.load();
      const { bake, Engine, Tween, TweenGroup } = tweenlane;
      const { eases } = libraries.tweenlane.drive(tweenlane);
      const still = { engine: new Engine(), paused: true };
      return measure((targets) => {
        const tweens = targets.map((target, i) =>
          Tween.get(target, still).to(goalOf(i), durationOf(i), eases[easeOf(i)]),
        );
        const { columns } = bake(new TweenGroup(tweens, still), { fps: FPS, targets });
        return (i, key) => columns[`${i}.${key}`];
      }, job);
    },
    ...libraryContenders((driver, job) => measure((targets) => stepThrough(driver, targets), job)),
  },
};
