// Controls from setters, eases and other animations' listeners land in the middle of a frame, where the order
// between animations is not defined. What must hold all the same is checked here.
import { deepStrictEqual, ok } from 'node:assert';
import fc from 'fast-check';
import { Engine, Tween } from 'tweenlane';
import { test } from 'vitest';
import { Model, START_VALUES } from './model';
import { assertClose, chain, control, controlTween, frame, makeTween, search } from './scripts';

const chains = fc.array(chain, { minLength: 1, maxLength: 3 });
const frames = fc.array(frame, { minLength: 1, maxLength: 20, size: 'max' });
/** The nth write or event sets off the nth of these. */
const reactions = fc.array(fc.option(control, { freq: 2 }), { maxLength: 40, size: 'max' });

function play(descriptions, entries, answers, sharesTarget, check) {
  const engine = new Engine();
  const pending = [];
  const react = () => {
    const reaction = pending.shift();
    if (reaction) controlTween(actors[reaction[0] % actors.length].tween, reaction[1], reaction[2], 1);
  };
  const shared = { ...START_VALUES };
  const bystanders = [{ time: 0 }, { time: 0 }];
  const keepTime = (target) => Tween.get(target, { engine, ignoreTimeScale: true }).to({ time: 4096 }, 4096);
  keepTime(bystanders[0]);
  const actors = descriptions.map((description) => {
    const [values, log] = [sharesTarget ? shared : { ...START_VALUES }, []];
    const set = (_, key, value) => {
      ok(Number.isFinite(value), `${key} was set to ${value}`);
      ok(sharesTarget || !log.includes('kill'), 'a killed tween wrote');
      values[key] = value;
      react();
      return true;
    };
    const emit = (event) => {
      ok(!log.includes('kill'), `a killed tween fired ${event}`);
      log.push(event);
      react();
    };
    return { description, values, emit, target: new Proxy(values, { set }) };
  });
  for (const actor of actors) {
    actor.tween = makeTween(
      actor.description,
      actors[sharesTarget ? 0 : actors.indexOf(actor)].target,
      engine,
      1,
      actor.emit,
    );
    actor.tween.on('change', react);
  }
  keepTime(bystanders[1]);
  pending.push(...answers);

  let time = 0;
  for (const { delta, timeScale } of entries) {
    engine.timeScale = timeScale;
    engine.update(delta);
    time += delta;
    deepStrictEqual(bystanders, [{ time }, { time }]);
    deepStrictEqual(engine.activeCount, 2 + actors.filter(({ tween }) => tween.state === 'playing').length);
    for (const actor of actors) if (actor.tween.state !== 'killed') check?.(actor);
  }

  // Left alone, everything that has an end reaches it, and then nothing writes.
  pending.length = 0;
  engine.timeScale = 1;
  for (const { tween } of actors) if (tween.totalDuration === Infinity || !tween.timeScale) tween.pause();
  engine.update(5000);
  deepStrictEqual(engine.activeCount, 0);
  for (const { values } of actors) Object.freeze(values);
  engine.update(1);
}

/** Its values are those of its position. On a pass's edge, they may be those of either side. */
function showsItsPosition({ description, values, tween }) {
  const model = new Model(description);
  const [pass, elapsed] = model.locate(tween.position);
  const sides = [model.valuesAt(pass, elapsed)];
  if (!elapsed) sides.push(pass ? model.valuesAt(pass - 1, model.period) : model.valuesAt(0, -Infinity));
  const matches = (side) => Object.keys(side).every((key) => Math.abs(side[key] - values[key]) < 1e-6);
  assertClose(values, sides.find(matches) ?? sides[0]);
}

test(
  'whatever setters and listeners do, each tween shows its position and no other is disturbed',
  { timeout: 0 },
  () => {
    const property = fc.property(chains, frames, reactions, (...given) => play(...given, false, showsItsPosition));
    fc.assert(property, search);
  },
);

test('the engine stays sound when those tweens also take properties from each other', { timeout: 0 }, () => {
  fc.assert(
    fc.property(chains, frames, reactions, (...given) => play(...given, true)),
    search,
  );
});
