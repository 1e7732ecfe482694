// Random chains and controls, and how to put them to a real tween. Their times are in ticks of `tick` milliseconds.
import fc from 'fast-check';
import { Ease, Tween } from 'tweenlane';
import { FORMULAS } from './model';

/** `MODEL_RUNS=1000000 npx vitest run test/model` searches for longer, and `MODEL_SEED` elsewhere. */
export const search = { numRuns: Number(process.env.MODEL_RUNS ?? 1000), seed: Number(process.env.MODEL_SEED ?? 1) };

const pick = fc.constantFrom;
const record = (shape, requiredKeys = Object.keys(shape)) => fc.record(shape, { requiredKeys, noNullPrototype: true });

// Few and small, so that frames often land exactly on boundaries.
const length = pick(0, 1, 2, 3, 4, 8);
const amount = fc.integer({ min: -9, max: 9 });
const props = record({ x: amount, y: amount, z: amount }, []);
const timeScale = pick(1, 1, 1, 2, 0.5, 3, 0);

const step = fc.oneof(
  {
    weight: 3,
    arbitrary: record({ kind: pick('to', 'by', 'from'), props, ms: length, ease: pick(...Object.keys(FORMULAS)) }),
  },
  { weight: 1, arbitrary: record({ kind: pick('set'), props, ms: pick(0) }) },
  { weight: 1, arbitrary: record({ kind: pick('wait'), ms: length }) },
  { weight: 2, arbitrary: record({ kind: pick('call'), ms: pick(0) }) },
);

export const chain = record({
  steps: fc.array(step, { maxLength: 6 }),
  options: record({
    loop: pick(0, 0, 1, 2, 5, true),
    loopMode: pick('restart', 'yoyo', 'incremental'),
    loopDelay: pick(0, 0, 2),
    timeScale,
    paused: pick(false, false, false, true),
    autoKill: pick(false, false, false, false, true),
    ignoreTimeScale: pick(false, false, true),
  }),
});

const who = fc.nat(2);
export const control = fc.oneof(
  { weight: 14, arbitrary: fc.tuple(who, pick('play', 'playReverse', 'pause', 'restart', 'complete')) },
  { weight: 4, arbitrary: fc.tuple(who, pick('seek'), fc.oneof(length, fc.integer({ min: -1, max: 40 }))) },
  { weight: 2, arbitrary: fc.tuple(who, pick('setTimeScale'), timeScale) },
  { weight: 1, arbitrary: fc.tuple(who, pick('kill')) },
);

export const frame = record({ delta: pick(1, 1, 0, 0.25, 0.5, 2, 3, 7, 50), timeScale });

/** Lengths of a tick, some of which no float holds exactly. */
export const tickLength = pick(1, 100, 0.1, 1000 / 60);

export function makeTween({ steps, options }, target, engine, tick, emit) {
  const tween = Tween.get(target, { ...options, engine, loopDelay: options.loopDelay * tick });
  for (const event of ['start', 'loop', 'pause', 'complete', 'kill']) tween.on(event, () => emit(event));
  steps.forEach(({ kind, props, ms, ease }, index) => {
    if (kind === 'call') tween.call(() => emit(`call ${index}`));
    else if (kind === 'wait') tween.wait(ms * tick);
    else tween[kind](props, ms * tick, Ease[ease] ?? FORMULAS[ease]);
  });
  return tween;
}

export function controlTween(tween, name, value, tick) {
  if (name === 'setTimeScale') tween.timeScale = value;
  else tween[name](value * tick);
}

/** Throws unless the numbers agree but for rounding. It is far quicker than `expect` with `closeTo`. */
export function assertClose(actual, wanted) {
  for (const key in wanted) {
    if (!(Math.abs(actual[key] - wanted[key]) < 1e-6)) throw new Error(`${key} is ${actual[key]}, not ${wanted[key]}`);
  }
}
