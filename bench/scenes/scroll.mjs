// Boxes whose animations are scrubbed by the page's scroll, with each library on its own listeners and frames.
import { expectNear } from '../harness/expect.mjs';
import { timeColumns } from '../harness/frames.mjs';
import { median } from '../harness/percentile.mjs';
import { mix } from './elements.mjs';

const PEERS = ['gsap', 'anime.js'];
const DISTANCE = 200;
const BOX = 40;
const STEP = 23;
const SET_UPS = 4;
const REFRESHES = 3;

export const columns = timeColumns(PEERS, [
  ['first set-up', 'firstSetUp'],
  ['set-up', 'setUp'],
  ['refresh', 'refresh'],
  ['scroll script', 'script'],
  ['scroll frame', 'whole'],
]);

export const METHOD =
  "Times are the main thread's, from Chromium's metrics. A set-up makes the animations and triggers, and includes " +
  'the frames in which they settle. The script and the whole frame are for each frame of scrolling. The floor is written by hand. Ratios are to the fastest peer.';

/** Each returns a function that sets up the boxes, and returns `refresh` and `stop`. */
const libraries = {
  async tweenlane() {
    const [{ animate }, { onScroll }] = await Promise.all([import('tweenlane/dom'), import('tweenlane/scroll')]);
    return (boxes) => {
      const all = boxes.map((box) => onScroll(animate(box, { x: DISTANCE, opacity: 0.5 }), { scrub: true }));
      return { refresh: () => all[0].refresh(), stop: () => all.forEach((each) => each.revert()) };
    };
  },
  async gsap() {
    const [{ gsap }, { ScrollTrigger }] = await Promise.all([import('gsap'), import('gsap/ScrollTrigger')]);
    gsap.registerPlugin(ScrollTrigger);
    gsap.config({ force3D: false });
    return (boxes) => {
      const all = boxes.map((box) =>
        gsap.to(box, { x: DISTANCE, opacity: 0.5, ease: 'none', scrollTrigger: { trigger: box, scrub: true } }),
      );
      return { refresh: () => ScrollTrigger.refresh(), stop: () => all.forEach((each) => each.revert()) };
    };
  },
  async 'anime.js'() {
    const { animate, onScroll } = await import('animejs');
    return (boxes) => {
      const observers = boxes.map((target) => onScroll({ target, sync: true }));
      const all = boxes.map((box, i) =>
        animate(box, { x: DISTANCE, opacity: 0.5, ease: 'linear', composition: 'none', autoplay: observers[i] }),
      );
      return {
        refresh: () => observers.forEach((each) => each.refresh()),
        stop: () => all.forEach((each) => each.revert()),
      };
    };
  },
  floor: async () => (boxes) => {
    let [tops, view] = [];
    const shown = boxes.map(() => 0);
    const refresh = () => ([tops, view] = [boxes.map((box) => box.offsetTop), innerHeight]);
    const update = () => {
      const bottom = scrollY + view;
      for (let i = 0; i < boxes.length; i++) {
        const progress = Math.min(Math.max((bottom - tops[i]) / (view + BOX), 0), 1);
        if (progress === shown[i]) continue;
        shown[i] = progress;
        boxes[i].style.transform = progress ? `translate(${mix(0, DISTANCE, progress)}px, 0px)` : '';
        boxes[i].style.opacity = mix(1, 0.5, progress);
      }
    };
    refresh();
    addEventListener('scroll', update);
    return { refresh, stop: () => removeEventListener('scroll', update) };
  },
};

async function frames(count, each) {
  for (let i = 0; i < count; i++) {
    await new Promise(requestAnimationFrame);
    each?.(i);
  }
}

/** Contenders for a page that has `perRow` boxes in each row. */
export function contenders(perRow) {
  const run =
    (load) =>
    async ({ count, seconds, host }) => {
      const setUp = await load();
      await host.inspect('Performance.enable', { timeDomain: 'threadTicks' });
      const metrics = async () =>
        Object.fromEntries(
          (await host.inspect('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value * 1000]),
        );
      const time = async (work) => {
        const before = await metrics();
        await work();
        const after = await metrics();
        return {
          script: after.ScriptDuration - before.ScriptDuration,
          whole: after.TaskDuration - before.TaskDuration,
        };
      };
      const settled = async (work) => (await time(() => frames(5, (i) => i || work()))).whole;
      const view = document.documentElement.clientHeight || innerHeight;
      const setUps = [];
      let [scene, boxes] = [];
      while (setUps.length < SET_UPS) {
        scene?.stop();
        document.body.innerHTML = `<style>body { margin: 0 } p { margin: 0; height: ${BOX}px; background: teal }</style>
        <main style="display: grid; grid-template-columns: repeat(${perRow}, 10px); padding: ${view}px 0">${'<p></p>'.repeat(count)}</main>`;
        boxes = [...document.querySelectorAll('p')];
        await frames(2);
        setUps.push(await settled(() => (scene = setUp(boxes))));
      }
      const refreshes = [];
      while (refreshes.length < REFRESHES) refreshes.push(await settled(scene.refresh));

      const max = document.documentElement.scrollHeight - view;
      let travelled = 0;
      const scroll = () => scrollTo(0, max - Math.abs(((travelled += STEP) % (2 * max)) - max));
      const steps = Math.max(30, Math.round(seconds * 60));
      await frames(steps >> 1, scroll);
      const { script, whole } = await time(() => frames(steps, scroll));
      await frames(4);
      boxes.forEach((box, i) => {
        const progress = Math.min(Math.max((scrollY - Math.floor(i / perRow) * BOX) / (view + BOX), 0), 1);
        expectNear(`x of box ${i}`, new DOMMatrix(getComputedStyle(box).transform).e, DISTANCE * progress, 0.6);
      });
      return {
        firstSetUp: setUps[0],
        setUp: median(setUps.slice(1)),
        refresh: median(refreshes),
        script: script / steps,
        whole: whole / steps,
      };
    };
  return Object.fromEntries(Object.entries(libraries).map(([name, load]) => [name, run(load)]));
}
