import { coreMemoryBytes, doMove, Engine, Timeline } from 'tweenlane';
import { AnimationClip, AnimationComponent, ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { collect } from '../engine/collect';
import { idleClip, makeActor, walkClip } from './stage';

const MEGABYTE = 2 ** 20;

/** A clip with a megabyte of keys, in which `x` is the time plus `offset`. */
function heavyClip(offset = 0) {
  const times = Float64Array.from({ length: MEGABYTE / 16 }, (_, i) => i);
  return new AnimationClip({ tracks: [{ path: 'x', type: 'number', times, values: times.map((ms) => ms + offset) }] });
}

describe("the core's memory", () => {
  test('all who play a clip share one copy of its keys', () => {
    const [engine, clip] = [new Engine(), heavyClip()];
    const before = coreMemoryBytes();
    const actors = Array.from({ length: 100 }, () => ({ x: 0 }));
    for (const actor of actors) new ClipTween(actor, clip, { engine });
    engine.update(12.5);
    expect(actors.every(({ x }) => x === 12.5)).toBe(true);
    expect(coreMemoryBytes() - before).toBeLessThan(4 * MEGABYTE);
  });

  test.each([
    ['sampled', (clip) => clip.sample(1)],
    ['played to their end', (clip, engine) => new ClipTween({ x: 0 }, clip, { engine }).seek(1).complete()],
    ['killed', (clip, engine) => new ClipTween({ x: 0 }, clip, { engine }).seek(1).kill()],
    [
      'killed with their timeline',
      (clip, engine) =>
        new Timeline({ engine })
          .add(new ClipTween({ x: 0 }, clip))
          .seek(1)
          .kill(),
    ],
    ['dropped in mid-clip', (clip) => new ClipTween({ x: 0 }, clip, { paused: true }).seek(1) && collect()],
  ])('the keys of clips that were %s make room for others, and a playing clip keeps its own', async (_, use) => {
    const [engine, actor, idle] = [new Engine(), { x: 0 }, heavyClip(200)];
    new ClipTween(actor, heavyClip(100), { engine });
    engine.update(1);
    idle.sample(0);
    const before = coreMemoryBytes();
    for (let i = 0; i < 20; i++) await use(heavyClip(), engine);
    engine.update(1);
    expect(coreMemoryBytes() - before).toBeLessThan(10 * MEGABYTE);
    expect([actor.x, idle.sample(3).x]).toEqual([102, 203]);
  });
});

describe('what is let go', () => {
  const clips = { walk: walkClip(), idle: idleClip() };
  const players = {
    component(actor, engine) {
      const component = new AnimationComponent(actor, { engine, clips, onEvent: () => actor });
      component.play('walk', { rootMotion: true, loop: true });
      return component.play('idle', { fade: 500 });
    },
    timeline: (actor, engine) =>
      new Timeline({ engine })
        .add(new ClipTween(actor, clips.walk, { rootMotion: true, onUpdate: () => actor }))
        .add(new ClipTween(actor, clips.idle), 50)
        .add(doMove(actor, { x: 1 }, 100), 20),
  };

  describe.each(Object.keys(players))('by a %s', (player) => {
    test.each(['complete', 'pause', 'kill'])(
      'after %s(): the actor and its bones, though clips and engine live on',
      async (end) => {
        const engine = new Engine();
        const references = (() => {
          const { actor, hips } = makeActor();
          const animation = players[player](actor, engine);
          engine.update(100);
          animation[end]();
          engine.update(100);
          return [actor, hips, hips.position, animation].map((each) => new WeakRef(each));
        })();
        await collect();
        expect([engine.activeCount, references.filter((each) => each.deref())]).toEqual([0, []]);
      },
    );
  });

  test('by a living component and actor: the clips that it has played', async () => {
    const engine = new Engine();
    const component = new AnimationComponent(makeActor().actor, { engine, clips });
    const references = Array.from({ length: 50 }, (_, i) => {
      const tween = component.play(i % 2 ? 'idle' : 'walk', { fade: i % 3 ? 0 : 15 });
      engine.update(10);
      return new WeakRef(tween);
    });
    await collect();
    expect(references.map((each) => each.deref()).filter(Boolean)).toEqual([component.current]);
  });
});
