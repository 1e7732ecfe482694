import { Engine, spring, Timeline, Tween, TweenGroup } from 'tweenlane';
import { ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { ramp } from '../clips/stage';
import { expectNear, FRAMES, outcome, scene } from './scene';

describe.each(FRAMES)('in frames of %d ms', (frame) => {
  describe('who has a property', () => {
    test('a timeline that reaches it later takes it from a tween that was made later', () => {
      const { engine, tween, run } = scene(frame);
      new Timeline({ engine }).add(tween().to({ x: 100 }, 200), 10);
      tween().to({ x: -100 }, 200);
      expectNear(run(110), { x: (-5 + 100) / 2 });
      expectNear(run(400), { x: 100 });
    });

    test('of two steps that begin together, that of the later tween has it', () => {
      const { tween, run } = scene(frame);
      tween().to({ x: -77 }, 50).wait(100).by({ x: -89 }, 50);
      tween().wait(150).by({ x: 28 }, 300);
      expectNear(run(480), { x: -49 });
    });

    test('playing a tween again counts as starting it later', () => {
      const { tween, run } = scene(frame);
      const first = tween().wait(100).to({ x: 1 }, 100);
      tween().wait(100).to({ x: 2 }, 100);
      run(50);
      first.pause().play();
      expectNear(run(200), { x: 1 });
    });

    test("a tween's later step takes nothing back from a clip", () => {
      const { engine, target, tween, run } = scene(frame);
      tween().to({ x: 100 }, 200).to({ x: 200 }, 200);
      new ClipTween(target, ramp({ x: [0, -30] }, 150), { engine });
      expectNear(run(500), { x: -30 });
    });

    test.each(['restart', 'yoyo', 'incremental'])('later passes take nothing back, in the loop mode %s', (loopMode) => {
      const { tween, run } = scene(frame);
      const loop = tween({ loop: true, loopMode }).to({ x: 100, y: 100 }, 100);
      tween().wait(225).by({ x: 1000 }, 50);
      const taken = loopMode === 'incremental' ? 225 : 25;
      expectNear(run(650), { x: taken + 1000, y: loopMode === 'incremental' ? 650 : 50 });
      expect(loop.state).toBe('playing');
    });

    test('a step in a loop holds it between its passes', () => {
      const { tween, run } = scene(frame);
      const loop = tween({ loop: true }).to({ x: 100 }, 50).wait(100);
      tween().wait(80).by({ x: 7 }, 20);
      expectNear(run(325), { x: 107 });
      expect([loop.state, loop.position]).toEqual(['paused', expect.closeTo(80)]);
    });

    test('a step that is waiting loses nothing, and starts from what the other left', () => {
      const { tween, run } = scene(frame);
      tween().wait(100).by({ x: 10 }, 100);
      tween().to({ x: 50 }, 50);
      expectNear(run(300), { x: 60 });
    });

    test('a step that is over loses nothing, so the next one takes it again', () => {
      const { tween, run } = scene(frame);
      tween().to({ x: 10 }, 50).wait(100).by({ x: 1 }, 50);
      tween().wait(50).to({ x: 70 }, 50);
      expectNear(run(300), { x: 71 });
    });

    test('a tween that plays backward is taken over at that very moment', () => {
      const { tween, run } = scene(frame);
      const back = tween().to({ x: 200 }, 200);
      run(200);
      back.playReverse();
      tween().wait(50).by({ x: 1000 }, 100);
      expectNear(run(400), { x: 1150 });
    });

    test('playing backward reaches a step at its end', () => {
      const { tween, run } = scene(frame);
      const back = tween().to({ x: 100 }, 100).wait(100);
      run(200);
      back.playReverse();
      const other = tween().to({ x: 1100 }, 1000);
      expectNear(run(50), { x: 150 });
      expectNear(run(100), { x: 50 });
      expect(other.state).toBe('paused');
    });

    test('seeking takes back nothing that was lost', () => {
      const { target, tween, run } = scene(frame);
      const first = tween().to({ x: 100, y: 100 }, 100);
      tween().wait(50).to({ x: -1 }, 10);
      run(70);
      first.seek(20);
      expectNear(target, { x: -1, y: 20 });
      expectNear(run(200), { x: -1, y: 100 });
    });

    test('a paused tween loses nothing, and seeking it takes nothing', () => {
      const { target, tween, run, log, logged } = scene(frame);
      const paused = tween({ paused: true, ...logged() }).to({ x: 100 }, 100);
      paused.seek(50);
      tween().to({ x: 250 }, 200);
      run(100);
      paused.seek(10);
      expectNear(target, { x: 10 });
      expectNear(run(50), { x: 200 });
      expect(log).toEqual([]);
    });

    test('only the children that were holding it lose it, and their timeline plays on', () => {
      const { engine, tween, run, log, logged, note } = scene(frame);
      new Timeline({ engine, ...logged() })
        .add(tween().to({ x: 100 }, 100))
        .call(note('call'), 150)
        .add(tween().by({ x: 5 }, 100), 200);
      tween().wait(50).to({ x: -20 }, 20);
      expectNear(run(190), { x: -20 });
      expectNear(run(200), { x: -15 });
      expect(log).toEqual(['start', 'call', 'complete']);
    });

    test('a group that loses everything completes', async () => {
      const { engine, target, tween, run } = scene(frame);
      const group = TweenGroup.stagger([target], () => tween().to({ x: 100 }, 100), { engine, each: 0 });
      tween().wait(50).to({ x: -20 }, 20);
      expectNear(run(200), { x: -20 });
      expect(await outcome(group.finished)).toBe(true);
    });

    test.each([false, true])('clips in reversed timelines play as they are sought; reversed too: %s', (reversed) => {
      function build({ engine, target, tween }, paused) {
        const clip = (from) => Object.assign(new ClipTween(target, ramp({ x: [from, from + 50] }, 100)), { reversed });
        const first = new Timeline().add(new Timeline().add(clip(100)), 200).add(tween().to({ x: 200 }, 100), 0);
        const second = new Timeline().add(clip(300), 100);
        first.reversed = second.reversed = true;
        return new Timeline({ engine, paused }).add(first, 0).add(second, 0);
      }
      const played = scene(frame);
      build(played, false);
      for (let time = 35; time < 350; time += 35) {
        const sought = scene();
        build(sought, true).seek(time);
        expectNear(played.run(35), sought.target);
      }
    });
  });

  describe('when nothing is left', () => {
    test('a modal that is opened while it closes stays shown', async () => {
      const { tween, run } = scene(frame, { opacity: 1, display: 'block' });
      const closing = tween().to({ opacity: 0 }, 200).set({ display: 'none' });
      const { finished } = closing;
      run(100);
      tween().to({ opacity: 1 }, 200);
      expect(run(500)).toEqual({ opacity: 1, display: 'block' });
      expect([await outcome(finished), await outcome(closing.finished)]).toEqual([false, false]);
    });

    test('it pauses at that moment, after the calls that are there, and fires only interrupt', () => {
      const { engine, tween, run, log, logged, note } = scene(frame);
      const loser = tween({ loop: 1, ...logged() })
        .to({ x: 100 }, 100)
        .call(note('there'))
        .wait(1)
        .call(note('later'));
      tween().wait(100).to({ x: 0 }, 100);
      run(500);
      expect(log).toEqual(['start', 'there', 'interrupt']);
      expect([loser.state, loser.position, engine.activeCount]).toEqual(['paused', expect.closeTo(100), 0]);
    });

    test('events of one moment fire for the earlier animation first', () => {
      const { tween, run, log, logged, note } = scene(frame);
      tween(logged('old ')).to({ x: 100 }, 100);
      tween().wait(50).call(note('new call')).to({ x: 0 }, 10).call(note('new end'));
      run(200);
      expect(log).toEqual(['old start', 'old interrupt', 'new call', 'new end']);
    });

    test('a tween goes on while a later step has another property to move', async () => {
      const { tween, run } = scene(frame);
      const first = tween().to({ x: 100 }, 100).to({ x: 200, y: 10 }, 100);
      tween().wait(50).to({ x: -1 }, 10);
      expectNear(run(300), { x: -1, y: 10 });
      expect(await outcome(first.finished)).toBe(true);
    });

    test('a property that it has done with does not keep it playing', () => {
      const { tween, run, log, logged } = scene(frame);
      tween(logged()).to({ y: 10 }, 50).to({ x: 100 }, 100);
      tween().wait(75).to({ x: -1 }, 10);
      expectNear(run(300), { x: -1, y: 10 });
      expect(log).toEqual(['start', 'interrupt']);
    });

    test('it is interrupted when the last of its properties goes', () => {
      const { tween, run } = scene(frame);
      const first = tween().to({ x: 200, y: 200 }, 200);
      tween().wait(50).by({ x: 1 }, 10);
      tween().wait(120).by({ y: 1 }, 10);
      expectNear(run(300), { x: 51, y: 121 });
      expect([first.state, first.position]).toEqual(['paused', expect.closeTo(120)]);
    });

    test('a tween that ends as the next begins completes', () => {
      const { tween, run, log, logged } = scene(frame);
      tween(logged()).to({ x: 100 }, 100);
      tween().wait(100).by({ x: 1 }, 10);
      expectNear(run(300), { x: 101 });
      expect(log).toEqual(['start', 'complete']);
    });

    test('a set interrupts too, and with autoKill the loser is then killed', () => {
      const { tween, run, log, logged } = scene(frame);
      const loser = tween({ autoKill: true, ...logged() }).to({ x: 100 }, 100);
      tween().wait(50).set({ x: -1 });
      expectNear(run(300), { x: -1 });
      expect([log, loser.state]).toEqual([['start', 'interrupt', 'kill'], 'killed']);
    });

    test('an endless pulse that is started 50 times, and then tweened to rest, leaves nothing playing', () => {
      const { engine, tween, run } = scene(frame);
      for (let i = 0; i < 50; i++) {
        tween({ loop: true, loopMode: 'yoyo' }).to({ x: 10 }, 100);
        run(30);
      }
      expect(engine.activeCount).toBe(1);
      tween().to({ x: 0 }, 100);
      expectNear(run(300), { x: 0 });
      expect(engine.activeCount).toBe(0);
    });

    const movers = {
      tween: ({ tween }, options) => tween(options).to({ x: 100 }, 400),
      spring: ({ engine, target }, options) => spring(target, { x: 100 }, { engine, duration: 400, ...options }),
      clip: ({ engine, target }, options) => new ClipTween(target, ramp({ x: [0, 100] }, 400), { engine, ...options }),
    };
    const pairs = Object.keys(movers).flatMap((loser) => Object.keys(movers).map((winner) => [loser, winner]));

    test.each(pairs)('a %s is interrupted by a %s', async (loser, winner) => {
      const stage = scene(frame);
      const first = movers[loser](stage, stage.logged());
      const second = movers[winner](stage, { delay: 100 });
      expectNear(stage.run(600), { x: 100 });
      expect([stage.log, first.position]).toEqual([['start', 'interrupt'], expect.closeTo(100)]);
      expect([await outcome(first.finished), await outcome(second.finished)]).toEqual([false, true]);
    });
  });

  describe('getting a property back', () => {
    test.each([
      ['play', 75, 100],
      ['playReverse', 25, 0],
      ['restart', 25, 100],
    ])('%s() moves a hover tween again that was taken over half-way', async (control, soon, last) => {
      const { tween, run } = scene(frame);
      const hover = tween({ paused: true }).to({ x: 100 }, 100);
      hover.play();
      run(50);
      const other = tween().to({ x: -500 }, 1000);
      run(100);
      hover[control]();
      expectNear(run(25), { x: soon });
      expectNear(run(2000), { x: last });
      expect([await outcome(hover.finished), await outcome(other.finished)]).toEqual([true, false]);
    });

    test('play() gives it back to a tween that never stopped', () => {
      const { tween, run } = scene(frame);
      const first = tween().to({ x: 200, y: 200 }, 200);
      tween().wait(50).to({ x: -1 }, 10);
      run(100);
      first.play();
      expectNear(run(50), { x: 150, y: 150 });
    });

    test('a step that is not under way takes it only when it is reached', () => {
      const { tween, run } = scene(frame);
      const first = tween({ paused: true }).wait(100).by({ x: 1 }, 10);
      tween().to({ x: 1000 }, 1000);
      run(50);
      first.play();
      expectNear(run(50), { x: 100 });
      expectNear(run(500), { x: 151 });
    });
  });
});

test('a spring in every frame leaves one playing for each object', () => {
  const engine = new Engine();
  const targets = Array.from({ length: 1000 }, () => ({ x: 0 }));
  for (let frame = 1; frame <= 10; frame++) {
    for (const target of targets) spring(target, { x: frame }, { engine });
    engine.update(16);
    expect(engine.activeCount).toBe(1000);
  }
});

test('animations of different engines take nothing from each other', () => {
  const [one, other] = [scene(), scene()];
  const first = one.tween().to({ x: 100 }, 100);
  one.run(50);
  other.tween({}, one.target).to({ x: -1 }, 10);
  other.run(10);
  expectNear(one.run(25), { x: 75 });
  expect(first.state).toBe('playing');
});

test('a listener of interrupt sees the values of the frame, and may start the tween again', () => {
  const { target, tween, run } = scene();
  const seen = [];
  const first = tween().to({ x: 100 }, 100);
  first.on('interrupt', (animation) => seen.push(animation === first, target.x, animation.restart().state));
  tween().wait(50).by({ x: 1000 }, 100);
  run(60);
  expect(seen).toEqual([true, expect.closeTo(150), 'playing']);
  expectNear(run(30), { x: 30 });
});

describe('assigning a moving property', () => {
  test('is written over in the next frame', () => {
    const { target, tween, run } = scene();
    tween().to({ y: 100 }, 100);
    run(50);
    target.y = 400;
    expectNear(run(10), { y: 60 });
  });

  test('gives a new tween its start', () => {
    const { target, tween, run } = scene();
    tween().to({ y: 100 }, 100);
    run(50);
    target.y = 400;
    tween().to({ y: 0 }, 100);
    expectNear(run(25), { y: 300 });
  });

  test('starts a spring there, at rest', () => {
    const [moving, still] = [scene(), scene(Infinity, { y: 400 })];
    moving.tween().to({ y: 100 }, 100);
    moving.run(50);
    moving.target.y = 400;
    for (const { engine, target } of [moving, still]) spring(target, { y: 0 }, { engine });
    expectNear(moving.run(40), still.run(40));
  });

  test('is not what a setter that rounds does, so a spring keeps its velocity', () => {
    const rounding = new Proxy({ y: 0 }, { set: (values, key, value) => Reflect.set(values, key, Math.round(value)) });
    const [rounded, exact] = [new Engine(), new Engine()];
    const plain = { y: 0 };
    for (const [engine, target] of [
      [rounded, rounding],
      [exact, plain],
    ]) {
      Tween.get(target, { engine }).to({ y: 1000 }, 300);
      engine.update(100);
      spring(target, { y: 0 }, { engine });
      engine.update(40);
    }
    expect(plain.y).toBeGreaterThan(350);
    expect(Math.abs(rounding.y - plain.y)).toBeLessThanOrEqual(1);
  });
});
