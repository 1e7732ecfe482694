import { sceneColumns } from '../harness/frames.mjs';
import { contenders } from '../libraries/tween-js-23.mjs';
import { measureChains } from './chain.mjs';

export default {
  description: 'The loops of `chain`, as chained tweens in the global group of tween.js 23.1 and of its drop-in.',
  counts: [10, 1000, 10_000],
  targets: ['plain', 'three'],
  columns: sceneColumns('loop', ['tween.js/v23']),
  contenders: contenders(measureChains),
};
