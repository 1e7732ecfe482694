// Lanes go round by themselves only while nobody listens for `loop`, and the model's tweens always do.
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { Ease, Engine, Tween } from 'tweenlane';
import { expect, test } from 'vitest';
import { assertClose, control, controlTween, frame, search, tickLength } from './scripts';

const pick = fc.constantFrom;
const GOALS = [{ a: 5 }, { a: 5, b: -3 }, { a: 1, b: 2, c: 3, d: 4, e: 5 }, { a: 2, inner: { x: 7 } }];
const looper = fc.record({
  goal: pick(...GOALS),
  ms: pick(1, 2, 3, 8),
  ease: pick(Ease.linear, Ease.cubicOut, Ease.steps(1), (t) => t * t),
  options: fc.record({ loop: pick(true, true, 1, 4), loopMode: pick('restart', 'yoyo'), timeScale: pick(1, 2, 3) }),
});
const listen = fc.tuple(fc.nat(2), pick('listen'));
const script = fc.array(fc.oneof(frame, frame, frame, frame, control, listen), { maxLength: 40, size: 'max' });

function troupe(loopers, tick, age, onLoop) {
  const [engine, log] = [new Engine(), []];
  engine.update(age);
  const tweens = loopers.map(({ goal, ms, ease, options }, i) => {
    const target = { a: 0.1, b: 0, c: 0, d: 0, e: 0, inner: { x: 1 } };
    const onComplete = () => log.push(`complete ${i}`);
    return Tween.get(target, { ...options, engine, onLoop, onComplete }).to(goal, ms * tick, ease);
  });
  function act(entry) {
    if (!Array.isArray(entry)) return engine.update(entry.delta * tick);
    const who = entry[0] % tweens.length;
    if (entry[1] === 'listen') tweens[who].on('loop', () => log.push(`loop ${who}`));
    else controlTween(tweens[who], entry[1], entry[2], tick);
  }
  return { tweens, log, act };
}

test('a loop that nobody listens to shows what one with a listener does', { timeout: 0 }, () => {
  const loopers = fc.array(looper, { minLength: 1, maxLength: 3 });
  const read = ({ target, position }) => ({ ...target, inner: target.inner.x, position });
  const property = fc.property(loopers, script, tickLength, pick(0, 65_530), (loopers, entries, tick, age) => {
    const [unheard, heard] = [undefined, () => {}].map((onLoop) => troupe(loopers, tick, age, onLoop));
    for (const entry of entries) {
      unheard.act(entry);
      heard.act(entry);
      deepStrictEqual(unheard.log.splice(0).sort(), heard.log.splice(0).sort());
      unheard.tweens.forEach((tween, i) => {
        deepStrictEqual(tween.state, heard.tweens[i].state);
        assertClose(read(tween), read(heard.tweens[i]));
      });
    }
  });
  fc.assert(property, search);
});

test('an endless yoyo turns on exactly its end values, pass after pass', () => {
  const [engine, target] = [new Engine(), { x: 1, y: 1e17 }];
  Tween.get(target, { engine, loop: true, loopMode: 'yoyo' }).to({ x: 0.1, y: 1 }, 0.3);
  for (let pass = 0; pass < 100; pass++) {
    for (let i = 0; i < 3; i++) engine.update(0.1);
    expect(target).toEqual(pass % 2 ? { x: 1, y: 1e17 } : { x: 0.1, y: 1 });
  }
});

test.each([
  ['restart', 30],
  ['yoyo', 70],
])('a step takes over from a %s loop where that is at the moment, at any frame size', (loopMode, found) => {
  for (const delta of [1, 7, 40, 140]) {
    const [engine, target] = [new Engine(), { x: 0, y: 0 }];
    Tween.get(target, { engine, loop: true, loopMode }).to({ x: 100, y: 100 }, 100);
    Tween.get(target, { engine }).wait(530).by({ x: 1000 }, 1000);
    for (let time = 0; time < 840; time += delta) engine.update(delta);
    expect(target.x).toBeCloseTo(found + 310, 7);
    expect(target.y).toBeCloseTo(40, 7);
  }
});
