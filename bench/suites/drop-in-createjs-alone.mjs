import { dropInSuite } from '../scenes/drop-ins.mjs';

export default dropInSuite('createjs', 'paused, each moved by its own `advance`', { isAlone: true });
