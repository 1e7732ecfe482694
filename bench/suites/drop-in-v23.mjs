import { dropInSuite } from '../scenes/drop-ins.mjs';

export default dropInSuite('tween.js/v23', 'in the global group', { counts: [10, 1000, 10_000, 100_000] });
