import {
  AdditiveBlending,
  CircleGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  MeshBasicMaterial,
  Quaternion,
} from 'three';
import { createView } from '../shared/view-3d.js';

const { sin, cos, sqrt, floor, random, min, PI } = Math;
const scatter = () => random() + random() - 1;

function put(array, i, x, y, z) {
  array[i * 3] = x;
  array[i * 3 + 1] = y;
  array[i * 3 + 2] = z;
}

// Each writes where spark `i` starts, and its velocity, for an emitter that has run for `seconds`.
const emitters = {
  Fountain(from, velocity, i, seconds) {
    const jet = i % 12;
    const isInner = jet < 5;
    const angle = isInner ? (jet / 5) * 2 * PI + seconds * 1.3 : (jet / 7) * 2 * PI - seconds * 0.8;
    const [out, up] = isInner ? [0.5, 3.45] : [1.15, 2.2];
    const spread = 0.035 + random() ** 5 * 0.4;
    put(from, i, cos(angle) * 0.12, -1.7, sin(angle) * 0.12);
    put(
      velocity,
      i,
      cos(angle) * out + scatter() * spread,
      up + scatter() * spread,
      sin(angle) * out + scatter() * spread,
    );
  },
  Wheel(from, velocity, i, seconds) {
    const angle = ((i % 5) / 5) * 2 * PI + seconds * 2.2;
    const [x, y] = [cos(angle), sin(angle)];
    const spread = 0.04 + random() ** 5 * 0.5;
    put(from, i, x * 0.3, 0.8 + y * 0.3, 0);
    put(velocity, i, x * 1.25 + scatter() * spread, 0.7 + y * 1.25 + scatter() * spread, scatter() * spread);
  },
  Rockets(from, velocity, i, seconds) {
    const burst = floor(seconds * 2.5);
    const [around, up] = [random() * 2 * PI, random() * 2 - 1];
    const [ring, speed] = [sqrt(1 - up * up), 0.9 - random() ** 3 * 0.5];
    put(from, i, sin(burst * 2.4) * 1.7, 0.8 + cos(burst * 1.7) * 0.5, 0);
    put(velocity, i, cos(around) * ring * speed, 0.8 + up * speed, sin(around) * ring * speed);
  },
};

export const names = Object.keys(emitters);
const turn = new Quaternion();

/** Writes the way of spark `i`, which the emitter `name` throws at `ms`. */
export function aim({ channels: { position, quaternion }, duration }, i, ms, name) {
  const { from, to } = position;
  emitters[name](from, to, i, ms / 1000);
  // `to` is where it would end without gravity.
  for (let at = i * 3; at < i * 3 + 3; at++) to[at] = from[at] + (to[at] * duration[i]) / 1000;
  turn.random().toArray(quaternion.from, i * 4);
  turn.random().toArray(quaternion.to, i * 4);
}

/** Shows the sparks as one mesh, and returns a function that draws them. */
export function createMesh(matrices, colors) {
  const count = matrices.length / 16;
  // Fewer sparks are larger, so that they give about the same light.
  const geometry = new CircleGeometry(min(0.06, 0.9 / count ** (1 / 3)), 3).scale(1.3, 0.5, 1);
  const material = new MeshBasicMaterial({
    blending: AdditiveBlending,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    opacity: min(1, 22 / count ** (1 / 3)),
    depthTest: false,
  });
  const mesh = new InstancedMesh(geometry, material, count);
  mesh.instanceMatrix = new InstancedBufferAttribute(matrices, 16).setUsage(DynamicDrawUsage);
  mesh.instanceColor = new InstancedBufferAttribute(colors, 3).setUsage(DynamicDrawUsage);
  mesh.frustumCulled = false;
  const { scene, render } = createView([0, 1.6, 8], [0, 0, 0], { antialias: true });
  scene.add(mesh);
  return () => {
    mesh.instanceMatrix.needsUpdate = mesh.instanceColor.needsUpdate = true;
    render();
  };
}
