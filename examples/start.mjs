// `npm start`: animates 100,000 objects for three seconds, and prints what a frame cost.
import { setTimeout as sleep } from 'node:timers/promises';
import { Ease, Engine, Tween } from 'tweenlane';

const COUNT = 100_000;
const DURATION_MS = 3000;
const FRAME_MS = 1000 / 60;

const eases = [Ease.quadOut, Ease.cubicInOut, Ease.sineInOut, Ease.backOut, Ease.elasticOut, Ease.bounceOut];
const sprites = Array.from({ length: COUNT }, () => ({ x: Math.random() * 800, y: Math.random() * 600, alpha: 1 }));

// An engine of our own never ticks itself, so each frame can be timed.
const engine = new Engine();
sprites.forEach((sprite, i) => {
  Tween.get(sprite, { engine }).to({ x: 400, y: 300, alpha: 0 }, DURATION_MS, eases[i % eases.length]);
});

console.log(`Animating x, y and alpha of ${COUNT.toLocaleString('en-US')} objects for ${DURATION_MS / 1000} seconds…`);
const costs = [];
let last = performance.now();
while (engine.activeCount > 0) {
  await sleep(Math.max(0, last + FRAME_MS - performance.now()));
  const now = performance.now();
  engine.update(now - last);
  costs.push(performance.now() - now);
  last = now;
}

const median = costs.sort((a, b) => a - b)[costs.length >> 1];
const arrived = sprites.filter(({ x, y, alpha }) => x === 400 && y === 300 && alpha === 0).length;
console.log(`${arrived.toLocaleString('en-US')} arrived, in ${costs.length} frames.`);
console.log(
  `The median frame cost ${median.toFixed(2)} ms: ${((median * 1e6) / COUNT).toFixed(0)} ns an object, ` +
    `${((median / FRAME_MS) * 100).toFixed(0)}% of a frame at 60 a second.`,
);
