import { scatter } from '../scenes/arithmetic.mjs';
import { scrubSuite, TIMELINE_MS } from '../scenes/scrub.mjs';

const times = Array.from({ length: 40 }, (_, jump) => Math.floor(scatter(jump, 9) * TIMELINE_MS));

export default scrubSuite('the playhead jumps to a random time', times);
