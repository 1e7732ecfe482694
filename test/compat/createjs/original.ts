import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { agree } from '../comparison';

/** A fresh copy of the npm original, which is a classic script. */
export function loadOriginal() {
  const createjs = {};
  const source = readFileSync('node_modules/tweenjs/lib/tweenjs.js', 'utf8');
  compileFunction(source, ['createjs', 'window']).call({ createjs }, createjs, globalThis);
  return createjs;
}

/** Without a ticker, tweens move only in `Tween.tick`. */
export function byHand(createjs) {
  createjs.Tween._inited = true;
  createjs.Tween.removeAllTweens();
  createjs.Tween._plugins = null;
  return createjs;
}

/** The index of the first entries that differ: numbers by more than 1e-9, anything else at all. Or -1. */
export function firstDifference(expected, actual) {
  return expected.findIndex((entry, i) => !agree(entry, actual[i]));
}
