import fc from 'fast-check';
import { bake, Engine, Timeline } from 'tweenlane';
import { AnimationClip, ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { expectClose, ramp } from './stage';

const rise = ramp({ x: [0, 100] }, 1000, { events: [{ time: 500, name: 'half' }] });
const level = (x) => ramp({ x: [x, x] });

/** A paused timeline of one actor's clips, each `[clip, at, options]`. */
function track(...slots) {
  const [engine, actor] = [new Engine(), { x: -20, y: 10 }];
  const timeline = new Timeline({ engine, paused: true });
  for (const [clip, at, options] of slots) timeline.add(new ClipTween(actor, clip, options), at);
  /** `x` after seeking to each of these times. */
  const scrub = (...times) => times.map((ms) => (timeline.seek(ms), Math.round(actor.x * 1e9) / 1e9));
  return { engine, actor, timeline, scrub };
}

describe('a slot', () => {
  test('before it the actor is as it was found, and after it the last pose holds', () => {
    const { timeline, scrub } = track([rise, 100, { speed: 2 }]);
    timeline.call(() => {}, 2000);
    expect(scrub(1500, 350, 50, 100, 600, 0)).toEqual([100, 50, -20, 0, 100, -20]);
  });

  test.each([
    [{ duration: 2500, loop: true }, 2500, [20, 20, 50]],
    [{ duration: 3000, loop: true }, 3000, [20, 20, 100]],
    [{ duration: 2500, loop: 1 }, 2500, [20, 100, 100]],
    [{ duration: 2500 }, 2500, [100, 100, 100]],
    [{ duration: 400 }, 400, [40, 40, 40]],
    [{ duration: 2500, loop: true, loopMode: 'yoyo' }, 2500, [80, 20, 50]],
    [{ duration: 2500, loop: true, speed: 0.5 }, 2500, [60, 10, 25]],
    [{ loop: 2, speed: 1.25 }, 2400, [50, 75, 100]],
  ])('with %j it lasts %i ms, and is right at 1200, 2200 and its end', (options, length, expected) => {
    const { timeline, scrub } = track([rise, 0, options]);
    expect([timeline.duration, scrub(1200, 2200, length)]).toEqual([length, expected]);
  });

  test('loops that fill it fire their events and onLoop, and none past its end', () => {
    const log = [];
    const hooks = { onEvent: (_, tween) => log.push(tween.clipTime), onLoop: () => log.push('loop') };
    const { engine, timeline } = track([rise, 0, { duration: 2400, loop: true, ...hooks }]);
    timeline.call(() => {}, 4000).play();
    while (engine.activeCount) engine.update(100);
    expect(log).toEqual([500, 'loop', 500, 'loop']);
  });

  test('a reversed clip fills it backward', () => {
    const { timeline, scrub } = track([rise, 100]);
    timeline.children[0].reversed = true;
    expect(scrub(350, 1100, 0, 100)).toEqual([75, 0, -20, 100]);
  });

  test.each([
    [{ speed: -1 }, '"speed" is -1'],
    [{ duration: Infinity }, '"duration" is Infinity'],
    [{ blendIn: NaN }, '"blendIn" is NaN'],
    [{ onEnter: 'go' }, '"onEnter" is "go"; expected a function'],
    [{ rootMotion: 1 }, '"rootMotion" is 1'],
  ])('%j is refused, and nothing is left playing', (options, message) => {
    const engine = new Engine();
    expect(() => new ClipTween({ x: 0 }, rise, { engine, ...options })).toThrow(`new ClipTween(): ${message}`);
    expect(engine.activeCount).toBe(0);
  });
});

describe('blending', () => {
  test('clips that overlap blend over the overlap, in either direction', () => {
    const { scrub } = track([rise, 0], [level(200), 600]);
    expect(scrub(1200, 900, 700, 600, 1000)).toEqual([200, 0.25 * 90 + 150, 0.75 * 70 + 50, 60, 200]);
  });

  test('blendIn sets the length: from the held pose after a gap, or 0 for a cut', () => {
    expect(track([rise, 0], [level(200), 1500, { blendIn: 400 }]).scrub(1600, 1400)).toEqual([125, 100]);
    expect(track([rise, 0], [level(200), 600, { blendIn: 0 }]).scrub(599, 600)).toEqual([59.9, 200]);
  });

  test('the first clip blends from the pose that the actor has when the cutscene reaches it', () => {
    const { actor, scrub } = track([level(200), 100, { blendIn: 400 }]);
    scrub(50);
    actor.x = 40;
    expect(scrub(200, 500, 300, 0)).toEqual([80, 200, 120, 40]);
  });

  test('a clip inside a longer one blends out to it again', () => {
    const { scrub } = track([rise, 0], [level(200), 200, { duration: 600, blendIn: 200, blendOut: 200 }]);
    expect(scrub(300, 500, 700, 900)).toEqual([115, 200, 135, 90]);
  });

  test('a clip leaves what it has no track for to the clips under it', () => {
    const { actor, scrub } = track([rise, 0], [ramp({ y: [50, 50] }), 500]);
    scrub(750);
    expect(actor).toEqual({ x: 75, y: 30 });
  });

  test('clips added to or taken from a playing timeline show at once', () => {
    const { engine, actor, timeline } = track([rise, 0]);
    timeline.play();
    engine.update(400);
    const late = new ClipTween(actor, level(200), { blendIn: 400 });
    timeline.add(late, 300);
    engine.update(100);
    expect(actor.x).toBe(125);
    late.kill();
    engine.update(100);
    expect(actor.x).toBe(60);
  });

  test('a cutscene that starts takes the actor from one that is still playing', () => {
    const { engine, actor, timeline } = track([rise, 0]);
    timeline.play();
    engine.update(400);
    new ClipTween(actor, level(200), { engine, duration: 200, blendIn: 200 });
    expect([0, 100, 100, 100].map((ms) => (engine.update(ms), actor.x))).toEqual([40, 120, 200, 200]);
  });
});

describe('hooks', () => {
  function hooked() {
    const log = [];
    const hooks = (name) => ({
      onEnter: () => log.push(`enter ${name}`),
      onUpdate: ({ target }) => log.push(`${name} at ${Math.round(target.x)}`),
      onExit: () => log.push(`exit ${name}`),
    });
    const parts = track([rise, 100, hooks('a')], [level(200), 1100, hooks('b')]);
    parts.timeline.call(() => {}, 2500);
    return { ...parts, log };
  }

  test('playing enters, updates with the pose in place, and exits before the next clip enters', () => {
    const { engine, timeline, log } = hooked();
    timeline.play();
    for (const ms of [50, 250, 500, 500, 1200]) engine.update(ms);
    const fromA = ['enter a', 'a at 20', 'a at 70', 'a at 200', 'exit a'];
    expect(log).toEqual([...fromA, 'enter b', 'b at 200', 'b at 200', 'exit b']);
  });

  test('scrubbing backward enters each slot at its end and exits at its start', () => {
    const { scrub, log } = hooked();
    scrub(2400, 2000, 900, 300, 50);
    expect(log).toEqual(['enter b', 'b at 200', 'exit b', 'enter a', 'a at 80', 'a at 20', 'exit a']);
  });

  test('one update through whole slots fires their hooks in order, and one seek over them fires none', () => {
    const { engine, timeline, scrub, log } = hooked();
    scrub(2500);
    expect(log).toEqual([]);
    timeline.playReverse();
    engine.update(2500);
    expect(log.filter((line) => !line.includes(' at '))).toEqual(['enter b', 'exit b', 'enter a', 'exit a']);
  });

  test('a hook that seeks its own timeline leaves enter and exit in step', () => {
    const log = [];
    const onEnter = ({ parent }) => log.push('enter') && parent.seek(1500);
    const { engine, timeline } = track([rise, 100, { onEnter, onExit: () => log.push('exit') }], [rise, 1400]);
    timeline.play();
    engine.update(200);
    expect([log, timeline.position]).toEqual([['enter', 'exit'], 1500]);
  });

  test('after any controls, enter and exit have taken turns, and just the clips under the playhead are entered', () => {
    const slot = fc.record({ at: fc.nat(20), length: fc.integer({ min: 1, max: 15 }), loop: fc.boolean() });
    const step = fc.tuple(fc.constantFrom('seek', 'play', 'playReverse', 'restart'), fc.nat(40));
    fc.assert(
      fc.property(fc.array(slot, { minLength: 1, maxLength: 4 }), fc.array(step), (slots, steps) => {
        const inside = slots.map(() => false);
        const become = (i, state) => () => {
          expect(inside[i]).toBe(!state);
          inside[i] = state;
        };
        const { engine, timeline } = track(
          ...slots.map(({ at, length, loop }, i) => {
            const hooks = {
              onEnter: become(i, true),
              onExit: become(i, false),
              onUpdate: () => expect(inside[i]).toBe(true),
            };
            return [rise, at * 100, { duration: length * 100, loop, speed: 3, ...hooks }];
          }),
        );
        for (const [action, amount] of steps) {
          timeline[action](amount * 100 + 1);
          if (action !== 'seek') engine.update(amount * 25);
          const time = timeline.position / 100;
          slots.forEach(({ at, length }, i) => {
            if (time !== at && time !== at + length) expect(inside[i]).toBe(time > at && time < at + length);
          });
        }
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe('baking', () => {
  test('a clip by itself gives a column for every number, flag and colour', () => {
    const lamp = { level: 0, on: false, tint: 0, arm: { position: [0, 0] } };
    const times = [0, 1000];
    const clip = new AnimationClip({
      tracks: [
        { path: 'level', type: 'number', times, values: [0, 8], eases: ['quadIn', null] },
        { path: 'on', type: 'boolean', times, values: [1, 0] },
        { path: 'tint', type: 'color', times, values: [1, 0, 0, 0, 0, 1] },
        { path: 'arm/position', type: 'vector', times, values: [0, 0, 2, 4] },
      ],
    });
    const { columns } = bake(new ClipTween(lamp, clip, { paused: true }), { fps: 2, targets: { lamp } });
    expect(Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, [...column]]))).toMatchObject({
      'lamp.level': [0, 2, 8],
      'lamp.on': [1, 1, 0],
      'lamp.tint.r': [1, 0.5, 0],
      'lamp.arm.position.1': [0, 2, 4],
    });
    expect(lamp).toEqual({ level: 0, on: false, tint: 0, arm: { position: [0, 0] } });
  });

  test('any track of clips gives the frames that playing and seeking give, in any range', () => {
    const some = (max) =>
      fc.option(
        fc.nat(max).map((n) => n * 100),
        { nil: undefined, freq: 2 },
      );
    const options = fc.record({
      speed: fc.constantFrom(0.5, 1, 4),
      loop: fc.nat(2),
      loopMode: fc.constantFrom('restart', 'yoyo'),
      duration: some(15),
      blendIn: some(5),
      blendOut: some(5),
    });
    const slot = fc.tuple(
      fc.constantFrom(rise, level(200), ramp({ x: [9, 0], y: [0, 9] })),
      fc.nat(20).map((n) => n * 100),
      options,
    );
    fc.assert(
      fc.property(fc.array(slot, { minLength: 1, maxLength: 4 }), (slots) => {
        const [played, sought] = [track(...slots), track(...slots)];
        const bakeOf = (range) => bake(played.timeline, { fps: 4, targets: { actor: played.actor }, ...range });
        const { times, columns } = bakeOf();
        const frames = [...columns['actor.x']];
        expectClose(sought.scrub(...[...times].reverse()).reverse(), frames, 1e-8);
        played.timeline.play();
        expectClose(
          [...times].map((_, frame) => (played.engine.update(frame && 250), played.actor.x)),
          frames,
        );
        if (times.length > 3) expect([...bakeOf({ start: 500 }).columns['actor.x']]).toEqual(frames.slice(2));
      }),
      { seed: 5, numRuns: 150 },
    );
  });
});
