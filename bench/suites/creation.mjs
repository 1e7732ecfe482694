import { FRAME_MS } from '../harness/frames.mjs';
import { median } from '../harness/percentile.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened, scatter } from '../scenes/arithmetic.mjs';
import { goalOf, spriteAt, sprites } from '../scenes/steady.mjs';

const DURATION_MS = 1000;
const WARM_UP_TWEENS = 50_000;
const TIMED_BURSTS = 5;
const WITH_MANY = ['tweenlane', 'gsap', 'anime.js'];

/** Each starts all the targets, and returns which tween of scenes/arithmetic.mjs has the ease of a target. */
function startEach({ eases, add }, targets) {
  for (let i = 0; i < targets.length; i++) add(targets[i], goalOf(i), DURATION_MS, eases[easeOf(i)]);
  return (i) => i;
}

function startAll({ eases, addMany }, targets) {
  const goals = {
    x: (_, i) => scatter(i, 4) * 800,
    y: (_, i) => scatter(i, 5) * 600,
    alpha: (_, i) => scatter(i, 6),
  };
  addMany(targets, goals, DURATION_MS, eases[easeOf(0)]);
  return () => 0;
}

async function measureBursts(driver, { count, host }, start = startEach) {
  const { update, wasmBytes } = driver;
  const bytesInUse = async () => (await host.heapBytes()) + (wasmBytes?.() ?? 0);
  let bytes;

  async function burst() {
    const targets = sprites(count);
    // Each burst pays for its own garbage, and not for that of the one before.
    const before = await bytesInUse();
    const began = performance.now();
    const likeOf = start(driver, targets);
    update(FRAME_MS);
    const ms = performance.now() - began;
    bytes ??= ((await bytesInUse()) - before) / count;
    targets.forEach((target, i) => expectTweened(likeOf(i), target, spriteAt(i), goalOf(i), FRAME_MS / DURATION_MS));
    update(DURATION_MS);
    update(FRAME_MS);
    return ms;
  }

  const first = await burst();
  for (let made = count; made < WARM_UP_TWEENS; made += count) await burst();
  const times = [];
  while (times.length < TIMED_BURSTS) times.push(await burst());
  return { first, bytes, later: median(times), nsEach: (median(times) * 1e6) / count };
}

const oneCall = Object.entries(libraryContenders((driver, job) => measureBursts(driver, job, startAll), WITH_MANY));
const baseline = [...PEERS, 'gsap-many', 'anime.js-many'];

export default {
  description:
    'Making this many tweens of `{ x, y, alpha }` and playing their first frame: the first time in a process, and ' +
    'the median of later bursts, once the code is compiled. A `-many` contender makes them in one call, ' +
    'with one ease and functions for values. Ratios are to the fastest peer.',
  counts: [10_000, 100_000],
  columns: [
    { title: 'later ms', figure: 'later' },
    { title: 'ns/tween', figure: 'nsEach' },
    { title: 'later ratio', figure: 'later', baseline },
    { title: 'first ms', figure: 'first' },
    { title: 'first ratio', figure: 'first', baseline },
    { title: 'bytes/tween', figure: 'bytes' },
  ],
  contenders: {
    ...libraryContenders(measureBursts),
    ...Object.fromEntries(oneCall.map(([name, run]) => [`${name}-many`, run])),
  },
};
