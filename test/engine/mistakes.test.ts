import { doMove, Engine, inertia, spring, Timeline, Tween, TweenGroup } from 'tweenlane';
import { describe, expect, test } from 'vitest';
import { scene } from '../interruptions/scene';

describe('a change listener that seeks without end', () => {
  function tangle(engine) {
    const tween = Tween.get({ x: 0 }, { engine }).to({ x: 100 }, 100);
    tween.on('change', () => tween.seek(tween.position === 10 ? 20 : 10));
    return tween;
  }

  function fail(engine) {
    Tween.get({}, { engine }).call(() => {
      throw new Error('later');
    });
  }

  test('throws an error that names the loop, and later errors still surface', () => {
    const engine = new Engine();
    const tween = tangle(engine);
    expect(() => engine.update(5)).toThrow(/change|seek/);
    tween.kill();
    fail(engine);
    expect(() => engine.update(5)).toThrow('later');
  });

  test('throws from the control that set it off, and other engines are unharmed', () => {
    const tween = tangle(new Engine());
    expect(() => tween.seek(5)).toThrow(/change|seek/);
    tween.kill();
    const other = new Engine();
    fail(other);
    expect(() => other.update(5)).toThrow('later');
  });

  test('goes to onError, and the frame goes on', () => {
    const errors = [];
    const engine = new Engine({ onError: (error) => errors.push(error.message) });
    const tween = tangle(engine);
    const bystander = Tween.get({ x: 0 }, { engine }).to({ x: 100 }, 100);
    engine.update(5);
    tween.kill();
    fail(engine);
    engine.update(5);
    expect([errors[0], errors.at(-1), bystander.target.x]).toEqual([expect.stringMatching(/change|seek/), 'later', 10]);
  });

  test('is fine when it seeks only until it is content', () => {
    const { target, tween, run } = scene();
    tween({ onChange: (animation) => animation.position > 50 && animation.seek(50) }).to({ x: 100 }, 100);
    run(70);
    expect(target.x).toBe(50);
  });
});

describe.each([
  ['a timeline', (children, options?) => children.reduce((all, child) => all.add(child, 0), new Timeline(options))],
  ['a stagger', (children, options?) => TweenGroup.stagger(children, (child) => child, { each: 0, ...options })],
  [
    'a timeline of timelines',
    (children) => children.reduce((all, child) => all.add(new Timeline().add(child), 0), new Timeline()),
  ],
])('%s that names no engine', (_, gather) => {
  test("takes its children's", () => {
    const { engine, target, tween, run } = scene();
    const before = Engine.default.activeCount;
    gather([tween().to({ x: 100 }, 100), Tween.get(target).to({ y: 10 }, 100)]);
    expect([engine.activeCount, Engine.default.activeCount]).toEqual([1, before]);
    expect(run(50)).toEqual({ x: 50, y: 5 });
  });

  test('refuses children of two engines', () => {
    const children = [scene(), scene()].map(({ tween }) => tween().to({ x: 100 }, 100));
    expect(() => gather(children)).toThrow(/engine/i);
    Tween.removeAllTweens();
  });
});

test('a timeline that names an engine keeps it', () => {
  const [own, other] = [scene(), scene()];
  new Timeline({ engine: own.engine }).add(other.tween().to({ x: 100 }, 100));
  own.run(50);
  expect([other.target.x, other.engine.activeCount]).toEqual([50, 0]);
});

describe("other libraries' names", () => {
  function expectHint(act, theirs, ours) {
    expect(act).toThrow(theirs);
    expect(act).toThrow(new RegExp(`\\b${ours}\\b`));
  }

  const makers = {
    'Tween.get': (options) => Tween.get({ x: 0 }, options),
    Timeline: (options) => new Timeline(options),
    spring: (options) => spring({ x: 0 }, { x: 1 }, options),
    doMove: (options) => doMove({ x: 0, y: 0 }, { x: 1 }, 100, options),
  };

  describe.each(Object.keys(makers))('among the options of %s', (maker) => {
    test.each([
      ['repeat', 'loop', 2],
      ['yoyo', 'loopMode', true],
      ['onUpdate', 'onChange', () => {}],
    ])('%s is an error that names %s, and nothing plays', (theirs, ours, value) => {
      const engine = new Engine();
      expectHint(() => makers[maker]({ engine, [theirs]: value }), theirs, ours);
      expect(engine.activeCount).toBe(0);
    });
  });

  test.each([
    ['duration', 'argument', { x: 1, duration: 100 }],
    ['+=5', 'by', { x: '+=5' }],
    ['-=5', 'by', { x: '-=5' }],
    ['autoAlpha', 'opacity', { autoAlpha: 0 }],
    ['translateX', 'x', { translateX: 5 }],
  ])('%s among the props is an error with the word "%s", and leaves the tween as it was', (theirs, ours, props) => {
    const tween = scene(Infinity, { x: 0, opacity: 1 }).tween();
    expectHint(() => tween.to(props, 100), theirs, ours);
    expect(tween.duration).toBe(0);
  });

  test('duration among the props is named when the argument is missing too', () => {
    expectHint(() => scene().tween().to({ x: 1, duration: 100 }), 'duration', 'argument');
  });

  test("a target's own properties of those names are ordinary", () => {
    const { tween, run } = scene(Infinity, { duration: 0, repeat: 0, autoAlpha: 0, translateX: 0, text: '' });
    tween().set({ text: '+=5' }).to({ duration: 2, repeat: 4, autoAlpha: 6, translateX: 8 }, 100);
    expect(run(50)).toEqual({ duration: 1, repeat: 2, autoAlpha: 3, translateX: 4, text: '+=5' });
  });
});

test("'-=200' after an empty stagger starts at 0", () => {
  const { engine, tween, run } = scene();
  const timeline = new Timeline({ engine })
    .add(TweenGroup.stagger([], (card) => Tween.get(card).to({ x: 1 }, 300), { each: 50 }))
    .add(tween().to({ x: 100 }, 100), '-=200');
  expect([timeline.duration, run(25).x]).toEqual([100, 25]);
});

describe('a glide that is at rest almost at once', () => {
  // At 5,000 units a second, it has 10 units to go to its bound.
  const glide = ({ engine, target }, options = {}) =>
    inertia(target, { x: { velocity: 5000, max: 10 } }, { engine, ...options });

  test('ends then, on exactly its goal', () => {
    const stage = scene(1000 / 60);
    glide(stage, stage.logged());
    expect([stage.run(200).x, stage.log, stage.engine.activeCount]).toEqual([10, ['start', 'complete'], 0]);
  });

  test('goes on for as long as another of its properties moves', () => {
    const { engine, target, run } = scene(1000 / 60);
    const animation = inertia(target, { x: { velocity: 5000, max: 10 }, y: 1000 }, { engine });
    expect(run(325).y).toBeCloseTo(325 * (1 - Math.exp(-1)), 0);
    expect(animation.state).toBe('playing');
  });

  test('keeps its length in a timeline or a loop', () => {
    const [nested, looped] = [scene(), scene()];
    const timeline = new Timeline({ engine: nested.engine }).add(glide(nested));
    const loop = glide(looped, { loop: 1 });
    for (const { run } of [nested, looped]) run(200);
    for (const { duration } of [timeline, loop]) expect(duration / 325).toBeCloseTo(6.9, 1);
  });
});
