import { Container, Graphics, Point, WebGLRenderer } from 'pixi.js';
import { HEIGHT, WIDTH } from '../shared/canvas.js';
import { $ } from '../shared/controls.js';
import { COLORS, CREAM, INK } from '../shared/palette.js';
import { drawFloor, drawHero, drawSlime } from './art.js';

const { sin, cos, atan2, hypot, min, max, random, PI } = Math;
const RADIUS = 440;
const REACH = 58;
const POOL_SIZE = 54;

const renderer = new WebGLRenderer();
await renderer.init({
  canvas: $('.stage canvas'),
  width: WIDTH,
  height: HEIGHT,
  background: INK,
  antialias: true,
  resolution: min(2, max(1, ($('.stage').clientWidth * devicePixelRatio) / WIDTH)),
});
// Taps dash, and a swipe still scrolls the page.
renderer.canvas.style.touchAction = 'manipulation';

let world, hero, slimes, marker;

const distance = (a, b) => hypot(a.x - b.x, a.y - b.y);
const step = ({ x, y }, angle, length) => ({ x: x + cos(angle) * length, y: y + sin(angle) * length });

function inArena({ x, y }) {
  const share = min(1, RADIUS / hypot(x, y));
  return { x: x * share, y: y * share };
}

/** How near `point` is to the way from `a` to `b`, so that a long frame skips nobody. */
function distanceToWay(point, a, b) {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const share = max(0, min(1, ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1)));
  return distance(point, { x: a.x + x * share, y: a.y + y * share });
}

export const around = (place) => inArena(step(place, random() * 2 * PI, 110));
export const beyond = (from, place) => inArena(step(place, atan2(place.y - from.y, place.x - from.x), 170));

/** Goals for sparks: each flies its own way from where it is. */
export const scatter = {
  x: ({ x }, i) => x + cos(i * 2.4) * (90 + random() * 170),
  y: ({ y }, i) => y + sin(i * 2.4) * (90 + random() * 170),
  rotation: () => random() * 12,
};

/** The place in the arena under a point of the stage, whose sides are 0 to 1. */
export const placeAt = (across, down) => inArena(world.toLocal(new Point(across * WIDTH, down * HEIGHT)));
export const placeToward = (angle) => inArena(step(hero, angle, 200));

export function placeOfNearestSlime() {
  const { x, y } = slimes.reduce((a, b) => (distance(a, hero) < distance(b, hero) ? a : b));
  return { x, y };
}

/** Destroys the last level, and makes another. */
export function createLevel() {
  world?.destroy({ children: true });
  world = new Container({ x: WIDTH / 2, y: HEIGHT / 2 });
  hero = drawHero();
  slimes = Array.from({ length: 16 }, (_, i) =>
    Object.assign(drawSlime(COLORS[i % COLORS.length]), step(hero, i * 2.4, 150 + i * 18), {
      hopMs: 220 + i * 7,
      walkMs: 900 + i * 60,
    }),
  );
  marker = new Graphics({ visible: false }).ellipse(0, 20, 26, 13).stroke({ color: CREAM, width: 3, alpha: 0.5 });
  const pool = Array.from({ length: POOL_SIZE }, () =>
    new Graphics({ label: 'spark', scale: 0 }).star(0, 0, 4, 17, 6).fill('white'),
  );
  const actors = new Container({ sortableChildren: true, children: [hero, ...slimes] });
  world.addChild(drawFloor(RADIUS + 50), marker, ...pool, actors);

  return {
    hero,
    slimes,
    view: world.pivot,

    /** The sparks that were taken longest ago, whether they have landed or not. */
    takeSparks(count) {
      const taken = pool.splice(0, count);
      pool.push(...taken);
      return taken;
    },

    /** Marks a dash's goal. The function that it returns gives the slimes that the hero has newly run into. */
    aim(goal) {
      Object.assign(marker, goal, { visible: true });
      const untouched = new Set(slimes);
      let from = hero.position.clone();
      return () => {
        const struck = slimes.filter((slime) => distanceToWay(slime, from, hero) < REACH && untouched.delete(slime));
        from = hero.position.clone();
        return struck;
      };
    },
  };
}

export function draw() {
  // The hero looks and leans toward the goal.
  const lead = (axis) => (marker.visible ? max(-1, min(1, (marker[axis] - hero[axis]) / 120)) : 0);
  hero.face.position.set(lead('x') * 9, lead('y') * 7);
  hero.body.rotation = lead('x') * 0.35;
  marker.alpha = min(1, distance(marker, hero) / 80);
  for (const actor of [hero, ...slimes]) actor.zIndex = actor.y;
  renderer.render(world);
}
