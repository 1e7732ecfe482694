// Each engine runs this file in a fresh frame of its own.
import { libraries } from '../../bench/libraries/index.mjs';
import { drawDots } from '../shared/dots.js';
import { count, host, name, report } from './entry.js';

// The benchmarks' drivers: each library's fastest ordinary usage.
const { load, drive } = libraries[name];
const { add, eases, update } = drive(await load(host));

const dots = Array.from({ length: count }, (_, i) => {
  const y = Math.floor((i / count) * 12) * 32 - 196 + (i % 17);
  const dot = { x: -370, y };
  const ms = 1200 + ((i * 7919) % 2400);
  const ease = eases[Math.floor((i / count) * 12) % eases.length];
  add(dot, { x: 370, y: y + 8 }, ms, ease, { loop: true });
  return dot;
});

const [WARM_UP, MEASURED] = [30, 60];
let frames = 0;
let total = 0;

update(5000); // Spreads the field out.
requestAnimationFrame(function frame() {
  const start = performance.now();
  update(1000 / 60);
  if (++frames > WARM_UP) total += performance.now() - start;
  if (frames === WARM_UP + MEASURED) report(total / MEASURED);

  drawDots(document.querySelector('canvas'), dots);
  requestAnimationFrame(frame);
});
