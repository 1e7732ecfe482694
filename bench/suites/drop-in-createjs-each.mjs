import { suiteOf } from '../scenes/createjs-usages.mjs';

export default suiteOf('each by itself', 'the steady scene, with `advance` called on each paused tween', [10, 10_000]);
