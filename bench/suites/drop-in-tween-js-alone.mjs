import { dropInSuite } from './drop-in-tween-js.mjs';

export default dropInSuite('in no group, each updated by itself', { counts: [10, 10_000, 100_000], alone: true });
