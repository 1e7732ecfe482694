import { Color, Euler, Mesh, MeshBasicMaterial, Object3D, Quaternion } from 'three';
import { doColor, doRotate, followPath } from 'tweenlane';
import { ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { expectSameRotation, ramp } from '../clips/stage';
import { Container } from '../plugins/pixi';
import { expectNear, scene } from './scene';

const turn = (x, y, z) => new Quaternion().setFromEuler(new Euler(x, y, z));

describe.each([1000 / 60, Infinity])('in frames of %d ms', (frame) => {
  /** The first would last a second; the second takes 100 ms from 250 ms on. `finish` gives the first's end state. */
  function contend(target, first, second) {
    const stage = scene(frame, target);
    const older = first(stage, 1000);
    stage.run(250);
    second(stage, 100);
    stage.run(50);
    return { finish: () => (stage.run(1000), older.state) };
  }

  const to =
    (props, object?) =>
    ({ tween }, ms) =>
      tween({}, object).to(props, ms);
  const rotate =
    (value) =>
    ({ engine, target }, ms) =>
      doRotate(target, value, ms, { engine });
  const tint =
    (value) =>
    ({ engine, target }, ms) =>
      doColor(target, value, ms, { engine });

  test.each(['node', 'position'])('a nested number is one property, when first reached from the %s', (first) => {
    const node = new Object3D();
    const ways = [(x) => to({ position: { x } }), (x) => to({ x }, node.position)];
    if (first === 'position') ways.reverse();
    const { finish } = contend(node, ways[0](1000), ways[1](50));
    expectNear(node.position, { x: 150 });
    expect([finish(), node.position.x]).toEqual(['paused', 50]);
  });

  test("a tween of a vector's axis takes it from a clip of the node", () => {
    const node = { position: { x: 0, y: 0 } };
    const clip = ramp({ 'position.x': [0, 1000], 'position.y': [0, 10] });
    const { finish } = contend(
      node,
      ({ engine }) => new ClipTween(node, clip, { engine }),
      to({ x: 50 }, node.position),
    );
    expect([finish(), node.position]).toEqual(['finished', { x: 50, y: 10 }]);
  });

  describe('a three.js object', () => {
    test('turned by angles is taken over by a quaternion', () => {
      const node = new Object3D();
      const { finish } = contend(node, rotate({ y: 1 }), rotate(turn(0, -0.75, 0)));
      expectSameRotation(node.quaternion, turn(0, -0.25, 0), 1e-6);
      expect(finish()).toBe('paused');
      expectSameRotation(node.quaternion, turn(0, -0.75, 0), 1e-6);
    });

    test('turned by a quaternion is taken over by angles', () => {
      const node = new Object3D();
      const { finish } = contend(node, rotate(turn(0, 1, 0)), rotate({ y: -0.75 }));
      expectNear(node.rotation, { y: -0.25 });
      expect(finish()).toBe('paused');
      expectSameRotation(node.quaternion, turn(0, -0.75, 0), 1e-6);
    });

    test('keeps turning about one axis while another tween turns it about another', () => {
      const node = new Object3D();
      expect(contend(node, rotate({ y: 1 }), rotate({ x: 0.5 })).finish()).toBe('finished');
      expectNear(node.rotation, { x: 0.5, y: 1 });
    });

    test.each([
      ['angles', { x: 0, y: 0.5, z: 0 }],
      ['a quaternion', turn(0, 0.5, 0)],
    ])('that faces along a path is turned by %s, and follows the path on', (_, value) => {
      const node = new Object3D();
      const path = [
        [0, 0, 0],
        [5, 0, 5],
        [10, 0, 0],
      ];
      const follow = ({ engine }, ms) => followPath(node, path, ms, { engine, orient: true });
      expect(contend(node, follow, rotate(value)).finish()).toBe('finished');
      expectSameRotation(node.quaternion, turn(0, 0.5, 0), 1e-6);
      expectNear(node.position, { x: 10, z: 0 });
    });
  });

  describe('a colour', () => {
    const black = () => new Mesh(undefined, new MeshBasicMaterial({ color: 0 }));

    test.each(['material', 'colour'])('takes over from its channels, tweened on the %s', (holder) => {
      const mesh = black();
      const { color } = mesh.material;
      const channels = holder === 'colour' ? to({ r: 1 }, color) : to({ color: { r: 1 } }, mesh.material);
      const { finish } = contend(mesh, channels, tint(new Color(0, 0, 1)));
      expectNear(color, { r: 0.125, b: 0.5 });
      expect(finish()).toBe('paused');
      expectNear(color, { r: 0, g: 0, b: 1 });
    });

    test('stops where it is when one of its channels is taken', () => {
      const mesh = black();
      const { color } = mesh.material;
      expect(contend(mesh, tint(new Color(1, 1, 1)), to({ r: 0 }, color)).finish()).toBe('paused');
      expectNear(color, { r: 0, g: 0.25, b: 0.25 });
    });
  });

  test('a quaternion stops where it is when one of its numbers is taken', () => {
    const node = new Object3D();
    expect(contend(node, rotate(turn(0, 1, 0)), to({ x: 0.5 }, node.quaternion)).finish()).toBe('paused');
    expectNear(node.quaternion, { x: 0.5, y: Math.sin(0.125), w: Math.cos(0.125) });
  });

  describe('a PixiJS object', () => {
    function sized() {
      const container = new Container();
      container.boundsArea = { x: 0, y: 0, width: 100, height: 100 };
      return container;
    }

    // Each name gives props for a value in the units of the first.
    const names = {
      x: (x) => ({ x }),
      'position.x': (x) => ({ position: { x } }),
      rotation: (rotation) => ({ rotation }),
      angle: (rotation) => ({ angle: (rotation * 180) / Math.PI }),
      'scale.x': (x) => ({ scale: { x } }),
      width: (x) => ({ width: 100 * x }),
    };
    const pairs = [
      ['x', 'position.x', (container) => container.x],
      ['rotation', 'angle', (container) => container.rotation],
      ['scale.x', 'width', (container) => container.scale.x],
    ].flatMap(([one, other, read]) => [
      [one, other, read],
      [other, one, read],
    ]);

    test.each(pairs)('that moves by %s is taken over by %s', (first, second, read) => {
      const container = sized();
      const start = read(container);
      const { finish } = contend(container, to(names[first](start + 4)), to(names[second](start + 2)));
      expect(read(container)).toBeCloseTo(start + 1.5, 6);
      expect([finish(), read(container)]).toEqual(['paused', expect.closeTo(start + 2, 6)]);
    });

    test('keeps moving by y while position.x is taken', () => {
      const container = new Container();
      expect(contend(container, to({ x: 4, y: 4 }), to({ position: { x: 2 } })).finish()).toBe('finished');
      expectNear(container, { x: 2, y: 4 });
    });
  });

  test("a plain object's x and position.x are two properties", () => {
    const target = { x: 0, position: { x: 0 } };
    expect(contend(target, to({ x: 4 }), to({ position: { x: 2 } })).finish()).toBe('finished');
    expect(target).toEqual({ x: 4, position: { x: 2 } });
  });
});
