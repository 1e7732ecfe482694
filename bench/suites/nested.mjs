import { measureScene, sceneColumns } from '../harness/frames.mjs';
import { steadyScene } from '../scenes/steady.mjs';
import { timelineDrivers } from '../scenes/timelines.mjs';

const FAN_OUT = 10;

/** Has `add` spread its tweens over a timeline of ten timelines of ten timelines. */
function threeDeep(driver, count) {
  let made = 0;
  let leaves;
  const branches = (parent) => Array.from({ length: FAN_OUT }, () => driver.timeline(parent));
  return {
    ...driver,
    add(target, props, ms, ease) {
      leaves ??= branches(driver.timeline()).flatMap(branches);
      driver.addTo(leaves[Math.floor((made++ * leaves.length) / count)], target, props, ms, ease, 0);
    },
  };
}

const contender = (library, arrange) => async (job) =>
  measureScene(steadyScene(arrange(await timelineDrivers[library](), job.count), job.count), job);

export default {
  description: "The steady tweens, inside timelines three levels deep. Ratios are to GSAP's timelines.",
  counts: [10_000],
  columns: sceneColumns('tween', ['gsap nested']),
  contenders: {
    'tweenlane nested': contender('tweenlane', threeDeep),
    'tweenlane loose': contender('tweenlane', (driver) => driver),
    'gsap nested': contender('gsap', threeDeep),
  },
};
