import { dropInSuite } from '../scenes/drop-ins.mjs';

export default dropInSuite('tween.js', 'in one `Group`, each with `onUpdate`', { hasCallbacks: true });
