import { coreMemoryBytes, Engine, Tween } from 'tweenlane';
import { describe, expect, test, vi } from 'vitest';
import { ramp, stage } from './stage';

class Field {
  x = 0;
}

class Accessor {
  #x = 0;
  get x() {
    return this.#x;
  }
  set x(value) {
    this.#x = value;
  }
}

describe('targets', () => {
  test.each([
    ['a class instance', new Field(), 'x'],
    ['an accessor on the prototype', new Accessor(), 'x'],
    ['an object with no prototype', Object.assign(Object.create(null), { x: 0 }), 'x'],
    ['a sealed object', Object.seal({ x: 0 }), 'x'],
    ['a function', Object.assign(() => {}, { x: 0 }), 'x'],
    ['an odd key', { 'a.b c': 0 }, 'a.b c'],
    ['an array', [9, 0], 1],
    ['a Float32Array', new Float32Array(3), 2],
    ['a Uint8Array', new Uint8Array(3), 0],
    ['a Proxy', new Proxy({ x: 0 }, {}), 'x'],
    ['a Proxy of an array', new Proxy([0], {}), 0],
  ])('%s moves, and gains no property', (_, target, key) => {
    const engine = new Engine();
    const keys = Reflect.ownKeys(target);
    Tween.get(target, { engine }).to({ [key]: 128 }, 128);
    for (const value of [32, 64, 96, 128]) {
      engine.update(32);
      expect(target[key]).toBe(value);
    }
    expect(Reflect.ownKeys(target)).toEqual(keys);
  });

  test('a frozen object works through its setters and its children', () => {
    const engine = new Engine();
    const [accessor, parent] = [Object.freeze(new Accessor()), Object.freeze({ at: { x: 0 } })];
    Tween.get(accessor, { engine }).to({ x: 2 }, 2);
    Tween.get(parent, { engine }).to({ at: { x: 2 } }, 2);
    engine.update(1);
    expect([accessor.x, parent.at.x]).toEqual([1, 1]);
  });

  test('a frozen field kills its tween with one error', () => {
    const onError = vi.fn();
    const { engine, target, tween } = ramp({ engine: new Engine({ onError }) });
    Object.freeze(target);
    engine.update(16);
    engine.update(16);
    expect([tween.state, onError.mock.calls.length]).toEqual(['killed', 1]);
  });

  test('a setter behind a getter that returns a copy gets the vector of every frame', () => {
    const engine = new Engine();
    const given = [{ x: 0, y: 0, z: 7 }];
    const node = {
      get translate() {
        return { ...given.at(-1) };
      },
      set translate(value) {
        given.push({ ...value });
      },
    };
    Tween.get(node, { engine }).to({ translate: { x: 4, y: 8 } }, 4);
    for (let frame = 0; frame < 4; frame++) engine.update(1);
    expect(given).toEqual([0, 1, 2, 3, 4].map((x) => ({ x, y: 2 * x, z: 7 })));
  });

  test('10,000 tweens share a typed array, and take over only their own index', () => {
    const engine = new Engine();
    const values = new Float64Array(10_000);
    values.forEach((_, i) => Tween.get(values, { engine }).to({ [i]: 4 * i }, 64));
    engine.update(16);
    for (let i = 0; i < values.length; i += 2) Tween.get(values, { engine }).to({ [i]: 0 }, 8);
    engine.update(8);
    engine.update(8);
    expect(values).toEqual(values.map((_, i) => (i % 2) * 2 * i));
    Tween.removeTweens(values);
    expect(engine.activeCount).toBe(0);
  });

  test('1,000 key sets of 1 to 40 keys all move', () => {
    const engine = new Engine();
    const fill = (set, scale) =>
      Object.fromEntries(Array.from({ length: 1 + (set % 40) }, (_, i) => [`k${set}_${i}`, (i + 1) * scale]));
    const targets = Array.from({ length: 1000 }, (_, set) => fill(set, 0));
    targets.forEach((target, set) => Tween.get(target, { engine }).to(fill(set, 4), 4));
    for (const scale of [1, 2, 3, 4]) {
      engine.update(1);
      expect(targets).toEqual(targets.map((_, set) => fill(set, scale)));
    }
  });

  test('the frame is right when a setter makes the memory grow', () => {
    const [engine, other] = [new Engine(), new Engine()];
    let armed = false;
    const grow = () => {
      for (const before = coreMemoryBytes(); armed && coreMemoryBytes() === before; other.update(1)) {
        for (let i = 0; i < 2000; i++) Tween.get({ x: 0 }, { engine: other }).to({ x: 1 }, 1e6);
      }
      armed = false;
    };
    const growers = [0, 1].map(() => Object.defineProperty({ y: 0 }, 'x', { get: () => 0, set: grow }));
    for (const grower of growers) Tween.get(grower, { engine }).to({ x: 1, y: 128 }, 128);
    const after = ramp({ engine });
    engine.update(16);
    armed = true;
    for (const value of [32, 48]) {
      engine.update(16);
      expect([armed, growers[0].y, growers[1].y, after.target.x]).toEqual([false, value, value, value]);
    }
    other.killAll();
  });
});

describe('bad input', () => {
  test.each([
    ['a NaN end', ({ tween }) => tween.to({ x: NaN }, 1), /to\(\).*"x".*NaN/],
    ['an infinite offset', ({ tween }) => tween.by({ x: Infinity }, 1), /by\(\).*"x".*Infinity/],
    ['a NaN to set', ({ tween }) => tween.set({ x: NaN }), /"x".*NaN/],
    ['a string', ({ tween }) => tween.to({ x: 'far' }, 1), /"x".*far/],
    ['null as a value', ({ tween }) => tween.from({ x: null }, 1), /"x".*null/],
    ['null as props', ({ tween }) => tween.to(null, 1), /to\(\).*null/],
    ['a negative duration', ({ tween }) => tween.to({ x: 1 }, -5), /duration.*-5/],
    ['a NaN wait', ({ tween }) => tween.wait(NaN), /wait\(\).*NaN/],
    ['a number as an ease', ({ tween }) => tween.to({ x: 1 }, 1, 7), /ease.*7/],
    ['a call of no function', ({ tween }) => tween.call(7), /call\(\).*7/],
    ['an unknown label', ({ tween }) => tween.seek('nowhere'), /nowhere/],
    ['a NaN position', ({ tween }) => tween.seek(NaN), /seek\(\).*NaN/],
    ['an unknown event', ({ tween }) => tween.on('done', () => {}), /done/],
    ['a NaN time scale', ({ tween }) => (tween.timeScale = NaN), /timeScale.*NaN/],
    ['a null target', ({ engine }) => Tween.get(null, { engine }), /target.*null/],
    ['a negative loop', ({ engine }) => Tween.get({}, { engine, loop: -2 }), /loop.*-2/],
    ['an unknown loop mode', ({ engine }) => Tween.get({}, { engine, loopMode: 'bounce' }), /loopMode.*bounce/],
    ['a listener that is none', ({ engine }) => Tween.get({}, { engine, onComplete: 7 }), /7/],
    ['a NaN in Tween.value', ({ engine }) => Tween.value(0, NaN, 1, () => {}, { engine }), /NaN/],
    ['a negative duration in Tween.value', ({ engine }) => Tween.value(0, 1, -1, () => {}, { engine }), /-1/],
    ['a NaN delta', ({ engine }) => engine.update(NaN), /update\(\).*NaN/],
    ['a negative delta', ({ engine }) => engine.update(-1), /update\(\).*-1/],
    ['a NaN engine time scale', ({ engine }) => (engine.timeScale = NaN), /timeScale.*NaN/],
    ['a NaN maxDelta', ({ engine }) => (engine.maxDelta = NaN), /maxDelta.*NaN/],
  ])('%s is refused at the call, by name, and changes nothing', (_, act, message) => {
    const made = ramp();
    expect(() => act(made)).toThrow(message);
    expect(made.engine.activeCount).toBe(1);
    made.engine.update(16);
    expect([made.target, made.tween.duration]).toEqual([{ x: 16, y: 0 }, 128]);
  });

  test.each([
    ['a missing property', {}, { x: 1 }, /no property "x"/],
    ['a NaN start', { x: NaN }, { x: 1 }, /"x".*NaN/],
    ['a string start', { x: '3' }, { x: 1 }, /"x".*3/],
    ['a missing parent', {}, { at: { x: 1 } }, /no property "at"/],
    ['an index past the end', new Float32Array(2), { 2: 1 }, /no property "2"/],
  ])('%s is an error that names the key, and the target is untouched', (_, target, props, message) => {
    const engine = new Engine();
    const before = structuredClone(target);
    expect(() => {
      Tween.get(target, { engine }).to(props, 100);
      engine.update(16);
    }).toThrow(message);
    expect(target).toEqual(before);
  });

  test.each([0, 0.2, 0.99])('an ease that returns NaN after %d never gets it to the target', (after) => {
    const onError = vi.fn();
    const { engine, target, tween } = stage({ engine: new Engine({ onError }) });
    tween.to({ x: 1 }, 64, (t) => (t > after ? NaN : t));
    for (let frame = 0; frame < 9; frame++) {
      engine.update(8);
      expect(target.x).not.toBeNaN();
    }
    expect([tween.state, onError.mock.calls.length]).toEqual(['killed', 1]);
  });

  test.each(['to', 'by', 'from', 'set'])('keys from JSON never reach a prototype through %s', (step) => {
    for (const json of [
      '{"__proto__":{"level":5}}',
      '{"constructor":{"prototype":{"level":5}}}',
      '{"at":{"__proto__":{"level":5}}}',
    ]) {
      class Lamp {}
      Lamp.prototype.level = 1;
      const lamp = Object.assign(new Lamp(), { at: new Lamp() });
      const engine = new Engine();
      try {
        Tween.get(lamp, { engine })[step](JSON.parse(json), 10);
        engine.update(5);
      } catch (error) {
        expect(error.message).toMatch(/__proto__|constructor/);
      }
      expect([Lamp.prototype.level, Object.getPrototypeOf(lamp) === Lamp.prototype]).toEqual([1, true]);
    }
  });
});

test('a style on an element without CSSPlugin names the cure', () => {
  const tween = Tween.get({ nodeType: 1, style: {} }, { paused: true });
  expect(() => tween.to({ opacity: 0 }, 100)).toThrow('no property "opacity"; styles need CSSPlugin');
});
