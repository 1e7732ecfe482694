import fc from 'fast-check';
import * as three from 'three';
import { Engine, Tween } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { arc, expectClose, expectSameRotation, idleClip, makeActor, ramp, turn, walkClip } from './stage';

const steps = [0, 250, 1000].map((time) => ({ time, name: 'step', data: time }));
const clips = {
  Rise: ramp({ x: [0, 100] }, 1000, { events: steps }),
  High: ramp({ x: [200, 200] }),
  Side: ramp({ y: [50, 50] }),
  Spin: ramp({ x: [0, 100] }, 1000, { loop: true }),
};

function stage(options = {}) {
  const errors = [];
  const engine = new Engine({ onError: (error) => errors.push(error.message) });
  const target = { x: -20, y: 10 };
  const component = new AnimationComponent(target, { clips, engine, ...options });
  /** `x` after each of these updates. */
  const run = (...deltas) => deltas.map((ms) => (engine.update(ms), Math.round(target.x * 1e9) / 1e9));
  return { engine, target, component, run, errors };
}

describe('playing', () => {
  test('a clip plays by name to its exact end, and then the engine is idle', async () => {
    const { engine, component, run } = stage();
    const tween = component.play('Rise');
    expect(run(0, 250, 5000)).toEqual([0, 25, 100]);
    expect([engine.activeCount, component.current === tween, await tween.finished]).toEqual([0, true, true]);
  });

  test('it plays on the default engine with no set-up', async () => {
    const target = { x: 0 };
    await new AnimationComponent(target, { clips: [ramp({ x: [0, 3] }, 20, { name: 'Nod' })] }).play('Nod').finished;
    expect(target.x).toBe(3);
  });

  test.each([
    ['Rise', { speed: 2 }, [60, 100, 100]],
    ['Rise', { speed: 0.5 }, [15, 60, 100]],
    ['Rise', { loop: true }, [30, 20, 70]],
    ['Rise', { loop: 1 }, [30, 20, 100]],
    ['Rise', { loop: true, loopMode: 'yoyo' }, [30, 80, 70]],
    ['Rise', { loop: true, loopDelay: 500 }, [30, 100, 20]],
    ['Spin', {}, [30, 20, 70]],
    ['Spin', { loop: false }, [30, 100, 100]],
  ])('%s with %j is in the right place after 300, 1200 and 4700 ms', (name, options, expected) => {
    const { component, run } = stage();
    component.play(name, options);
    expect(run(300, 900, 3500)).toEqual(expected);
  });

  test('what play returns has the controls of any animation', () => {
    const { component, run } = stage();
    const tween = component.play('Rise');
    const seen = run(200);
    for (const control of [
      () => tween.pause(),
      () => tween.seek(700).playReverse(),
      () => (tween.timeScale = 3),
      () => tween.restart(),
    ]) {
      control();
      seen.push(...run(100));
    }
    expect(seen).toEqual([20, 20, 60, 30, 30]);
  });

  test('the next clip kills the last, and puts back what only that one moved', async () => {
    const { engine, target, component, run } = stage();
    const first = component.play('Rise');
    run(500);
    component.play('Side');
    run(1);
    expect([target, engine.activeCount, await first.finished]).toEqual([{ x: -20, y: 50 }, 1, false]);
  });

  test('onComplete may play the next clip', () => {
    const { component, run } = stage();
    component.play('Rise', { onComplete: () => component.play('High', { fade: 100 }) });
    expect(run(1000, 50, 50)).toEqual([100, 150, 200]);
  });

  test.each([
    ['stop', (component) => component.stop()],
    ['killing the current clip', (component) => component.current.kill()],
    ['Tween.removeTweens', (component) => Tween.removeTweens(component.target)],
  ])('%s ends a cross-fade, and leaves the object as it is', (_, stop) => {
    const { engine, component, run } = stage();
    component.play('Spin');
    component.play('High', { fade: 400 });
    expect(run(200)).toEqual([110]);
    stop(component);
    expect([run(100, 100), engine.activeCount, component.current]).toEqual([[110, 110], 0, null]);
  });

  test('a clip of no length shows its pose and completes, even if it loops', () => {
    const still = new AnimationClip({ loop: true, tracks: [{ path: 'x', type: 'number', times: [0], values: [4] }] });
    const { engine, component, run } = stage({ clips: { still } });
    component.play('still');
    expect([run(0), engine.activeCount]).toEqual([[4], 0]);
  });

  test('a single pose is faded to like any clip', () => {
    const still = new AnimationClip({ tracks: [{ path: 'x', type: 'number', times: [0], values: [20] }] });
    const { engine, component, run } = stage({ clips: { still } });
    component.play('still', { fade: 400 });
    expect([run(100, 100, 200), engine.activeCount]).toEqual([[-10, 0, 20], 0]);
  });

  test('of two components on one object, the later to play has the properties that both move', () => {
    const { engine, target, component, run } = stage({ clips: { both: ramp({ x: [0, 100], y: [0, 100] }) } });
    component.play('both');
    run(100);
    new AnimationComponent(target, { engine, clips }).play('High', { speed: 10 });
    run(100, 100);
    expect(target).toEqual({ x: 200, y: 30 });
  });

  test('a setter that throws ends that clip, is reported once, and spoils no other', () => {
    const { engine, component, run, errors } = stage();
    const broken = { x: 0 };
    const doomed = new AnimationComponent(broken, { engine, clips }).play('Rise');
    component.play('Rise');
    run(100);
    Object.freeze(broken);
    expect([run(100, 100), doomed.state, errors.length]).toEqual([[20, 30], 'killed', 1]);
  });

  test("one component's clips serve another", () => {
    const { component, run } = stage({ clips: stage().component.clips });
    component.play('High');
    expect(run(0)).toEqual([200]);
  });

  test('wrong use gets an error that says why, and what was playing plays on', () => {
    const { component, run } = stage();
    component.play('Rise');
    expect(() => component.play('rise')).toThrow('no clip "rise"; the component has "Rise", "High", "Side", "Spin"');
    expect(() => component.play('High', { speed: 0 })).toThrow('"speed" is 0; expected a finite number above 0');
    expect(() => component.play('High', { fade: -1 })).toThrow('play(): "fade" is -1');
    expect(() => component.add(clips.High, 'Rise')).toThrow('there is a clip called "Rise" already');
    expect(() => new AnimationComponent(null)).toThrow('the object is null');
    expect(() => stage({ clips: [new three.AnimationClip()] })).toThrow('expected an AnimationClip');
    expect(run(100)).toEqual([10]);
  });
});

describe('cross-fades', () => {
  test('the old clip plays on under the new, and is killed when that has faded in', () => {
    const { component, run } = stage();
    const old = component.play('Rise');
    run(200);
    component.play('High', { fade: 400, speed: 2 });
    expect(run(0, 100, 200)).toEqual([20, 0.75 * 30 + 50, 0.25 * 50 + 150]);
    expect([old.state, run(100), old.state]).toEqual(['playing', [200], 'killed']);
  });

  test('a fade in the middle of a fade makes no jump', () => {
    const { component, run } = stage();
    component.play('Rise');
    component.play('High', { fade: 400 });
    const before = run(200);
    component.play('Rise', { fade: 400 });
    expect(run(0, 100)).toEqual([...before, 0.75 * (0.25 * 30 + 150) + 0.25 * 10]);
  });

  test.each([
    ['nothing has played', () => {}],
    ['the last clip has ended', (component) => component.play('Rise').complete()],
    ['the last clip was killed', (component) => component.play('Rise').seek(500).kill()],
    ['the last clip is paused', (component) => component.play('Rise').seek(500).pause()],
    ['it was stopped', (component) => component.play('Rise').seek(500) && component.stop()],
  ])('when %s, a fade starts from where the object is now', (_, before) => {
    const { target, component, run } = stage();
    before(component);
    target.x = 400;
    component.play('High', { fade: 400 });
    expect(run(0, 100, 300)).toEqual([400, 350, 200]);
  });

  test('what only the old clip moves fades back to rest, and what only the new one moves starts where it is', () => {
    const { target, component, run } = stage();
    component.play('Side');
    run(0);
    component.play('High');
    run(0, 0);
    target.y = 30;
    component.play('Side', { fade: 400 });
    run(100);
    expect(target).toEqual({ x: 0.75 * 200 + 0.25 * -20, y: 35 });
  });

  test('pausing the current clip holds the whole fade, until it plays again', () => {
    const { engine, component, run } = stage();
    component.play('Spin');
    const tween = component.play('High', { fade: 400 });
    run(200);
    tween.pause();
    expect([run(100, 100), engine.activeCount]).toEqual([[110, 110], 0]);
    tween.play();
    expect(run(0, 100)).toEqual([110, 0.25 * 30 + 150]);
  });

  test('a clip shorter than its fade still ends on its own last pose', () => {
    const { component, run } = stage();
    component.play('High', { loop: true });
    component.play('Rise', { speed: 10, fade: 400 });
    expect(run(400, 100)).toEqual([100, 100]);
  });

  test('playing in every frame keeps only the clips that still show', () => {
    const { engine, component, run } = stage();
    for (let frame = 0; frame < 200; frame++) {
      component.play('Spin', { fade: 50 });
      run(10);
    }
    expect(engine.activeCount).toBe(5);
  });
});

describe('events', () => {
  function listen(options) {
    const parts = stage();
    const heard = [];
    parts.component.on('step', ({ data }) => heard.push(data));
    return { ...parts, heard, tween: parts.component.play('Rise', options) };
  }

  test.each([7, 60, 240])('each fires once a pass, those on the edges too, at %i frames a second', (fps) => {
    const { engine, heard } = listen({ loop: 1, speed: 1.5 });
    while (engine.activeCount) engine.update(1000 / fps);
    expect(heard).toEqual([0, 250, 1000, 0, 250, 1000]);
  });

  test("one at a yoyo's turning point fires once", () => {
    const { run, heard } = listen({ loop: 1, loopMode: 'yoyo' });
    run(250, 750, 750, 250);
    expect(heard).toEqual([0, 250, 1000, 250, 0]);
  });

  test('seeking fires none, and playing backward fires them in the order of arrival', () => {
    const { run, heard, tween } = listen();
    tween.seek(1000).playReverse();
    expect(heard).toEqual([]);
    run(2000);
    expect(heard).toEqual([1000, 250, 0]);
  });

  test('an hour in one update fires those of the pass that is left and the pass that is entered', () => {
    const { run, heard } = listen({ loop: true });
    expect([run(100, 3_600_200), heard]).toEqual([
      [10, 30],
      [0, 250, 1000, 0, 250],
    ]);
  });

  test("a listener finds this frame's pose, and silences the clip's later events by playing another", () => {
    const { target, component, run, heard } = listen();
    component.on('step', ({ time }) => time === 250 && heard.push(`at ${target.x}`) && component.play('High'));
    run(1000);
    expect(heard).toEqual([0, 250, 'at 100']);
  });

  test('all kinds of listener hear, though one throws, and off removes one', () => {
    const heard = [];
    const { component, run, errors } = stage({ onEvent: ({ name }) => heard.push(`any ${name}`) });
    const listener = (_, tween) => heard.push(tween === component.current);
    component.on('step', listener).on('jump', listener);
    component.play('Rise', { onEvent: () => JSON.parse('{') });
    run(0);
    component.off('step', listener);
    run(250);
    expect([heard, errors.length]).toEqual([['any step', true, 'any step'], 2]);
  });
});

describe('root motion', () => {
  function walker() {
    const { actor } = makeActor();
    const engine = new Engine();
    const clips = { Walk: walkClip(), Turn: walkClip(0.7), Idle: idleClip() };
    return { actor, engine, component: new AnimationComponent(actor, { engine, clips }) };
  }

  test('a turning walk carries on from loop to loop and from clip to clip', () => {
    const { actor, engine, component } = walker();
    for (const frames of [25, 40]) {
      component.play('Turn', { loop: true, rootMotion: true });
      for (let frame = 0; frame < frames; frame++) engine.update(50);
    }
    expectClose(actor.position, arc(0.7, 3.25));
  });

  test('a game can move and steer the object while it walks', () => {
    const { actor, engine, component } = walker();
    component.play('Walk', { loop: true, rootMotion: true });
    engine.update(500);
    actor.position.y = 4;
    actor.rotation.y = Math.PI / 2;
    engine.update(1500);
    expectClose(actor.position, [3, 4, 1]);
  });

  test.each([1, 7, 60])('a walk that fades to an idle stops in the same place at %i frames a second', (fps) => {
    const { actor, engine, component } = walker();
    component.play('Walk', { loop: true, rootMotion: true });
    engine.update(500);
    component.play('Idle', { fade: 400 });
    while (engine.activeCount) engine.update(1000 / fps);
    expectClose(actor.position, [0, 0, 1.4]);
  });

  test("the component's own rootMotion option leaves a clip with no root on the spot", () => {
    const { actor } = makeActor();
    const engine = new Engine();
    const clips = { Wave: ramp({ 'Spine/scale.x': [1, 2] }), Walk: walkClip() };
    const component = new AnimationComponent(actor, { engine, clips, rootMotion: 'Hips' });
    for (const name of ['Walk', 'Wave']) component.play(name).complete();
    expectClose([...actor.position, actor.getObjectByName('Spine').scale.x], [0, 0, 2, 2]);
  });
});

describe("beside three.js's AnimationMixer", () => {
  const number = fc.integer({ min: -300, max: 300 }).map((n) => n / 100);
  const key = fc.tuple(number, number, number);
  const track = fc.record({
    keys: fc.uniqueArray(fc.tuple(fc.nat(16), key), { minLength: 1, maxLength: 5, selector: ([time]) => time }),
    isStep: fc.boolean(),
  });
  const PATHS = ['Hips/position', 'Hips/quaternion', 'Spine/quaternion', 'Spine/scale'];
  const pair = fc.tuple(...PATHS.map(() => track)).map((tracks) => {
    const own = tracks.map(({ keys, isStep }, i) => {
      const type = PATHS[i].endsWith('quaternion') ? 'quaternion' : 'vector';
      keys.sort(([a], [b]) => a - b);
      const values = keys.flatMap(([, numbers]) => (type === 'vector' ? numbers : [...turn(...numbers)]));
      return {
        path: PATHS[i],
        type,
        times: keys.map(([time]) => time * 125),
        values,
        interpolation: isStep ? 'step' : 'linear',
      };
    });
    const theirs = own.map(({ path, type, times, values, interpolation }) => {
      const Track = type === 'vector' ? three.VectorKeyframeTrack : three.QuaternionKeyframeTrack;
      const mode = interpolation === 'step' ? three.InterpolateDiscrete : three.InterpolateLinear;
      return new Track(
        path.replace('/', '.'),
        times.map((ms) => ms / 1000),
        values,
        mode,
      );
    });
    return [new AnimationClip({ duration: 2000, loop: true, tracks: own }), new three.AnimationClip('', 2, theirs)];
  });

  test('any two clips give the same poses, looping at a speed and through a cross-fade', () => {
    // Sixty-fourths of a second are exact in both, so both take a step key in the same frame.
    const frames = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(pair, pair, fc.constantFrom(0.5, 1, 2), frames, (first, second, speed, frames) => {
        const [ours, theirs] = [makeActor().actor, makeActor().actor];
        const engine = new Engine();
        const component = new AnimationComponent(ours, { engine, clips: { first: first[0], second: second[0] } });
        const mixer = new three.AnimationMixer(theirs);
        component.play('first', { speed });
        const action = mixer.clipAction(first[1]).setEffectiveTimeScale(speed).play();
        frames.forEach((ticks, frame) => {
          if (frame === 4) {
            component.play('second', { fade: 1000 });
            mixer.clipAction(second[1]).play().crossFadeFrom(action, 1, false);
          }
          engine.update((ticks * 1000) / 64);
          mixer.update(ticks / 64);
          for (const name of ['Hips', 'Spine']) {
            const [got, wanted] = [ours, theirs].map((actor) => actor.getObjectByName(name));
            expectClose([...got.position, ...got.scale], [...wanted.position, ...wanted.scale], 1e-5);
            expectSameRotation(got.quaternion, wanted.quaternion, 1e-4);
          }
        });
      }),
      { seed: 9, numRuns: 100 },
    );
  });
});
