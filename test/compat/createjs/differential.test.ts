import ours from 'tweenlane/createjs';
import { expect, test, vi } from 'vitest';
import { methodsMissedBy } from '../comparison';
import { byHand, firstDifference, loadOriginal } from './original';
import { runProgram } from './random-program';

// Deprecated methods warn at every call.
vi.spyOn(console, 'warn').mockImplementation(() => {});

/** Some of the original's eases end a rounding error short of 1, and a value that is no number is then never set. */
const roundNearOne = (eased) => (Math.abs(eased - 1) < 1e-15 ? 1 : eased);

/**
 * The original, which tells `onFault` of four faults that we don't share: a tick that skips tweens after a listener
 * stops the next one, the progress 0 / 0 of a last step that takes no time, the digits that circ loses where it stands
 * upright, and a value that is no number being left to rounding where an ease touches 1 in mid-step. Its behaviour is
 * unchanged but for `roundNearOne`.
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
    if (ease) {
      step.ease = (...given) => {
        const eased = roundNearOne(ease(...given));
        const switches = ([key, start]) => typeof start !== 'number' && start !== step.props[key];
        if (eased === 1 && ratio < 1 && Object.entries(step.prev.props).some(switches)) onFault();
        return eased;
      };
    }
    update.call(this, step, ratio, end);
    step.ease = ease;
  };
  return original;
}

/** Returns the share of the programs that were compared to their end. */
function compare(firstSeed, count, size, library = ours) {
  let expected;
  let soundLength;
  let whole = 0;
  const original = watchedOriginal(() => (soundLength ??= expected.length));
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const actual = [];
    [expected, soundLength] = [[], undefined];
    runProgram(byHand(original), seed, expected, size);
    runProgram(byHand(library), seed, actual, size);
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

test("so do programs that install TweenJS's own MotionGuidePlugin on the drop-in, as a third party's", () => {
  const page = loadOriginal();
  page.Tween = ours.Tween;
  const change = vi.spyOn(page.MotionGuidePlugin, 'change');
  expect(compare(20_000, 300, {}, { ...ours, MotionGuidePlugin: page.MotionGuidePlugin })).toBeGreaterThan(0.9);
  expect(change.mock.calls.length).toBeGreaterThan(100);
});

test('the programs call every method', () => {
  const original = loadOriginal();
  const { AbstractTween, EventDispatcher, Timeline, Tween } = original;
  const run = () => {
    for (let seed = 1; seed <= 300; seed++) runProgram(byHand(original), seed, []);
  };
  const holders = {
    Tween,
    tween: Tween.prototype,
    timeline: Timeline.prototype,
    abstractTween: AbstractTween.prototype,
    dispatcher: EventDispatcher.prototype,
  };
  // What remains is overridden in both subclasses, or is a copy that `promote` made.
  const missed = methodsMissedBy(run, holders).filter((name) => !name.includes('_'));
  expect(missed).toEqual(['abstractTween.toString', 'abstractTween.clone', 'dispatcher.toString']);
});
