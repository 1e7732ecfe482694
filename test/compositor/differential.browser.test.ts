// Random programs show the same values and fire the same events, in the same frames, with and without the compositor.
import fc from 'fast-check';
import { Ease, Engine, Scope, shake, spring, Timeline, Tween } from 'tweenlane';
import { animate, follow, set } from 'tweenlane/dom';
import { expect, test } from 'vitest';
import { shown, stage, useStage } from './stage';

useStage();

const RUNS = 100;
const EASES = [Ease.linear, Ease.cubicOut, Ease.backOut, Ease.bounceOut, Ease.elasticOut, Ease.sineInOut, (t) => t * t];
/** Two or three thousandths of the way between the farthest goals. */
const TOLERANCES = { a: 0.03, b: 0.03, c: 0.03, d: 0.03, x: 0.6, y: 0.6, opacity: 0.004 };

const between = (min, max, unit = 1) => fc.integer({ min, max }).map((count) => count * unit);
const few = (item, maxLength) => fc.array(item, { minLength: 1, maxLength });
const props = fc
  .record(
    {
      x: between(-10, 10, 10),
      y: between(-10, 10, 10),
      rotate: between(-4, 4, 30),
      scale: between(2, 6, 0.25),
      opacity: between(0, 4, 0.25),
    },
    { requiredKeys: [] },
  )
  .filter((each) => Object.keys(each).length > 0);
const ms = between(1, 8, 53);
const ease = between(0, EASES.length - 1);
const timing = fc.oneof(
  fc.constant({}),
  fc
    .record(
      {
        delay: ms,
        loop: fc.constantFrom(1, 2, 3, 60),
        loopMode: fc.constantFrom('restart', 'yoyo', 'yoyo', 'incremental'),
        loopDelay: ms,
        timeScale: fc.constantFrom(0.5, 2),
      },
      { requiredKeys: [] },
      // Sixty passes that add up would take a value too far for the tolerances.
    )
    .filter(({ loop, loopMode }) => loop !== 60 || loopMode !== 'incremental'),
);
const step = fc.record({
  kind: fc.constantFrom('to', 'to', 'to', 'by', 'from', 'set', 'wait', 'call'),
  props,
  ms,
  ease,
});
const leaf = fc.record({
  kind: fc.constantFrom('tween', 'tween', 'spring', 'animate'),
  box: between(0, 2),
  steps: few(step, 3),
  timing,
  at: between(0, 6, 71),
});
const tree = fc.oneof(leaf, fc.record({ kind: fc.constant('timeline'), children: few(leaf, 4), timing }));
const CONTROLS = ['pause', 'play', 'playReverse', 'restart', 'complete', 'kill', 'revert'];
const action = fc.oneof(
  { weight: 4, arbitrary: fc.record({ does: fc.constantFrom('hand over', 'hand over', 'start', 'overwrite'), tree }) },
  { weight: 3, arbitrary: fc.record({ does: fc.constantFrom(...CONTROLS), which: fc.nat(5) }) },
  fc.record({ does: fc.constant('listen'), which: fc.nat(5), calls: fc.constantFrom(...CONTROLS) }),
  fc.record({
    does: fc.constantFrom('seek', 'speed', 'read', 'append'),
    which: fc.nat(5),
    amount: between(1, 8, 0.11),
  }),
  fc.record({
    does: fc.constantFrom('shake', 'add', 'set', 'follow', 'follow', 'remove', 'engine speed'),
    which: fc.nat(2),
    amount: between(1, 8, 0.25),
  }),
  fc.record({ does: fc.constantFrom('scope pause', 'scope play', 'scope speed', 'scope revert') }),
);
const program = fc.record({ first: tree, actions: fc.array(fc.tuple(between(0, 20), action), { maxLength: 6 }) });

function build(plan, boxes, options, log, name) {
  const hear = (event) => () => log.push(`${name} ${event}`);
  const events = ['Start', 'Loop', 'Pause', 'Interrupt', 'Complete', 'Kill'].map((each) => [`on${each}`, hear(each)]);
  options = { ...plan.timing, ...Object.fromEntries(events), ...options };
  if (plan.kind === 'timeline') {
    const timeline = new Timeline(options);
    plan.children.forEach((child, i) => timeline.add(build(child, boxes, {}, log, `${name}.${i}`), child.at));
    return timeline;
  }
  const [{ props, ms, ease }] = plan.steps;
  if (plan.kind === 'spring') return spring(boxes[plan.box], props, { ...options, duration: 2 * ms, bounce: 0.4 });
  if (plan.kind === 'animate') {
    return animate(boxes, props, { compositor: true, ...options, duration: ms, ease: EASES[ease], stagger: 37 });
  }
  const tween = Tween.get(boxes[plan.box], options);
  for (const { kind, props, ms, ease } of plan.steps) {
    if (kind === 'wait') tween.wait(ms);
    else if (kind === 'call') tween.call(hear('call'));
    else tween[kind](props, ms, EASES[ease]);
  }
  return tween;
}

const makeBoxes = () => [
  stage.box(),
  stage.box('transform: rotate(10deg); opacity: 0.5'),
  stage.box('', 'transform: translate(-50%, 10px); opacity: 0.8'),
];

/** Returns what was shown and heard after each frame and each action. */
async function run({ first, actions }, compositor) {
  const boxes = makeBoxes();
  const scope = new Scope();
  const followers = boxes.map((box) => follow(box, ['x'], { duration: 90, ease: Ease.quadOut }));
  const [made, log, trace] = [[], [], []];
  const note = () => trace.push({ boxes: boxes.map(shown), events: log.splice(0) });
  const start = (plan, options) => scope.run(() => made.push(build(plan, boxes, options, log, made.length)));
  const play = async (frames) => {
    for (let i = 0; i < frames; i++) note(await stage.frame());
  };
  start(first, { compositor });
  for (const [frames, { does, tree, which, amount, calls }] of actions) {
    await play(frames);
    const animation = made[which % made.length];
    if (tree) start(tree, { compositor: compositor && does !== 'start', overwrite: does === 'overwrite' });
    else if (CONTROLS.includes(does)) animation[does]();
    else if (does === 'listen')
      for (const event of ['loop', 'complete']) animation.on(event, () => made[0] === animation || made[0][calls]());
    else if (does === 'seek') animation.seek(amount * animation.totalDuration);
    else if (does === 'speed') animation.timeScale = 2 * amount;
    else if (does === 'read') log.push(`${animation.state} at ${animation.position.toFixed(3)}`);
    else if (does === 'append') animation.to?.({ x: 100 * amount }, 211);
    else if (does === 'shake') shake(boxes[which], { x: 10 }, 150, { seed: 1 });
    else if (does === 'add') animate(boxes[which], { x: 20 * amount }, { additive: true, duration: 130, compositor });
    else if (does === 'set') set(boxes[which], { y: 10 * amount, opacity: amount / 2 });
    else if (does === 'follow') followers[which].to(50 * amount);
    else if (does === 'remove') Tween.removeTweens(boxes[which]);
    else if (does === 'engine speed') Engine.default.timeScale = amount - 0.25;
    else if (does === 'scope speed') scope.timeScale = 1.5;
    else scope[does.slice('scope '.length)]();
    note();
  }
  await play(50);
  await stage.clear();
  return trace;
}

/** Steps that add up can take a box far, and the next step may then cover all that way. */
function toleranceOf(trace, box, key) {
  const values = trace.map(({ boxes }) => boxes[box][key]);
  return Math.max(TOLERANCES[key], 0.002 * (Math.max(...values) - Math.min(...values)));
}

function expectAlike(actual, expected) {
  const tolerances = expected[0].boxes.map((values, box) =>
    Object.fromEntries(Object.keys(values).map((key) => [key, toleranceOf(expected, box, key)])),
  );
  expected.forEach(({ boxes, events }, i) => {
    if (`${actual[i].events}` !== `${events}`) expect(actual[i].events, `moment ${i}`).toEqual(events);
    boxes.forEach((values, box) => {
      for (const [key, value] of Object.entries(values)) {
        const found = actual[i].boxes[box][key];
        const most = tolerances[box][key] * ('abcd'.includes(key) ? Math.max(1, Math.hypot(values.a, values.b)) : 1);
        if (!(Math.abs(found - value) <= most))
          expect.fail(`moment ${i}, box ${box}: ${key} is ${found}, not ${value}`);
      }
    });
  });
}

test('programs show and fire the same with and without the compositor', async () => {
  const callbacks = { with: 0, without: 0 };
  await fc.assert(
    fc.asyncProperty(program, async (each) => {
      stage.callbacks = 0;
      const expected = await run(each, false);
      callbacks.without += stage.callbacks;
      stage.callbacks = 0;
      expectAlike(await run(each, true), expected);
      callbacks.with += stage.callbacks;
    }),
    { seed: 13, numRuns: RUNS },
  );
  expect(stage.handovers).toBeGreaterThan(2 * RUNS);
  expect(callbacks.with).toBeLessThan(0.7 * callbacks.without);
});

test('once it has had one frame, an animation plays on with no script at all', async () => {
  const watch = async (plan, compositor, isReversed) => {
    const boxes = makeBoxes();
    const animation = build(plan, boxes, { compositor }, [], '');
    if (isReversed) animation.seek(Infinity).playReverse();
    const trace = [];
    await stage.frame();
    for (let i = 0; i < 60; i++) {
      await (compositor ? stage.stall(41.3137) : stage.frame(41.3137));
      trace.push({ boxes: boxes.map(shown), events: [] });
    }
    await stage.clear();
    return trace;
  };
  await fc.assert(
    fc.asyncProperty(tree, fc.boolean(), async (plan, isReversed) => {
      const expected = await watch(plan, false, isReversed);
      expectAlike(await watch(plan, true, isReversed), expected);
    }),
    { seed: 13, numRuns: RUNS },
  );
});
