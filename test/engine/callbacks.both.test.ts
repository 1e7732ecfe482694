import { Engine, Tween } from 'tweenlane';
import { describe, expect, test, vi } from 'vitest';
import { logTo, ramp, stage } from './stage';

const fail = (error) => () => {
  throw error;
};

/** Ways to run `act` in the middle of a frame that goes from 16 ms to 32 ms. */
const places = {
  onChange: (engine, act) => Tween.get({ x: 0 }, { engine, onChange: act }).to({ x: 1 }, 128),
  onComplete: (engine, act) => Tween.get({ x: 0 }, { engine, onComplete: act }).to({ x: 1 }, 20),
  onLoop: (engine, act) => Tween.get({ x: 0 }, { engine, loop: true, onLoop: act }).to({ x: 1 }, 20),
  call: (engine, act) => Tween.get({}, { engine }).wait(20).call(act).wait(100),
  setter: (engine, act) =>
    Tween.get(Object.defineProperty({}, 'x', { get: () => 0, set: act }), { engine }).to({ x: 1 }, 128),
  'last write': (engine, act) =>
    Tween.get(Object.defineProperty({}, 'x', { get: () => 0, set: act }), { engine }).to({ x: 1 }, 20),
  ease: (engine, act) => Tween.get({ x: 0 }, { engine }).to({ x: 1 }, 128, (t) => (act(), t)),
  'Tween.value': (engine, act) => Tween.value(0, 1, 128, act, { engine }),
};

describe.each(Object.keys(places))('from inside %s', (place) => {
  /** Plays the actor between two pairs of bystanders, and lets it act once, in the second frame. */
  function play(act, onError) {
    const engine = new Engine({ onError });
    let armed = false;
    const others = [ramp({ engine }), ramp({ engine })];
    const actor = places[place](engine, () => {
      if (!armed) return;
      armed = false;
      act({ engine, actor, others });
    });
    others.push(ramp({ engine }), ramp({ engine }));
    engine.update(16);
    armed = true;
    engine.update(16);
    expect(armed).toBe(false);
    return { engine, actor, others, values: () => others.map(({ target }) => target.x) };
  }

  test.each(['kill', 'pause', 'complete', 'restart', 'playReverse'])(
    'its own %s() leaves the others alone',
    (control) => {
      const { engine, values } = play(({ actor }) => actor[control]());
      expect(values()).toEqual([32, 32, 32, 32]);
      engine.update(16);
      expect(values()).toEqual([48, 48, 48, 48]);
    },
  );

  test('killed animations write nothing more and fire only kill', () => {
    let atKill;
    const { engine, others, values } = play(({ others: [first, , third] }) => {
      atKill = [first, third].map(({ tween, target }) => tween.kill() && target.x);
    });
    engine.update(16);
    expect(values()).toEqual([atKill[0], 48, atKill[1], 48]);
    expect(others[2].log).toEqual(['start', 'kill']);
  });

  test('completed animations stay at their end', () => {
    const { others, values } = play(({ others }) => [0, 2].forEach((i) => others[i].tween.complete()));
    expect(values()).toEqual([128, 32, 128, 32]);
    expect(others[2].log).toEqual(['start', 'complete']);
  });

  test('paused animations show the value of their position', () => {
    const { engine, others, values } = play(({ others }) => [0, 2].forEach((i) => others[i].tween.pause()));
    engine.update(16);
    expect(values()).toEqual([others[0].tween.position, 48, others[2].tween.position, 48]);
  });

  test('animations made after killAll() start with the next update', () => {
    let made;
    const { engine, others } = play(({ engine }) => {
      engine.killAll();
      made = ramp({ engine });
    });
    expect([made.target.x, made.log, engine.activeCount]).toEqual([0, [], 1]);
    engine.update(16);
    expect([made.target.x, ...others.map(({ tween }) => tween.state)]).toEqual([16, ...Array(4).fill('killed')]);
  });

  test('an error is reported once, all others get the frame, and only a failed write kills', () => {
    const [error, onError] = [new Error('destroyed'), vi.fn()];
    const { engine, actor, values } = play(fail(error), onError);
    expect(values()).toEqual([32, 32, 32, 32]);
    engine.update(16);
    expect(onError.mock.calls.map(([reported]) => reported)).toEqual([error]);
    if (place !== 'Tween.value')
      expect(actor.state === 'killed').toBe(['setter', 'last write', 'ease'].includes(place));
  });

  test('engine.update is refused with a clear error', () => {
    const { values } = play(({ engine }) => expect(() => engine.update(1)).toThrow(/update.*inside/));
    expect(values()).toEqual([32, 32, 32, 32]);
  });
});

describe('events', () => {
  test.each([false, true])('restart() inside onComplete plays from 0 (autoKill: %s)', (autoKill) => {
    const { engine, target, tween } = ramp({ autoKill, onComplete: () => tween.restart() });
    engine.update(200);
    expect([tween.state, tween.position]).toEqual(['playing', 0]);
    engine.update(16);
    expect(target.x).toBe(16);
  });

  test('every listener sees the values of this frame, on every target', () => {
    const engine = new Engine();
    const seen = [];
    const look = () => seen.push([target.x, later.target.x]);
    const { target, tween } = stage({ engine, onStart: look, onChange: look });
    tween.to({ x: 8 }, 8).call(look).to({ x: 128 }, 120);
    const later = ramp({ engine });
    engine.update(38);
    expect(seen).toEqual(Array(3).fill([38, 38]));
  });

  test('calls fire once each in order of arrival, across animations and in both directions', () => {
    const { engine, log, tween, note } = stage({ onStart: undefined, onComplete: undefined });
    tween.wait(10).call(note(10)).wait(20).call(note(30)).wait(10);
    const fast = Tween.get({}, { engine, timeScale: 2 }).wait(40).call(note(20)).wait(40);
    engine.update(100);
    tween.playReverse();
    fast.playReverse();
    engine.update(100);
    expect(log).toEqual([10, 20, 30, 30, 20, 10]);
  });

  test.each([[[250]], [[100, 100, 50]], [[99, 2, 98, 2, 49]]])('a call at a turning point fires once: %j', (deltas) => {
    const { engine, log, tween, note } = stage({ loop: 1, loopMode: 'yoyo', onLoop: undefined });
    tween.to({ x: 1 }, 100).call(note('turn'));
    for (const delta of deltas) engine.update(delta);
    expect(log).toEqual(['start', 'turn', 'complete']);
  });

  test('an ending animation fires change and then complete', () => {
    const { engine, log, tween, note } = ramp();
    tween.on('change', note('change'));
    for (const delta of [64, 64, 64]) engine.update(delta);
    expect(log).toEqual(['start', 'change', 'change', 'complete']);
  });

  test('listeners fire in the order added, with the animation, until taken off', () => {
    const { engine, log, tween, note } = ramp();
    const dropped = note('dropped');
    const once = (given) => log.push(given === tween) && tween.off('complete', once);
    tween.on('complete', once).on('complete', dropped).on('complete', note('last')).off('complete', dropped);
    engine.update(128);
    tween.restart().complete();
    expect(log).toEqual(['start', 'complete', true, 'last', 'start', 'complete', 'last']);
  });

  test('a kill from a call cancels the later events of that frame', () => {
    const { engine, log, tween, note } = stage();
    tween
      .wait(5)
      .call(() => tween.kill())
      .wait(5)
      .call(note('later'));
    engine.update(16);
    expect(log).toEqual(['start', 'kill']);
  });

  test('a pause from a call postpones completion', () => {
    const { engine, log, tween } = stage();
    tween
      .wait(5)
      .call(() => tween.pause())
      .wait(5);
    engine.update(16);
    expect([tween.state, log.splice(0)]).toEqual(['paused', ['start', 'pause']]);
    tween.play();
    engine.update(16);
    expect(log).toEqual(['complete']);
  });
});

describe('errors without onError', () => {
  test('update throws the error once the frame is whole, and works again', () => {
    const error = new Error('listener');
    const { engine } = ramp({ onStart: fail(error) });
    const other = ramp({ engine });
    expect(() => engine.update(16)).toThrow(error);
    expect([other.target.x, other.log]).toEqual([16, ['start']]);
    engine.update(16);
    expect(other.target.x).toBe(32);
  });

  test('several become one AggregateError', () => {
    const engine = new Engine();
    const errors = [new Error('a'), new Error('b')];
    for (const error of errors) ramp({ engine, onStart: fail(error) });
    expect(() => engine.update(16)).toThrow(expect.objectContaining({ name: 'AggregateError', errors }));
  });

  test('an onError that throws does not stop the frame', () => {
    const engine = new Engine({ onError: fail(new Error('handler')) });
    const log = [];
    ramp({ engine, onStart: fail(new Error('listener')) });
    ramp({ engine, ...logTo(log) });
    expect(() => engine.update(128)).toThrow('handler');
    expect(log).toEqual(['start', 'complete']);
  });
});
