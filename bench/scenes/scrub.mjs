import { frameColumns, timePasses } from '../harness/frames.mjs';
import { libraryContenders, TIMELINE_PEERS, WITH_TIMELINES } from '../libraries/index.mjs';
import { makeTargets, TARGET_KINDS } from '../targets/index.mjs';
import { easeOf, lengthOf, levelOf, tweened } from './arithmetic.mjs';

const TWEENS_EACH = 3;
const LATEST_START_MS = 300;
const [SHORTEST_MS, LONGEST_MS] = [200, 400];
export const TIMELINE_MS = LATEST_START_MS + TWEENS_EACH * LONGEST_MS;

/** The consecutive tweens of target `i`. */
function* tweensOf(i) {
  let at = lengthOf(i, 2, 0, LATEST_START_MS);
  for (let nth = 1; nth <= TWEENS_EACH; nth++) {
    const ms = lengthOf(i, 2 + nth, SHORTEST_MS, LONGEST_MS);
    yield { i, at, ms, goal: levelOf(i, nth) };
    at += ms;
  }
}

function levelAt(i, time) {
  let level = levelOf(i, 0);
  for (const { at, ms, goal } of tweensOf(i)) level = tweened(i, level, goal, (time - at) / ms);
  return level;
}

/** A suite that seeks a paused timeline to each of `times` in turn, over and over. */
export function scrubSuite(movement, times) {
  async function measure(driver, job) {
    const { eases, addTo, seek } = driver;
    const { targets, propsOf, expectLevel } = await makeTargets(job.targets, job.count, driver);
    const timeline = driver.timeline({ paused: true });
    // In any other order than that of time, GSAP takes quadratic time to build its timeline.
    const tweens = targets.flatMap((_, i) => [...tweensOf(i)]).sort((one, other) => one.at - other.at);
    const start = performance.now();
    for (const { i, at, ms, goal } of tweens) addTo(timeline, targets[i], propsOf(i, goal), ms, eases[easeOf(i)], at);
    const building = performance.now() - start;

    let step = -1;
    const scene = {
      frames: times.length,
      frame: () => seek(timeline, times[(step = (step + 1) % times.length)]),
      check: () => targets.forEach((_, i) => expectLevel(i, levelAt(i, times[step]))),
    };
    return { ...timePasses(scene, job), building };
  }

  return {
    description:
      `A paused timeline of ${TIMELINE_MS} ms has ${TWEENS_EACH} consecutive tweens for each of this many targets. ` +
      `A "frame" is one seek: ${movement}. Ratios are to the fastest peer.`,
    counts: [50, 5000, 20_000],
    targets: TARGET_KINDS,
    columns: [...frameColumns('target', TIMELINE_PEERS), { title: 'building ms', figure: 'building' }],
    contenders: libraryContenders(measure, WITH_TIMELINES),
  };
}
