import { FRAME_MS } from '../harness/frames.mjs';
import { scrubSuite, TIMELINE_MS } from '../scenes/scrub.mjs';

const STEPS = Math.floor(TIMELINE_MS / FRAME_MS);
const thereAndBack = Array.from({ length: 2 * STEPS }, (_, step) => (STEPS - Math.abs(STEPS - step)) * FRAME_MS);
/** A pass begins and ends midway, where the check that follows it finds tweens moving. */
const fromMidway = [...thereAndBack.slice(STEPS >> 1), ...thereAndBack.slice(0, STEPS >> 1)];

export default scrubSuite('the playhead is dragged from end to end and back, a frame at a time', fromMidway);
