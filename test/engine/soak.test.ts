// `SOAK_FRAMES=1000000 SOAK_SEED=7 npx vitest run test/engine/soak` runs for longer, and with other choices.
import {
  animate,
  Batch,
  doColor,
  Ease,
  Engine,
  flash,
  follow,
  followPath,
  inertia,
  punch,
  Scope,
  set,
  shake,
  spring,
  Timeline,
  Tween,
} from 'tweenlane';
import { AnimationComponent } from 'tweenlane/clips';
import { expect, test } from 'vitest';
import { ramp } from '../clips/stage';
import { footprint } from './collect';

const FRAMES = Number(process.env.SOAK_FRAMES ?? 12_000);
const SEED = Number(process.env.SOAK_SEED ?? 1);

/** How far the heap has grown from the first half of the samples to the second. Caches fill and empty, so the lows count. */
function growthOf(samples) {
  const lowOf = (half) => Math.min(...half.map(({ heap }) => heap));
  return lowOf(samples.slice(samples.length / 2)) - lowOf(samples.slice(0, samples.length / 2));
}

test('a day of constant churn leaves the heap and the core no larger than its first hours did', async () => {
  const engine = new Engine();
  const { signal } = new AbortController();
  const shared = { x: 0, y: 0 };
  const clock = { phase: 0 };
  Tween.get(clock, { engine, loop: true }).to({ phase: 1 }, 7000);
  let [made, ended] = [0, 0];
  const options = { engine, autoKill: true, onKill: () => ended++ };
  const kinds = [
    (ms) => Tween.get({ x: 0, y: 0 }, options).to({ x: 1, y: 1 }, ms, Ease.cubicOut),
    (ms) => Tween.get(shared, options).to({ x: made }, ms).by({ y: 1 }, ms),
    (ms) => Tween.get({ at: [0, 0] }, { ...options, signal, loop: 2, loopMode: 'incremental' }).by({ at: [1, 2] }, ms),
    (ms) => Tween.value(0, 1, ms, () => {}, { ...options, ease: (t) => t * t, onChange: () => {} }),
    (ms) => Tween.get({ x: 0 }, options).from({ x: 1 }, ms, Ease.getPowOut(1 + made / 1e6)),
    (ms) => Tween.get({ [`id${made}`]: 0 }, options).to({ [`id${made}`]: 1 }, ms),
    (ms) => {
      const target = { x: 0 };
      Tween.get(target, { ...options, loop: true }).to({ x: 1 }, ms / 4);
      Tween.get({}, { engine })
        .wait(ms)
        .call(() => Tween.removeTweens(target));
    },
  ];
  const hours = [];
  for (let hour = 0; hour < 24; hour++) {
    for (let frame = 0; frame < 720; frame++) {
      for (const make of kinds) make(2000 + ((made++ * 7919) % 20_000));
      engine.update(5000);
    }
    if (hour % 2 === 1) hours.push(await footprint());
  }
  expect(clock.phase).toBeCloseTo((86_400_000 % 7000) / 7000, 9);
  engine.update(100_000);
  expect([ended, engine.activeCount]).toEqual([made, 1]);
  // 20 bytes kept of each tween would show.
  expect(growthOf(hours)).toBeLessThan(1e6);
  expect(hours.at(-1).core).toBe(hours[0].core);
});

/** A game whose objects, scope, followers, actors and timeline all live for ever, while animations come and go. */
function makeGame(engine) {
  let state = SEED;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [place, ms] = [() => random() * 200 - 100, () => 20 + random() * 400];

  const sprites = Array.from({ length: 24 }, () => ({
    x: 0,
    y: 0,
    rotation: 0,
    tint: 0xffffff,
    scale: { x: 1, y: 1 },
  }));
  const level = new Scope({ engine });
  const followers = sprites.map((sprite) => follow(sprite, ['x', 'scale.y'], { engine }));
  const clips = [ramp({ x: [0, 9], y: [0, 5] }, 300, { name: 'Walk' }), ramp({ y: [3, -3] }, 120, { name: 'Wave' })];
  const actors = sprites.slice(0, 6).map((sprite) => new AnimationComponent(sprite, { clips, engine }));
  const schedule = new Timeline({ engine });
  const { signal } = new AbortController();

  const makers = [
    (it, options) => Tween.get(it, options).to({ x: place() }, ms()).from({ y: place() }, ms()),
    (it, options) => Tween.get(it, { ...options, additive: true }).by({ x: place() }, ms()),
    (it, options) =>
      animate([it, pick(sprites)], [{ y: place }, { scale: () => ({ x: 2 }) }], { ...options, stagger: 30 }),
    (it, options) => animate(sprites, {}, { ...options, from: { rotation: place }, duration: ms }),
    (it, options) => spring(it, { x: place(), y: place() }, { ...options, bounce: random() / 2 }),
    (it, options) => inertia(it, { y: { velocity: place(), snap: 10 } }, options),
    (it, options) =>
      followPath(
        it,
        [0, 1, 2].map(() => [place(), place()]),
        ms(),
        { ...options, orient: true },
      ),
    (it, options) => pick([shake, punch])(it, { x: 5, y: 5 }, ms(), options),
    (it, options) => pick([flash, doColor])(it, Math.floor(random() * 0xffffff), ms(), options),
    (_, options) => {
      const channels = { position: { size: 2, acceleration: [0, 9] }, turn: { rotation: true } };
      const batch = new Batch({ count: 1 + Math.floor(random() * 50), duration: ms(), channels });
      return batch.toTween({ ...options, onKill: () => batch.dispose() });
    },
  ];
  const moreOptions = [{}, {}, { overwrite: true }, { delay: 50, signal }, { loop: true, loopMode: 'yoyo' }];
  const make = (options = pick(moreOptions)) => pick(makers)(pick(sprites), { engine, onChange() {}, ...options });
  const recent = Array.from({ length: 32 }, () => make());
  const keep = (animation) => {
    recent.push(animation);
    recent.shift().kill();
  };

  const actions = [
    () => keep(make()),
    () => keep(level.run(() => make())),
    () => keep(new Scope({ engine }).run(() => new Timeline().add(make({})).add(make({}), '<+=40'))),
    () => make({ autoKill: true }),
    () => pick(recent)[pick(['pause', 'play', 'playReverse', 'restart', 'complete', 'revert'])](),
    () => pick(recent).seek(ms()),
    () => pick(followers).to(place(), random()),
    () => set(pick(sprites), { x: 0, y: 0 }, { overwrite: random() < 0.2 }),
    () => pick(actors).play(pick(['Walk', 'Wave']), { layer: pick([0, 1, 2]), loop: random() < 0.5, fade: 80 }),
    () => schedule.add(make({ onComplete: (child) => child.kill() }), schedule.position).play(),
    () => random() < 0.1 && level[pick(['pause', 'play', 'play', 'kill', 'revert'])](),
    () => random() < 0.1 && Tween.removeTweens(pick(sprites)),
    () => random() < 0.1 && pick(actors).stop({ layer: 1, fade: 50 }),
  ];
  return { sprites, schedule, act: () => pick(actions)(), step: () => engine.update(pick([7, 16, 16, 33, 250])) };
}

test(
  'a game that uses every feature on the same objects leaves the heap and the core no larger',
  { timeout: 0 },
  async () => {
    const engine = new Engine();
    const { sprites, schedule, act, step } = makeGame(engine);
    const [samples, early] = [[], []];
    for (let sample = 0; sample < 12; sample++) {
      for (let frame = 0; frame < FRAMES / 12; frame++) {
        for (let turn = 0; turn < 4; turn++) {
          const made = act();
          if (sample === 0 && made?.state && made !== schedule) early.push(new WeakRef(made));
        }
        step();
      }
      expect(sprites.filter(({ x, y, rotation, tint }) => !Number.isFinite(x + y + rotation + tint))).toEqual([]);
      expect(engine.activeCount).toBeLessThan(200);
      samples.push(await footprint());
    }
    expect(early.filter((reference) => reference.deref()).length).toBe(0);
    // The first samples are left out, because code is still being compiled then.
    expect(growthOf(samples.slice(4))).toBeLessThan(3e6);
    expect(samples.at(-1).core - samples[4].core).toBeLessThanOrEqual(2 ** 22);
    engine.killAll();
    expect(engine.activeCount).toBe(0);
  },
);
