import fc from 'fast-check';
import * as three from 'three';
import { bake, Engine, Scope, Timeline, Tween } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { expectClose, expectSameRotation, idleClip, makeActor, ramp, turn, walkClip } from './stage';

const steps = (...times) => times.map((time) => ({ time, name: 'step', data: time }));
const [LEG, ARM, HAND] = ['leg/angle', 'arm/angle', 'arm/hand/angle'];
const clips = {
  Walk: ramp({ [LEG]: [0, 100], [ARM]: [0, 100] }, 1000, { loop: true, events: steps(0, 500) }),
  Run: ramp({ [LEG]: [0, 300], [ARM]: [0, 300] }, 500, { loop: true, events: steps(0, 250) }),
  Wave: ramp({ [ARM]: [500, 500] }, 400, { events: steps(200) }),
  Cheer: ramp({ [LEG]: [700, 700], [ARM]: [700, 700], [HAND]: [700, 700] }),
  Sway: ramp({ [ARM]: [40, 50] }),
  Stand: new AnimationClip({ tracks: [{ path: LEG, type: 'number', times: [0], values: [-40] }] }),
};

describe.each([1, 3, 20])('in %i frames a step', (frames) => {
  function stage() {
    const engine = new Engine();
    const body = { leg: { angle: -10 }, arm: { angle: -20, hand: { angle: -30 } } };
    const heard = [];
    const component = new AnimationComponent(body, { clips, engine, onEvent: ({ data }) => heard.push(data) });
    const now = () => [body.leg.angle, body.arm.angle].map((angle) => +angle.toFixed(6) + 0);
    /** The leg and the arm after some more time. */
    const after = (ms) => {
      for (let i = 0; i < frames; i++) engine.update(ms / frames);
      return now();
    };
    return { engine, body, component, heard, now, after };
  }

  describe('layers', () => {
    test('a looping arm clip shows over a looping walk, which has the arm again as soon as that ends', () => {
      const { component, after } = stage();
      component.play('Walk');
      component.play('Wave', { layer: 1, loop: 5 });
      for (let i = 1; i < 24; i++) expect(after(100)).toEqual([(i * 10) % 100, 500]);
      expect([after(110), after(100)].flat()).toEqual([41, 41, 51, 51]);
    });

    test('the order of playing does not matter', () => {
      const { component, after } = stage();
      component.play('Wave', { layer: 3, loop: true });
      after(100);
      component.play('Walk', { fade: 200 });
      expect([after(100), after(200)].flat()).toEqual([0, 500, 30, 500]);
    });

    test.each([
      ['arm', [10, 700, 700]],
      ['hand', [10, 10, 700]],
      ['arm/hand', [10, 10, 700]],
      [
        ['leg', 'hand'],
        [700, 10, 700],
      ],
      [[], [10, 10, -30]],
    ])('the mask %j lets through its nodes and all below them', (mask, expected) => {
      const { component, body, after } = stage();
      component.play('Walk');
      component.play('Cheer', { layer: 1, mask });
      expect([...after(100), body.arm.hand.angle]).toEqual(expected);
    });

    test('it fades in and out over the walk, and what the walk lacks goes back to rest', () => {
      const { component, body, after } = stage();
      component.play('Walk');
      component.play('Cheer', { layer: 1, mask: body.arm, fade: 200, fadeOut: 400 });
      const seen = [100, 400, 300, 300].flatMap((ms) => [after(ms)[1], +body.arm.hand.angle.toFixed(6)]);
      expect(seen).toEqual([355, 335, 700, 700, 390, 335, 10, -30]);
    });

    test('a cross-fade in a higher layer gives what only the old clip had back to the lower one', () => {
      const { component, after } = stage();
      component.play('Walk');
      component.play('Cheer', { layer: 1 });
      after(100);
      component.play('Wave', { layer: 1, fade: 200, weight: 0.5 });
      expect([after(100), after(200)].flat()).toEqual([360, (700 + 260) / 2, 40, 270]);
    });

    test('a weight can be tweened, and set on a paused clip', () => {
      const { component, engine, after, now } = stage();
      const walk = component.play('Walk');
      const wave = component.play('Wave', { layer: 1, loop: true, weight: 0 });
      Tween.get(wave, { engine }).to({ weight: 1 }, 400);
      expect([after(100)[1], after(400)[1]]).toEqual([0.75 * 10 + 125, 500]);
      walk.pause();
      wave.pause().weight = 0.5;
      expect(now()).toEqual([50, 275]);
      Tween.get(wave, { engine }).to({ weight: 0 }, 100);
      expect(after(100)).toEqual([50, 50]);
    });

    test('an additive clip adds its difference from its first frame, and nothing piles up', () => {
      const { component, after } = stage();
      component.play('Sway', { layer: 1, additive: true, weight: 0.5, loop: true });
      expect([after(400)[1], after(1000)[1]]).toEqual([-18, -18]);
      component.play('Walk');
      expect(after(200)).toEqual([20, 23]);
    });

    test('a single pose in a higher layer stays until it is stopped', () => {
      const { component, after } = stage();
      component.play('Walk');
      component.play('Stand', { layer: 1, fade: 200 });
      expect([after(100), after(5000)].flat()).toEqual([-15, 10, -40, 10]);
    });

    test('stopping a layer with a fade', () => {
      const { component, engine, after } = stage();
      const walk = component.play('Walk');
      const wave = component.play('Wave', { layer: 1, loop: true });
      after(100);
      component.stop({ layer: 1, fade: 200 });
      expect([component.currentIn(1), component.currentIn(0) === walk]).toEqual([null, true]);
      expect([after(100)[1], after(150)[1], wave.state, engine.activeCount]).toEqual([260, 35, 'killed', 1]);
      component.stop({ fade: 100 });
      expect([...after(50), ...after(60), engine.activeCount]).toEqual([15, 10, -10, -20, 0]);
    });

    test.each(['play', 'pause', 'complete'])('a kill shows the lower layer at once, after its %s()', (control) => {
      const { component, after, now } = stage();
      const walk = component.play('Walk', { loop: false });
      const wave = component.play('Wave', { layer: 1 });
      after(100);
      walk[control]();
      expect(now()[1]).toBe(500);
      wave.kill();
      expect(now()[1]).toBe(control === 'complete' ? 100 : 10);
    });

    test('each layer pauses, seeks and restarts by itself', () => {
      const { component, after, now } = stage();
      const walk = component.play('Walk');
      const sway = component.play('Sway', { layer: 1, weight: 0.5 });
      after(200);
      sway.pause();
      expect(after(200)).toEqual([40, 41]);
      walk.seek(600);
      sway.seek(800);
      expect(now()).toEqual([60, 54]);
      sway.play();
      expect(after(300)).toEqual([90, 90]);
      sway.restart();
      expect(after(200)).toEqual([10, 26]);
    });

    test('a scope pauses, slows and reverts all layers', () => {
      const { component, engine, body, after, now } = stage();
      const scope = new Scope({ engine });
      scope.run(() => (component.blend({ Walk: 0, Run: 1 }), component.play('Wave', { layer: 1, fade: 200 })));
      after(100);
      scope.pause();
      expect(after(500)).toEqual([10, 255]);
      scope.timeScale = 0.5;
      scope.play();
      expect(after(100)).toEqual([15, 0.25 * 15 + 375]);
      scope.revert();
      expect([now(), after(100), body.arm.hand.angle, engine.activeCount]).toEqual([[-10, -20], [-10, -20], -30, 0]);
    });

    test.each([
      ['is playing', 200, 260],
      ['has ended', 450, 45],
    ])('a tween takes a property from all layers, while the higher one %s', (_, wait, from) => {
      const { component, engine, body, after } = stage();
      component.play('Walk');
      component.play('Wave', { layer: 1, weight: 0.5 });
      after(100);
      Tween.get(body.arm, { engine })
        .wait(wait - 100)
        .by({ angle: -100 }, 1000);
      expect([after(wait), after(2000)].flat()).toEqual([wait / 10 + 10, from - 10, wait / 10 + 10, from - 100]);
    });

    test.each(['kill', 'pause'])(
      'a tween takes a property from the lower layer after the higher one has had %s()',
      (end) => {
        const { component, engine, body, after } = stage();
        component.play('Walk');
        const wave = component.play('Wave', { layer: 1, weight: 0 });
        after(100);
        wave[end]();
        Tween.get(body.arm, { engine }).by({ angle: -100 }, 1000);
        expect(after(100)).toEqual([20, 0]);
      },
    );

    test('a tween that interrupts a cross-fade in a higher layer starts from the pose of that moment', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk', { weight: 0 });
      component.play('Walk', { layer: 1, mask: 'arm' });
      after(100);
      component.play('Wave', { layer: 1, fade: 200 });
      Tween.get(body.arm, { engine }).wait(50).by({ angle: 100 }, 100);
      expect(after(200)[1]).toBe(0.75 * 15 + 0.25 * 500 + 100);
    });

    test('and so it does when the cross-fade is a stop, over a clip that is fading in', () => {
      const { component, engine, body, after } = stage();
      component.play('Cheer', { fade: 400 });
      component.play('Walk', { layer: 1, mask: 'arm' });
      after(100);
      component.stop({ layer: 1, fade: 200 });
      Tween.get(body.arm, { engine }).wait(100).by({ angle: 100 }, 100);
      expect(after(600)[1]).toBe((20 + (700 - 20) / 2) / 2 + 100);
    });

    test('a paused layer does not keep a playing one from getting a property back', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk', { layer: 1 });
      Tween.get(body.arm, { engine }).to({ angle: -100 }, 50);
      after(100);
      const sway = component.play('Sway');
      after(100);
      sway.pause();
      component.play('Wave', { layer: 2 });
      expect([after(500)[1], after(100)[1]]).toEqual([70, 80]);
    });

    test('a tween interrupts a clip whose fade has ended earlier in the same frame', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk', { layer: 1 });
      after(100);
      const wave = component.play('Wave', { layer: 1, fade: 110 });
      Tween.get(body.arm, { engine }).wait(120).by({ angle: 100 }, 360);
      expect([...after(300), wave.state]).toEqual([-10, 550, 'paused']);
    });

    test('a tween starts from a layer that has got the property back earlier in the same frame', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk');
      Tween.get(body.arm, { engine }).to({ angle: -100 }, 50);
      after(100);
      component.play('Wave', { layer: 1 });
      Tween.get(body.arm, { engine }).wait(410).by({ angle: 100 }, 100);
      expect(after(700)).toEqual([80, 151]);
    });

    test('a tween takes a property from the lower layer just after a higher one has ended', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk');
      component.play('Wave', { layer: 1 });
      Tween.get(body.arm, { engine }).wait(410).by({ angle: 100 }, 100);
      expect(after(700)).toEqual([70, 141]);
    });

    test('a tween starts from an interrupted layer that has only just been played again', () => {
      const { component, engine, body, after } = stage();
      const sway = component.play('Sway', { layer: 1 });
      Tween.get(body.arm, { engine }).wait(100).to({ angle: 0 }, 50);
      after(200);
      sway.play();
      Tween.get(body.arm, { engine }).wait(100).by({ angle: 100 }, 50);
      expect(after(200)[1]).toBe(142);
    });

    test('a tween starts from a cross-fade between two clips that were played in the same frame', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk');
      component.play('Sway', { layer: 1 });
      component.play('Wave', { layer: 1, fade: 200 });
      Tween.get(body.arm, { engine }).wait(100).by({ angle: 100 }, 50);
      expect(after(200)[1]).toBe((41 + 500) / 2 + 100);
    });

    test('what a clip takes from a tween in the frame in which it is replaced fades to rest', () => {
      const { component, engine, body, after } = stage();
      Tween.get(body.arm, { engine }).to({ angle: 1000 }, 1000);
      after(100);
      component.play('Walk');
      component.play('Stand', { fade: 200 });
      expect([after(100)[1], after(200)[1]]).toEqual([(10 + 82) / 2, 82]);
    });

    test('a layer that was interrupted while it played alone covers no later one', () => {
      const { component, engine, body, after } = stage();
      component.play('Sway', { layer: 1 });
      Tween.get(body.arm, { engine }).wait(50).to({ angle: 0 }, 50);
      after(200);
      component.play('Walk');
      Tween.get(body.arm, { engine }).wait(10).by({ angle: 100 }, 50);
      expect(after(300)[1]).toBe(101);
    });

    test('a tween does not interrupt a clip by taking what has faded out under it', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk', { layer: 1 });
      after(100);
      const idle = component.play('Stand', { layer: 1, mask: [], fade: 50 });
      Tween.get(body.arm, { engine }).wait(100).by({ angle: 100 }, 200);
      expect([...after(200), idle.state]).toEqual([-10, 30, 'playing']);
    });

    describe('when a clip that has lost the arm to a tween fades out under one without it', () => {
      const fades = {
        play: (component, options) => component.play('Stand', { fade: 1000, ...options }),
        stop: (component) => component.stop({ layer: 0, fade: 1000 }),
      };
      function lostArm(ms) {
        const staged = stage();
        staged.component.play('Walk');
        Tween.get(staged.body.arm, { engine: staged.engine }).to({ angle: -ms }, ms);
        staged.after(100);
        return staged;
      }

      test.each([
        ['play', 50],
        ['play', 2000],
        ['stop', 50],
        ['stop', 2000],
      ])('it fades to rest once another layer has taken it back and ended (%s, tween of %i ms)', (how, ms) => {
        const { component, after } = lostArm(ms);
        fades[how](component);
        component.current?.pause().play();
        after(100);
        component.play('Wave', { layer: 1 });
        expect([after(500)[1], after(200)[1], after(300)[1]]).toEqual([
          (4 * 70 - 6 * 20) / 10,
          (2 * 90 - 8 * 20) / 10,
          -20,
        ]);
      });

      test.each([{}, { paused: true }, { overwrite: true }])('the tween keeps it otherwise, with %j', (options) => {
        const { component, after } = lostArm(2000);
        const stand = fades.play(component, options).play();
        after(100);
        stand.pause().play();
        expect([after(300)[1], after(1000)[1]]).toEqual([-500, -1500]);
      });

      test('a layer that is stopped after the fade leaves it as it is', () => {
        const { component, after } = lostArm(50);
        fades.play(component);
        component.play('Wave', { layer: 1, loop: true });
        after(1100);
        component.stop({ layer: 1 });
        expect(after(100)[1]).toBe(500);
      });
    });

    test('what a higher layer takes back from a tween goes to the lower one afterwards', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk');
      Tween.get(body.arm, { engine }).to({ angle: -100 }, 50);
      expect(after(100)).toEqual([10, -100]);
      component.play('Wave', { layer: 1 });
      expect([after(100), after(400), after(100)].flat()).toEqual([20, 500, 60, 60, 70, 70]);
    });

    test('a clip of no weight, or under one that covers it, fires no events', () => {
      const { component, heard, after } = stage();
      component.play('Walk');
      const wave = component.play('Wave', { layer: 1, weight: 0, loop: true });
      after(450);
      wave.weight = 0.1;
      after(250);
      component.play('Cheer', { layer: 2 });
      after(900);
      expect(heard).toEqual([0, 500, 200]);
    });

    test('a looping arm clip of a second component keeps the arm from a looping walk', () => {
      const { component, engine, body, after } = stage();
      component.play('Walk');
      after(100);
      new AnimationComponent(body, { engine, clips }).play('Wave', { loop: 5 });
      for (let i = 2; i < 25; i++) expect(after(100)).toEqual([(i * 10) % 100, 500]);
      expect([after(110), after(1000)].flat()).toEqual([51, 51, 51, 51]);
    });

    test.each([0, 1000])('and so it does when the two start together, or %i ms apart, until it is stopped', (gap) => {
      const { component, engine, body, after, now } = stage();
      component.play('Walk');
      if (gap) after(gap);
      const second = new AnimationComponent(body, { engine, clips });
      second.play('Wave', { loop: true });
      for (let i = 1; i < 24; i++) expect(after(100)).toEqual([(i * 10) % 100, 500]);
      second.stop();
      expect([now(), after(100)].flat()).toEqual([30, 30, 40, 40]);
    });
  });

  describe('fades and starts', () => {
    test('a fade goes on through a seek', () => {
      const { component, after, now } = stage();
      component.play('Walk');
      after(100);
      const run = component.play('Run', { fade: 300 }).seek(600);
      expect([now()[0], after(150)[0]]).toEqual([10, (25 + 150) / 2]);
      run.seek(0);
      expect([now()[0], after(200)[0]]).toEqual([12.5, 120]);
    });

    test('a clip that ends while it fades out was interrupted', async () => {
      const { component, after } = stage();
      const calls = [];
      const old = component.play('Wave', {
        onComplete: () => calls.push('complete'),
        onInterrupt: () => calls.push('interrupt'),
      });
      after(300);
      component.play('Walk', { fade: 400 });
      expect([after(200)[1], calls, await old.finished, after(300)[1]]).toEqual([260, ['interrupt'], false, 50]);
    });

    test('an endless clip goes on backward, with its events', () => {
      const { component, heard, after } = stage();
      const walk = component.play('Walk');
      after(300);
      walk.playReverse();
      expect([400, 900, 900, 900].map((ms) => after(ms)[0])).toEqual([90, 0, 10, 20]);
      expect([walk.state, heard]).toEqual(['playing', [0, 0, 500, 0, 500, 0, 500]]);
    });

    test('one that is reversed from the start fades in', () => {
      const { component, after } = stage();
      component.play('Walk', { fade: 400 }).playReverse();
      expect([after(200)[0], after(300)[0]]).toEqual([35, 50]);
    });

    test('sync after a clip that has finished starts at the beginning', () => {
      const { component, after } = stage();
      component.play('Wave');
      after(500);
      component.play('Sway', { sync: true });
      expect(after(100)[1]).toBe(41);
    });

    test('a fade that was interrupted goes on from there, also in reverse', () => {
      const { component, engine, body, after } = stage();
      const wave = component.play('Wave', { layer: 1, fade: 400, loop: true });
      Tween.get(body.arm, { engine }).wait(100).to({ angle: 0 }, 500);
      after(150);
      wave.playReverse();
      expect(after(100)[1]).toBe((500 - 20) / 2);
    });

    test('startAt, sync and restart: false', () => {
      const { component, heard, after } = stage();
      const walk = component.play('Walk', { startAt: 600, speed: 2 });
      expect([after(100)[0], heard, component.play('Walk', { restart: false }) === walk]).toEqual([80, [], true]);
      const run = component.play('Run', { sync: true, restart: false });
      expectClose([run.clipTime, component.play('Sway', { layer: 1, sync: run }).clipTime], [400, 800]);
      const wave = component.play('Wave', { layer: 1 }).complete();
      expect(component.play('Wave', { layer: 1, restart: false })).not.toBe(wave);
    });
  });

  describe('blends', () => {
    test('the clips keep one phase, at a pace between theirs', () => {
      const { component, after } = stage();
      const gait = component.blend({ Run: 5, Stand: 0, Walk: 1 }, { value: 3 });
      expect(after(150)[0]).toBe(40);
      gait.value = 99;
      expect(after(100)[0]).toBe(120);
      gait.value = 0.5;
      expect(after(200)).toEqual([10, 20]);
      gait.value = -1;
      expect([after(200), +gait.phase.toFixed(6)]).toEqual([[-40, -20], 0.6]);
    });

    test('each footstep fires once, in either direction, and a seek fires none', () => {
      const { component, heard, after } = stage();
      const gait = component.blend({ Walk: 0, Run: 1 }, { value: 0.25 });
      for (let i = 0; i < 8; i++) after(875 / 4);
      expect(heard.splice(0)).toEqual([0, 500, 0, 500, 0]);
      gait.value = 0.75;
      gait.seek(gait.position + 625 * 3.25).playReverse();
      after(625);
      expect(heard).toEqual([0, 250]);
    });

    test('a restart goes back to the first phase, and a synced start fires no event again', () => {
      const { component, heard, after } = stage();
      const gait = component.blend({ Walk: 0, Run: 1 }, { value: 1 });
      after(100);
      gait.value = 0;
      gait.restart();
      expect(after(500)[0]).toBe(50);
      component.blend({ Walk: 0, Run: 1 }, { sync: true });
      expect([after(100)[0], heard]).toEqual([60, [0, 0, 500]]);
    });

    test('it fades in, in step with the clip before, and out again', () => {
      const { component, engine, after } = stage();
      component.play('Walk');
      after(200);
      const gait = component.blend({ Walk: 0, Run: 1 }, { value: 1, fade: 200, sync: true });
      expect([after(100)[0], after(150)[0]]).toEqual([75, 210]);
      component.play('Cheer', { fade: 200 });
      expect([after(100)[0], after(100)[0], gait.state, engine.activeCount]).toEqual([485, 700, 'killed', 1]);
    });

    test('a paused one shows a new value at once, and a tween takes its property', () => {
      const { component, engine, body, after, now } = stage();
      const gait = component.blend({ Walk: 0, Run: 1 });
      after(200);
      gait.pause().value = 1;
      expect([now(), after(100)].flat()).toEqual([60, 60, 60, 60]);
      gait.play();
      Tween.get(body.arm, { engine }).wait(50).by({ angle: -100 }, 100);
      expect(after(100)).toEqual([120, 40]);
    });
  });

  describe('root motion', () => {
    function walker() {
      const { actor } = makeActor();
      const engine = new Engine();
      const Run = ramp({ 'Hips/position.z': [0, 3] }, 500);
      const clips = { Walk: walkClip(0, { loop: true }), Idle: idleClip(), Run };
      const component = new AnimationComponent(actor, { engine, clips, rootMotion: true });
      const after = (ms) => {
        for (let i = 0; i < frames; i++) engine.update(ms / frames);
        return +actor.position.z.toFixed(6);
      };
      return { component, after };
    }

    test('follows the weights, and a masked clip leaves it alone', () => {
      const { component, after } = walker();
      const walk = component.play('Walk', { weight: 0.5, startAt: 300 });
      expect(after(1000)).toBe(1);
      walk.weight = 1;
      component.play('Idle', { layer: 1, mask: 'Spine' });
      expect(after(500)).toBe(2);
      component.play('Idle', { layer: 1, weight: 0.75 });
      expect(after(1500)).toBe(3.5);
    });

    test('of a blend is between that of its clips', () => {
      const { component, after } = walker();
      const gait = component.blend({ Idle: 0, Walk: 2, Run: 6 }, { value: 1 });
      expect(after(1500)).toBe(1.5);
      gait.value = 4;
      expect(after(1500)).toBe(6.5);
    });

    test('of an endless clip goes on backward', () => {
      const { component, after } = walker();
      component.play('Walk').playReverse();
      expect([after(700), after(4000)]).toEqual([-1.4, -9.4]);
    });
  });
});

test('any plays, stops and tweens of one object come out the same at any frame size', () => {
  const options = fc.record({
    layer: fc.nat(2),
    fade: fc.constantFrom(0, 130, 470),
    weight: fc.constantFrom(0, 0.4, 1),
    additive: fc.boolean(),
    mask: fc.constantFrom(undefined, undefined, 'arm', 'leg'),
    sync: fc.boolean(),
    speed: fc.constantFrom(1, 1, 1.7),
  });
  const act = fc.record({
    kind: fc.constantFrom(...Object.keys(clips), 'blend', 'stop', 'tween', 'pause', 'seek', 'reverse', 'kill'),
    options,
    own: fc.record({ fadeOut: fc.constantFrom(0, 90), startAt: fc.constantFrom(0, 151), restart: fc.boolean() }),
    ms: fc.constantFrom(53, 211, 617),
  });
  const outcome = (acts, frames) => {
    const engine = new Engine();
    const body = { leg: { angle: -10 }, arm: { angle: -20, hand: { angle: -30 } } };
    const component = new AnimationComponent(body, { clips, engine });
    return acts.flatMap(({ kind, options, own, ms }) => {
      const current = component.currentIn(options.layer);
      const others = {
        blend: () => component.blend({ Stand: 0, Walk: 1, Run: 2 }, { ...options, value: ms / 400 }),
        stop: () => component.stop({ layer: options.layer, fade: options.fade }),
        tween: () => Tween.get(body.arm, { engine }).wait(31).by({ angle: 100 }, 301),
        pause: () => current?.pause(),
        seek: () => current?.seek(77).play(),
        reverse: () => current?.playReverse(),
        kill: () => current?.kill(),
      };
      if (others[kind]) others[kind]();
      else component.play(kind, { ...options, ...own });
      for (let i = 0; i < frames; i++) engine.update(ms / frames);
      return [body.leg.angle, body.arm.angle, body.arm.hand.angle];
    });
  };
  fc.assert(
    fc.property(fc.array(act, { minLength: 6, maxLength: 10 }), (acts) =>
      expectClose(outcome(acts, 1), outcome(acts, 9), 1e-6),
    ),
    { seed: 16, numRuns: 1000 },
  );
});

test("a blend's footsteps fire once each, wherever its clips have them and however the lead changes", () => {
  const phase = fc.integer({ min: -10, max: 10 }).map((n) => n / 100);
  const changes = fc.array(fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 150 })), { minLength: 40, maxLength: 60 });
  const property = fc.property(fc.tuple(phase, phase, phase), changes, fc.boolean(), (phases, changes, isReversed) => {
    const gaits = phases.map((phase) => {
      const events = ['left', 'right'].map((data, i) => ({
        time: ((phase + i / 2 + 1) % 1) * 1000,
        name: 'step',
        data,
      }));
      return ramp({ [LEG]: [0, 1] }, 1000, { events });
    });
    const [engine, feet] = [new Engine(), []];
    const options = { clips: { ...gaits }, engine, onEvent: ({ data }) => feet.push(data) };
    const gait = new AnimationComponent({ leg: { angle: 0 } }, options).blend({ 0: 0, 1: 1, 2: 2 }).seek(250);
    if (isReversed) gait.playReverse();
    let played = 0;
    for (const [value, ms] of changes) {
      gait.value = value / 10;
      engine.update(ms);
      played += ms;
    }
    engine.update(500 - (played % 500));
    const order = isReversed ? ['left', 'right'] : ['right', 'left'];
    expect(feet).toEqual(Array.from({ length: Math.floor(played / 500) + 1 }, (_, step) => order[step % 2]));
  });
  fc.assert(property, { seed: 18, numRuns: 100 });
});

test('wrong options get an error that says why, and what was playing plays on', () => {
  const component = new AnimationComponent({ leg: { angle: 0 }, arm: { angle: 0 } }, { clips, engine: new Engine() });
  const gait = component.blend({ Walk: 0, Run: 1 });
  for (const [wrong, message] of [
    [() => component.play('Walk', { layer: -1 }), '"layer" is -1'],
    [() => component.play('Walk', { weight: 2 }), '"weight" is 2'],
    [() => component.play('Walk', { mask: 'tail' }), '"mask" names the node "tail"'],
    [() => component.play('Walk', { mask: 3 }), '"mask" is 3'],
    [() => component.play('Walk', { sync: 'Run' }), '"sync" is "Run"'],
    [() => component.play('Walk', { delay: 5, startAt: 5 }), '"delay" can\'t go with'],
    [() => component.play('Walk', { speed: 0 }), 'play(): "speed" is 0'],
    [() => component.play('Walk', { fadeIn: 200 }), 'use "fade"'],
    [() => component.blend({}), 'names with values'],
    [() => component.blend({ Walk: 1, Run: 1 }), 'two clips have the value 1'],
    [() => component.blend({ Walk: 0, Fly: 1 }), 'blend(): there is no clip "Fly"'],
    [() => component.stop({ fade: -1 }), 'stop(): "fade" is -1'],
    [() => (gait.value = NaN), 'value: the value is NaN'],
    [() => (gait.weight = NaN), 'weight: the value is NaN'],
    [() => new Timeline().add(gait), 'only its component can play it'],
    [() => bake(gait, { end: 100 }), 'only its component can play it'],
  ]) {
    expect(wrong).toThrow(message);
  }
  expect([component.current === gait, gait.state]).toEqual([true, 'playing']);
});

describe("with the same weights as three.js's AnimationMixer", () => {
  const number = fc.integer({ min: -300, max: 300 }).map((n) => n / 100);
  const keys = fc.array(fc.tuple(number, number, number), { minLength: 3, maxLength: 3 });
  const PATHS = ['Hips/position', 'Hips/quaternion', 'Spine/quaternion', 'Spine/scale'];
  const tracks = fc.tuple(...PATHS.map(() => keys)).map((all) =>
    all.map((keys, i) => {
      const type = PATHS[i].endsWith('quaternion') ? 'quaternion' : 'vector';
      const values = keys.flatMap((key) => (type === 'vector' ? key : [...turn(...key)]));
      return { path: PATHS[i], type, times: [0, 750, 2000], values };
    }),
  );
  const weight = fc.integer({ min: 0, max: 16 }).map((n) => n / 16);
  const frames = fc.array(fc.tuple(fc.integer({ min: 1, max: 50 }), weight, weight, weight), { minLength: 6 });

  function threeClip(own, mask = '') {
    const kept = own.filter(({ path }) => path.startsWith(mask));
    const theirs = kept.map(({ path, type, values }) => {
      const Track = type === 'vector' ? three.VectorKeyframeTrack : three.QuaternionKeyframeTrack;
      return new Track(path.replace('/', '.'), [0, 0.75, 2], values);
    });
    return new three.AnimationClip('', 2, theirs);
  }

  /** `build` returns a function that sets the weights in both. */
  function compare(build) {
    fc.assert(
      fc.property(fc.tuple(tracks, tracks, tracks, tracks), frames, (all, frames) => {
        const actors = [makeActor().actor, makeActor().actor];
        const engine = new Engine();
        const clips = all.map((tracks, i) => new AnimationClip({ name: 'ABCD'[i], loop: true, tracks }));
        const mixer = new three.AnimationMixer(actors[1]);
        const action = (i, mask, isAdditive) => {
          const clip = threeClip(all[i], mask);
          return mixer.clipAction(isAdditive ? three.AnimationUtils.makeClipAdditive(clip) : clip).play();
        };
        const setWeights = build(new AnimationComponent(actors[0], { engine, clips }), action);
        for (const [ticks, ...weights] of frames) {
          setWeights(...weights);
          engine.update((ticks * 1000) / 64);
          mixer.update(ticks / 64);
          for (const name of ['Hips', 'Spine']) {
            const [got, wanted] = actors.map((actor) => actor.getObjectByName(name));
            expectClose([...got.position, ...got.scale], [...wanted.position, ...wanted.scale], 1e-4);
            expectSameRotation(got.quaternion, wanted.quaternion, 1e-4);
          }
        }
      }),
      { seed: 16, numRuns: 100 },
    );
  }

  test('a blend under a masked layer and an additive one gives the same poses', () =>
    compare((component, action) => {
      const gait = component.blend({ A: 0, B: 1 });
      const over = component.play('C', { layer: 1, mask: 'Spine' });
      const added = component.play('D', { layer: 2, additive: true });
      const hips = [action(0, 'Hips'), action(1, 'Hips')];
      const spine = [action(0, 'Spine'), action(1, 'Spine'), action(2, 'Spine')];
      const theirs = action(3, '', true);
      return (share, weight, addedWeight) => {
        [gait.value, over.weight, added.weight, theirs.weight] = [share, weight, addedWeight, addedWeight];
        [1 - share, share].forEach((each, i) => ([hips[i].weight, spine[i].weight] = [each, each * (1 - weight)]));
        spine[2].weight = weight;
      };
    }));

  test('a blend of little weight under two additive layers gives the same poses', () =>
    compare((component, action) => {
      const gait = component.blend({ A: 0, B: 1 });
      const added = ['C', 'D'].map((name, i) => component.play(name, { layer: i + 1, additive: true }));
      const theirs = [action(0), action(1), action(2, '', true), action(3, '', true)];
      return (share, weight, last) => {
        [gait.value, gait.weight, added[0].weight, added[1].weight] = [share, weight, 1 - last, last];
        [(1 - share) * weight, share * weight, 1 - last, last].forEach((each, i) => (theirs[i].weight = each));
      };
    }));
});
