import { splitSuite } from '../scenes/split-text.mjs';

export default splitSuite('lines');
