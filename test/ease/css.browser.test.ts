import fc from 'fast-check';
import { Ease } from 'tweenlane';
import { expect, test } from 'vitest';
import { grid, worstError } from './formulas';

// Sixty-fourths are exact in binary, so both sides see the very same progress at a step's edge.
const inputs = grid(64);

function chromiumEase(easing) {
  const effect = new KeyframeEffect(null, null, { duration: 64_000, fill: 'both', easing });
  const animation = new Animation(effect);
  return (t) => {
    animation.currentTime = t * 64_000;
    return effect.getComputedTiming().progress;
  };
}

function agrees(text, ease = Ease.parse(text), tolerance = 1e-5) {
  expect(worstError(ease, chromiumEase(text), inputs), text).toBeLessThan(tolerance);
}

const hundredths = (min, max) => fc.integer({ min, max }).map((n) => n / 100);

test.each([
  ...['linear', 'ease', 'ease-in', 'ease-out', 'ease-in-out', 'step-start', 'step-end'],
  ...['cubic-bezier(1, 0, 0, 1)', 'cubic-bezier(0, 1, 1, 0)', 'cubic-bezier(0,0,0,0)', 'cubic-bezier(1,1,1,1)'],
  ' EASE-In\r\n',
  'Cubic-Bezier( +.1 ,\t-2E-1,\n1e0 , 1.5 )',
  '/* a, b */ steps( +3 /* (c) */, JUMP-BOTH )',
  'linear(0, 0.8 25%, 1)',
  'linear(0, 25% 75% 0.5, 1)',
  'linear(0, .5 25%75%, 1)',
  'linear(0 50%, 1 50%)',
  'linear(0 25%, 1 75%)',
  'linear(0, 0.2, 0.9 150%, 1)',
  'linear(0 -50%, 0.3, 0.4, 1 20%, 0.5 10%, 1)',
])('parse(%j) agrees with Chromium', (text) => agrees(text));

test('cubicBezier agrees with Chromium', () => {
  const [x, y] = [hundredths(0, 100), hundredths(-200, 300)];
  const check = (points) => agrees(`cubic-bezier(${points})`, Ease.cubicBezier(...points), 1e-4);
  fc.assert(fc.property(fc.tuple(x, y, x, y), check), { seed: 1, numRuns: 300 });
});

test.each(['jump-start', 'jump-end', 'jump-none', 'jump-both', 'start', 'end'])(
  'steps with %s agrees with Chromium',
  (position) => {
    for (let count = position === 'jump-none' ? 2 : 1; count <= 20; count++) {
      agrees(`steps(${count}, ${position})`, Ease.steps(count, position), 1e-12);
    }
  },
);

test('linear() with any stops agrees with Chromium', () => {
  const percentage = fc.integer({ min: -2, max: 10 }).map((n) => `${n * 12.5}%`);
  const stop = fc.tuple(hundredths(-100, 200), fc.array(percentage, { maxLength: 2 }));
  const check = (stops) => agrees(`linear(${stops.map((parts) => parts.flat().join(' '))})`);
  fc.assert(fc.property(fc.array(stop, { minLength: 2, maxLength: 7 }), check), { seed: 2, numRuns: 1000 });
});

test.each([
  ...['', 'easy', 'constructor', 'ease ease', 'ease()', 'steps (2)', 'steps(2))'],
  ...['steps()', 'steps(0)', 'steps(2.0)', 'steps(2,)', 'steps(2 end)', 'steps(1, jump-none)', 'steps(2, both)'],
  ...['cubic-bezier(0,0,1)', 'cubic-bezier(0 0 1 1)', 'cubic-bezier(2,0,1,1)', 'cubic-bezier(0,0,1,1px)'],
  ...['cubic-bezier(0,0,1,1.)', 'cubic-bezier(0,0,1,0x1)', 'cubic-bezier(0,0,50%,1)', 'cubic-bezier(0,0,1,Infinity)'],
  ...['linear()', 'linear(0)', 'linear(0,,1)', 'linear(0 1, 1)', 'linear(0, 50%)', 'linear(0, 1% 1 2%)'],
  ...['linear(0, 1 1% 2% 3%)', 'linear(0 0% 100%)'],
])('parse(%j) is refused, as in Chromium', (text) => {
  expect(() => chromiumEase(text)).toThrow();
  expect(() => Ease.parse(text)).toThrow(/expected/);
});
