import { dropInSuite } from './drop-in-tween-js.mjs';

export default dropInSuite('in one `Group`, each with `onUpdate`', {
  counts: [10, 10_000, 100_000],
  hasCallbacks: true,
});
