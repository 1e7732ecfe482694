import { frameColumns } from '../harness/frames.mjs';
import { contenders } from '../libraries/tween-js-23.mjs';
import { measureLife } from './life.mjs';

export default {
  description: 'The short-lived tweens of `life`, in the global group of tween.js 23.1 and of its drop-in.',
  counts: [10, 1000, 4000],
  targets: ['plain', 'three'],
  columns: frameColumns('new tween', ['tween.js/v23']),
  contenders: contenders(measureLife),
};
