import { libraries } from '../../bench/libraries/index.mjs';
import { drivers } from '../../bench/scenes/elements.mjs';

/** The kinds of work that can be raced. `unit` says what one of the count is. */
export const works = {
  Steady: {
    unit: 'tweens',
    counts: [1_000, 10_000, 50_000, 100_000],
    usualCount: 10_000,
    engines: Object.keys(libraries),
    note: 'Each dot is a plain object with one looping tween. No tween starts or ends.',
  },
  'Short-lived': {
    unit: 'new tweens a frame',
    counts: [100, 1_000, 4_000],
    usualCount: 1_000,
    engines: Object.keys(libraries),
    note: 'This many tweens start in every frame, on plain objects. Each lasts 200 to 600 ms and calls onComplete.',
  },
  Elements: {
    unit: 'elements',
    counts: [200, 1_000, 2_000],
    usualCount: 1_000,
    engines: Object.keys(drivers),
    note:
      'Each element moves, turns and fades. The bar is the engine’s script; the whole frame adds style, layout and ' +
      'paint. “gsap 2D” has force3D off. tween.js and CreateJS are left out, as in the benchmarks.',
  },
};
