import { sizeSuite } from '../harness/bundle-size.mjs';
import { PEERS } from '../libraries/index.mjs';

/** What an app imports to tween objects with eases on its own clock. */
const IMPORTS = {
  tweenlane: "export { Ease, Engine, Tween } from 'tweenlane'",
  'tweenlane Batch': "export { Batch, Ease } from 'tweenlane'",
  'tween.js': "export { Easing, Group, Tween } from '@tweenjs/tween.js'",
  createjs: "import 'tweenjs/lib/tweenjs.js'",
  gsap: "export { gsap } from 'gsap/gsap-core'",
  'anime.js': "export { animate, engine } from 'animejs'",
};

export default sizeSuite(
  'Tweens, eases and a manual clock, bundled and minified by esbuild; WebAssembly is included. The Batch row has ' +
    'batches in place of tweens. The ratio is to the smallest peer.',
  IMPORTS,
  PEERS,
);
