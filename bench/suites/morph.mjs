import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS } from '../harness/frames.mjs';
import { scatter } from '../scenes/arithmetic.mjs';
import { columns, drivers, measureBoxes } from '../scenes/elements.mjs';

const DURATION_MS = 3000 + 1 / 16;
const FROM = { x: 200, y: 200, radius: 150, lobes: 5 };
const TO = { x: 400, y: 300, radius: 200, lobes: 3 };

/** A closed outline of `count` curves of uneven lengths. */
function blob({ x, y, radius, lobes }, count) {
  const at = (step) => {
    const angle = (2 * Math.PI * step) / count;
    const reach = radius * (1 + 0.1 * Math.sin(lobes * angle));
    return `${(x + reach * Math.cos(angle)).toFixed(2)} ${(y + reach * Math.sin(angle)).toFixed(2)}`;
  };
  const corner = (i) => i + (i % count && 0.5 * scatter(i, lobes));
  const curves = Array.from({ length: count }, (_, i) =>
    [1, 2, 3].map((third) => at(corner(i) + ((corner(i + 1) - corner(i)) * third) / 3)).join(' '),
  );
  return `M${at(0)}C${curves.join('C')}Z`;
}

/** `begin(driver, path, goal, count)` starts a looping morph, and returns how to stop it. */
const contender =
  (name, load, begin, goalShare = 0.75) =>
  async (job) => {
    const driver = await drivers[name]();
    const plugin = await load(driver.library);
    const [from, to] = [blob(FROM, job.count), blob(TO, Math.round(goalShare * job.count))];
    async function freshPaths() {
      document.body.innerHTML = `<svg width="800" height="600"><path d="${from}"/><defs><path d="${to}"/></defs></svg>`;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return document.querySelectorAll('path');
    }
    function start([path, goal]) {
      const stop = begin({ ...driver, plugin }, path, goal, job.count);
      let time = 0;
      function check() {
        const share = (time % DURATION_MS) / DURATION_MS;
        const expected = (key) => FROM[key] + (TO[key] - FROM[key]) * share;
        const box = path.getBBox();
        expectNear('the middle', box.x + box.width / 2, expected('x'), 15);
        expectNear('the radius', box.width / 2, expected('radius'), 25);
        if (path.getAttribute('d') === from) throw new Error('the path has not changed');
      }
      return { frame: () => ((time += FRAME_MS), driver.update(FRAME_MS)), check, stop };
    }
    return measureBoxes(start, job, freshPaths);
  };

const anime = (precisionOf, goalShare) =>
  contender(
    'anime.js',
    (library) => library.svg,
    ({ add, eases, plugin }, path, goal, count) => {
      const d = plugin.morphTo(goal, precisionOf(goal, count));
      const animation = add(path, { d }, DURATION_MS, eases[0], { loop: true });
      return () => animation.cancel();
    },
    goalShare,
  );

export default {
  description:
    'One path of that many curves morphs into one of a quarter fewer. `anime.js` samples both into that many ' +
    'straight lines, and `tweenlane` writes a curve as a line if it bends by less than the last printed digit. `anime.js unmatched` blends curves as they are written, so it ' +
    'is given two paths of one form. A start is the whole frame in which the morph is made: the first of the page, and ' +
    'the median of later ones. Ratios are to the faster of `gsap` and `anime.js`.',
  hosts: ['chromium'],
  counts: [20, 2000],
  columns,
  contenders: {
    tweenlane: contender(
      'tweenlane',
      () => import('tweenlane/svg'),
      ({ engine, plugin }, path, goal) => {
        const morph = plugin.morphPath(path, goal, { engine, duration: DURATION_MS, ease: 'linear', loop: true });
        return () => morph.kill();
      },
    ),
    gsap: contender(
      'gsap',
      async ({ gsap }) => gsap.registerPlugin((await import('gsap/MorphSVGPlugin')).MorphSVGPlugin),
      ({ add, eases }, path, goal) => {
        const tween = add(path, { morphSVG: goal }, DURATION_MS, eases[0], { loop: true });
        return () => tween.kill();
      },
    ),
    'anime.js': anime((goal, count) => count / goal.getTotalLength()),
    'anime.js unmatched': anime(() => 0, 1),
  },
};
