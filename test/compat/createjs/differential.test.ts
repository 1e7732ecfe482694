import ours from 'tweenlane/createjs';
import { expect, test } from 'vitest';
import { byHand, firstDifference, loadOriginal } from './original';
import { runProgram } from './random-program';

/** Some of the original's eases end a rounding error short of 1, and a value that is no number is then never set. */
const roundNearOne = (eased) => (Math.abs(eased - 1) < 1e-15 ? 1 : eased);

/**
 * The original, which tells `onFault` of three faults that we don't share: a tick that skips tweens after a listener
 * stops the next one, the progress 0 / 0 of a last step that takes no time, and the digits that circ loses where it
 * stands upright. Its behaviour is unchanged but for `roundNearOne`.
 */
function watchedOriginal(onFault) {
  const original = loadOriginal();
  const { Tween, AbstractTween } = original;
  const { _register: register, tick } = Tween;
  const { advance } = AbstractTween.prototype;
  const { _updateTargetProps: update } = Tween.prototype;
  const { circIn, circInOut, circOut } = original.Ease;
  const upright = new Map([
    [circOut, 0],
    [circInOut, 0.5],
    [circIn, 1],
  ]);
  let starts = 0;
  let isTurn = false;
  Tween._register = (tween, paused) => {
    if (!paused && tween._paused) tween.start = ++starts;
    register(tween, paused);
  };
  Tween.tick = (delta, paused) => {
    isTurn = true;
    tick(delta, paused);
    isTurn = false;
  };
  AbstractTween.prototype.advance = function (delta, ignoreActions) {
    if (!isTurn) return advance.call(this, delta, ignoreActions);
    const [next, start, startsBefore] = [this._next, this._next?.start, starts];
    isTurn = false;
    advance.call(this, delta, ignoreActions);
    isTurn = true;
    if (!next || (!next._paused && next.start === start)) return;
    for (let other = Tween._tweenHead; other; other = other._next) {
      if (other.start > start && (next._paused ? other.start <= startsBefore : other.start < next.start)) onFault();
    }
  };
  Tween.prototype._updateTargetProps = function (step, ratio, end) {
    if (Number.isNaN(ratio)) onFault();
    const { ease } = step;
    const offset = Math.abs(ratio - upright.get(ease));
    if ((offset > 0 || ratio === 0.5) && offset < 1e-10) onFault();
    if (ease) step.ease = (...given) => roundNearOne(ease(...given));
    update.call(this, step, ratio, end);
    step.ease = ease;
  };
  return original;
}

/** Returns the share of the programs that were compared to their end. */
function compare(firstSeed, count, size) {
  let expected;
  let soundLength;
  let whole = 0;
  const original = watchedOriginal(() => (soundLength ??= expected.length));
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const actual = [];
    [expected, soundLength] = [[], undefined];
    runProgram(byHand(original), seed, expected, size);
    runProgram(byHand(ours), seed, actual, size);
    const at = firstDifference(expected.slice(0, soundLength), actual);
    const around = (log) => log.slice(Math.max(at - 12, 0), at + 1);
    if (at >= 0) expect(around(actual), `seed ${seed}, entry ${at}`).toEqual(around(expected));
    if (soundLength !== undefined) continue;
    expect(actual.length, `seed ${seed}`).toBe(expected.length);
    whole++;
  }
  return whole / count;
}

test('random programs give the values and events of the original', () => {
  expect(compare(1, 2000)).toBeGreaterThan(0.9);
});

test('so do programs that run for hundreds of ticks', () => {
  expect(compare(5000, 100, { frames: 300 })).toBeGreaterThan(0.6);
});

test('so do programs with many hundreds of tweens', () => {
  expect(compare(10_000, 4, { crowd: 700, frames: 70 })).toBeGreaterThan(0.5);
});
