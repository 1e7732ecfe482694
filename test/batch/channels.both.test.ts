import { Color } from 'three';
import { Batch, type BatchChannel, Engine } from 'tweenlane';
import { describe, expect, expectTypeOf, test } from 'vitest';

const WEEK = 7 * 24 * 3600 * 1000;
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 4));
function endedAt(batch, ms) {
  batch.evaluate(ms);
  return [...batch.ended];
}

test('a colour over life keeps its hue on the way to and from "transparent"', () => {
  // prettier-ignore
  const over = [[0, 'transparent'], [0.2, 'red'], [0.6, 'transparent'], [1, 'blue']] as const;
  const batch = new Batch({ count: 1, duration: 1000, channels: { color: { size: 4, over } } });
  expect([...batch.evaluate(100)]).toEqual(near([1, 0, 0, 0.5]));
  expect([...batch.evaluate(400)]).toEqual(near([1, 0, 0, 0.5]));
  expect(batch.evaluate(600)[3]).toBe(0);
  expect([...batch.evaluate(800)]).toEqual(near([0, 0, 1, 0.5]));
});

describe('options', () => {
  test('one that a batch lacks is refused, and not ignored', () => {
    expect(() => new Batch({ count: 1, repeat: 2 } as never)).toThrow('no option "repeat"; here it is loop');
  });

  // prettier-ignore
  test.each<[string, object, RegExp]>([
    ['glow', { over: [[0.5, 1], [0.2, 0]] }, /progress of key 1/],
    ['glow', { over: [[0, 1], [2, 0]] }, /from 0 to 1/],
    ['glow', { over: [] }, /"over"/],
    ['glow', { over: [[0, NaN]] }, /value of key 0/],
    ['glow', { over: [[0, 'blurple']] }, /blurple/],
    ['glow', { size: 2, over: [[0, 'red']] }, /"size"/],
    ['glow', { size: 3, over: [[0, '#ff000080']] }, /"size"/],
    ['glow', { size: 3, acceleration: [0, 1] }, /"acceleration"/],
    ['glow', { size: 5, acceleration: 1 }, /at most 4/],
    ['glow', { size: 0 }, /"size"/],
    ['glow', { size: 3, rotation: true }, /4 for a rotation/],
    ['glow', { rotation: true, acceleration: 1 }, /"rotation"/],
    ['glow', { colorSpace: 'p3' }, /"colorSpace"/],
    ['glow', { ease: 7 }, /ease/],
    ['glow', { gravity: 1 }, /gravity/],
    ['glow', null, /options/],
    ['position', { size: 4 }, /2 or 3/],
    ['quaternion', { size: 4 }, /"rotation"/],
    ['scale', { size: 2 }, /1 or 3/],
  ])('the error for %s: %j names the channel', (name, channel, cause) => {
    const create = () => new Batch({ count: 3, matrices: true, channels: { position: { size: 3 }, [name]: channel } });
    expect(create).toThrow(`channel "${name}"`);
    expect(create).toThrow(cause);
  });

  test('members that a batch lacks say what to use', () => {
    expect(() => new Batch({ count: 1, matrices: true, channels: { place: {} } })).toThrow('channel "position"');
    const batch = new Batch({ count: 1, channels: { place: {} } });
    expect(() => batch.to).toThrow('channels.place.to');
    expect(() => batch.matrices).toThrow('the option "matrices"');
    expect(() => batch.start(1, 0)).toThrow('the index');
    expect(() => batch.endOf(-1)).toThrow('the index');
    expect(() => batch.retarget(NaN)).toThrow('the time');
  });

  test('the names of channels are inferred', () => {
    const { channels } = new Batch({ count: 1, channels: { place: { size: 2 }, glow: { over: [[0, 'red']] } } });
    expectTypeOf<keyof typeof channels>().toEqualTypeOf<'place' | 'glow'>();
    expectTypeOf(channels.glow).toEqualTypeOf<BatchChannel>();
    // @ts-expect-error There is no such channel.
    expect(channels.colour).toBeUndefined();
    expect([channels.place.size, channels.glow.size]).toEqual([2, 3]);
  });

  test('colours are linear, as three.js has them, unless sRGB is asked for', () => {
    const over = [[0, 'tomato']] as const;
    const batch = new Batch({ count: 1, channels: { linear: { over }, srgb: { over, size: 4, colorSpace: 'srgb' } } });
    expect([...batch.evaluate(0)]).toEqual(near(new Color('tomato').toArray()));
    expect([...batch.channels.srgb.values]).toEqual(near([1, 99 / 255, 71 / 255, 1]));
  });

  test.each<[number, object]>([
    [12 * 3 + 20, { size: 3 }],
    [12 * 3 + 20, { channels: { position: { size: 3 } } }],
    [28 + 20 * 4 + 4 + 64, { matrices: true, channels: { position: { size: 3 }, scale: { over: [[0, 1]] } } }],
  ])('an item takes the %i bytes that the manual says', (bytes, options) => {
    const batch = new Batch({ count: 1_250_000, ...options });
    expect(Math.abs(batch.delay.buffer.byteLength / batch.count - bytes)).toBeLessThan(1);
    batch.dispose();
  });
});

describe.each([
  ['without channels', {}],
  ['with channels', { channels: { a: {}, b: { acceleration: 1 } } }],
])('ended, %s', (_, options) => {
  function create(more = {}) {
    const batch = new Batch({ count: 5, duration: 100, ...options, ...more });
    batch.delay.set([0, 50, 100, Infinity, -500]);
    return batch;
  }

  test('lists each item once, and again only if time has gone back before its end', () => {
    const batch = create();
    expect([...batch.ended]).toEqual([]);
    const lists = [0, 99, 100, 100, 300, 1e9, 120, 0, 160].map((ms) => endedAt(batch, ms));
    expect(lists).toEqual([[4], [], [0], [], [1, 2], [], [], [], [0, 1]]);
  });

  test('is right when it is first read late', () => {
    const batch = create();
    for (const ms of [0, 120]) batch.evaluate(ms);
    expect(endedAt(batch, 160)).toEqual([1]);
  });

  test.each(['restart', 'yoyo'])('waits for the last pass of a loop that is a %s', (loopMode) => {
    const batch = create({ loop: 2, loopMode });
    expect([0, 100, 299, 300, 1000].map((ms) => endedAt(batch, ms))).toEqual([[4], [], [], [0], [1, 2]]);
    expect([batch.endOf(1), batch.endOf(3)]).toEqual([350, Infinity]);
    const endless = create({ loop: true, loopMode });
    expect([0, 100, WEEK].flatMap((ms) => endedAt(endless, ms))).toEqual([]);
  });

  test('lists an item that was started in the past and is over already', () => {
    const batch = create();
    batch.evaluate(1000);
    batch.start(1, 200).start(2, 950);
    expect([1010, 1020, 1050].map((ms) => endedAt(batch, ms))).toEqual([[1], [], [2]]);
  });

  test('lists all items at the end of a retargeting, and none at its start', () => {
    const batch = create();
    batch.evaluate(0);
    batch.retarget(170);
    expect([170, 269, 270].map((ms) => endedAt(batch, ms))).toEqual([[], [], [0, 1, 2, 3, 4]]);
  });
});

test.each([
  [0, 7],
  [0, 50],
  [WEEK, 1000 / 60],
  [WEEK, 50],
])('an emitter from %i ms on, in frames of %d ms, loses no time between lives', (begin, frame) => {
  const engine = new Engine();
  const count = 515;
  const sparks = new Batch({ count, matrices: true, channels: { position: { size: 2 } } });
  const firstStart = (i) => begin + i * 0.0137;
  for (let i = 0; i < count; i++) {
    sparks.duration[i] = 110.3 + i / 7;
    sparks.channels.position.to[i * 2] = 1;
    sparks.start(i, firstStart(i));
  }
  const lives = new Array(count).fill(0);
  let shown;
  const emitter = sparks.toTween({
    engine,
    duration: Infinity,
    onChange() {
      shown = sparks.matrices.slice();
      for (const i of sparks.ended) {
        lives[i]++;
        sparks.start(i, sparks.endOf(i));
      }
    },
  });
  emitter.seek(begin);
  for (let time = 0; time < 2000; time += frame) engine.update(frame);
  const justEnded = new Set(sparks.ended);
  expect(justEnded.size).toBeGreaterThan(0);
  for (let i = 0; i < count; i++) {
    const passes = (emitter.position - firstStart(i)) / sparks.duration[i];
    expect(lives[i]).toBe(Math.floor(passes));
    expect(shown[i * 16 + 12]).toBeCloseTo(justEnded.has(i) ? 1 : passes % 1, 5);
  }
});

test('after retarget, acceleration begins anew, and the first key counts as 1 until the next start', () => {
  // prettier-ignore
  const batch = new Batch({
    count: 2,
    duration: 1000,
    channels: { height: { acceleration: -8 }, scale: { over: [[0, 0], [0.5, 2], [1, 4]] } },
  });
  const { height, scale } = batch.channels;
  const shownAt = (ms) => batch.evaluate(ms) && [height.values[0], ...scale.values];
  batch.retarget(500);
  height.to.fill(9);
  scale.to.fill(2);
  expect(shownAt(500)).toEqual(near([-1, 2, 2]));
  expect(shownAt(750)).toEqual(near([1.5 - 0.25, 3, 3]));
  expect(shownAt(1500)).toEqual(near([9 - 4, 8, 8]));
  expect(shownAt(0)).toEqual(near([-1, 2, 2]));
  batch.start(1, 500);
  expect(shownAt(0)).toEqual(near([-1, 2, 0]));
});
