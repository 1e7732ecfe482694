import { expectNear } from '../harness/expect.mjs';
import { frameColumns, timeFrames } from '../harness/frames.mjs';
import { libraries, libraryContenders, TIMELINE_PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened, scatter } from '../scenes/arithmetic.mjs';
import { goalOf, spriteAt, sprites } from '../scenes/steady.mjs';

const FPS = 60;
const TOTAL_MS = 10_000;
const FRAMES = (TOTAL_MS * FPS) / 1000 + 1;
const KEYS = ['x', 'y', 'alpha'];
/** The last tween starts at this time, and ends the animation. */
const STAGGER_MS = 5000;

const timeOf = (frame) => (frame * 1000) / FPS;

/** When tween `i` starts, and how long its steps to the goal and back take. */
function planOf(i, count) {
  const outMs = 1500 + Math.floor(2000 * scatter(i, 7));
  return { atMs: Math.round((STAGGER_MS * i) / (count - 1)), outMs, backMs: TOTAL_MS - STAGGER_MS - outMs };
}

/** Three columns for each target, in one allocation. */
function makeColumns(count) {
  const { buffer } = new Float64Array(count * KEYS.length * FRAMES);
  return Array.from({ length: count * KEYS.length }, (_, i) => new Float64Array(buffer, i * FRAMES * 8, FRAMES));
}

/** Times `record`, which returns all columns in the order of the targets and their keys, and checks some frames. */
function measure(record, job) {
  const { count } = job;
  let columns;
  const figures = timeFrames(() => (columns = record()), { ...job, count: count * KEYS.length * FRAMES });
  columns = Object.values(columns);
  for (let i = 0; i < count; i++) {
    const { atMs, outMs, backMs } = planOf(i, count);
    for (let frame = i % 50; frame < FRAMES; frame += 50) {
      const values = Object.fromEntries(KEYS.map((key, k) => [key, columns[i * KEYS.length + k][frame]]));
      const ms = Math.max(0, timeOf(frame) - atMs);
      if (ms < outMs) expectTweened(i, values, spriteAt(i), goalOf(i), ms / outMs, 1e-2);
      else expectTweened(i, values, goalOf(i), spriteAt(i), Math.min(1, (ms - outMs) / backMs), 1e-2);
    }
  }
  return figures;
}

function seekAndCopy({ eases, timeline, addTo, seek }, job) {
  const targets = sprites(job.count);
  const root = timeline({ paused: true });
  targets.forEach((target, i) => {
    const { atMs, outMs, backMs } = planOf(i, job.count);
    addTo(root, target, goalOf(i), outMs, eases[easeOf(i)], atMs);
    addTo(root, target, spriteAt(i), backMs, eases[easeOf(i)], atMs + outMs);
  });
  return measure(() => {
    const columns = makeColumns(targets.length);
    for (let frame = 0; frame < FRAMES; frame++) {
      seek(root, timeOf(frame));
      for (let i = 0; i < targets.length; i++) {
        columns[3 * i][frame] = targets[i].x;
        columns[3 * i + 1][frame] = targets[i].y;
        columns[3 * i + 2][frame] = targets[i].alpha;
      }
    }
    return columns;
  }, job);
}

async function bakeAll(job) {
  const tweenlane = await libraries.tweenlane.load();
  const { engine, eases, timeline } = libraries.tweenlane.drive(tweenlane);
  const root = timeline({ paused: true });
  sprites(job.count).forEach((target, i) => {
    const { atMs, outMs, backMs } = planOf(i, job.count);
    const ease = eases[easeOf(i)];
    root.add(tweenlane.Tween.get(target, { engine }).to(goalOf(i), outMs, ease).to(spriteAt(i), backMs, ease), atMs);
  });
  return measure(() => tweenlane.bake(root, { fps: FPS }).columns, job);
}

/** What no library can beat: making the columns, and storing one number all over each. */
function fillOnly(job) {
  let columns;
  const fill = () => (columns = makeColumns(job.count)).forEach((column, i) => column.fill(i + 1));
  const figures = timeFrames(fill, { ...job, count: job.count * KEYS.length * FRAMES });
  columns.forEach((column, i) => expectNear('the last frame', column[FRAMES - 1], i + 1));
  return figures;
}

export default {
  description:
    'Recording ten seconds of a paused timeline at 60 frames a second. It holds staggered tweens of `{ x, y, alpha }`, ' +
    'each of two steps. tweenlane calls `bake`, and the peers seek to each frame and copy their values. `floor` only ' +
    'makes and fills the columns. A "frame" here is the whole job. Ratios are to the fastest peer.',
  counts: [10, 1000],
  columns: frameColumns('value', TIMELINE_PEERS),
  contenders: { tweenlane: bakeAll, ...libraryContenders(seekAndCopy, TIMELINE_PEERS), floor: fillOnly },
};
