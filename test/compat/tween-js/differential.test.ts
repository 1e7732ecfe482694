import * as original25 from '@tweenjs/tween.js';
import * as original23 from 'tween.js-23';
import * as ours25 from 'tweenlane/tween.js';
import * as ours23 from 'tweenlane/tween.js/v23';
import { describe, expect, test, vi } from 'vitest';
import { agree, methodsMissedBy } from '../comparison';
import { runProgram } from './random-program';
import { watch18 } from './watched-18';
import { watch } from './watched-original';

// The original warns of the lists that its own faults have spoiled.
vi.spyOn(console, 'warn').mockImplementation(() => {});

const [watched25, watched23] = [original25, original23].map(watch);
const versions = {
  25: { ours: ours25, originalFor: () => watched25 },
  23: { ours: ours23, originalFor: () => watched23 },
  18: { ours: ours23, originalFor: watch18 },
};

/** Compares the events, and the values that no known difference has spoiled. Returns the share of values compared. */
function compare(programs, options) {
  const { ours, originalFor } = versions[options.version];
  let [compared, seen] = [0, 0];
  for (let seed = 1; seed <= programs; seed++) {
    const [expected, actual] = [[], []];
    runProgram(originalFor(expected), seed, expected, options);
    runProgram(ours, seed, actual, options);
    for (const [, targets] of actual) seen += targets.length;
    const end = expected.indexOf(null);
    expected.slice(0, end < 0 ? undefined : end).forEach(([event, targets], i) => {
      const where = `program ${seed}, entry ${i}`;
      if (actual[i]?.[0] !== event) expect(actual[i]?.[0], where).toBe(event);
      targets.forEach((values, j) => {
        if (!values) return;
        compared++;
        const given = actual[i][1][j];
        if (!values.every((value, k) => agree(value, given[k]))) expect(given, `${where}, ${event}`).toEqual(values);
      });
    });
    if (end < 0) expect(actual.length).toBe(expected.length);
  }
  return compared / seen;
}

describe.each([25, 23])('beside tween.js %i', (version) => {
  test('small random programs give the same events and values', () => {
    expect(compare(2000, { version, size: 6, frames: 30 })).toBeGreaterThan(0.75);
  });

  test('crowded groups, in which most tweens have no callback, do too', () => {
    expect(compare(8, { version, size: 1200, frames: 40, calm: true })).toBeGreaterThan(0.75);
  });

  test('the programs call every method', () => {
    const { ours } = versions[version];
    const run = () => {
      for (let seed = 1; seed <= 100; seed++) runProgram(ours, seed, [], { version, size: 6, frames: 30 });
    };
    const [tween, group] = [ours.Tween.prototype, ours.Group.prototype];
    const [baseTween, baseGroup] = [tween, group].map(Object.getPrototypeOf);
    expect(methodsMissedBy(run, { tween, group, baseTween, baseGroup })).toEqual([]);
  });
});

test('programs for tween.js 18.6 give the same events and values, but for the documented differences', () => {
  expect(compare(2000, { version: 18, size: 6, frames: 30 })).toBeGreaterThan(0.4);
});
