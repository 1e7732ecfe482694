import { splitSuite } from '../scenes/split-text.mjs';

export default splitSuite('words');
