import { dropInSuite } from '../scenes/drop-ins.mjs';

export default dropInSuite('tween.js', 'in no group, each updated by itself', { isAlone: true });
