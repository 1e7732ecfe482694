import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Ease, Engine, Timeline, Tween, TweenGroup } from 'tweenlane';

const lasting = (ms, target = { x: 0 }) => Tween.get(target, { paused: true }).to({ x: ms }, ms);

describe('positions', () => {
  test.each([
    [undefined, 300],
    [250, 250],
    ['mark', 40],
    ['mark+=100', 140],
    ['mark -= 15', 25],
    ['+=100', 400],
    ['-=100', 200],
    ['<', 100],
    ['<+=20', 120],
    ['>', 150],
    ['a-=b', 70],
    ['a-=b+=1e1', 80],
  ])('%j places a child at %d ms', (at, start) => {
    const target = { x: 0 };
    const timeline = new Timeline({ paused: true }).add(lasting(300)).add(lasting(50), 100);
    timeline.label('mark', 40).label('a-=b', 70).add(lasting(1000, target), at).seek(500);
    expect(timeline.duration).toBe(start + 1000);
    expect(target.x).toBeCloseTo(500 - start, 9);
  });

  test.each([
    ['nowhere', /no label "nowhere"/],
    ['nowhere+=5', /no label "nowhere"/],
    ['+=fast', /the position is "\+=fast"/],
    ['+=', /the position is "\+="/],
    ['', /the position is ""/],
    ['-=500', /before the start/],
    [-1, /the position is -1/],
    [NaN, /the position is NaN/],
  ])('%j is refused, and nothing changes', (at, message) => {
    const engine = new Engine();
    const timeline = new Timeline({ engine }).add(lasting(100));
    const child = Tween.get({ x: 0 }, { engine }).to({ x: 1 }, 10);
    expect(() => timeline.add(child, at)).toThrow(message);
    expect([timeline.duration, child.parent, engine.activeCount]).toEqual([100, null, 2]);
  });

  test('any text gives a time or an error that names the call', () => {
    const piece = fc.constantFrom('<', '>', '+=', '-=', 'mark', ' ', '1', '.', 'e', '-', 'Infinity', '__proto__');
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.string({ unit: piece })), (text) => {
        const timeline = new Timeline({ paused: true }).add(lasting(100)).label('mark', 5);
        let outcome;
        try {
          outcome = timeline.label('new', text).labels.new;
        } catch (error) {
          return error.message.startsWith('label(): ');
        }
        return Number.isFinite(outcome) && outcome >= 0;
      }),
      { seed: 7, numRuns: 2000 },
    );
  });

  test('seek goes to a label, and an unknown one changes nothing', () => {
    const target = { x: 0 };
    const timeline = new Timeline({ paused: true }).add(lasting(100, target)).label('half', 50).seek('half');
    expect(() => timeline.seek('other')).toThrow('seek(): there is no label "other"');
    expect([target.x, timeline.position]).toEqual([50, 50]);
  });

  test('nothing can be put after a child that never ends', () => {
    const timeline = new Timeline({ paused: true }).add(Tween.get({ x: 0 }, { loop: true }).to({ x: 1 }, 10));
    expect(() => timeline.add(lasting(1))).toThrow(/never ends/);
    expect(timeline.add(lasting(1), 5).duration).toBe(Infinity);
  });
});

describe('nesting', () => {
  test('a timeline is refused by itself and by its own child, and nothing changes', () => {
    const inner = new Timeline().add(lasting(10));
    const outer = new Timeline({ paused: true }).add(new TweenGroup([inner]));
    expect(() => outer.add(outer)).toThrow(/itself or to its own child/);
    expect(() => inner.add(outer)).toThrow(/itself or to its own child/);
    expect([outer.duration, outer.parent, inner.children.length]).toEqual([10, null, 1]);
  });

  test('500 levels play, and one more is refused', () => {
    const [engine, target] = [new Engine(), { x: 0 }];
    let animation = lasting(100, target);
    for (let level = 0; level < 500; level++) animation = new Timeline({ engine }).add(animation);
    engine.update(25);
    expect(target.x).toBeCloseTo(25, 9);
    expect(() => new Timeline({ engine }).add(animation)).toThrow(/more than 500 deep/);
  });

  test("a child belongs to its parent's engine from the moment it is added", () => {
    const [mine, other, target] = [new Engine(), new Engine(), { x: 0 }];
    const child = Tween.get(target, { engine: other }).to({ x: 100 }, 100);
    other.update(30);
    new Timeline({ engine: mine }).add(child, 10);
    other.update(30);
    expect([target.x, other.activeCount, mine.activeCount, child.engine]).toEqual([0, 0, 1, mine]);
    mine.update(30);
    expect([target.x, child.position]).toEqual([20, 20]);
  });

  test('a group with a bad child adopts none', () => {
    const good = lasting(10);
    expect(() => new TweenGroup([good, {}])).toThrow('new TweenGroup(): the child is an object; expected an animation');
    expect(good.parent).toBe(null);
  });
});

describe('stagger', () => {
  function starts(count, options) {
    const targets = Array.from({ length: count }, () => ({ x: 0 }));
    TweenGroup.stagger(targets, (target) => lasting(1000, target), { paused: true, ...options }).seek(1000);
    return targets.map(({ x }) => Math.round((1000 - x) * 100) / 100);
  }

  test.each([
    [{ each: 20 }, [0, 20, 40, 60, 80]],
    [{ each: 20, from: 'end' }, [80, 60, 40, 20, 0]],
    [{ each: 20, from: 'center' }, [40, 20, 0, 20, 40]],
    [{ each: 20, from: 'center' }, [20, 0, 0, 20]],
    [{ each: 20, from: 'edges' }, [0, 20, 40, 20, 0]],
    [{ each: 20, from: 1 }, [20, 0, 20, 40]],
    [{ total: 160, ease: Ease.quadIn }, [0, 10, 40, 90, 160]],
    [{ each: 10, grid: [2, 3] }, [0, 10, 20, 10, 14.14, 22.36]],
    [{ each: 10, grid: [3, 3], from: 'center' }, [14.14, 10, 14.14, 10, 0, 10, 14.14, 10, 14.14]],
    [{ each: 10, grid: [2, 3], axis: 'y' }, [0, 0, 0, 10, 10, 10]],
    [{ each: 10, from: 'end' }, []],
  ])('%o spreads the starts as %j', (options, expected) => {
    expect(starts(expected.length, options)).toEqual(expected);
  });

  test.each([{ each: -1 }, { from: 'middle' }, { from: 9 }, { grid: [1, 2] }])('%o is refused', (options) => {
    expect(() => starts(4, options)).toThrow(`stagger(): "${Object.keys(options)[0]}" is`);
  });
});
