import { FRAME_MS } from '../harness/frames.mjs';
import { libraries, PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened } from '../scenes/arithmetic.mjs';
import { goalOf, spriteAt } from '../scenes/steady.mjs';

const DURATION_MS = 100;

async function measureFirstTween({ load, drive }, host) {
  const [target, goal, ease] = [spriteAt(0), goalOf(0), easeOf(0)];
  const start = performance.now();
  const loaded = await load(host);
  const imported = performance.now();
  const { eases, add, update } = drive(loaded);
  add(target, goal, DURATION_MS, eases[ease]);
  update(FRAME_MS);
  const moved = performance.now();
  expectTweened(0, target, spriteAt(0), goalOf(0), FRAME_MS / DURATION_MS);
  return { import: imported - start, firstTween: moved - imported, total: moved - start };
}

export default {
  description:
    'A new process imports the library, then sets it up, makes one tween and plays its first frame. The ratio is to ' +
    'the fastest peer.',
  rounds: 3,
  columns: [
    { title: 'first tween ms', figure: 'firstTween' },
    { title: 'import ms', figure: 'import' },
    { title: 'both ms', figure: 'total' },
    { title: 'ratio of both', figure: 'total', baseline: PEERS },
  ],
  contenders: Object.fromEntries(
    Object.entries(libraries).map(([name, library]) => [name, ({ host }) => measureFirstTween(library, host)]),
  ),
};
