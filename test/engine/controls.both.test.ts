import { AbstractTween, Engine, Tween } from 'tweenlane';
import { describe, expect, test, vi } from 'vitest';
import { ramp, stage, trace } from './stage';

const controls = ['play', 'playReverse', 'pause', 'restart', 'seek', 'complete', 'kill'];

describe('controls', () => {
  test('an animation plays from its creation, and reports where it is', () => {
    const { engine, target, tween } = ramp();
    expect(tween).toBeInstanceOf(AbstractTween);
    expect(tween.target).toBe(target);
    engine.update(32);
    expect(tween).toMatchObject({ state: 'playing', position: 32, progress: 0.25, reversed: false, timeScale: 1 });
  });

  test('a paused one waits for play(), and time spent paused is not counted', () => {
    const { engine, target, log, tween } = ramp({ paused: true });
    engine.update(50);
    expect([target.x, tween.state, engine.activeCount, log]).toEqual([0, 'paused', 0, []]);
    tween.play();
    engine.update(16);
    tween.pause().pause();
    engine.update(50);
    tween.play().play();
    engine.update(16);
    expect([target.x, engine.activeCount, log]).toEqual([32, 1, ['start', 'pause']]);
  });

  test.each(controls)('%s returns the animation, and does nothing once it is killed', (control) => {
    const { engine, target, log, tween } = ramp();
    expect(tween[control](10)).toBe(tween);
    tween.kill();
    const before = [target.x, [...log], 'killed', 0];
    expect(tween[control](64)).toBe(tween);
    engine.update(16);
    expect([target.x, log, tween.state, engine.activeCount]).toEqual(before);
  });

  test('playReverse() turns round where it is, and completes at 0', () => {
    const { engine, target, log, tween } = ramp();
    engine.update(64);
    tween.playReverse();
    expect(trace(engine, [0, 16, 100], () => target.x)).toEqual([64, 48, 0]);
    expect(tween).toMatchObject({ state: 'finished', reversed: true, position: 0 });
    expect(log).toEqual(['start', 'complete']);
  });

  test('play() at the end does nothing, and playReverse() there starts a new run', () => {
    const { engine, target, log, tween } = ramp();
    engine.update(200);
    tween.play();
    engine.update(16);
    expect(log.splice(0)).toEqual(['start', 'complete']);
    tween.playReverse();
    expect(trace(engine, [16, 200], () => target.x)).toEqual([112, 0]);
    expect(log).toEqual(['start', 'complete']);
  });

  test('seek writes at once, fires only change, and keeps a paused animation paused', () => {
    const { target, log, tween, note } = stage({ paused: true });
    tween.to({ x: 64 }, 64).call(note('call')).label('half').to({ x: 128 }, 64).on('change', note('change'));
    expect([96, 'half', 1000, -5].map((at) => tween.seek(at) && target.x)).toEqual([96, 64, 128, 0]);
    expect([tween.state, log]).toEqual(['paused', Array(4).fill('change')]);
  });

  test('a playing animation goes on from where it was sought, and a finished one becomes paused', () => {
    const { engine, target, tween } = ramp();
    tween.seek(64);
    expect(trace(engine, [16, 100], () => target.x)).toEqual([80, 128]);
    expect(tween.seek(32).state).toBe('paused');
  });

  test('position and progress can be set, and seek', () => {
    const { target, tween } = ramp({ loop: 1, loopMode: 'yoyo' });
    tween.position = 32;
    expect([target.x, tween.progress]).toEqual([32, 0.125]);
    tween.progress = 0.75;
    expect([target.x, tween.position]).toEqual([64, 192]);
  });

  test('a month of position survives a pause, and so does a crawling time scale', () => {
    const { engine, target, tween } = stage();
    tween.to({ x: 4e9 }, 4e9);
    engine.update(2_592_000_000.25);
    tween.pause().play().timeScale = 1e-9;
    engine.update(1e9);
    expect(target.x).toBeCloseTo(2_592_000_001.25, 4);
  });

  test('complete() fires the pending calls and then complete, once', () => {
    const { engine, target, log, tween, note } = stage();
    tween.call(note('a')).to({ x: 1 }, 50).call(note('b')).to({ y: 2 }, 50).call(note('c'));
    engine.update(10);
    tween.complete().complete();
    expect([target, log]).toEqual([{ x: 1, y: 2 }, ['start', 'a', 'b', 'c', 'complete']]);
  });

  test('complete() heads for 0 when reversed, and for the end of the pass on an endless loop', () => {
    const back = ramp();
    const endless = ramp({ engine: back.engine, loop: true });
    back.engine.update(200);
    back.tween.playReverse().complete();
    endless.tween.complete();
    expect([back.target.x, endless.target.x, endless.tween.position]).toEqual([0, 128, 256]);
    expect([back.tween.state, endless.tween.state]).toEqual(['finished', 'finished']);
  });

  test('restart() plays forward from the first start values', () => {
    const { engine, target, tween } = ramp();
    engine.update(200);
    tween.playReverse().restart();
    engine.update(16);
    expect([target.x, tween.reversed]).toEqual([16, false]);
  });

  test('autoKill kills after complete, and finished is still true', async () => {
    const { engine, log, tween } = ramp({ autoKill: true });
    const finished = tween.finished;
    engine.update(128);
    expect([log, tween.state]).toEqual([['start', 'complete', 'kill'], 'killed']);
    expect([await finished, await tween.finished]).toEqual([true, true]);
  });
});

describe('finished', () => {
  test('is true after the end and false after a kill, whenever it is asked for', async () => {
    const [ended, killed] = [ramp(), ramp()];
    const early = [ended.tween.finished, killed.tween.finished];
    ended.engine.update(128);
    killed.tween.kill();
    expect(await Promise.all([...early, ended.tween.finished, killed.tween.finished])).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('waits through a pause, and for each new run', async () => {
    const { engine, tween } = ramp();
    engine.update(128);
    await tween.finished;
    const settled = vi.fn();
    const finished = tween.restart().finished.then(settled);
    tween.pause();
    engine.update(500);
    await new Promise((resolve) => setTimeout(resolve));
    expect(settled).not.toHaveBeenCalled();
    tween.play();
    engine.update(128);
    await finished;
    expect(settled).toHaveBeenCalledWith(true);
  });

  test('is true for a run whose onComplete restarts or kills it', async () => {
    for (const control of ['restart', 'kill']) {
      const { engine, tween } = ramp({ onComplete: () => tween[control]() });
      const finished = tween.finished;
      engine.update(128);
      expect(await finished).toBe(true);
    }
  });
});

describe('signal', () => {
  test('abort kills playing, paused and finished animations', () => {
    const controller = new AbortController();
    const all = [ramp, ramp, ramp].map((make) => make({ signal: controller.signal }));
    all[1].tween.pause();
    all[2].tween.complete();
    controller.abort();
    expect(all.map(({ tween, log }) => [tween.state, log.at(-1)])).toEqual(Array(3).fill(['killed', 'kill']));
  });

  test('an aborted signal makes an animation that never writes', async () => {
    const { engine, target, tween } = stage({ signal: AbortSignal.abort() });
    tween.from({ y: 9 }, 10).to({ x: 1 }, 10);
    engine.update(15);
    expect([target, engine.activeCount, await tween.finished]).toEqual([{ x: 0, y: 0 }, 0, false]);
  });
});

describe('stopping many', () => {
  test('killAll kills the playing animations of its own engine', () => {
    const engine = new Engine();
    const all = [{ engine }, { engine, ignoreTimeScale: true }, { engine, paused: true }, {}].map(ramp);
    expect(engine.activeCount).toBe(2);
    engine.killAll();
    expect(all.map(({ tween }) => tween.state)).toEqual(['killed', 'killed', 'paused', 'playing']);
    expect(engine.activeCount).toBe(0);
  });

  test.each([0, 1])('removeTweens and hasActiveTweens reach all engines, after %d frames', (frames) => {
    const engines = [new Engine(), new Engine()];
    const target = { x: 0, y: 0 };
    const tweens = engines.map((engine, i) =>
      Tween.get(target, { engine })
        .wait(i * 50)
        .to({ ['xy'[i]]: 1 }, 99),
    );
    const other = ramp({ engine: engines[0] });
    if (frames) for (const engine of engines) engine.update(10);
    tweens[0].pause();
    expect(Tween.hasActiveTweens(target)).toBe(true);
    tweens[1].pause();
    expect(Tween.hasActiveTweens(target)).toBe(false);
    for (const tween of tweens) tween.play();
    Tween.removeTweens(target);
    expect([...tweens, other.tween].map((tween) => tween.state)).toEqual(['killed', 'killed', 'playing']);
    expect(Tween.hasActiveTweens(target)).toBe(false);
  });

  test('removeAllTweens reaches all engines', () => {
    const all = [ramp(), ramp()];
    Tween.removeAllTweens();
    expect(all.map(({ log }) => log)).toEqual([['kill'], ['kill']]);
  });
});
