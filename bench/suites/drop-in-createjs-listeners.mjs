import { suiteOf } from '../scenes/createjs-usages.mjs';

export default suiteOf('listeners', 'the steady scene, with a `change` listener on every tween', [10, 10_000, 100_000]);
