// Boxes on a page, timed in the browser's own frames.
import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, timeColumns } from '../harness/frames.mjs';
import { median } from '../harness/percentile.mjs';
import * as anime from '../libraries/anime.mjs';
import * as gsap from '../libraries/gsap.mjs';
import * as tweenlane from '../libraries/tweenlane.mjs';
import { easeOf, tweened } from './arithmetic.mjs';

const DURATION_MS = 3000 + 1 / 16;
const MIN_FRAMES = 20;
const LATER_STARTS = 5;
const PEERS = ['gsap', 'gsap 2D', 'anime.js'];
const RULE =
  '.box { position: absolute; left: 0; top: 0; width: 10px; height: 10px; background-color: rgb(0, 100, 200); --level: 0 }';

export const columns = timeColumns(PEERS, [
  ['script', 'script'],
  ['whole frame', 'whole'],
  ['first start', 'firstStart'],
  ['start', 'start'],
]);

export const METHOD =
  'The whole frame adds the style, layout and paint work of the main thread to the script. A start is the whole ' +
  'frame in which the animations are made: the first of the page, and the median of later ones. `gsap 2D` has ' +
  '`force3D: false`. Ratios are to the fastest peer.';

/** Runs `script` in an animation frame. A message posted there arrives once the frame has been rendered. */
export function inFrame(script) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    requestAnimationFrame(() => {
      const start = performance.now();
      try {
        script();
      } catch (error) {
        reject(error);
      }
      const end = performance.now();
      port1.onmessage = () => resolve({ script: end - start, whole: performance.now() - start });
      port2.postMessage(0);
    });
  });
}

async function freshBoxes(count) {
  document.body.innerHTML = `<style>${RULE}</style>${'<div class="box"></div>'.repeat(count)}`;
  await inFrame(() => {});
  return [...document.querySelectorAll('.box')];
}

/** The mean of the middle half, because a frame of few elements takes only a few ticks of the clock. */
export function typical(times) {
  const middle = times.toSorted((a, b) => a - b).slice(times.length >> 2, -(times.length >> 2));
  return middle.reduce((sum, time) => sum + time) / middle.length;
}

/** `start(boxes)` returns `frame()`, `check()` and `stop()`. `fresh(count)` may make other elements for it. */
export async function measureBoxes(start, { count, seconds }, fresh = freshBoxes) {
  const starts = [];
  let scene;
  while (starts.length <= LATER_STARTS) {
    scene?.stop();
    const boxes = await fresh(count);
    starts.push((await inFrame(() => (scene = start(boxes)).frame())).whole);
    scene.check();
  }
  for (const end = performance.now() + seconds * 500; performance.now() < end;) scene.frame();
  const frames = [];
  for (const end = performance.now() + seconds * 1000; frames.length < MIN_FRAMES || performance.now() < end;)
    frames.push(await inFrame(scene.frame));
  scene.check();
  const [script, whole] = ['script', 'whole'].map((figure) => typical(frames.map((frame) => frame[figure])));
  return { script, whole, firstStart: starts[0], start: median(starts.slice(1)), samples: frames.length };
}

/** Each library, set up for elements: `library` is its module, and the rest is as in libraries/. */
export const drivers = {
  async tweenlane() {
    const library = await tweenlane.load();
    library.registerPlugin((await import('tweenlane/dom')).CSSPlugin);
    return { ...tweenlane.drive(library), library };
  },
  gsap: () => gsapDriver('auto'),
  'gsap 2D': () => gsapDriver(false),
  async 'anime.js'() {
    const library = await anime.load();
    return { ...anime.drive(library), library };
  },
};

async function gsapDriver(force3D) {
  const library = await gsap.load();
  const driver = gsap.drive(library);
  // On elements, putting off first writes saves a layout for each.
  library.gsap.defaults({ lazy: true });
  library.gsap.config({ force3D });
  return { ...driver, library };
}

/**
 * Contenders whose boxes each loop from `from` to `goalOf(i)`, in numbers. `propsOf(goal)` is what a library is given,
 * `read(style)` gives the numbers of a computed style, and `write(style, from, goal, eased)` is the floor's loop body.
 */
export function loopContenders({ from, goalOf, propsOf, read, write, tolerances, channels = [] }) {
  const scene = (boxes, update, stop, squared = []) => {
    let time = 0;
    const progress = () => (time % DURATION_MS) / DURATION_MS;
    const check = () =>
      boxes.forEach((box, i) => {
        const [shown, goal] = [read(getComputedStyle(box)), goalOf(i)];
        for (const key in goal) {
          const power = squared.includes(key) ? 2 : 1;
          const expected = tweened(i, from[key] ** power, goal[key] ** power, progress()) ** (1 / power);
          expectNear(`${key} of box ${i}`, shown[key], expected, tolerances[key]);
        }
      });
    return { frame: () => ((time += FRAME_MS), update(FRAME_MS, progress())), check, stop };
  };
  const withLibrary = (name) => async (job) => {
    const { add, eases, kill, update } = await drivers[name]();
    return measureBoxes((boxes) => {
      const all = boxes.map((box, i) => add(box, propsOf(goalOf(i)), DURATION_MS, eases[easeOf(i)], { loop: true }));
      const stop = () => all.forEach((each) => (each.cancel ? each.cancel() : kill(each)));
      // anime.js mixes the squares of a colour's channels.
      return scene(boxes, update, stop, name === 'anime.js' ? channels : []);
    }, job);
  };
  const floor = (job) =>
    measureBoxes((boxes) => {
      const [styles, goals] = [boxes.map(({ style }) => style), boxes.map((_, i) => goalOf(i))];
      const update = (_, progress) => {
        for (let i = 0; i < styles.length; i++) write(styles[i], from, goals[i], tweened(i, 0, 1, progress));
      };
      return scene(boxes, update, () => {});
    }, job);
  return { ...Object.fromEntries(Object.keys(drivers).map((name) => [name, withLibrary(name)])), floor };
}

/** `x`, `y`, `rotate` and `opacity` in a computed style. */
export function readPose({ transform, opacity }) {
  const { a, b, e, f } = new DOMMatrix(transform);
  return { x: e, y: f, rotate: (Math.atan2(b, a) * 180) / Math.PI, opacity: +opacity };
}

/** A number on its way, rounded as a hand-written loop would, since long fractions are slow to print and to parse. */
export const mix = (from, to, eased) => Math.round((from + (to - from) * eased) * 1000) / 1000;
