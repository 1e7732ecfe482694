import fc from 'fast-check';
import { Bone, Group, Quaternion, Vector3 } from 'three';
import { coreMemoryBytes, Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { expect, test } from 'vitest';
import { collect } from '../engine/collect';

const about = (angle) => new Quaternion().setFromAxisAngle(new Vector3(2, 3, 6).divideScalar(7), angle).toArray();
const still = (name, path, type, values) =>
  new AnimationClip({ name, duration: 1000, tracks: [{ path, type, times: [0], values }] });
const list = (name, width, value) => still(name, 'values', 'vector', Array(width).fill(value));

test('a fade turns at a steady pace, the short way round, between rotations any distance apart', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const turns = fc.property(
    fc.integer({ min: -179, max: 179 }),
    fc.integer({ min: 1, max: 99 }),
    between(-3, 3),
    fc.constantFrom(1, -1),
    (degrees, ms, start, sign) => {
      const angle = (degrees * Math.PI) / 180;
      const [engine, bone] = [new Engine(), new Bone()];
      const to = about(start + angle).map((n) => n * sign);
      const clips = [still('a', 'quaternion', 'quaternion', about(start)), still('b', 'quaternion', 'quaternion', to)];
      const component = new AnimationComponent(bone, { engine, clips });
      component.play('a');
      engine.update(10);
      component.play('b', { fade: 100 });
      engine.update(ms);
      about(start + (angle * ms) / 100).forEach((n, i) => expect(bone.quaternion.toArray()[i]).toBeCloseTo(n, 10));
    },
  );
  fc.assert(turns, { seed: 1, numRuns: 500 });
});

test("a setter that poses a larger actor, and so grows the core, leaves the rest of its own actor's pose right", () => {
  const other = { values: Array(2000).fill(0) };
  const large = new AnimationComponent(other, { engine: new Engine(), clips: [list('a', 2000, 9)] });
  const times = Float64Array.from({ length: coreMemoryBytes() / 8 + 2 }, (_, i) => i);
  const heavy = new AnimationClip({ tracks: [{ path: 'x', type: 'number', times, values: times }] });
  const actor = {
    get first() {
      return 0;
    },
    set first(_) {
      large.play('a').seek(1);
      heavy.sample(0);
    },
    second: 0,
  };
  const tracks = ['first', 'second'].map((path) => ({
    path,
    type: 'number' as const,
    times: [0, 100],
    values: [0, 100],
  }));
  const engine = new Engine();
  new AnimationComponent(actor, { engine, clips: { a: new AnimationClip({ tracks }) } }).play('a');
  engine.update(25);
  expect([actor.second, other.values[1999]]).toEqual([25, 9]);
});

test('actors that come and go in mid-fade leave nothing in the core', () => {
  const clips = [list('a', 1000, 1), list('b', 1000, 3)];
  const engine = new Engine();
  const fade = () => {
    const actor = { values: Array(1000).fill(0) };
    const component = new AnimationComponent(actor, { engine, clips });
    component.play('a');
    engine.update(10);
    component.play('b', { fade: 100 });
    engine.update(50);
    component.stop();
    return actor.values[999];
  };
  fade();
  const before = coreMemoryBytes();
  expect(new Set(Array.from({ length: 200 }, fade))).toEqual(new Set([2]));
  expect(coreMemoryBytes()).toBe(before);
});

test('a binding keeps no node alive that was only looked at', async () => {
  const [engine, root] = [new Engine(), new Group()];
  root.add(Object.assign(new Bone(), { name: 'Hips' }), new Group());
  const component = new AnimationComponent(root, { engine, clips: [still('a', 'Hips/position', 'vector', [1, 2, 3])] });
  component.play('a');
  engine.update(10);
  const prop = new WeakRef(root.children.pop()!);
  await collect();
  expect([prop.deref(), component.current!.state]).toEqual([undefined, 'playing']);
});
