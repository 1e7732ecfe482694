import { dropInSuite } from '../scenes/drop-ins.mjs';

export default dropInSuite('createjs', 'moved by `Tween.tick`');
