import { crossfadeSuite } from '../scenes/crossfade.mjs';

export default crossfadeSuite(65, [200]);
