import { suiteOf } from '../scenes/createjs-usages.mjs';

export default suiteOf('tick', 'the steady scene, moved by `Tween.tick`', [10, 10_000, 100_000]);
