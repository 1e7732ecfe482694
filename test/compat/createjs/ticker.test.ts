import ours from 'tweenlane/createjs';
import { afterEach, expect, test, vi } from 'vitest';
import { randomSource } from '../random-source';
import { byHand, firstDifference, loadOriginal } from './original';

afterEach(() => void vi.useRealTimers());

/** Changes a running ticker at random, and returns what its listener, its getters and a tween show. */
function runTicker(load, seed) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  // The original takes a clock at 0 for one that is missing.
  vi.advanceTimersByTime(1000);
  const { Ticker, Tween } = byHand(load());
  const { below, chance, pick } = randomSource(seed);
  const log = [];
  const target = { x: 0 };
  Object.assign(Ticker, { interval: 50, timingMode: null, maxDelta: 0, paused: false });
  Tween._inited = false;
  Tween.get(target, { loop: -1 }).to({ x: 100 }, 700);
  Ticker.on('tick', ({ delta, paused, time, runTime }) => log.push(delta, paused, time, runTime, target.x));
  vi.advanceTimersByTime(50);
  for (let turn = 0; turn < 30; turn++) {
    pick([
      () => (Ticker.paused = chance(0.4)),
      () => (Ticker.maxDelta = pick([0, 10, 30])),
      () => (Ticker.timingMode = pick([Ticker.RAF, Ticker.RAF_SYNCHED, Ticker.TIMEOUT])),
      () => (Ticker.interval = 10 + below(60)),
      () => (Ticker.framerate = pick([20, 25, 50])),
      () => Ticker[pick(['setFPS', 'setInterval'])](pick([20, 40])),
    ])();
    vi.advanceTimersByTime(below(300));
    for (const name of ['getTime', 'getEventTime', 'getTicks']) log.push(Ticker[name](), Ticker[name](true));
    for (const name of ['getMeasuredFPS', 'getMeasuredTickTime']) log.push(Ticker[name](), Ticker[name](5));
    log.push(Ticker.interval, Ticker.framerate, Ticker.getFPS(), Ticker.getInterval());
  }
  Ticker.reset();
  log.push(vi.getTimerCount(), Ticker.getTime(), Ticker.hasEventListener('tick'));
  vi.useRealTimers();
  return log;
}

test('in every timing mode, the ticker ticks and measures as the original does', () => {
  for (let seed = 1; seed <= 60; seed++) {
    const [expected, actual] = [loadOriginal, () => ours].map((load) => runTicker(load, seed));
    expect([actual.length, firstDifference(expected, actual)], `seed ${seed}`).toEqual([expected.length, -1]);
  }
});
