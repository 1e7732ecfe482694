import { measureScene, sceneColumns } from '../harness/frames.mjs';
import { libraryContenders } from '../libraries/index.mjs';
import { steadyScene } from '../scenes/steady.mjs';

const FAN_OUT = 10;

/** Has `add` spread its tweens over a timeline of ten timelines of ten timelines. */
function threeDeep(driver, count) {
  let made = 0;
  let leaves;
  const branches = (parent) =>
    Array.from({ length: FAN_OUT }, () => {
      const child = driver.timeline();
      driver.nest(parent, child);
      return child;
    });
  return {
    ...driver,
    add(target, props, ms, ease) {
      leaves ??= branches(driver.timeline()).flatMap(branches);
      driver.addTo(leaves[Math.floor((made++ * leaves.length) / count)], target, props, ms, ease, 0);
    },
  };
}

const contender = (library, arrange) =>
  libraryContenders((driver, job) => measureScene(steadyScene(arrange(driver, job.count), job.count), job))[library];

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
