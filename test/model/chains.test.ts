import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { Engine, Tween } from 'tweenlane';
import { test } from 'vitest';
import { Model, START_VALUES } from './model';
import { assertClose, chain, control, controlTween, frame, makeTween, search, tickLength } from './scripts';

const chains = fc.array(chain, { minLength: 1, maxLength: 3 });
const script = fc.array(fc.oneof(frame, frame, control), { maxLength: 30, size: 'max' });
/** The second is just short of where the engine winds its clock back. */
const age = fc.constantFrom(0, 65_530);

/** A tween and its model. Each has its own log, and answers its nth event with the nth of `reactions`. */
function pair(description, engine, tick, reactions = []) {
  const [target, log, modelLog] = [{ ...START_VALUES }, [], []];
  const listener = (events, act) => (event) => {
    const reaction = reactions[events.push(event) - 1];
    if (reaction) act(reaction[1], reaction[2]);
  };
  const act = (name, value) => controlTween(tween, name, value, tick);
  const actOnModel = (name, value) => model.control(name, value);
  const tween = makeTween(description, target, engine, tick, listener(log, act));
  const model = new Model(description, listener(modelLog, actOnModel));
  function compare() {
    deepStrictEqual([log, tween.state, tween.reversed], [modelLog, model.state, model.reversed]);
    assertClose({ position: tween.position / tick, ...target }, { position: model.position, ...model.values });
  }
  return { model, act, actOnModel, compare };
}

/** Plays the script, comparing after each entry. `deliver` decides from where a control is called. */
function play(engine, pairs, entries, tick, deliver = (act) => act()) {
  for (const entry of entries) {
    if (Array.isArray(entry)) {
      const [who, name, value] = entry;
      const { act, actOnModel } = pairs[who % pairs.length];
      deliver(() => act(name, value));
      actOnModel(name, value);
    } else {
      engine.timeScale = entry.timeScale;
      engine.update(entry.delta * tick);
      for (const { model } of pairs) {
        model.advance(entry.delta * (model.ignoreTimeScale ? 1 : entry.timeScale));
        model.fire();
      }
    }
    for (const { compare } of pairs) compare();
    deepStrictEqual(engine.activeCount, pairs.filter(({ model }) => model.state === 'playing').length);
  }
  engine.killAll();
}

function agedEngine(ms) {
  const engine = new Engine();
  engine.update(ms);
  return engine;
}

test('random chains under random controls and frame sizes match the model', { timeout: 0 }, () => {
  const property = fc.property(chains, script, tickLength, age, (descriptions, entries, tick, ms) => {
    const engine = agedEngine(ms);
    play(
      engine,
      descriptions.map((each) => pair(each, engine, tick)),
      entries,
      tick,
    );
  });
  fc.assert(property, search);
});

test('so do tweens that control themselves from their calls and listeners', { timeout: 0 }, () => {
  const reactions = fc.array(fc.option(control, { freq: 2 }), { maxLength: 12 });
  const property = fc.property(chains, script, tickLength, reactions, (descriptions, entries, tick, answers) => {
    const engine = new Engine();
    play(
      engine,
      descriptions.map((each) => pair(each, engine, tick, answers)),
      entries,
      tick,
    );
  });
  fc.assert(property, search);
});

test("so do tweens that are controlled from a setter in another engine's frame", { timeout: 0 }, () => {
  const property = fc.property(chains, script, tickLength, (descriptions, entries, tick) => {
    const [engine, outer] = [new Engine(), new Engine()];
    let pending;
    Tween.value(0, 1, 1e6, () => pending(), { engine: outer });
    const pairs = descriptions.map((each) => pair(each, engine, tick));
    play(engine, pairs, entries, tick, (act) => {
      pending = act;
      outer.update(1);
    });
    outer.killAll();
  });
  fc.assert(property, search);
});
