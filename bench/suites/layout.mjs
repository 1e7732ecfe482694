import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, timeColumns } from '../harness/frames.mjs';
import { median } from '../harness/percentile.mjs';
import { scatter } from '../scenes/arithmetic.mjs';
import { drivers, inFrame, typical } from '../scenes/elements.mjs';

const FRAMES = 18;
const DURATION_MS = FRAMES * FRAME_MS;
const CHANGES = 6;
const PEERS = ['gsap', 'gsap scale', 'anime.js'];
const RULES =
  'main { display: flex; flex-wrap: wrap; align-items: start; width: 800px } ' +
  '.tile { width: 20px; height: 20px; background: teal } .wide { width: 30px }';

const rectsOf = (tiles) => tiles.map((tile) => tile.getBoundingClientRect());

/** Shuffles the tiles, and makes another fifth of them wide. */
function rearrange(main, tiles, turn) {
  main.append(
    ...tiles
      .map((tile, i) => [scatter(i, turn + 1), tile])
      .sort(([a], [b]) => a - b)
      .map(([, tile]) => tile),
  );
  tiles.forEach((tile, i) => tile.classList.toggle('wide', (i + turn) % 5 === 0));
}

function check(tiles, from, to, progress) {
  rectsOf(tiles).forEach((rect, i) => {
    for (const side of ['x', 'y', 'width']) {
      expectNear(`${side} of tile ${i}`, rect[side], from[i][side] + (to[i][side] - from[i][side]) * progress, 1.5);
    }
  });
}

/** `prepare(main, tiles)` returns a function that captures, and returns one that starts. */
async function measure({ count }, update, prepare) {
  document.body.innerHTML = `<style>${RULES}</style><main>${'<div class="tile"></div>'.repeat(count)}</main>`;
  const main = document.querySelector('main');
  const tiles = [...main.children];
  const places = Array.from({ length: CHANGES + 1 }, (_, turn) => (rearrange(main, tiles, turn), rectsOf(tiles)));
  rearrange(main, tiles, 0);
  const capture = prepare(main, tiles);
  await inFrame(() => {});
  const [starts, frames] = [[], []];
  for (let turn = 1; turn <= CHANGES; turn++) {
    let changing;
    const { script } = await inFrame(() => {
      const start = capture();
      const before = performance.now();
      rearrange(main, tiles, turn);
      changing = performance.now() - before;
      start();
      update(FRAME_MS);
    });
    starts.push(script - changing);
    for (let frame = 2; frame <= FRAMES + 1; frame++) {
      const times = await inFrame(() => update(FRAME_MS));
      if (frame < FRAMES) frames.push(times);
      if (frame === FRAMES / 2 || frame > FRAMES)
        check(tiles, places[turn - 1], places[turn], Math.min(frame / FRAMES, 1));
    }
  }
  const [script, whole] = ['script', 'whole'].map((figure) => typical(frames.map((frame) => frame[figure])));
  return { firstStart: starts[0], start: median(starts.slice(1)), script, whole };
}

const withFlip = (options) => async (job) => {
  const { library, update } = await drivers['gsap 2D']();
  const { Flip } = await import('gsap/Flip');
  library.gsap.registerPlugin(Flip);
  return measure(job, update, (_, tiles) => () => {
    const state = Flip.getState(tiles, { simple: true });
    return () => Flip.from(state, { duration: DURATION_MS / 1000, ease: 'none', simple: true, ...options });
  });
};

export default {
  description:
    'Tiles that are shuffled, while some change their width. A start is the script time of the capture, the start ' +
    'and the first update, with the layouts that they force. The whole frame adds style, layout and paint to a ' +
    "later update's script. GSAP's Flip has `simple: true`, and `absolute` or `scale`. Ratios are to the fastest peer.",
  hosts: ['chromium'],
  counts: [20, 500],
  columns: timeColumns(PEERS, [
    ['first start', 'firstStart'],
    ['start', 'start'],
    ['script', 'script'],
    ['whole frame', 'whole'],
  ]),
  contenders: {
    async tweenlane(job) {
      const { library } = await drivers.tweenlane();
      const { captureLayout } = await import('tweenlane/layout');
      const engine = new library.Engine();
      return measure(
        job,
        (ms) => engine.update(ms),
        (_, tiles) => () => {
          const layout = captureLayout(tiles);
          return () => layout.animate({ engine, duration: DURATION_MS });
        },
      );
    },
    gsap: withFlip({ absolute: true }),
    'gsap scale': withFlip({ scale: true }),
    async 'anime.js'(job) {
      const { library, update } = await drivers['anime.js']();
      return measure(job, update, (main) => {
        const layout = library.createLayout(main, { duration: DURATION_MS, ease: 'linear' });
        return () => (layout.record(), () => layout.animate());
      });
    },
  },
};
