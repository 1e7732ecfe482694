import { Engine, Tween } from 'tweenlane';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

const hasFrames = typeof requestAnimationFrame === 'function';
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('it ticks itself on animation frames, or on timers where there are none, and sleeps when idle', async () => {
  const schedule = vi.spyOn(globalThis, hasFrames ? 'requestAnimationFrame' : 'setTimeout');
  const target = { x: 0 };
  const began = performance.now();
  const tween = Tween.get(target).to({ x: 1 }, 60);
  expect([tween.engine === Engine.default, schedule.mock.calls.length]).toEqual([true, 1]);
  expect([await tween.finished, target.x]).toEqual([true, 1]);
  expect(performance.now() - began).toBeGreaterThanOrEqual(59);
  const [tick] = schedule.mock.calls[0];
  schedule.mockClear();
  await sleep(60);
  expect(schedule.mock.calls.filter(([callback]) => callback === tick)).toEqual([]);
  schedule.mockRestore();
});

test('an engine that you make never ticks itself', async () => {
  const tween = Tween.get({ x: 0 }, { engine: new Engine() }).to({ x: 1 }, 10);
  await Tween.get({}).wait(30).finished;
  expect(tween.position).toBe(0);
});

describe('against the wall clock', () => {
  let now;
  let ticks;
  /** Lets the running script end, then ticks `ms` later. */
  async function frame(ms) {
    await Promise.resolve();
    now += ms;
    for (const tick of ticks.splice(0)) tick(now);
  }
  const stopwatch = (options) => Tween.get({ ms: 0 }, options).to({ ms: 2 ** 24 }, 2 ** 24);

  beforeEach(() => {
    [now, ticks] = [1000, []];
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    vi.stubGlobal('requestAnimationFrame', (tick) => ticks.push(tick));
  });

  afterEach(async () => {
    Engine.default.killAll();
    Object.assign(Engine.default, { maxDelta: Infinity, timeScale: 1 });
    await frame(16);
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    expect(ticks).toEqual([]);
  });

  test('a tween made or resumed while it sleeps counts no time from before', async () => {
    const tween = stopwatch();
    await frame(16);
    tween.pause();
    await frame(16);
    now += 5000;
    const later = stopwatch();
    tween.play();
    await frame(16);
    expect([tween.target.ms, later.target.ms]).toEqual([32, 16]);
  });

  test.each([1, 0.5])('tweens made in a long task start together at 0, at time scale %d', async (scale) => {
    Engine.default.timeScale = scale;
    const old = stopwatch();
    await frame(16);
    const early = stopwatch();
    now += 500;
    const late = stopwatch();
    await frame(16);
    expect([old, early, late].map(({ target }) => target.ms / scale)).toEqual([532, 16, 16]);
  });

  test.each(['restart', 'seek'])('%s late in a long task counts no time from before it', async (control) => {
    const tween = stopwatch();
    await frame(16);
    now += 500;
    tween[control](0);
    await frame(16);
    expect(tween.target.ms).toBeCloseTo(16, 9);
  });

  test.each([
    ['a quick listener keeps step with its frame', 4, 20],
    ['a slow listener counts no time from before it', 500, 16],
  ])('a tween made by %s', async (_, busy, counted) => {
    let made;
    Tween.get({}).call(() => {
      now += busy;
      made = stopwatch();
    });
    await frame(16);
    await frame(16);
    expect(made.target.ms).toBe(counted);
  });

  test('after an hour away it follows the wall clock, unless maxDelta caps the step', async () => {
    const { target } = stopwatch();
    await frame(3_600_000);
    Engine.default.maxDelta = 100;
    await frame(3_600_000);
    expect(target.ms).toBe(3_600_100);
  });

  test('it ticks on after an error that nobody handles', async () => {
    const { target } = stopwatch({ onStart: () => JSON.parse('{') });
    await expect(frame(16)).rejects.toThrow(SyntaxError);
    await frame(16);
    expect(target.ms).toBe(32);
  });
});
