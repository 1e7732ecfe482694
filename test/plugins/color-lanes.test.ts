import { Color } from 'three';
import { Engine, spring, Tween } from 'tweenlane';
import { expect, test } from 'vitest';
import { Particle, Texture } from './pixi';

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const numbers = (count, most = 1) => Array.from({ length: count }, () => (random() < 0.15 ? 0 : random() * most));
const rgba = ([r, g, b, a]) => ({ r, g, b, a });
const hex = () => Math.floor(random() * 2 ** 24);
const clamp = (number, most) => Math.min(Math.max(number, 0), most);
const bytesOf = (tint) => [tint >> 16, (tint >> 8) & 255, tint & 255];

/** Each makes a target, its props, a way to read its channels, and those of the goal. */
const KINDS = {
  tints(goal = hex()) {
    const target = new Particle({ texture: Texture.EMPTY, tint: hex() });
    return [target, { tint: goal }, () => bytesOf(target.tint), bytesOf(goal), 255];
  },
  'three.js colours'(goal = numbers(3, random() < 0.5 ? 1 : 4), color = new Color(...numbers(3))) {
    return [{ color }, { color: new Color(...goal) }, () => color.toArray(), goal];
  },
  'objects with alpha'(goal = numbers(4), color = rgba(numbers(4))) {
    return [
      { color },
      { color: new Color(...goal.slice(0, 3)) },
      () => Object.values(color),
      [...goal.slice(0, 3), color.a],
    ];
  },
  lists: (goal = numbers(4), color = numbers(4)) => [{ color }, { color: rgba(goal) }, () => [...color], goal],
  'byte arrays'(goal = numbers(4), color = Uint8Array.from(numbers(4, 255))) {
    return [{ color }, { color: rgba(goal) }, () => [...color], goal.map((n) => n * 255), 255];
  },
};

function blend(from, to, eased, scale = 1) {
  const [a, b] = [from, to].map((color) => (color[3] ?? scale) / scale);
  const alpha = a + (b - a) * eased;
  const most = Math.max(scale, ...from, ...to);
  const channel = (i) => (alpha ? (from[i] * a + (to[i] * b - from[i] * a) * eased) / alpha : 0);
  return from.map((_, i) => clamp(i < 3 ? channel(i) : alpha * scale, most));
}

test.each(Object.keys(KINDS))('a crowd of %s blends premultiplied, clamped and rounded, played or sought', (kind) => {
  const engine = new Engine();
  const overshoot = (progress) => progress + Math.sin(2 * Math.PI * progress) * -0.5;
  const crowd = Array.from({ length: 301 }, () => {
    const [target, props, read, goal, scale] = KINDS[kind]();
    return { tween: Tween.get(target, { engine }).to(props, 100, overshoot), read, start: read(), goal, scale };
  });
  for (let time = 13; time < 100; time += 13) {
    engine.update(13);
    for (const { read, start, goal, scale } of crowd) {
      const expected = blend(start, goal, overshoot(time / 100), scale);
      const miss = Math.max(...read().map((channel, i) => Math.abs(channel - expected[i])));
      expect(miss).toBeLessThan((scale ? 0.5 : 0) + 1e-9);
    }
  }
  for (const { tween, read } of crowd) {
    const played = read();
    tween.pause().seek(0).seek(91);
    read().forEach((channel, i) => expect(channel).toBeCloseTo(played[i], 9));
  }
});

test('a half rounds up, as it does in a seek', () => {
  const engine = new Engine();
  const sprite = { tint: 0 };
  Tween.get(sprite, { engine }).to({ tint: 0xffffff }, 100);
  engine.update(50);
  expect(sprite.tint).toBe(0x808080);
});

test('a setter that throws, or updates another engine, leaves the other tints right', () => {
  const [engine, other] = [new Engine(), new Engine()];
  const far = { tint: 0 };
  Tween.get(far, { engine: other }).to({ tint: 0x00c800 }, 100);
  class Sprite {
    shown = 0;
    constructor(readonly onSet) {}
    get tint() {
      return this.shown;
    }
    set tint(tint) {
      this.onSet?.();
      this.shown = tint;
    }
  }
  const fail = () => {
    throw new Error('destroyed');
  };
  const sprites = [null, fail, () => other.update(25), null].map((onSet) => new Sprite(onSet));
  sprites.forEach((sprite, i) => Tween.get(sprite, { engine }).to({ tint: 0x200000 * (i + 1) }, 100));
  expect(() => engine.update(50)).toThrow('destroyed');
  expect([...sprites, far].map(({ tint }) => tint)).toEqual([0x100000, 0, 0x300000, 0x400000, 0x003200]);
});

test('a spring that takes over a bright colour moves it as it does a number', () => {
  const engine = new Engine();
  const light = { red: 0, color: new Color(0, 0, 0) };
  Tween.get(light, { engine }).to({ red: 4, color: new Color(4, 0, 0) }, 1000);
  engine.update(200);
  spring(light, { red: 3, color: new Color(3, 0, 0) }, { engine, stiffness: 100, damping: 30 });
  for (let frame = 0; frame < 20; frame++) {
    engine.update(16);
    expect(light.color.r).toBeCloseTo(light.red, 6);
  }
  expect(light.red).toBeGreaterThan(2);
});
