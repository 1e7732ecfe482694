import fc from 'fast-check';
import { animate, bake, Ease, Engine, flash, punch, spring, Timeline, Tween } from 'tweenlane';
import { expect, test } from 'vitest';

const EASES = [Ease.linear, Ease.cubicInOut, Ease.backOut, Ease.cubicBezier(0.3, 0, 0.2, 1), (p) => p * p];
const ms = fc.constantFrom(0, 50, 100, 130, 250, 1000 / 30);
const number = fc.integer({ min: -100, max: 100 });
const unit = fc.constantFrom(0, 0.25, 1);
const color = fc.oneof(fc.record({ r: unit, g: unit, b: unit, a: fc.constantFrom(0.25, 1) }), fc.record({ g: unit }));
const props = fc.record({ x: number, y: number, color }, { requiredKeys: [] });
const shape = {
  loop: fc.constantFrom(0, 0, 1, 2),
  loopMode: fc.constantFrom('restart', 'yoyo', 'incremental'),
  loopDelay: fc.constantFrom(0, 0, 50),
  delay: fc.constantFrom(0, 0, 40),
  timeScale: fc.constantFrom(1, 1, 0.5, 3),
  reversed: fc.constantFrom(false, false, true),
  at: ms,
};
const step = fc.record({ kind: fc.constantFrom('to', 'by', 'from', 'set', 'wait'), props, ms, ease: fc.nat(4) });
const { timeline } = fc.letrec((tie) => ({
  tween: fc.record({ ...shape, target: fc.nat(1), steps: fc.array(step, { minLength: 1, maxLength: 3 }) }),
  motion: fc.record({
    ...shape,
    target: fc.nat(1),
    motion: fc.constantFrom('spring', 'punch', 'additive', 'flash', 'animate'),
    x: number,
  }),
  child: fc.oneof({ maxDepth: 2 }, tie('tween'), tie('tween'), tie('motion'), tie('timeline')),
  timeline: fc.record({ ...shape, children: fc.array(tie('child'), { minLength: 1, maxLength: 3 }) }),
}));

function build(plan, targets, engine) {
  const options = { engine, delay: plan.delay, loop: plan.loop, loopMode: plan.loopMode, loopDelay: plan.loopDelay };
  const target = targets[plan.target];
  if (plan.motion === 'spring') return spring(target, { x: plan.x }, { ...options, duration: 300, bounce: 0.3 });
  if (plan.motion === 'additive') return Tween.get(target, { ...options, additive: true }).by({ x: plan.x }, 150);
  if (plan.motion === 'flash') return flash(target, 'red', 120, options);
  if (plan.motion === 'animate') return animate(targets, [{ x: plan.x }, { x: 0, y: 9 }], { ...options, stagger: 70 });
  if (plan.motion) return punch(target, { x: plan.x }, 200, options);
  if (plan.steps) {
    const add = (tween, { kind, props, ms, ease }) => {
      if (kind === 'wait') return tween.wait(ms);
      // A `set` of one channel would replace the whole colour object.
      const { color: given, ...numbers } = props;
      const color = (kind !== 'set' || given?.r !== undefined) && given;
      return tween[kind](color ? { ...numbers, color: { ...color } } : numbers, ms, EASES[ease]);
    };
    return plan.steps.reduce(add, Tween.get(target, options));
  }
  const parent = new Timeline(options);
  for (const child of plan.children) {
    const { timeScale, reversed, at } = child;
    parent.add(Object.assign(build(child, targets, engine), { timeScale, reversed }), at);
  }
  return parent;
}

function stage(plan) {
  const [a, b] = [
    { x: 1, y: 2, color: { r: 1, g: 0.5, b: 0, a: 1 } },
    { x: 3, y: 4, color: { r: 0, g: 0.5, b: 1, a: 0 } },
  ];
  const engine = new Engine();
  return { engine, targets: { a, b }, animation: build(plan, [a, b], engine) };
}

const runs = { seed: 4, numRuns: 120 };

test('every frame of a random tree is what seeking to it gives', () => {
  const agrees = (plan, fps) => {
    const baked = stage(plan);
    const { times, columns } = bake(baked.animation, { fps, targets: baked.targets });
    const { animation, targets } = stage(plan);
    times.forEach((time, frame) => {
      animation.seek(time);
      for (const [name, column] of Object.entries(columns)) {
        const value = name.split('.').reduce((object, key) => object[key], targets);
        if (!(Math.abs(column[frame] - value) < 1e-6)) expect(column[frame], `${name} at ${time}`).toBe(value);
      }
    });
  };
  fc.assert(fc.property(timeline, fc.constantFrom(20, 30), agrees), runs);
});

test('ranges of a random tree, baked apart, join into the whole bake bit for bit', () => {
  const joins = (plan, fps, size) => {
    const { animation, targets } = stage(plan);
    const whole = bake(animation, { fps, targets, end: 2000 });
    for (let first = 0; first < whole.times.length; first += size) {
      const last = Math.min(first + size, whole.times.length) - 1;
      const part = bake(animation, { fps, targets, start: (first * 1000) / fps, end: (last * 1000) / fps });
      const expected = Object.entries(whole.columns).map(([name, column]) => [name, column.slice(first, last + 1)]);
      expect(part).toEqual({ times: whole.times.slice(first, last + 1), columns: Object.fromEntries(expected) });
    }
  };
  fc.assert(fc.property(timeline, fc.constantFrom(20, 30), fc.integer({ min: 3, max: 11 }), joins), runs);
});

test('a random tree that is baked while it plays gives the same frames, and plays on as if it had not been', () => {
  const isUndisturbed = (plan, delta) => {
    const [baked, alone] = [stage(plan), stage(plan)];
    const options = { fps: 10, targets: baked.targets };
    const atRest = bake(baked.animation, options);
    for (let frame = 0; frame < 5; frame++) {
      baked.engine.update(delta);
      alone.engine.update(delta);
      const { columns } = bake(baked.animation, options);
      expect(baked.targets).toEqual(alone.targets);
      for (const [name, column] of Object.entries(atRest.columns)) {
        const gap = column.reduce((most, value, i) => Math.max(most, Math.abs(value - columns[name][i])), 0);
        expect(gap, name).toBeLessThan(1e-5);
      }
    }
  };
  fc.assert(fc.property(timeline, fc.constantFrom(20, 70), isUndisturbed), runs);
});
