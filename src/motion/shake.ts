import { checkFinite, checkNonNegative, checkObject, checkPositive, refuse } from '../core/checks';
import { curveRecord } from '../core/curve-record';
import type { EaseRecord } from '../core/ease-record';
import { Offset } from '../runtime/offsets';
import { BY } from '../runtime/row';
import type { FieldSink } from '../sinks/field-sink';
import { PluginSink } from '../sinks/plugin-sink';
import type { Props } from '../tween/prop-types';
import type { Tween, TweenOptions } from '../tween/tween';
import { motionTween } from './motion-tween';

/** The options of `shake`. */
export interface ShakeOptions<T extends object = object> extends TweenOptions<T> {
  /** The same number gives the same shake, on any machine. Default: a random one. */
  seed?: number;
  /** How many times a second it goes to and fro, on average. Default: 12. */
  frequency?: number;
  /** Die away toward the end. Default: true. */
  fade?: boolean;
}

const WHERE = 'shake()';
const MAX_SWINGS = 1e6;

/** Shakes each property in its own way by up to these amounts, on top of whatever else moves it. */
export function shake<T extends object>(
  target: T,
  amounts: Props<T>,
  ms: number,
  options: ShakeOptions<T> = {},
): Tween<T> {
  const {
    seed = Math.floor(Math.random() * 2 ** 30),
    frequency = 12,
    fade = true,
  } = checkObject(options, WHERE, 'the options');
  checkFinite(seed, WHERE, '"seed"');
  const cycles = (checkNonNegative(ms, WHERE, 'the duration') * checkPositive(frequency, WHERE, '"frequency"')) / 1000;
  const swings = Math.max(2, Math.round(2 * cycles));
  if (swings > MAX_SWINGS) refuse(WHERE, 'the number of swings', swings, `at most ${MAX_SWINGS}; loop a shorter shake`);
  return motionTween(WHERE, target, ms, options, (plan) =>
    plan(amounts, BY).map((row) => {
      // Seeded by name, so that shaking one more property leaves the others as they were.
      const ease = noise(randomNumbers(`${seed} ${nameOf(row.sink as FieldSink | PluginSink)}`), swings, fade);
      return Offset.returning(row, ease);
    }),
  );
}

function nameOf(sink: FieldSink | PluginSink): string {
  const key = !(sink instanceof PluginSink) ? sink.keys[0] : sink.binding.inPlace ? '' : sink.names[0];
  return `${sink.path?.text ?? ''}${String(key).split('.').pop()}`;
}

/** Swings to each side in turn, at uneven times and by uneven amounts. Its keys are level, so none is overshot. */
function noise(random: () => number, swings: number, fade: boolean): EaseRecord {
  const times = [0];
  const values = [0];
  for (let i = 0, side = random() < 0.5 ? -1 : 1; i < swings; i++, side = -side) {
    times.push(times[i] + 0.5 + random());
    values.push(side * (0.4 + 0.6 * random()) * (fade ? 1 - i / swings : 1));
  }
  times.push(times[swings] + 1);
  values.push(0);
  return curveRecord(times, (i) => [values[i], 0, 0, 1 / 3, 1 / 3]);
}

/** Numbers from 0 up to 1: a counter that starts at a hash of `seed`, with its bits mixed. */
function randomNumbers(seed: string): () => number {
  let state = 0;
  for (let i = 0; i < seed.length; i++) state = mix(state + seed.charCodeAt(i));
  return () => mix((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
