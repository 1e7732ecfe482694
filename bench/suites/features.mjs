import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, timeFrames } from '../harness/frames.mjs';
import { median } from '../harness/percentile.mjs';
import { scatter } from '../scenes/arithmetic.mjs';

/** Long enough to outlast the run. */
const MS = 1e8;
/** Making is timed again until this many have been made, so that small counts time compiled code too. */
const MADE = 30_000;

const goalOf = (i) => 100 + 100 * scatter(i, 1);
const each = (make) => (library, targets, engine) =>
  targets.map((target, i) => make(library, target, goalOf(i), engine, i));
const tween = (ease, options) =>
  each((library, target, x, engine) =>
    library.Tween.get(target, { engine, ...options }).to({ x, y: -x }, MS, ease?.(library)),
  );
const ignore = () => {};
let curve;

/** Each takes `x` of every target from 0 to its goal, and may have something to do to each animation in every frame. */
const features = {
  plain: [tween()],
  'ease by name': [tween(() => 'cubicOut')],
  'ease as CSS text': [tween(() => 'cubic-bezier(0.2, 0.7, 0.4, 1)')],
  'keyed curve': [
    tween(
      ({ AnimationCurve }) =>
        (curve ??= new AnimationCurve([0, 0.3, 0.6, 1].map((time) => ({ time, value: Math.sqrt(time) })))),
    ),
  ],
  'own ease': [tween(() => Math.sqrt)],
  onChange: [tween(undefined, { onChange: ignore })],
  delay: [tween(undefined, { delay: 1 })],
  overwrite: [tween(undefined, { overwrite: true })],
  fromTo: [each(({ Tween }, target, x, engine) => Tween.get(target, { engine }).fromTo({ x: 1 }, { x }, MS))],
  'steps and calls': [
    each(({ Tween }, target, x, engine) => Tween.get(target, { engine }).to({ x: 1 }, 1).call(ignore).to({ x }, MS)),
  ],
  additive: [each(({ Tween }, target, x, engine) => Tween.get(target, { engine, additive: true }).by({ x }, MS))],
  nested: [each(({ Tween }, target, x, engine) => Tween.get({ target }, { engine }).to({ target: { x, y: -x } }, MS))],
  'Tween.value': [each(({ Tween }, target, x, engine) => Tween.value(0, x, MS, (at) => (target.x = at), { engine }))],
  path: [
    each(({ followPath }, target, x, engine) =>
      followPath(
        target,
        [
          [0, 0],
          [x / 3, 50],
          [x / 2, -x],
          [x, 0],
        ],
        MS,
        { engine },
      ),
    ),
  ],
  inertia: [
    each(({ inertia }, target, x, engine) =>
      inertia(target, { x: { velocity: 1e5 / MS, snap: [x] } }, { engine, timeConstant: MS }),
    ),
  ],
  stagger: [
    ({ Tween, TweenGroup }, targets, engine) => [
      TweenGroup.stagger(targets, (target, i) => Tween.get(target, { engine }).to({ x: goalOf(i) }, MS), { total: 10 }),
    ],
  ],
  seeking: [tween(undefined, { paused: true }), (animation, frame) => animation.seek((frame * 7919) % MS)],
  reversing: [tween(), (animation, frame) => (frame % 3 === 2 ? animation.playReverse() : animation.play())],
  pausing: [tween(), (animation) => animation.pause().play()],
  restarting: [tween(), (animation) => animation.restart()],
};

const contender =
  ([make, control]) =>
  async (job) => {
    const library = await import('tweenlane');
    const engine = new library.Engine();
    const makings = [];
    let targets, animations;
    do {
      for (const animation of animations ?? []) animation.kill();
      targets = Array.from({ length: job.count }, () => ({ x: 0.5, y: 0.5 }));
      for (const target of targets) target.x = 0;
      const start = performance.now();
      animations = make(library, targets, engine);
      engine.update(FRAME_MS);
      makings.push(performance.now() - start);
    } while (makings.length * job.count < MADE);

    let frames = 0;
    const times = timeFrames(
      () => {
        if (control) for (const animation of animations) control(animation, frames);
        frames++;
        engine.update(FRAME_MS);
      },
      { ...job, maxFrames: MS / FRAME_MS / 2 },
    );
    if (!targets.every(({ x }, i) => x > 0 && x < goalOf(i))) throw new Error('a target is not on its way');
    for (const animation of animations) animation.play().complete();
    targets.forEach(({ x }, i) => expectNear(`x of target ${i}`, x, goalOf(i), 1e-6));
    return { ...times, making: (median(makings) * 1e6) / job.count };
  };

export default {
  description:
    'One feature on each of this many targets: making it, with its first frame, and later frames. The last four ' +
    'contenders control every tween in every frame. Ratios are to a plain tween.',
  counts: [10, 1000, 100_000],
  rounds: 1,
  columns: [
    { title: 'making, ns/target', figure: 'making' },
    { title: 'making ratio', figure: 'making', baseline: ['plain'] },
    { title: 'frame, ns/target', figure: 'nsEach' },
    { title: 'frame ratio', figure: 'frame', baseline: ['plain'] },
  ],
  contenders: Object.fromEntries(Object.entries(features).map(([name, feature]) => [name, contender(feature)])),
};
