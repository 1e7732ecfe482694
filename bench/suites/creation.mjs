import { FRAME_MS } from '../harness/frames.mjs';
import { median } from '../harness/percentile.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened } from '../scenes/arithmetic.mjs';
import { goalOf, spriteAt, sprites } from '../scenes/steady.mjs';

const DURATION_MS = 1000;
const WARM_UP_TWEENS = 50_000;
const TIMED_BURSTS = 5;

async function measureBursts({ eases, add, update }, { count, host }) {
  async function burst() {
    const targets = sprites(count);
    // Each burst pays for its own garbage, and not for that of the one before.
    await host.heapBytes();
    const start = performance.now();
    for (let i = 0; i < count; i++) add(targets[i], goalOf(i), DURATION_MS, eases[easeOf(i)]);
    update(FRAME_MS);
    const ms = performance.now() - start;
    targets.forEach((target, i) => expectTweened(i, target, spriteAt(i), goalOf(i), FRAME_MS / DURATION_MS));
    update(DURATION_MS);
    update(FRAME_MS);
    return ms;
  }

  const first = await burst();
  for (let made = count; made < WARM_UP_TWEENS; made += count) await burst();
  const times = [];
  while (times.length < TIMED_BURSTS) times.push(await burst());
  return { first, later: median(times), nsEach: (median(times) * 1e6) / count };
}

export default {
  description:
    'Making this many tweens of `{ x, y, alpha }` and playing their first frame: the first time in a process, and ' +
    'the median of later bursts, once the code is compiled. Ratios are to the fastest peer.',
  counts: [10_000, 100_000],
  columns: [
    { title: 'later ms', figure: 'later' },
    { title: 'ns/tween', figure: 'nsEach' },
    { title: 'later ratio', figure: 'later', baseline: PEERS },
    { title: 'first ms', figure: 'first' },
    { title: 'first ratio', figure: 'first', baseline: PEERS },
  ],
  contenders: libraryContenders(measureBursts),
};
