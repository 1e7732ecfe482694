import { Color as ThreeColor, Group, Mesh, MeshBasicMaterial } from 'three';
import { bake, doColor, Ease, Engine, flash, Timeline, Tween } from 'tweenlane';
import { beforeEach, describe, expect, test } from 'vitest';
import { Color, Container } from '../plugins/pixi';

let engine;
beforeEach(() => void (engine = new Engine()));

function run(ms, frame = ms) {
  for (let left = ms; left > 0; left -= frame) engine.update(Math.min(frame, left));
}

const tinted = (tint) => Object.assign(new Container(), { tint });

describe.each([1, 7, 25, 1000])('in frames of %d ms', (frame) => {
  test('a flash goes to its colour and back', () => {
    const sprite = tinted(0x204060);
    flash(sprite, 0x60c0e0, 100, { engine });
    const seen = [1, 2, 3, 4].map(() => (run(25, frame), sprite.tint));
    expect(seen).toEqual([0x4080a0, 0x60c0e0, 0x4080a0, 0x204060]);
  });

  test.each([true, false])('it lies on a colour tween, which goes on (flash first: %s)', (isFirst) => {
    const sprite = tinted(0);
    if (isFirst) flash(sprite, 0xc80000, 100, { engine });
    const fade = doColor(sprite, 0x0000a0, 200, { engine });
    if (!isFirst) flash(sprite, 0xc80000, 100, { engine });
    run(25, frame);
    expect(sprite.tint).toBe(0x64000a);
    run(75, frame);
    expect(sprite.tint).toBe(0x000050);
    run(100, frame);
    expect([sprite.tint, fade.state]).toEqual([0x0000a0, 'finished']);
  });

  test('a tween that begins under it starts from the colour underneath', () => {
    const sprite = tinted(0);
    flash(sprite, 'white', 100, { engine });
    run(40, frame);
    doColor(sprite, 0x0000f0, 120, { engine });
    run(60, frame);
    expect(sprite.tint).toBe(0x000078);
  });

  test('a later flash lies on an earlier one', () => {
    const sprite = tinted(0x000040);
    flash(sprite, 0x800000, 100, { engine });
    run(25, frame);
    flash(sprite, 0x008000, 100, { engine });
    run(25, frame);
    expect(sprite.tint).toBe(0x404000);
    run(75, frame);
    expect(sprite.tint).toBe(0x000040);
  });
});

const KINDS = {
  tint: () => [tinted(0x123456), (it) => it.tint, (it) => (it.tint = 0x654321)],
  text: () => [{ color: 'Teal' }, (it) => it.color, (it) => (it.color = '#abc8')],
  material: () => [
    new Mesh(undefined, new MeshBasicMaterial({ color: 0x123456 })),
    (it) => it.material.color.toArray(),
    (it) => it.material.color.setRGB(0.3, 2, 0.7),
  ],
  'clear channels': () => [
    { color: { r: 0.1, g: 0.2, b: 0.3, a: 0 } },
    (it) => ({ ...it.color }),
    (it) => Object.assign(it.color, { r: 0.7, g: 0.6, b: 0.9, a: 0.3 }),
  ],
  bytes: () => [{ color: Uint8Array.of(1, 20, 30) }, (it) => [...it.color], (it) => it.color.set([7, 80, 90])],
  'PixiJS Color': () => [
    { color: new Color(0x123456) },
    (it) => it.color.toHexa(),
    (it) => it.color.setValue(0x654321),
  ],
};

const ENDINGS = {
  'plays out': () => run(200, 16),
  'is killed': (tween) => tween.kill(),
  'is reverted': (tween) => tween.revert(),
  'is completed': (tween) => tween.complete(),
  'is reversed': (tween) => (tween.playReverse(), run(200, 16)),
  'is sought to its start': (tween) => tween.pause().seek(0),
  'is removed': (tween) => Tween.removeTweens(tween.target),
  'is paused and killed': (tween) => tween.pause().kill(),
  'is paused and removed': (tween) => Tween.removeTweens(tween.pause().target),
  'is paused and killed with all others': (tween) => (tween.pause(), engine.killAll()),
  'is overwritten': (tween) => flash(tween.target, 'lime', 50, { engine, overwrite: true }),
};

describe.each(Object.keys(KINDS))('on %s', (kind) => {
  test.each(Object.keys(ENDINGS))('a flash that %s leaves the colour exact', (ending) => {
    const [target, colorOf] = KINDS[kind]();
    const before = colorOf(target);
    const tween = flash(target, 'red', 100, { engine });
    run(37, 16);
    expect(colorOf(target)).not.toEqual(before);
    ENDINGS[ending](tween);
    expect(colorOf(target)).toEqual(before);
    run(200, 16);
    expect(colorOf(target)).toEqual(before);
  });

  test('baking a flash that is under way changes nothing of it', () => {
    const [[target, colorOf], [twin]] = [KINDS[kind](), KINDS[kind]()];
    const [tween] = [target, twin].map((each) => flash(each, 'red', 100, { engine }));
    run(20, 10);
    bake(tween, { targets: { target: target.material ?? target } });
    for (const ms of [10, 100]) {
      run(ms);
      expect(colorOf(target)).toEqual(colorOf(twin));
    }
  });

  test('random flashes end on what the program has last assigned', () => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    for (let round = 0; round < 30; round++) {
      const [target, colorOf, assign] = KINDS[kind]();
      let expected = colorOf(target);
      const flashes = [];
      for (let i = 0; i < 12; i++) {
        const choice = random();
        if (choice < 0.6) flashes.push(flash(target, Math.floor(random() * 2 ** 24), 20 + random() * 200, { engine }));
        else if (choice < 0.8) flashes[Math.floor(random() * flashes.length)]?.kill();
        else expected = (assign(target), colorOf(target));
        run(random() * 40);
      }
      run(300);
      expect(colorOf(target)).toEqual(expected);
    }
  });
});

test('assigning one channel leaves the others as they were underneath', () => {
  const light = { color: new ThreeColor(0.1, 0.2, 0.3) };
  flash(light, 'white', 100, { engine });
  run(30);
  light.color.g = 0.9;
  run(100, 16);
  expect(light.color.toArray()).toEqual([0.1, 0.9, 0.3]);
});

test('a new colour is kept whole, though one of its bytes is what the flash was showing', () => {
  const pixel = { color: Uint8Array.of(0, 0, 0) };
  flash(pixel, 'white', 100, { engine });
  run(10);
  pixel.color.set([51, 7, 9]);
  run(100, 16);
  expect([...pixel.color]).toEqual([51, 7, 9]);
});

test('it flashes all the materials below an object', () => {
  const meshes = [0, 0x0000ff].map((color) => new Mesh(undefined, new MeshBasicMaterial({ color })));
  flash(new Group().add(...meshes), 'red', 100, { engine });
  run(25);
  expect(meshes.map(({ material }) => material.color.toArray().map((n) => +n.toFixed(9)))).toEqual([
    [0.5, 0, 0],
    [0.5, 0, 0.5],
  ]);
});

test('the ease shapes the way there, and the way back mirrors it', () => {
  const sprite = tinted(0);
  flash(sprite, 0x800000, 100, { engine, ease: Ease.quadIn });
  expect([1, 2, 3, 4].map(() => (run(25), sprite.tint))).toEqual([0x200000, 0x800000, 0x200000, 0]);
});

test('it ends on the colour underneath with an ease that starts above 0', () => {
  const sprite = tinted(0);
  new Timeline({ engine })
    .add(flash(sprite, 0x800000, 100, { engine, ease: 'steps(2, start)' }), 0)
    .add(Tween.get({}, { engine }).wait(500), 0);
  expect([10, 30, 100].map((ms) => (run(ms), sprite.tint))).toEqual([0x400000, 0x800000, 0]);
});

test('it loops, and is a function of the position of a timeline', () => {
  const sprite = tinted(0);
  const timeline = new Timeline({ engine, paused: true })
    .add(doColor(sprite, 0x0000a0, 400, { engine }), 0)
    .add(flash(sprite, 0xc80000, 100, { engine, loop: 1 }), 100);
  const at = (ms) => (timeline.seek(ms), sprite.tint);
  expect([225, 400, 125, 50, 250, 0].map(at)).toEqual([0x64002d, 0xa0, 0x640019, 0x14, 0xc80000, 0]);
});

test('it can be baked', () => {
  const lamp = { color: { r: 0, g: 0.5, b: 0 } };
  const { columns } = bake(flash(lamp, [1, 0, 0], 1000, { engine, paused: true }), { fps: 4, targets: { lamp } });
  expect([...columns['lamp.color.r']]).toEqual([0, 0.5, 1, 0.5, 0]);
  expect([...columns['lamp.color.g']]).toEqual([0.5, 0.25, 0, 0.25, 0.5]);
});

test('bad input is refused by name, and nothing plays', () => {
  expect(() => flash({ x: 0 }, 'red', 100, { engine })).toThrow(/^flash\(\): the object has no "tint" or "color"/);
  expect(() => flash(tinted(0), 'reddish', 100, { engine })).toThrow(/^flash\(\): "tint" is "reddish"/);
  expect(() => flash(tinted(0), 'red', -1, { engine })).toThrow(/^flash\(\): the duration is -1/);
  expect(engine.activeCount).toBe(0);
});
