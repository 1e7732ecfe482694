import { Batch, Engine, shake, spring, Timeline, Tween } from 'tweenlane';
import { ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { ramp } from '../clips/stage';
import { outcome, scene } from '../interruptions/scene';
import { Container } from '../plugins/pixi';
import { collect } from './collect';

const kinds = {
  tween: ({ tween }) => tween().to({ x: 100 }, 100),
  spring: ({ engine, target }) => spring(target, { x: 100 }, { engine }),
  shake: ({ engine, target }) => shake(target, { x: 10 }, 100, { engine }),
  clip: ({ engine, target }) => new ClipTween(target, ramp({ x: [0, 100] }, 100), { engine }),
};

describe('removeTweens', () => {
  test('reaches the children of a paused timeline, so a destroyed sprite is not written again', () => {
    const { engine, target, tween, run } = scene();
    const sprite = new Container();
    const timeline = new Timeline({ engine })
      .add(Tween.get(sprite).to({ x: 100 }, 100))
      .add(tween().to({ x: 100 }, 100), 0)
      .add(Tween.get(sprite).to({ y: 100 }, 100));
    run(50);
    timeline.pause();
    Tween.removeTweens(sprite);
    sprite.destroy();
    timeline.play();
    run(500);
    expect([target.x, timeline.state, timeline.children.length]).toEqual([100, 'finished', 1]);
  });

  test.each(Object.keys(kinds))('kills a paused %s', async (kind) => {
    const stage = scene();
    const animation = kinds[kind](stage);
    stage.run(50);
    animation.pause();
    Tween.removeTweens(stage.target);
    expect([animation.state, await outcome(animation.finished)]).toEqual(['killed', false]);
  });

  test('kills a tween that was interrupted, and one that has never played', () => {
    const { target, tween, run } = scene();
    const all = [
      tween().to({ x: 1 }, 100),
      tween().wait(10).to({ x: 2 }, 100),
      tween({ paused: true }).to({ y: 1 }, 9),
    ];
    run(50);
    Tween.removeTweens(target);
    expect(all.map(({ state }) => state)).toEqual(['killed', 'killed', 'killed']);
  });

  test('takes a list of targets', () => {
    const { tween, run } = scene();
    const targets = [{ x: 0 }, { x: 0 }, { x: 0 }];
    const tweens = targets.map((target) => tween({}, target).to({ x: 1 }, 100));
    run(50);
    tweens[1].pause();
    Tween.removeTweens(targets.slice(0, 2));
    expect(tweens.map(({ state }) => state)).toEqual(['killed', 'killed', 'playing']);
  });

  test('still takes an array that is itself a target', () => {
    const { target, tween } = scene(Infinity, [0, 0]);
    const animation = tween().to({ 1: 5 }, 100);
    Tween.removeTweens(target);
    expect(animation.state).toBe('killed');
  });

  test.each(['play', 'pause'])('takes a batch, after %s()', (control) => {
    const engine = new Engine();
    const batch = new Batch({ count: 2, duration: 100 });
    const animation = batch.toTween({ engine });
    engine.update(50);
    animation[control]();
    Tween.removeTweens(batch);
    expect(animation.state).toBe('killed');
    batch.dispose();
  });
});

describe.each([
  ['killAll', (engine) => engine.killAll()],
  ['removeAllTweens', () => Tween.removeAllTweens()],
])('%s', (_, killAll) => {
  test('reaches what is paused part-way, or interrupted', () => {
    const { engine, tween, run, log, logged } = scene();
    const paused = tween(logged()).to({ y: 100 }, 100);
    const child = tween({}, { x: 0 }).to({ x: 1 }, 100);
    const timeline = new Timeline({ engine }).add(child);
    const interrupted = tween().to({ x: 100 }, 100);
    tween().wait(10).to({ x: 0 }, 100);
    run(50);
    paused.pause();
    timeline.pause();
    killAll(engine);
    expect([paused, timeline, child, interrupted].map(({ state }) => state)).toEqual(Array(4).fill('killed'));
    expect(log).toEqual(['start', 'pause', 'kill']);
  });

  test('leaves one usable that has never played', () => {
    const { engine, tween, run } = scene();
    const prepared = tween({ paused: true }).to({ x: 100 }, 100);
    run(50);
    killAll(engine);
    prepared.play();
    expect(run(25).x).toBe(25);
  });
});

test("killAll leaves another engine's paused tweens alone", () => {
  const { tween, run } = scene();
  const paused = tween().to({ x: 100 }, 100);
  run(50);
  paused.pause();
  new Engine().killAll();
  expect(paused.state).toBe('paused');
});

describe('what is collected', () => {
  const countAlive = (references) => references.filter((reference) => reference.deref()).length;

  test.each(Object.keys(kinds))('a %s that is paused part-way, while its target lives', async (kind) => {
    const stage = scene();
    const references = (() => {
      const animation = kinds[kind](stage);
      stage.run(50);
      return [new WeakRef(animation.pause())];
    })();
    await collect();
    expect([countAlive(references), stage.engine.activeCount, typeof stage.target.x]).toEqual([0, 0, 'number']);
  });

  test('interrupted tweens, while their target lives and moves', async () => {
    const { engine, tween, run } = scene();
    const start = () => [new WeakRef(tween({ loop: true }).to({ x: 1 }, 100)), run(10)][0];
    const references = Array.from({ length: 20 }, start);
    await collect();
    expect([countAlive(references), engine.activeCount]).toEqual([1, 1]);
  });

  test('the targets of 10,000 paused tweens that share a long-lived signal', async () => {
    const engine = new Engine();
    const controller = new AbortController();
    const start = () => Tween.get({ x: 0 }, { engine, signal: controller.signal }).to({ x: 1 }, 100);
    const kept = start();
    const references = (() => {
      const tweens = Array.from({ length: 10_000 }, start);
      engine.update(50);
      return tweens.map((tween) => new WeakRef(tween.pause().target));
    })();
    kept.pause();
    await collect();
    expect(countAlive(references)).toBe(0);
    controller.abort();
    expect(kept.state).toBe('killed');
  });
});
