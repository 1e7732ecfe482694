import { AnimationCurve, Ease, Engine, Tween } from 'tweenlane';
import { describe, expect, test, vi } from 'vitest';
import { ramp, stage, trace } from './stage';

describe('steps', () => {
  test('to, by, wait and from follow each other', () => {
    const { engine, target, tween } = stage();
    tween.to({ x: 64 }, 64).by({ x: -32 }, 64).wait(64).from({ x: 0 }, 64);
    expect(trace(engine, [32, 64, 64, 64, 64], () => target.x)).toEqual([32, 48, 32, 16, 32]);
    expect(tween.duration).toBe(256);
  });

  test('a step reads its start values when it first begins', () => {
    const { engine, target, tween } = stage();
    tween.to({ x: 64 }, 64).to({ y: 0 }, 64);
    target.x = 32;
    engine.update(32);
    expect(target.x).toBe(48);
    target.y = 100;
    engine.update(64);
    expect(target.y).toBe(50);
  });

  test.each([0, 64])('a from after a wait of %d ms shows at once, and ends on the original', (wait) => {
    const { engine, target, tween } = stage();
    tween.wait(wait).from({ x: 8 }, 64);
    expect(target.x).toBe(8);
    expect(trace(engine, [wait / 2, wait / 2 + 32, 32], () => target.x)).toEqual([8, 4, 0]);
  });

  test('set writes any value, and going back restores the old one', () => {
    const node = { visible: true, name: 'a', parent: null };
    const parent = { id: 1 };
    const tween = Tween.get(node, { paused: true }).wait(10).set({ visible: false, name: 'b', parent }).wait(10);
    tween.seek(15);
    expect(node).toEqual({ visible: false, name: 'b', parent });
    expect(node.parent).toBe(parent);
    tween.seek(5);
    expect(node).toEqual({ visible: true, name: 'a', parent: null });
  });

  test('nested numbers change in place, at any depth', () => {
    const engine = new Engine();
    const [position, uv] = [{ x: 1, y: 0 }, [0, 0]];
    const node = { alpha: 0, position, material: { map: { uv } } };
    Tween.get(node, { engine }).to({ alpha: 1, position: { y: 2 }, material: { map: { uv: [4, 8] } } }, 64);
    engine.update(32);
    expect([node.alpha, position, uv]).toEqual([0.5, { x: 1, y: 1 }, [2, 4]]);
    expect(node.position).toBe(position);
    expect(node.material.map.uv).toBe(uv);
  });

  test('a step added while it plays, or after it finished, is played', () => {
    const { engine, target, tween } = ramp();
    engine.update(64);
    tween.to({ y: 64 }, 64);
    engine.update(96);
    expect(target).toEqual({ x: 128, y: 32 });
    engine.update(32);
    tween.to({ x: 0 }, 64).play();
    engine.update(32);
    expect(target).toEqual({ x: 64, y: 64 });
  });

  test('a step added by the last call is played before the tween completes', () => {
    const { engine, target, log, tween } = ramp();
    tween.call(() => tween.to({ x: 0 }, 64));
    expect(trace(engine, [128, 32], () => target.x)).toEqual([128, 64]);
    expect(log).toEqual(['start']);
  });

  test('a chain of 20,000 steps plays through in one update, and back', () => {
    const { engine, target, tween } = stage();
    for (let step = 0; step < 20_000; step++) tween.by({ x: 1 }, 1);
    engine.update(19_999.5);
    expect(target.x).toBe(19_999.5);
    tween.playReverse().complete();
    expect(target.x).toBe(0);
  });

  test('props are read at the call, never written, and may be shared', () => {
    const engine = new Engine();
    const props = { x: 8, at: { y: 4 }, skipped: undefined };
    const targets = [0, 4].map((x) => ({ x, at: { y: 0 }, skipped: 7 }));
    for (const target of targets) Tween.get(target, { engine }).wait(8).to(props, 8);
    props.x = props.at.y = 1000;
    engine.update(12);
    expect(targets).toEqual([4, 6].map((x) => ({ x, at: { y: 2 }, skipped: 7 })));
    expect(props).toEqual({ x: 1000, at: { y: 1000 }, skipped: undefined });
  });

  test('Tween.value reports each eased value, and the exact end last', () => {
    const engine = new Engine();
    const [values, onComplete] = [[], vi.fn()];
    Tween.value(0.1, 0.3, 64, (value) => values.push(value), { engine, ease: Ease.quadIn, onComplete });
    for (const delta of [32, 40, 16]) engine.update(delta);
    expect(values).toEqual([expect.closeTo(0.15, 12), 0.3]);
    expect(onComplete).toHaveBeenCalledOnce();
  });
});

describe('own eases', () => {
  test('a function is called once a frame for its step, however many properties it moves', () => {
    const engine = new Engine();
    const ease = vi.fn((t) => t * t);
    const node = { x: 0, y: 0, at: { z: 0 }, size: { w: 0 } };
    Tween.get(node, { engine }).to({ x: 4, y: 8, at: { z: 16 }, size: { w: 32 } }, 64, ease);
    engine.update(16);
    ease.mockClear();
    engine.update(16);
    expect(ease.mock.calls).toEqual([[0.5]]);
    expect(node).toEqual({ x: 1, y: 2, at: { z: 4 }, size: { w: 8 } });
  });

  const key = (time, value) => ({ time, value, inTangent: 0, outTangent: 0 });
  test.each([
    ['function', (t) => 4 * t * (1 - t)],
    ['curve', new AnimationCurve([key(0, 0), key(0.5, 1), key(1, 0)])],
  ])('a there-and-back %s ends where it began, and the next step starts there', (_, ease) => {
    const { engine, target, tween } = stage();
    tween.to({ x: 8 }, 64, ease).wait(8).to({ x: 2 }, 64);
    expect(trace(engine, [32, 36, 36], () => target.x)).toEqual([8, 0, 1]);
  });
});

describe('taking a property over', () => {
  test('the newer step has it for good, and the older keeps its other properties and callbacks', () => {
    const { engine, target, log, tween } = stage();
    tween.to({ x: 128, y: 128 }, 128).to({ x: 500 }, 16);
    engine.update(32);
    Tween.get(target, { engine }).to({ x: 0 }, 32);
    expect(trace(engine, [16, 32, 200], () => [target.x, target.y])).toEqual([
      [16, 48],
      [0, 80],
      [0, 128],
    ]);
    expect(log).toEqual(['start', 'complete']);
  });

  test('a waiting step takes nothing until it begins', () => {
    const { engine, target } = ramp();
    Tween.get(target, { engine }).wait(64).to({ x: 0 }, 32);
    expect(trace(engine, [32, 32, 16, 100], () => target.x)).toEqual([32, 64, 32, 0]);
  });

  test('it stays lost through loops, until restart()', () => {
    const { engine, target, tween } = ramp({ loop: true });
    engine.update(32);
    Tween.get(target, { engine }).to({ x: -1 }, 8);
    expect(trace(engine, [16, 128], () => target.x)).toEqual([-1, -1]);
    tween.restart();
    engine.update(16);
    expect(target.x).toBe(16);
  });

  test('a seek takes nothing over, and resuming does', () => {
    const { engine, target } = ramp();
    engine.update(16);
    const rival = Tween.get(target, { engine, paused: true }).to({ x: -48 }, 64).seek(16);
    engine.update(16);
    expect(target.x).toBe(32);
    rival.play();
    expect(trace(engine, [16, 200], () => target.x)).toEqual([-16, -48]);
  });

  test('a nested number is the same property however it is reached', () => {
    const engine = new Engine();
    const node = { position: { x: 0, y: 0 } };
    Tween.get(node, { engine }).to({ position: { x: 128, y: 128 } }, 128);
    engine.update(32);
    Tween.get(node.position, { engine }).to({ x: 0 }, 16);
    engine.update(16);
    engine.update(16);
    expect(node.position).toEqual({ x: 0, y: 64 });
  });

  test('an animation of another engine takes nothing over', () => {
    const { engine, target } = ramp();
    engine.update(16);
    const other = new Engine();
    Tween.get(target, { engine: other }).to({ x: -1 }, 8);
    other.update(4);
    engine.update(16);
    expect(target.x).toBe(32);
  });
});
