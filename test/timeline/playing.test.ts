import { describe, expect, test } from 'vitest';
import { Engine, Timeline, Tween, TweenGroup } from 'tweenlane';

function stage() {
  const engine = new Engine();
  const log = [];
  const logging = (name) =>
    Object.fromEntries(
      ['Start', 'Loop', 'Complete', 'Kill'].map((event) => [`on${event}`, () => log.push(`${name} ${event}`)]),
    );
  const tween = (target, options) => Tween.get(target, { engine, ...options });
  return { engine, log, logging, tween, a: { x: 0, y: 0 }, b: { x: 0, y: 0 } };
}

describe('events', () => {
  test.each([
    ['an empty timeline', (options) => new Timeline(options)],
    ['an empty group', (options) => new TweenGroup([], options)],
    ['an endless empty timeline', (options) => new Timeline({ ...options, loop: true })],
    ['a timeline of calls', (options) => new Timeline(options).call(() => {})],
  ])('%s starts and completes once on the next update, after restart and as a child', async (_, make) => {
    const { engine, log, logging } = stage();
    const animation = make({ engine, ...logging('it') });
    const finished = animation.finished;
    for (const prepare of [() => {}, () => animation.restart(), () => new Timeline({ engine }).add(animation)]) {
      prepare();
      engine.update(0);
      engine.update(10);
      expect(log.splice(0)).toEqual(['it Start', 'it Complete']);
    }
    expect(await finished).toBe(true);
  });

  test('children start and complete in order, in both directions', () => {
    const { engine, log, logging, tween, a, b } = stage();
    const timeline = new Timeline({ engine, ...logging('all') })
      .add(tween(a, logging('a')).to({ x: 1 }, 100))
      .add(tween(b, logging('b')).to({ x: 1 }, 100));
    engine.update(500);
    expect(log.splice(0)).toEqual(['all Start', 'a Start', 'a Complete', 'b Start', 'b Complete', 'all Complete']);
    timeline.playReverse();
    for (let i = 0; i < 25; i++) engine.update(10);
    expect(log).toEqual(['all Start', 'b Start', 'b Complete', 'a Start', 'a Complete', 'all Complete']);
  });

  test("a child's change fires once in each frame that moves it, with that frame's values", () => {
    const { engine, log, tween, a } = stage();
    new Timeline({ engine })
      .add(tween(a, { onChange: () => log.push(a.x) }).to({ x: 100 }, 100), 50)
      .call(() => {}, 300);
    for (let i = 0; i < 10; i++) engine.update(30);
    expect(log).toEqual([10, 40, 70, 100]);
  });

  test("a call at a yoyo's turning point fires once", () => {
    const { engine, log, tween, a } = stage();
    new Timeline({ engine, loop: 1, loopMode: 'yoyo' })
      .add(
        tween(a)
          .to({ x: 1 }, 100)
          .call(() => log.push('inner')),
      )
      .call(() => log.push('outer'));
    for (const delta of [50, 50, 0, 10, 200]) engine.update(delta);
    expect(log).toEqual(['inner', 'outer']);
  });

  test('seeking fires no call, and complete fires those that are pending', () => {
    const { engine, log } = stage();
    const timeline = new Timeline({ engine });
    for (const at of [10, 20, 30]) timeline.call(() => log.push(at), at);
    timeline.seek(15).complete();
    expect(log).toEqual([20, 30]);
  });

  test('a call can send the playhead back, and the timeline plays on', () => {
    const { engine, log, logging, tween, a } = stage();
    const timeline = new Timeline({ engine, ...logging('all') }).add(tween(a).to({ x: 100 }, 100)).label('again', 40);
    timeline.call(() => timeline.seek('again'));
    engine.update(110);
    engine.update(10);
    expect([a.x, timeline.state, log]).toEqual([50, 'playing', ['all Start']]);
  });

  test("a child's promise resolves when its slot ends, and to false when the parent is killed", async () => {
    const { engine, log, logging, tween, a, b } = stage();
    const [first, second] = [tween(a).to({ x: 1 }, 10), tween(b, logging('b')).to({ x: 1 }, 100)];
    const timeline = new Timeline({ engine }).add(first).add(second, 50);
    const promises = [first.finished, second.finished];
    engine.update(20);
    expect([first.state, second.state]).toEqual(['finished', 'playing']);
    timeline.kill();
    expect([await Promise.all(promises), second.state, log]).toEqual([[true, false], 'killed', ['b Kill']]);
  });
});

describe('changing a timeline while it plays', () => {
  test('a child added to a running timeline lengthens it, and nothing jumps', () => {
    const { engine, tween, a, b } = stage();
    const timeline = new Timeline({ engine }).add(tween(a).to({ x: 100 }, 100));
    engine.update(40);
    timeline.add(tween(b).to({ x: 100 }, 100));
    expect([timeline.duration, timeline.position, a.x]).toEqual([200, 40, 40]);
    engine.update(100);
    expect([a.x, b.x]).toEqual([100, 40]);
  });

  test('a finished timeline plays on into a new child, whose first call fires', () => {
    const { engine, log, tween, a } = stage();
    const timeline = new Timeline({ engine }).add(tween(a).to({ x: 100 }, 100));
    engine.update(500);
    timeline.add(
      tween(a)
        .call(() => log.push('new'))
        .to({ x: 0 }, 100),
    );
    expect([timeline.duration, timeline.position, a.x]).toEqual([200, 100, 100]);
    timeline.play();
    engine.update(25);
    expect([a.x, log]).toEqual([75, ['new']]);
  });

  test.each([
    ['restart', 40],
    ['yoyo', 60],
  ])('a %s loop that grows stays at the same time of the same pass', (loopMode, x) => {
    const { engine, tween, a, b } = stage();
    const timeline = new Timeline({ engine, loop: true, loopMode }).add(tween(a).to({ x: 100 }, 100));
    engine.update(330);
    timeline.add(tween(b).to({ x: 1 }, 500));
    engine.update(10);
    expect([a.x, b.x]).toEqual([x, 0]);
  });

  test('a child added behind the playhead shows where it would be, without its calls', () => {
    const { engine, log, tween, a, b } = stage();
    const timeline = new Timeline({ engine }).add(tween(a).to({ x: 100 }, 100));
    engine.update(50);
    timeline.add(
      tween(b)
        .call(() => log.push('past'))
        .to({ x: 100 }, 100),
      20,
    );
    expect(b.x).toBe(30);
    engine.update(10);
    expect([a.x, b.x, log]).toEqual([60, 40, []]);
  });

  test('steps added to a child lengthen all its ancestors', () => {
    const { engine, tween, a } = stage();
    const child = tween(a).to({ x: 100 }, 100);
    const timeline = new Timeline({ engine }).add(new TweenGroup([child], { timeScale: 2 }));
    engine.update(25);
    child.to({ x: 0 }, 100);
    engine.update(50);
    expect([timeline.duration, a.x]).toEqual([100, 50]);
  });

  test('a removed child stays where it is, and can play on by itself', () => {
    const { engine, tween, a, b } = stage();
    const child = tween(b).to({ x: 200 }, 200);
    const timeline = new Timeline({ engine }).add(tween(a).to({ x: 100 }, 100)).add(child, 0);
    engine.update(40);
    timeline.remove(child);
    engine.update(10);
    expect([a.x, b.x, timeline.duration, child.state]).toEqual([50, 40, 100, 'paused']);
    child.play();
    engine.update(10);
    expect([a.x, b.x]).toEqual([60, 50]);
  });

  test('a child whose setter throws is killed, and its siblings get the frame', () => {
    const errors = [];
    const engine = new Engine({ onError: (error) => errors.push(error.message) });
    const broken = {
      get x() {
        return 0;
      },
      set x(_) {
        throw new Error('destroyed');
      },
    };
    const targets = [{ x: 0 }, broken, { x: 0 }];
    const group = new TweenGroup(
      targets.map((target) => Tween.get(target).to({ x: 100 }, 100)),
      { engine },
    );
    for (const x of [10, 20]) {
      engine.update(10);
      expect([targets[0].x, targets[2].x]).toEqual([x, x]);
    }
    expect([errors, group.children.length, group.state]).toEqual([['destroyed'], 2, 'playing']);
  });

  test('removeTweens takes the tweens of a target out of a playing timeline, and leaves its value', () => {
    const { engine, tween, a, b } = stage();
    new Timeline({ engine })
      .add(tween(a).to({ x: 100 }, 100))
      .add(tween(a).to({ x: 0 }, 100))
      .add(tween(b).to({ x: 300 }, 300), 0);
    engine.update(125);
    expect(Tween.hasActiveTweens(a)).toBe(true);
    Tween.removeTweens(a);
    engine.update(25);
    expect([a.x, b.x, Tween.hasActiveTweens(a)]).toEqual([75, 150, false]);
  });

  test('controls that would take a child off its clock are refused', () => {
    const { engine, tween, a } = stage();
    const child = tween(a).to({ x: 1 }, 10);
    new Timeline({ engine }).add(child);
    for (const control of ['pause', 'restart', 'complete'])
      expect(() => child[control]()).toThrow(/follows its parent/);
    expect(() => (child.timeScale = 0)).toThrow(/timeScale is 0/);
  });
});

describe('children that share a property', () => {
  test('a first seek straight to the end gives the last value, and 0 gives the original', () => {
    const { engine, tween, a } = stage();
    const timeline = new Timeline({ engine, paused: true })
      .add(tween(a).to({ x: 100, y: 100 }, 1000))
      .add(tween(a).by({ x: 5 }, 100), 200);
    expect(timeline.seek(1000) && { ...a }).toEqual({ x: 25, y: 100 });
    expect(timeline.seek(100) && { ...a }).toEqual({ x: 10, y: 10 });
    expect(timeline.seek(0) && { ...a }).toEqual({ x: 0, y: 0 });
  });

  test("a later child's from ends where the earlier child left the property", () => {
    const { engine, tween, a } = stage();
    const timeline = new Timeline({ engine, paused: true })
      .add(tween(a).to({ x: 100 }, 100))
      .add(tween(a).from({ x: -100 }, 100));
    expect([0, 50, 150, 200].map((time) => timeline.seek(time) && a.x)).toEqual([0, 50, 0, 100]);
  });

  test('an incremental timeline goes on from where each pass ended', () => {
    const { engine, tween, a } = stage();
    new Timeline({ engine, loop: true, loopMode: 'incremental' })
      .add(tween(a).by({ x: 30 }, 100))
      .add(tween(a).by({ x: -10, y: 4 }, 100));
    engine.update(1000 * 200 + 150);
    expect(a).toEqual({ x: 20_025, y: 4002 });
  });

  test('a tween from outside takes a property over, and the child keeps the rest', () => {
    const { engine, tween, a } = stage();
    new Timeline({ engine }).add(tween(a).to({ x: 100, y: 100 }, 100));
    engine.update(50);
    tween(a).to({ x: 0 }, 10);
    engine.update(5);
    expect(a.x).toBe(25);
    engine.update(100);
    expect(a).toEqual({ x: 0, y: 100 });
  });
});
