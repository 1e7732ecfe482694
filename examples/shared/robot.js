import {
  ConeGeometry,
  CylinderGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  PolarGridHelper,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { COLORS, CREAM, INK } from './palette.js';
import { createView } from './view-3d.js';

const [CORAL, AMBER, MINT] = COLORS;

function block(color, size, position) {
  const geometry = new RoundedBoxGeometry(...size, 3, Math.min(...size) * 0.32);
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color }));
  mesh.position.set(...position);
  mesh.castShadow = true;
  return mesh;
}

function joint(name, position, ...parts) {
  const group = new Group().add(...parts);
  group.name = name;
  group.position.set(...position);
  return group;
}

/** A robot that faces +z. Hips holds LegL, LegR and Spine, which holds Head, ArmL, ArmR and the chest, Body. */
export function createRobot(color = CORAL) {
  const body = Object.assign(block(color, [0.72, 0.72, 0.5], [0, 0.33, 0]), { name: 'Body' });
  const head = joint(
    'Head',
    [0, 0.72, 0],
    block(CREAM, [0.86, 0.62, 0.64], [0, 0.32, 0]),
    block(INK, [0.64, 0.32, 0.14], [0, 0.32, 0.28]),
    block(CREAM, [0.04, 0.2, 0.04], [0, 0.7, 0]),
    block(AMBER, [0.13, 0.13, 0.13], [0, 0.83, 0]),
    ...[0.15, -0.15].map((x) => block(MINT, [0.09, 0.15, 0.06], [x, 0.33, 0.35])),
  );
  const [[armL, legL], [armR, legR]] = Object.entries({ L: 1, R: -1 }).map(([side, x]) => [
    joint(
      `Arm${side}`,
      [x * 0.47, 0.56, 0],
      block(CREAM, [0.17, 0.52, 0.19], [0, -0.2, 0]),
      block(AMBER, [0.21, 0.19, 0.22], [0, -0.5, 0]),
    ),
    joint(
      `Leg${side}`,
      [x * 0.18, 0, 0],
      block(CREAM, [0.21, 0.62, 0.23], [0, -0.28, 0]),
      block(AMBER, [0.26, 0.16, 0.38], [0, -0.62, 0.05]),
    ),
  ]);
  const spine = joint('Spine', [0, 0, 0], body, head, armL, armR);
  return joint('Robot', [0, 0, 0], joint('Hips', [0, 0.7, 0], spine, legL, legR));
}

export function createTree(x, z, size, color) {
  const parts = [
    [new CylinderGeometry(0.09, 0.12, 0.5, 6), CREAM, 0.25],
    [new ConeGeometry(0.6, 1, 7), color, 0.9],
    [new ConeGeometry(0.44, 0.85, 7), color, 1.45],
  ];
  const tree = joint(
    'Tree',
    [x, 0, z],
    ...parts.map(([geometry, color, y]) => {
      const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, flatShading: true }));
      mesh.position.y = y;
      mesh.castShadow = true;
      return mesh;
    }),
  );
  tree.scale.setScalar(size);
  return tree;
}

/** The robot on a lit, round floor. */
export function createRobotView({ radius, from, toward }) {
  const { renderer, scene, camera, render } = createView(from, toward, { antialias: true, alpha: true });
  renderer.shadowMap.enabled = true;
  const sun = new DirectionalLight('#fff3df', 2);
  sun.position.set(3, 8, 8);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.normalBias = 0.02;
  Object.assign(sun.shadow.camera, { left: -radius, right: radius, top: radius + 1, bottom: -radius });
  const floor = new Mesh(new CylinderGeometry(radius, radius, 0.2, 96), new MeshLambertMaterial({ color: '#4b4184' }));
  floor.position.y = -0.1;
  floor.receiveShadow = true;
  const lanes = new PolarGridHelper(radius, 0, 5, 96, '#6358a3', '#6358a3');
  lanes.position.y = 0.005;
  const robot = createRobot();
  scene.add(new HemisphereLight('#f4f0ff', '#b08cc4', 2), sun, floor, lanes, robot);
  return { robot, scene, camera, render };
}
