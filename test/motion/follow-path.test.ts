import fc from 'fast-check';
import { CatmullRomCurve3, Object3D, PerspectiveCamera, Vector3 } from 'three';
import { doRotate, Ease, Engine, followPath, Timeline, Tween } from 'tweenlane';
import { expect, test } from 'vitest';
import { Container } from '../plugins/pixi';

const engine = new Engine();
const ring = Array.from({ length: 24 }, (_, i) => [Math.cos((i * Math.PI) / 12), Math.sin((i * Math.PI) / 12)]);
const bend = [
  { x: 0.1, y: 0 },
  { x: 100, y: 80 },
  { x: 120, y: 0 },
  { x: 400, y: 0.3 },
];

function walk(points, options = {}, count = 1000) {
  const motion = followPath({ x: 7, y: 7 }, points, count, { engine, ...options });
  return Array.from({ length: count + 1 }, (_, ms) => ({ ...motion.seek(ms).target }));
}
const strides = (places) => places.slice(1).map(({ x, y }, i) => Math.hypot(x - places[i].x, y - places[i].y));

test('it goes from exactly the first point to exactly the last, at even speed', () => {
  const places = walk(bend);
  expect([places[0], places[1000]]).toEqual([bend[0], bend[3]]);
  expect(Math.max(...strides(places)) / Math.min(...strides(places))).toBeLessThan(1.002);
});

test("it is where three.js's centripetal curve is at the same share of its length", () => {
  const coordinate = fc.integer({ min: -100, max: 100 });
  const points = fc.uniqueArray(fc.tuple(coordinate, coordinate, coordinate), { minLength: 3, selector: String });
  const check = (points, closed) => {
    const vectors = points.map((point) => new Vector3(...point));
    const curve = new CatmullRomCurve3(vectors, closed);
    curve.arcLengthDivisions = 20_000;
    const tolerance = curve.getLength() / 4000;
    const motion = followPath(new Object3D(), vectors, 50, { closed, engine });
    for (let ms = 0; ms <= 50; ms++) {
      expect(motion.seek(ms).target.position.distanceTo(curve.getPointAt(ms / 50))).toBeLessThan(tolerance);
    }
  };
  fc.assert(fc.property(points, fc.boolean(), check), { seed: 1, numRuns: 40 });
});

test('repeated points change nothing, even those that differ by rounding', () => {
  expect(walk(bend.flatMap((point) => [point, point]))).toEqual(walk(bend));
  expect(walk([...ring, [1, Math.sin(2 * Math.PI)]], { closed: true })).toEqual(walk(ring, { closed: true }));
  expect(walk([bend[1], bend[1]], { closed: true }, 2)).toEqual([bend[1], bend[1], bend[1]]);
});

test('a path that doubles back keeps its speed', () => {
  const places = walk(
    [
      { x: 0, y: 0 },
      { x: 50, y: 0 },
    ],
    { closed: true },
    100,
  );
  places.forEach(({ x }, ms) => expect(x).toBeCloseTo(50 - Math.abs(50 - ms), 6));
});

const objects = () => bend.map((point) => ({ ...point }));
const lists = () => bend.map(({ x, y }) => [x, y]);

test.each([
  ['a point moves', objects, (points) => (points[2].x = 200)],
  ['a list moves', lists, (points) => (points[1][1] = -5)],
  ['a typed array moves', () => lists().map((list) => new Float32Array(list)), (points) => (points[1][0] = 9)],
  ['a point of a frozen array moves', () => Object.freeze(objects()), (points) => (points[3].y = 50)],
  ['a frozen point is replaced', () => objects().map(Object.freeze), (points) => (points[1] = { x: 5, y: 5 })],
  ['a point is added', objects, (points) => points.push({ x: 0, y: 9 })],
  ['a point is removed', lists, (points) => points.pop()],
  ['the points are reversed', objects, (points) => points.reverse()],
  ['the points gain a z', objects, (points) => points.forEach((point, i) => (point.z = i * 50))],
  ['the lists gain a z', lists, (points) => points.forEach((point, i) => point.push(i * 50))],
  ['a z moves', () => bend.map(({ x, y }) => new Vector3(x, y, 0)), (points) => (points[2].z = 70)],
  ['a point moves and all is frozen', objects, (points) => (points[1].y++, Object.freeze(points).map(Object.freeze))],
])('after %s, a follower takes the way that it would on a new array', (_, make, change) => {
  const points = make();
  const placeOn = (path, closed) => followPath([0, 0, 0], path, 10, { engine, closed }).seek(6).target;
  const before = [placeOn(points, false), placeOn(points, true)];
  change(points);
  const after = [placeOn(points, false), placeOn(points, true)];
  expect(after).toEqual([placeOn([...points], false), placeOn([...points], true)]);
  expect(after).not.toEqual(before);
});

test('a point that has gone bad since the last call is refused', () => {
  for (const bad of [null, { x: NaN, y: 80 }, { x: '100', y: 80 }, { x: 100, y: 80, z: 0 }, [100, 80, 0]]) {
    const points: unknown[] = objects();
    walk(points, {}, 1);
    points[1] = bad;
    expect(() => walk(points, {}, 1)).toThrow('point 1');
  }
});

test('the getter of a frozen point is still read', () => {
  let x = 10;
  const moving = {
    get x() {
      return x;
    },
    y: 0,
  };
  const points = Object.freeze([{ x: 0, y: 0 }, moving].map(Object.freeze));
  expect(walk(points, {}, 1)[1]).toEqual({ x: 10, y: 0 });
  x = 20;
  expect(walk(points, {}, 1)[1]).toEqual({ x: 20, y: 0 });
});

test('the points of a frozen path are not read for later followers, open or closed', () => {
  let reads = 0;
  const counted = (point) => new Proxy(Object.freeze(point), { get: (own, key) => (reads++, own[key]) });
  const points = Object.freeze(objects().map(counted));
  const walkBoth = () => [walk(points, {}, 4), walk(points, { closed: true }, 4)];
  const first = walkBoth();
  reads = 0;
  expect(walkBoth()).toEqual(first);
  expect(reads).toBe(0);
});

test('points are read at the call', () => {
  const points = [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
  ];
  const first = followPath([0, 0], points, 10, { engine });
  points[1].y = 5;
  expect(followPath([0, 0], points, 10, { engine }).complete().target).toEqual([10, 5]);
  expect(first.complete().target).toEqual([10, 0]);
});

test.each([Ease.quadIn, (t) => t * t])('an ease sets the distance along the path', (ease) => {
  const engine = new Engine();
  const { target } = followPath({ x: 0, y: 0 }, bend, 1000, { ease, engine });
  engine.update(500);
  expect(target).toEqual(walk(bend)[250]);
});

test('an ease that overshoots waits at the end', () => {
  expect(walk(bend, { ease: Ease.backOut })[700]).toEqual(bend[3]);
});

test.each([
  ['a plain object', () => ({ x: 0, y: 0, rotation: 0 }), true, (it) => it.rotation],
  ['a PixiJS container', () => new Container(), true, (it) => it.rotation],
  ['a three.js object', () => new Object3D(), true, (it) => it.rotation.z],
  ['degrees', () => new Container(), { key: 'angle', offset: 90 }, (it) => it.rotation - Math.PI / 2],
])('round a ring, the heading grows evenly by one turn: %s', (_, make, orient, read) => {
  const motion = followPath(make(), ring, 100, { closed: true, orient, engine });
  for (let ms = 0; ms <= 100; ms++) {
    const { target } = motion.seek(ms);
    const angle = (ms / 50) * Math.PI;
    expect(Math.abs(read(target) - angle - Math.PI / 2)).toBeLessThan(0.01);
    expect((target.position ?? target).y).toBeCloseTo(Math.sin(angle), 2);
  }
});

test.each([Object3D, PerspectiveCamera])('in 3D a three.js object looks where it is going, and is put back', (Kind) => {
  const object = new Kind();
  object.position.set(1, 2, 3);
  object.rotation.set(0.1, 0.2, 0.3);
  const before = [object.position.toArray(), object.quaternion.toArray()];
  const helix = ring.map(([x, z], i) => [x, i / 10, z]);
  const motion = followPath(object, helix, 1000, { orient: true, ease: Ease.sineInOut, engine });
  for (let ms = 50; ms < 1000; ms += 100) {
    const ahead = motion.seek(ms + 0.01).target.position.clone();
    const looking = motion.seek(ms).target.clone();
    looking.lookAt(ahead);
    expect(object.quaternion.angleTo(looking.quaternion)).toBeLessThan(1e-3);
  }
  motion.revert();
  expect([object.position.toArray(), object.quaternion.toArray()]).toEqual(before);
});

test('a turn takes the quaternion over from a path that orients it', () => {
  const object = new Object3D();
  const path = followPath(object, [new Vector3(), new Vector3(1, 2, 3)], 1000, { engine, orient: true });
  engine.update(100);
  doRotate(object, [0, 1, 0, 0], 100, { engine });
  engine.update(100);
  engine.update(300);
  expect([...object.quaternion]).toEqual([0, 1, 0, 0]);
  expect(object.position.x).toBeCloseTo(0.5, 6);
  path.kill();
});

const diagonal = [
  [10, 20],
  [110, 120],
];

test.each([{ paused: true }, { delay: 50 }])('with %o it waits on its first point, facing ahead', (options) => {
  const engine = new Engine();
  const car = { x: 1, y: 2, rotation: 3 };
  const start = { x: 10, y: 20, rotation: expect.closeTo(Math.PI / 4, 9) };
  const motion = followPath(car, diagonal, 100, { engine, orient: true, ...options });
  expect(car).toEqual(start);
  engine.update(20);
  expect(car).toEqual(start);
  motion.complete().restart();
  expect(car).toEqual(start);
  motion.revert();
  expect(car).toEqual({ x: 1, y: 2, rotation: 3 });
});

test('in 3D it looks ahead while it waits', () => {
  const object = new Object3D();
  followPath(object, [new Vector3(1, 0, 0), new Vector3(5, 0, 0)], 100, { engine, orient: true, paused: true });
  expect(object.getWorldDirection(new Vector3()).distanceTo(new Vector3(1, 0, 0))).toBeLessThan(1e-6);
});

test('in a timeline it waits on its first point only if nothing moves the target before it', () => {
  const [first, second] = [0, 1].map(() => ({ x: 0, y: 0 }));
  const timeline = new Timeline({ engine, paused: true })
    .add(Tween.get(second).to({ x: -100, y: -100 }, 100))
    .add(followPath(first, diagonal, 100), 100)
    .add(followPath(second, diagonal, 100), 100);
  const xs = () => [first.x, second.x].map((x) => +x.toFixed(6));
  expect(xs()).toEqual([10, 0]);
  expect([50, 150, 50].map((ms) => timeline.seek(ms) && xs())).toEqual([
    [10, -50],
    [60, 60],
    [10, -50],
  ]);
});
