// Each scene gives one engine its work. `frame()` does a frame of it, and `check()` throws unless it was done right.
import createjsUrl from 'tweenjs/lib/tweenjs.js?url';
import { expectNear } from '../../bench/harness/expect.mjs';
import { FRAME_MS } from '../../bench/harness/frames.mjs';
import { libraries } from '../../bench/libraries/index.mjs';
import { easeOf, expectTweened, levelOf } from '../../bench/scenes/arithmetic.mjs';
import { drivers, readPose } from '../../bench/scenes/elements.mjs';
import { lifeScene, WAVES } from '../../bench/scenes/life.mjs';
import { $, element } from '../shared/controls.js';
import { drawDots } from '../shared/dots.js';
import { colorAt } from '../shared/palette.js';

/** In pixels. GSAP rounds what it writes. */
const TOLERANCE = 0.01;

/** CreateJS is the one library that isn't a module. */
const loadScript = () =>
  new Promise((onload, reject) => {
    const onerror = () => reject(new Error('its script did not load'));
    document.head.append(element('script', { src: createjsUrl, onload, onerror }));
  });

/** The benchmarks' driver, which uses the library in its fastest ordinary way. */
async function loadDriver(engine) {
  const { load, drive } = libraries[engine];
  return drive(await load({ loadScript }));
}

/** Dot `i` flies out from the middle. Its time varies smoothly round the ring, so the crowd forms petals. */
function flightOf(i, count, scale = 1) {
  const angle = (i / count) * 2 * Math.PI;
  const grain = (i * 0.618034) % 1;
  const at = (radius, turn) => ({ x: Math.cos(angle + turn) * radius, y: Math.sin(angle + turn) * radius });
  return {
    from: at((36 + grain * 14) * scale, 0),
    to: at((250 + grain * 26) * scale, 0.7),
    ms: Math.round(2400 + 600 * Math.sin(angle * 5) + grain * 70),
  };
}

/** Loops each target along its flight. `read(target)` gives the numbers that it shows. */
function loopScene({ add, eases, update }, targets, flights, read) {
  flights.forEach(({ to, ms }, i) => add(targets[i], { ...to }, ms, eases[easeOf(i)], { loop: true }));
  let time = 0;
  return {
    frame() {
      time += FRAME_MS;
      update(FRAME_MS);
    },
    check() {
      flights.forEach(({ from, to, ms }, i) => {
        // Engines differ in the one frame in which a loop starts again.
        if (time % ms > FRAME_MS) expectTweened(i, read(targets[i]), from, to, (time % ms) / ms, TOLERANCE);
      });
    },
  };
}

export const scenes = {
  async Steady(engine, count) {
    const flights = Array.from({ length: count }, (_, i) => flightOf(i, count));
    const dots = flights.map(({ from }) => ({ x: from.x, y: from.y }));
    const scene = loopScene(await loadDriver(engine), dots, flights, (dot) => dot);
    return { ...scene, draw: () => drawDots($('canvas'), dots) };
  },

  async 'Short-lived'(engine, count) {
    // A level from 0 to 100 is a place on the dot's own ray.
    const rays = Array.from({ length: count * WAVES }, (_, i) => {
      const angle = (i / (count * WAVES)) * 2 * Math.PI;
      const step = 1.7 + 0.35 * Math.sin(angle * 5);
      return { x: Math.cos(angle) * step, y: Math.sin(angle) * step };
    });
    const placeAt = (i, level) => ({ x: rays[i].x * (35 + level), y: rays[i].y * (35 + level) });
    const dots = rays.map((_, i) => placeAt(i, levelOf(i, 0)));
    const scene = lifeScene(await loadDriver(engine), count, {
      targets: dots,
      propsOf: placeAt,
      expectLevel(i, level) {
        for (const key of ['x', 'y']) expectNear(`${key} of dot ${i}`, dots[i][key], placeAt(i, level)[key], TOLERANCE);
      },
    });
    return { ...scene, draw: () => drawDots($('canvas'), dots) };
  },

  async Elements(engine, count) {
    const flights = Array.from({ length: count }, (_, i) => {
      const { to, ms } = flightOf(i, count, innerHeight / 600);
      return { from: { x: 0, y: 0, rotate: 0, opacity: 1 }, to: { ...to, rotate: 170, opacity: 0.4 }, ms };
    });
    const boxes = flights.map((_, i) => element('i', { style: `background: ${colorAt(i / count)}` }));
    document.body.replaceChildren(...boxes);
    const scene = loopScene(await drivers[engine](), boxes, flights, (box) => readPose(getComputedStyle(box)));
    return { ...scene, isRenderedByBrowser: true };
  },
};
