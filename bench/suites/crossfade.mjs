import { crossfadeSuite } from '../scenes/crossfade.mjs';

export default crossfadeSuite(20, [1, 200]);
