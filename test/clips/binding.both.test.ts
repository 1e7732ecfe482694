import { Bone, Color, Group, Mesh, MeshBasicMaterial, PointLight, SRGBColorSpace } from 'three';
import { AnimationClip, ClipTween } from 'tweenlane/clips';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectClose, named, ramp, turn } from './stage';

/** Gives the actor these values, each `[type, ...numbers]` by path, and returns the paths that found nothing. */
function pose(actor, values, more = {}) {
  const tracks = Object.entries(values).map(([path, [type, ...values]]) => ({
    path,
    type,
    times: [0],
    values,
    ...more,
  }));
  return new ClipTween(actor, new AnimationClip({ tracks }), { paused: true, onMissing() {} }).seek(0).missingTracks;
}

const bone = (name, ...children) => named(new Bone(), name, ...children);

describe('nodes of a three.js scene', () => {
  function findIn(path) {
    const nodes = { deep: bone('Hand'), first: bone('Hand'), second: bone('Hand'), unnamed: bone('') };
    nodes.odd = bone('A/B#1.001');
    nodes.loaded = Object.assign(bone('Leg_1'), { userData: { name: 'Leg' } });
    nodes.rewritten = bone('rigLeft_Foot');
    const { deep, first, second, unnamed, odd, loaded, rewritten } = nodes;
    const arm = bone('Arm', first, second, unnamed);
    nodes.actor = named(new Group(), 'Actor', bone('Back', bone('Pack', deep)), arm, odd, loaded, rewritten);
    const missing = pose(nodes.actor, { [`${path}position.x`]: ['number', 7] });
    return [...Object.keys(nodes).filter((name) => nodes[name].position.x === 7), ...missing.map(() => 'nothing')];
  }

  test.each([
    ['', 'actor'],
    ['Actor/', 'actor'],
    ['Hand/', 'first'],
    ['Pack/Hand/', 'deep'],
    ['Actor/Arm/Hand/', 'first'],
    ['Arm/Hand#1/', 'second'],
    ['Arm/#2/', 'unnamed'],
    ['A\\/B\\#1.001/', 'odd'],
    ['Leg/', 'loaded'],
    ['Leg_1/', 'loaded'],
    ['rig:Left Foot/', 'rewritten'],
    ['Back/Hand/', 'nothing'],
    ['Arm/Hand#2/', 'nothing'],
    ['Arm/#3/', 'nothing'],
    ['Arm/parent/', 'nothing'],
  ])('"%s" finds %s', (path, node) => expect(findIn(path)).toEqual([node]));

  test('a node that is swapped for another is found when the clip is next played', () => {
    const [old, fresh] = [bone('Hat'), bone('Hat')];
    const actor = named(new Group(), '', old);
    const clip = ramp({ 'Hat/position.x': [0, 10] });
    new ClipTween(actor, clip, { paused: true }).seek(100);
    actor.remove(old).add(fresh);
    new ClipTween(actor, clip, { paused: true }).seek(500);
    expect([old.position.x, fresh.position.x]).toEqual([1, 5]);
  });
});

describe('properties of three.js objects', () => {
  test('vectors change in place, and a rotation reaches the Euler angles too', () => {
    const node = new Group();
    const { position } = node;
    pose(node, {
      position: ['vector', 1, 2, 3],
      'scale.y': ['number', 4],
      quaternion: ['euler', 0, 0, 90],
      visible: ['boolean', 0],
    });
    expectClose([...position, ...node.scale, node.rotation.z], [1, 2, 3, 1, 4, 1, Math.PI / 2]);
    expect(node.visible).toBe(false);
  });

  test("a colour is converted to three.js's linear space, and its alpha is the material's opacity", () => {
    const [mesh, light] = [new Mesh(undefined, new MeshBasicMaterial()), new PointLight()];
    pose(mesh, { 'material.color': ['color', 0.5, 0.02, 1, 0.25] });
    pose(light, { color: ['color', 0.5, 0.02, 1] }, { colorSpace: 'linear' });
    expectClose(mesh.material.color, new Color().setRGB(0.5, 0.02, 1, SRGBColorSpace), 1e-8);
    expect([mesh.material.opacity, ...light.color]).toEqual([0.25, 0.5, 0.02, 1]);
  });

  test('morph weights move all together, by index or by name, in each mesh of a group', () => {
    const mesh = () =>
      Object.assign(new Mesh(), { morphTargetInfluences: [0, 0, 0], morphTargetDictionary: { Smile: 2 } });
    const face = named(new Group(), 'Face', mesh(), mesh());
    const weights = () => face.children.flatMap((child) => child.morphTargetInfluences);
    pose(face, { morphTargetInfluences: ['vector', 1, 2, 3] });
    expect(weights()).toEqual([1, 2, 3, 1, 2, 3]);
    pose(face, { 'morphTargetInfluences.0': ['number', 4], 'morphTargetInfluences.Smile': ['number', 5] });
    expect(weights()).toEqual([4, 2, 5, 4, 2, 5]);
  });
});

describe('plain object trees', () => {
  test('nodes are properties or named children, at any depth, and cycles do no harm', () => {
    const actor = { body: { arm: { angle: 0 }, rig: { children: [{ name: 'Eye', size: 0 }] } } };
    actor.body.owner = actor;
    expect(pose(actor, { 'arm/angle': ['number', 1], 'Eye/size': ['number', 2], 'Tail/x': ['number', 3] })).toEqual([
      'Tail/x',
    ]);
    expect([actor.body.arm.angle, actor.body.rig.children[0].size]).toEqual([1, 2]);
  });

  test('vectors and rotations may be objects, arrays or typed arrays', () => {
    const actor = {
      flat: { x: 0, y: 0 },
      list: new Float32Array(3),
      spin: { x: 0, y: 0, z: 0, w: 1 },
      turn: [0, 0, 0, 1],
    };
    const [vector, rotation] = [
      ['vector', 1, 2, 3],
      ['quaternion', ...turn(1, 2, 3)],
    ];
    pose(actor, { flat: vector, list: vector, spin: rotation, turn: rotation });
    expect([actor.flat, [...actor.list]]).toEqual([{ x: 1, y: 2 }, [1, 2, 3]]);
    for (const numbers of [Object.values(actor.spin), actor.turn]) expectClose(numbers, turn(1, 2, 3));
  });

  test('a colour may be a hex number, CSS text or channels', () => {
    const actor = { tint: 0xffffff, fill: 'blue', light: { r: 0, g: 0, b: 0 } };
    const color = ['color', 1, 0.2, 0];
    pose(actor, { tint: color, fill: color, light: color });
    expect(actor).toEqual({ tint: 0xff3300, fill: 'rgb(255, 51, 0)', light: { r: 1, g: 0.2, b: 0 } });
  });

  test('a setter whose getter returns a copy gets the whole vector, once', () => {
    const sets = [];
    const actor = {
      get translate() {
        return { x: 0, y: 0, z: 9, ...sets.at(-1) };
      },
      set translate(value) {
        sets.push(value);
      },
    };
    pose(actor, { 'translate.x': ['number', 1], 'translate.y': ['number', 2] });
    expect(sets).toEqual([{ x: 1, y: 2, z: 9 }]);
  });

  test('a very deep chain is searched without running out of stack', () => {
    const tip = { name: 'Tip', x: 0 };
    const root = Array.from({ length: 20_000 }).reduce((child) => ({ children: [child] }), tip);
    pose(root, { 'Tip/x': ['number', 1] });
    expect(tip.x).toBe(1);
  });
});

describe('tracks that find nothing', () => {
  const clip = ramp({ x: [0, 10], 'Tail/x': [0, 1], y: [0, 1], label: [0, 1] }, 1000, { name: 'Wag' });

  test('they are named on the console, once for an actor, and the others play', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const actor = { x: 0, label: 'dog' };
    for (const ms of [100, 500]) new ClipTween(actor, clip, { paused: true }).seek(ms);
    expect(warn.mock.calls).toEqual([
      ['tweenlane: these tracks of the clip "Wag" find nothing to move: "Tail/x", "y", "label"'],
    ]);
    expect(actor).toEqual({ x: 5, label: 'dog' });
  });

  test('onMissing gets them instead, and may refuse the clip', () => {
    const onMissing = (paths, { name }) => {
      throw new Error(`${name}: ${paths}`);
    };
    expect(() => new ClipTween({ x: 0, y: 0 }, clip, { onMissing })).toThrow('Wag: Tail/x,label');
  });

  test("a list's length is no property to move", () => {
    const actor = bone('', bone('Arm'));
    expect([pose(actor, { 'children.length': ['number', 0] }), actor.children.length]).toEqual([
      ['children.length'],
      1,
    ]);
  });

  test('a property of another kind than its track counts as missing, and is left alone', () => {
    const actor = { scale: 1, rotation: { x: 0, y: 0, z: 0 }, position: { x: 0 } };
    const values = { scale: ['vector', 1, 2, 3], rotation: ['euler', 1, 2, 3], position: ['number', 1] };
    expect(pose(actor, values)).toEqual(Object.keys(values));
    expect(actor).toEqual({ scale: 1, rotation: { x: 0, y: 0, z: 0 }, position: { x: 0 } });
  });
});
