import { Color, Mesh, MeshBasicMaterial, Quaternion, Vector3 } from 'three';
import {
  bake,
  doColor,
  doFade,
  Ease,
  Engine,
  followPath,
  inertia,
  shake,
  spring,
  Timeline,
  Tween,
  TweenGroup,
} from 'tweenlane';
import { expect, test, vi } from 'vitest';

const engine = new Engine();
const still = { engine, paused: true };
const lists = ({ columns }) => Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, [...column]]));
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 9));

/** Bakes first, so that the seeks also show that baking has left the animation whole. */
function expectAsSeeking(animation, targets) {
  const { times, columns } = bake(animation, { fps: 25, targets });
  const valueOf = (name) => name.split('.').reduce((outer, key) => outer[key], targets);
  times.forEach((time, frame) => {
    animation.seek(time);
    for (const name in columns) expect(columns[name][frame], `${name} at ${time}`).toBeCloseTo(valueOf(name), 9);
  });
  expect(bake(animation, { fps: 25, targets }).columns).toEqual(columns);
  return Object.keys(columns);
}

test('frames start at 0 and the last is on the end, even where that is between two frames', () => {
  const ball = { x: 0 };
  const baked = bake(Tween.get(ball, still).to({ x: 25 }, 250), { fps: 10, targets: { ball } });
  expect([...baked.times]).toEqual([0, 100, 200, 250]);
  expect(lists(baked)).toEqual({ 'ball.x': near([0, 10, 20, 25]) });
  expect(bake(Tween.get(ball, still).to({ x: 1 }, 1000)).times).toHaveLength(61);
  expect(lists(bake(Tween.get(ball, still).set({ x: 4 })))).toEqual({ 'target0.x': [4] });
});

test('start and end pick the frames between them, and an endless animation needs an end', () => {
  const tween = Tween.get({ x: 0 }, { ...still, loop: true }).to({ x: 10 }, 1000);
  expect(() => bake(tween)).toThrow('bake(): the animation never ends; give an "end"');
  const baked = bake(tween, { fps: 10, start: 1e9 + 50, end: 1e9 + 300 });
  expect([...baked.times]).toEqual([1e9 + 100, 1e9 + 200, 1e9 + 300]);
  expect(lists(baked)).toEqual({ 'target0.x': near([1, 2, 3]) });
});

test('no listener, call or setter runs, and start values are still read when playing begins', () => {
  const heard = vi.fn();
  const state = { x: 0 };
  const ball = new Proxy(state, { set: (...write) => (heard(), Reflect.set(...write)) });
  const listeners = { onStart: heard, onChange: heard, onLoop: heard, onComplete: heard };
  const timeline = new Timeline({ ...still, ...listeners })
    .add(Tween.get(ball, listeners).by({ x: 10 }, 100).call(heard))
    .call(heard)
    .add(Tween.value(0, 1, 100, heard));
  expect(lists(bake(timeline, { fps: 10, targets: { ball } }))).toEqual({ 'ball.x': [0, 10, 10] });
  expect(heard).not.toHaveBeenCalled();
  expect([timeline.state, timeline.position]).toEqual(['paused', 0]);
  state.x = 100;
  timeline.seek(50);
  expect(state.x).toBe(105);
});

test('a bake from inside a listener or a setter gives the whole animation', () => {
  const bakes = [];
  const record = () => bakes.push([...bake(tween, { fps: 20 }).columns['target0.value']]);
  const own = new Engine();
  const tween = Tween.value(0, 8, 100, record, { engine: own, onChange: record });
  for (let i = 0; i < 2; i++) own.update(50);
  expect(bakes).toEqual(new Array(4).fill([0, 4, 8]));
});

test('nested objects, lists and values behind a setter are named by their paths', () => {
  let hidden = { x: 0 };
  const ball = {
    position: { x: 0, y: 0 },
    weights: new Float64Array(6),
    get pivot() {
      return { ...hidden };
    },
    set pivot(value) {
      hidden = value;
    },
  };
  const timeline = new Timeline(still)
    .add(Tween.get(ball).to({ position: { x: 1 }, weights: { 5: 2 }, pivot: { x: 3 } }, 100))
    .add(Tween.get(ball.position).by({ x: 1, y: 4 }, 100))
    .add(Tween.get(ball).by({ pivot: { x: 3 } }, 100));
  const names = expectAsSeeking(timeline, { ball });
  expect(names.sort()).toEqual(['ball.pivot.x', 'ball.position.x', 'ball.position.y', 'ball.weights.5']);
});

test("three.js's vectors, quaternions and colours are columns of their own numbers", () => {
  const mesh = new Mesh(undefined, new MeshBasicMaterial());
  const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 0.6, 0.8), 2);
  const group = new TweenGroup(
    [
      Tween.get(mesh).to({ quaternion: turn, scale: 2 }, 200, Ease.backOut).by({ quaternion: turn }, 200),
      Tween.get(mesh.material)
        .to({ color: 'orange' }, 150, Ease.backOut)
        .by({ color: new Color(0, 0.5, 2) }, 150),
    ],
    { ...still, loop: 1, loopMode: 'incremental' },
  );
  expect(expectAsSeeking(group, { mesh })).toEqual([
    ...[...'xyzw'].map((key) => `mesh.quaternion.${key}`),
    ...[...'xyz'].map((key) => `mesh.scale.${key}`),
    ...[...'rgb'].map((key) => `mesh.material.color.${key}`),
  ]);
});

test('colours in text and hex numbers are channels from 0 to 1, and a boolean is 0 or 1', () => {
  const sprite = { fill: 'red', tint: 0x0000ff, visible: true, label: 'a' };
  const tween = Tween.get(sprite, still)
    .to({ fill: 'rgb(0 0 255 / 0)', tint: 0xff0000 }, 100)
    .set({ visible: false, label: 'b' })
    .to({ fill: 'lime' }, 100);
  expect(lists(bake(tween, { fps: 20, targets: { sprite } }))).toEqual({
    'sprite.fill.r': [1, 1, 0, 0, 0],
    'sprite.fill.g': [0, 0, 0, 1, 1],
    'sprite.fill.b': [0, 0, 1, 0, 0],
    'sprite.fill.a': [1, 0.5, 0, 0.5, 1],
    'sprite.tint.r': [0, 0.5, 1, 1, 1],
    'sprite.tint.g': [0, 0, 0, 0, 0],
    'sprite.tint.b': [1, 0.5, 0, 0, 0],
    'sprite.visible': [1, 1, 0, 0, 0],
  });
  expect(sprite).toEqual({ fill: 'red', tint: 0x0000ff, visible: true, label: 'a' });
});

test('a transparent colour keeps its channels, and fades in with them', () => {
  const [fadesIn, returns, changes] = [0, 1, 0].map((a) => ({ color: { r: 1, g: 0.5, b: 0, a } }));
  const blue = (a) => ({ color: { r: 0, g: 0, b: 1, a } });
  const group = new TweenGroup(
    [
      Tween.get(fadesIn)
        .to({ color: { a: 1 } }, 100)
        .to(blue(1), 100),
      Tween.get(returns)
        .to(blue(0), 100)
        .to({ color: { a: 1 } }, 100),
      Tween.get(changes)
        .wait(100)
        .set(blue(0))
        .to({ color: { a: 1 } }, 100),
    ],
    still,
  );
  const { columns } = bake(group, { fps: 20, targets: { fadesIn, returns, changes } });
  expect([...columns['fadesIn.color.r']]).toEqual([1, 1, 1, 0.5, 0]);
  expect([...columns['returns.color.b']]).toEqual([0, 0, 1, 1, 1]);
  expect([...columns['changes.color.r']]).toEqual([1, 1, 0, 0, 0]);
  expect([...columns['changes.color.b']]).toEqual([0, 0, 1, 1, 1]);
});

test('a misspelt option is refused, and not ignored', () => {
  expect(() => bake(Tween.get({ x: 0 }, still), { frameRate: 30 } as never)).toThrow('no option "frameRate"');
});

test('two offsets on one property are baked from the value under both, even while they play', () => {
  const engine = new Engine();
  const box = { x: 1 };
  const add = (x) => Tween.get(box, { engine, additive: true }).by({ x }, 200);
  const group = new TweenGroup([add(2), add(4)], { engine });
  engine.update(50);
  expect([...bake(group, { fps: 10, targets: { box } }).columns['box.x']]).toEqual([1, 4, 7]);
});

test('springs, glides, shakes and paths give what seeking gives', () => {
  const [ball, mesh] = [{ x: 5, y: 6, rotation: 1 }, new Mesh()];
  const points = [
    [0, 0, 0],
    [5, 2, 1],
    [3, 8, 4],
  ];
  const flat = points.map(([x, y]) => ({ x, y }));
  const timeline = new Timeline(still)
    .add(followPath(ball, flat, 400, { orient: true, loop: 1, loopMode: 'incremental' }), 100)
    .add(spring(ball, { x: 50 }, { duration: 400, bounce: 0.4 }), 700)
    .add(inertia(ball, { y: { velocity: 40 } }), 800)
    .add(shake(ball, { rotation: 1 }, 300, { seed: 1 }), 1000)
    .add(followPath(mesh, points, 500, { orient: true, ease: Ease.quadIn }), 100);
  expect(expectAsSeeking(timeline, { ball, mesh })).toHaveLength(10);
});

test('a path that is undone gives back the rotation that the tween before it left', () => {
  const mesh = new Mesh();
  const points = [
    [0, 0, 0],
    [5, 2, 1],
  ];
  const path = new Timeline({ loop: 1, loopMode: 'yoyo' }).add(followPath(mesh, points, 200, { orient: true }), 100);
  const timeline = new Timeline(still)
    .add(Tween.get(mesh).to({ quaternion: new Quaternion(0, 0.6, 0, 0.8) }, 400))
    .add(Object.assign(path, { reversed: true }), 200)
    .add(followPath(mesh, points, 200, { orient: true, loop: 1, loopMode: 'yoyo' }), 900);
  expect(expectAsSeeking(timeline, { mesh })).toHaveLength(7);
});

test('a step on a value that its plugin describes starts where the step before it ended', () => {
  const octaves = {
    name: 'octaves',
    handles: () => true,
    bind: ({ key, given }) => ({
      read: (target) => [[Math.log2(target[key].hertz)], [Math.log2(given)]],
      write: (target, [octave]) => (target[key] = { hertz: 2 ** octave }),
      describe: ([octave]) => ({ hertz: 2 ** octave }),
    }),
  };
  const voice = { pitch: { hertz: 110 } };
  const tween = Tween.get(voice, { ...still, plugins: { pitch: octaves } })
    .to({ pitch: 440 }, 100)
    .to({ pitch: 1760 }, 100);
  expect(lists(bake(tween, { fps: 20, targets: { voice } }))).toEqual({
    'voice.pitch.hertz': near([110, 220, 440, 880, 1760]),
  });
});

test("in a loop's delay, a reversed child is undone, also right after a frame on the pass's end", () => {
  const child = Object.assign(Tween.get({ y: 2 }, still).set({ y: 0 }).wait(100), { reversed: true });
  const timeline = new Timeline({ ...still, loop: 1, loopDelay: 100 }).add(child);
  expect(lists(bake(timeline, { fps: 20, end: 150 }))).toEqual({ 'target0.y': [0, 0, 0, 2] });
});

test('a run of more frames than the core takes at once has no seam', () => {
  const { columns } = bake(Tween.get({ x: 0 }, still).to({ x: 4096 }, 4096), { fps: 1000 });
  expect(columns['target0.x']).toEqual(Float64Array.from({ length: 4097 }, (_, i) => i));
});

test("an ease's error is thrown, and the animation stays alive", () => {
  const tween = Tween.get({ x: 0 }, still).to({ x: 1 }, 100, (p) => (p % 1 ? NaN : p));
  expect(() => bake(tween)).toThrow('is NaN; expected a finite number');
  expect(tween.state).toBe('paused');
});

test.each([
  [{ fps: 0 }, '"fps" is 0'],
  [{ start: -1 }, '"start" is -1'],
  [{ start: 5, end: 4 }, '"end" is 4; expected a number, 5 or more'],
  [{ targets: { ball: 3 } }, '"targets.ball" is 3'],
  [{ targets: { ball: {} } }, 'the animation moves none of the "targets" (ball). It moves Object { x'],
  [{ fps: 1e12 }, 'more than 100000000 numbers; split the bake'],
])('the options %o are refused', (options, message) => {
  expect(() => bake(Tween.get({ x: 0 }, still).to({ x: 1 }, 1000), options)).toThrow(message);
});

test('a set that replaces an object which also moves is refused', () => {
  const tween = Tween.get({ at: { x: 0 } }, still).set({ at: { x: 1, label: 'new' } });
  expect(() => bake(tween.to({ at: { x: 2 } }, 100))).toThrow('a set() replaces "at"');
});

test('the materials that a shortcut moves each have columns of their own', () => {
  const [mesh, child] = [1, 0.5].map((opacity) => new Mesh(undefined, new MeshBasicMaterial({ opacity })));
  const fade = doFade(mesh.add(child), 0, 100, still);
  expect(lists(bake(fade, { fps: 20, targets: { mesh, child } }))).toEqual({
    'mesh.material.opacity': [1, 0.5, 0],
    'child.material.opacity': [0.5, 0.25, 0],
  });
  const names = expectAsSeeking(doColor(mesh, 'red', 100, still), { mesh });
  expect(names).toEqual([...'rgb'].map((channel) => `mesh.material.color.${channel}`));
});

test('the columns are those of a plain object, and lie end to end in one buffer', () => {
  const tween = Tween.get({ x: 0, y: 0 }, { paused: true }).to({ x: 4, y: 8 }, 1000);
  const { columns } = bake(tween, { fps: 2 });
  expect(Object.getPrototypeOf(columns)).toBe(Object.prototype);
  expect([...new Float64Array(columns['target0.x'].buffer)]).toEqual([0, 2, 4, 0, 4, 8]);
});
