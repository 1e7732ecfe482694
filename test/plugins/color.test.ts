import fc from 'fast-check';
import { Color, MeshBasicMaterial } from 'three';
import { doColor, Engine, Tween, TwColorPlugin } from 'tweenlane';
import { expect, test } from 'vitest';
import { Container, Particle, Color as PixiColor, Texture } from './pixi';
import { play } from './play';

const blend = (from, to, ms, options = {}) => play({ c: from }, 'to', { c: to }, ms, options).c;

test.each(['red', 'RED', '#F00', '#ff0000FF', 'rgb(255,0,0)', 'RGBA(100% 0% 0% / 1)', ' hsl(1turn, 100%, 50%) '])(
  '%j is red',
  (red) => expect(blend(red, 'blue', 20)).toBe('rgb(204, 0, 51)'),
);

test('every name has the colour that three.js gives it', () => {
  for (const [name, hex] of Object.entries(Color.NAMES))
    expect(play({ tint: 0 }, 'to', { tint: name }, 100).tint).toBe(hex);
});

test('text ends as it was given, and rewinds to what it was', () => {
  const target = { c: 'Red' };
  const tween = Tween.get(target, { engine: new Engine() }).to({ c: '#00F' }, 100);
  expect([tween.seek(100).target.c, tween.seek(0).target.c]).toEqual(['#00F', 'Red']);
});

test('red to transparent stays red', () => {
  expect(blend('red', 'transparent', 75)).toBe('rgba(255, 0, 0, 0.25)');
  expect(blend({ r: 1, g: 0, b: 0, a: 1 }, { r: 0, g: 1, b: 0, a: 0 }, 75)).toEqual({ r: 1, g: 0, b: 0, a: 0.25 });
  expect(blend([1, 0, 0, 1], [0, 1, 0, 0], 75, { plugins: { c: TwColorPlugin } })).toEqual([1, 0, 0, 0.25]);
});

test('overshoot is clamped', () => {
  const ease = (t) => t * 3;
  expect(blend('red', 'blue', 50, { ease })).toBe('rgb(0, 0, 255)');
  expect([...blend(new Color('red'), 'blue', 50, { ease })].map((n) => +n.toFixed(9))).toEqual([0, 0, 1]);
  expect(play(new Container({ tint: 0xff0000 }), 'to', { tint: 0xff }, 50, { ease }).tint).toBe(0xff);
});

test('a tint blends by channel, unless it is a small amount', () => {
  expect(play(new Container({ tint: 0xff0000 }), 'to', { tint: 'blue' }, 20).tint).toBe(0xcc0033);
  expect(play({ tint: 0xff0000 }, 'to', { tint: 0x0000ff }, 20).tint).toBe(0xcc0033);
  expect(play({ tint: 0 }, 'to', { tint: 1 }, 25).tint).toBe(0.25);
});

const assigned = (tint) => Object.assign(new Container(), { tint }).tint;

test.each(
  [
    ...['ff8000', 'F80', '0xff8000', '0Xf80', 'ff800080', '#f808', '123456', 'red', 'transparent'],
    ...['rgba(255, 128, 0, 0.5)', 'rgb(10% 30% 70%)', 'hsl(30, 100%, 50%)'],
    { r: 255, g: 128, b: 0 },
    { r: 1, g: 1, b: 0, a: 0 },
    { r: 300, g: -5, b: '64' },
    { h: 30, s: 100, l: 50 },
    { h: -400, s: 120, l: 30, a: 0.5 },
    { h: 200, s: 40, v: 90 },
    [1, 0.5, 0],
    [2, -1, 0.3, 0.5],
    new Float32Array([0.1, 0.7, 0.9]),
    new Uint8Array([255, 128, 0, 9]),
    new Uint8ClampedArray([1, 2, 3]),
    new Number(0xff8000),
    new PixiColor({ h: 10, s: 50, l: 50, a: 0.25 }),
  ].map((color) => [color]),
)('a tint and a PixiJS Color end on what assigning %j gives', (tint) => {
  const expected = assigned(tint);
  for (const step of ['to', 'set']) {
    for (const target of [new Container(), new Particle(Texture.EMPTY), { tint: 0xffffff }]) {
      expect(play(target, step, { tint }, 100).tint).toBe(expected);
    }
    const { color } = play({ color: new PixiColor('blue') }, step, { color: tint }, 100);
    expect(color.toArray()).toEqual(new PixiColor(tint).toArray());
  }
  expect(play(new Container(), 'from', { tint }, 0).tint).toBe(expected);
  expect(doColor(new Container(), tint, 100, { engine: new Engine() }).complete().target.tint).toBe(expected);
});

test('a tint rounds any channels as PixiJS does', () => {
  const halves = (most) => fc.integer({ min: -20, max: 2 * most + 20 }).map((n) => n / 2);
  const [byte, h, percent] = [halves(255), halves(720), halves(100)];
  const colors = fc.oneof(
    fc.record({ r: byte, g: byte, b: byte }),
    fc.record({ h, s: percent, l: percent }),
    fc.record({ h, s: percent, v: percent }),
    fc.tuple(percent, percent, percent).map((list) => list.map((n) => n / 100)),
    fc.tuple(h, percent, percent).map(([hue, s, l]) => `hsl(${hue}, ${s}%, ${l}%)`),
    fc.constantFrom(...Object.keys(Color.NAMES)),
  );
  const agrees = (tint) => void expect(play(new Container(), 'to', { tint }, 100).tint).toBe(assigned(tint));
  fc.assert(fc.property(colors, agrees), { seed: 1, numRuns: 5000 });
});

test("a tint blends to PixiJS's forms by channel, and by adds them", () => {
  expect(play(new Container({ tint: 0 }), 'to', { tint: { r: 200, g: 100, b: 0 } }, 25).tint).toBe(0x321900);
  expect(play(new Container({ tint: 0x808080 }), 'by', { tint: { r: 16, g: -16, b: 0 } }, 100).tint).toBe(0x907080);
});

test.each(['ff800', '0x', { r: 255, g: 0 }, { h: 30, s: 100 }, { h: 30, s: 100, l: null }])(
  'a tint refuses %j, as PixiJS does',
  (tint) => {
    expect(() => assigned(tint)).toThrow();
    expect(() => play(new Container(), 'to', { tint }, 0)).toThrow(/"tint" is .*expected a colour/);
  },
);

test("other properties don't take PixiJS's forms", () => {
  expect(play({ color: 0 }, 'to', { color: { r: 1, g: 0, b: 1 } }, 100).color).toBe(0xff00ff);
  expect(() => blend('red', 'facade', 0)).toThrow(/expected a colour/);
});

test('a PixiJS Color changes in place', () => {
  const color = new PixiColor('red');
  expect(blend(color, new PixiColor('blue'), 25)).toBe(color);
  expect(color.toArray()).toEqual([0.75, 0, 0.25, 1]);
});

test.each(['#336699', 0x336699, new Color(0x336699)])('a three.js Color goes to %j as Color.lerp does', (color) => {
  const material = play(new MeshBasicMaterial({ color: 'orange' }), 'to', { color }, 30);
  const expected = new Color('orange').lerp(new Color(0x336699), 0.3);
  [...expected].forEach((channel, i) => expect([...material.color][i]).toBeCloseTo(channel, 12));
});

test('a three.js Color is converted for text and for a tint', () => {
  expect(blend('red', new Color(0x336699), 100)).toBe('rgb(51, 102, 153)');
  expect(play(new Container(), 'to', { tint: new Color(0x336699) }, 100).tint).toBe(0x336699);
});

test('bright colours, bytes and single channels keep their range', () => {
  expect([...blend(new Color(4, 0, 0), new Color(2, 0, 0), 50)]).toEqual([3, 0, 0]);
  expect([...blend(new Uint8Array([255, 0, 0, 255]), 'blue', 20)]).toEqual([204, 0, 51, 255]);
  expect(blend({ r: 1, g: 1, b: 1, a: 1 }, { a: 0 }, 50)).toEqual({ r: 1, g: 1, b: 1, a: 0.5 });
});

test('by adds channels and keeps alpha', () => {
  expect(play({ c: 'rgba(10, 20, 30, 0.5)' }, 'by', { c: '#0a0a0a' }, 100).c).toBe('rgba(20, 30, 40, 0.5)');
});

test('set assigns text to text as it is', () => {
  expect(play({ name: 'Tan' }, 'set', { name: 'Olive' }, 0).name).toBe('Olive');
});

test('what is no colour is refused by name', () => {
  expect(() => blend('red', 'reddish', 0)).toThrow(/"c" is "reddish"; expected a colour/);
  expect(() => blend('Bob', 'red', 0)).toThrow(/target's "c" is "Bob"/);
  expect(() => blend(0, 'red', 0)).toThrow(/"c" is "red"; expected a finite number/);
});

test('any text gives a valid colour or a clear error', () => {
  const piece = fc.constantFrom('1', '0.5', '-7', '1e999', '50%', '9deg', 'none', '', '.', 'e', ')', 'constructor');
  const call = fc
    .tuple(fc.constantFrom('rgb', 'HSLA'), fc.array(piece, { minLength: 2, maxLength: 5 }), fc.constantFrom(',', ' '))
    .map(([name, pieces, gap]) => `${name}(${pieces.join(gap)})`);
  const outcomes = new Set();
  const property = fc.property(fc.oneof(call, call, fc.string(), piece), (text) => {
    let result;
    try {
      result = blend('red', text, 50);
    } catch (error) {
      result = error.message;
    }
    outcomes.add(result.slice(0, 2));
    expect(result).toMatch(/^rgba?\(\d+, \d+, \d+(, [\d.]+)?\)$|^to\(\): "c" is .*expected a colour/s);
  });
  fc.assert(property, { seed: 5, numRuns: 3000 });
  expect(outcomes.size).toBe(2);
});

test.each([' ', '1', '1.', ',', '('])('a million of %j are refused without backtracking', (filler) => {
  expect(() => blend('red', `rgb(1${filler.repeat(1e6)}x)`, 0)).toThrow(/expected a colour/);
});
