import { coreMemoryBytes } from 'tweenlane';
import ours from 'tweenlane/createjs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { byHand, loadOriginal } from './original';

const { Ease, Ticker, Tween } = ours;

beforeEach(() => void byHand(ours));
afterEach(() => void vi.useRealTimers());

/** A tween that starts at 0, not at -1. */
const tweenOf = (target, props?) => Object.assign(Tween.get(target, props), { rawPosition: 0 });
const tick = (...deltas) => deltas.forEach((delta) => Tween.tick(delta));
const expectAsOriginal = (program) => expect(program(byHand(ours))).toEqual(program(byHand(loadOriginal())));

test('a subclass made with extend and promote has its override called in every tick', () => {
  expectAsOriginal(({ Tween, extend, promote }) => {
    const log = [];
    function Slow(target) {
      Tween.call(this, target, { loop: true });
    }
    extend(Slow, Tween).advance = function (delta) {
      this.Tween_advance(delta / 2);
      log.push(this.position, this.target.x);
    };
    new (promote(Slow, 'Tween'))({ x: 0 }).to({ x: 64 }, 32);
    for (let i = 0; i < 9; i++) Tween.tick(10);
    return log;
  });
});

test('events are captured, bubble and are stopped as in the original', () => {
  expectAsOriginal(({ EventDispatcher, Event }) => {
    const log = [];
    const nodes = [new EventDispatcher(), {}, new EventDispatcher()];
    EventDispatcher.initialize(nodes[1]);
    nodes.forEach((node, i) => {
      node.parent = nodes[i + 1];
      node.on('a', (event, data) => log.push([i, event.eventPhase, data]), null, i === 1, 'data');
      node.addEventListener('a', { handleEvent: (event) => log.push([i, 'capture', event.eventPhase]) }, true);
    });
    const event = new Event('a', true, true);
    log.push(nodes[0].dispatchEvent(event), nodes[0].willTrigger('a'), nodes[0].willTrigger('b'));
    nodes[1].on('a', (event) => (event.preventDefault(), event.stopPropagation()));
    log.push(nodes[0].dispatchEvent(event), event.defaultPrevented, nodes[0].dispatchEvent('a'));
    return log;
  });
});

test('a setter that throws ends the tick there, and the next tick goes on from that', () => {
  expectAsOriginal(({ Tween }) => {
    let calls = 0;
    const fail = () => ++calls === 3 && JSON.parse('{');
    const targets = [{ x: 0 }, Object.defineProperty({}, 'x', { get: () => 0, set: fail }), { x: 0 }];
    const tweens = targets.map((target) => Tween.get(target).to({ x: 128 }, 128));
    Tween.tick(9);
    Tween.tick(8);
    expect(() => Tween.tick(8)).toThrow(SyntaxError);
    Tween.tick(8);
    return [targets.map(({ x }) => x), tweens.map(({ position }) => position)];
  });
});

test('arrays, many properties and infinite values are tweened as in the original', () => {
  expectAsOriginal(({ Tween }) => {
    const targets = [new Float32Array(3), Array(40).fill(0), { 0: Infinity, 1: 0, 2: null }];
    for (const target of targets) Tween.get(target).to({ ...Array(target.length ?? 3).fill(64), 0: target[0] }, 64);
    for (const delta of [9, 8, 16]) Tween.tick(delta);
    return targets;
  });
});

test('a tween whose listener takes its loops away completes on the next tick, even one of no length', () => {
  expectAsOriginal(({ Tween }) => {
    const tween = Tween.get({ x: 0 }, { loop: 3, onChange: () => (tween.loop = 0) }).to({ x: 64 }, 64);
    for (const delta of [81, 0]) Tween.tick(delta);
    return [tween.paused, tween.target];
  });
});

test('a listener that stops the next tween does not make the tick skip the rest', () => {
  const targets = [{ x: 0 }, { x: 0 }, { x: 0 }];
  const [first, second] = targets.map((target) => tweenOf(target).to({ x: 100 }, 100));
  first.on('change', () => (second.paused = true));
  tick(25);
  expect(targets.map(({ x }) => x)).toEqual([25, 0, 25]);
});

test('a last step of no duration, an endless wait and sineIn all write their values', () => {
  const target = { x: 0, y: 0, z: 0, visible: true };
  Tween.get(target, { reversed: true, paused: true }).to({ x: 1 }, 10).to({ y: 5 }).setPosition(0);
  tweenOf(target).to({ z: 8 }, 10).wait(Infinity);
  tweenOf(target).to({ visible: false }, 10, Ease.sineIn);
  tick(5, 10, 10);
  expect(target).toMatchObject({ x: 1, y: 5, z: 8, visible: false });
});

test('tweens that ended or were removed keep neither their targets nor core memory', async () => {
  const wave = () => {
    const targets = Array.from({ length: 3000 }, () => ({ x: 0 }));
    targets.forEach((target, i) => tweenOf(target).to({ x: 1 }, i % 2 ? 30 : 1e6, Ease.getPowIn(1 + Math.random())));
    tick(10, 10, 20);
    Tween.removeAllTweens();
    return targets.slice(-2).map((target) => new WeakRef(target));
  };
  wave();
  wave();
  const bytes = coreMemoryBytes();
  const refs = Array.from({ length: 20 }, wave).flat();
  await new Promise((resolve) => setTimeout(resolve));
  globalThis.gc();
  expect(refs.filter((ref) => ref.deref())).toEqual([]);
  expect(coreMemoryBytes()).toBe(bytes);
});

test('the ticker drives tweens at its interval, and holds them while it is paused', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  Tween._inited = false;
  Ticker.framerate = 40;
  const target = { x: 0 };
  tweenOf(target).to({ x: 1000 }, 1000);
  vi.advanceTimersByTime(100);
  Ticker.paused = true;
  vi.advanceTimersByTime(50);
  Ticker.paused = false;
  expect(target.x).toBeCloseTo(100, 9);
  expect([Ticker.getTicks(), Ticker.getTicks(true), Ticker.getTime(true), Ticker.getMeasuredFPS()]).toEqual([
    6, 4, 100, 40,
  ]);
  Ticker.reset();
  expect([vi.getTimerCount(), Ticker.getTime()]).toEqual([0, -1]);
});
