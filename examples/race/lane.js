// Each engine runs this file in a fresh frame of its own.
import { libraries } from '../../bench/libraries/index.mjs';
import { drawDots } from '../shared/dots.js';
import { course } from './course.js';
import { count, host, name, report } from './entry.js';

// The benchmarks' drivers: each library's fastest ordinary usage.
const { load, drive } = libraries[name];
const { add, eases, update } = drive(await load(host));

const dots = Array.from({ length: count }, (_, i) => {
  const { from: dot, to, ms } = course(i, count);
  add(dot, to, ms, eases[i % eases.length], { loop: true });
  return dot;
});

// Untimed frames first, so that the JIT has seen the work.
for (let i = 0; i < Math.min(200, 2e6 / count); i++) update(1000 / 60);

const [SETTLING, MEASURED] = [10, 60];
let frames = 0;
let total = 0;

requestAnimationFrame(function frame() {
  const start = performance.now();
  update(1000 / 60);
  if (++frames > SETTLING) total += performance.now() - start;
  if (frames === SETTLING + MEASURED) report(total / MEASURED);

  drawDots(document.querySelector('canvas'), dots);
  requestAnimationFrame(frame);
});
