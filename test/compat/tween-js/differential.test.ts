import * as ours from 'tweenlane/tween.js';
import { expect, test, vi } from 'vitest';
import { agree, methodsMissedBy } from '../comparison';
import { runProgram } from './random-program';
import { watchedOriginal } from './watched-original';

// The original warns of the lists that its own faults have spoiled.
vi.spyOn(console, 'warn').mockImplementation(() => {});

/** Compares all events, and the values that no known fault has spoiled. Returns the share of values compared. */
function compare(programs, options) {
  let [compared, seen] = [0, 0];
  for (let seed = 1; seed <= programs; seed++) {
    const [expected, actual] = [[], []];
    runProgram(watchedOriginal, seed, expected, options);
    runProgram(ours, seed, actual, options);
    expected.forEach(([event, targets], i) => {
      const where = `program ${seed}, entry ${i}`;
      if (actual[i]?.[0] !== event) expect(actual[i]?.[0], where).toBe(event);
      targets.forEach((values, j) => {
        seen++;
        if (!values) return;
        compared++;
        const given = actual[i][1][j];
        if (!values.every((value, k) => agree(value, given[k]))) expect(given, `${where}, ${event}`).toEqual(values);
      });
    });
    expect(actual.length).toBe(expected.length);
  }
  return compared / seen;
}

test('small random programs give the same events and values as on tween.js', () => {
  expect(compare(2500, { size: 6, frames: 30 })).toBeGreaterThan(0.8);
});

test('crowded groups, in which most tweens have no callback, do too', () => {
  expect(compare(10, { size: 1200, frames: 40, calm: true })).toBeGreaterThan(0.8);
});

test('the programs call every method', () => {
  const run = () => {
    for (let seed = 1; seed <= 100; seed++) runProgram(ours, seed, [], { size: 6, frames: 30 });
  };
  expect(methodsMissedBy(run, { tween: ours.Tween.prototype, group: ours.Group.prototype })).toEqual([]);
});
