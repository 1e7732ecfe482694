import { AdditiveBlending, BufferAttribute, BufferGeometry, Color, Points, PointsMaterial } from 'three';
import { colorAt } from '../shared/palette.js';
import { createView } from '../shared/view-3d.js';

const { sin, cos, sqrt, random, PI } = Math;
const scatter = () => random() + random() + random() - 1.5;

// Each gives the place of the point that is `share` of the way through them all.
const shapes = {
  Galaxy(share) {
    const radius = 0.1 + share * 2.7;
    const angle = (Math.floor(random() * 3) * 2 * PI) / 3 + radius * 1.9 + scatter() ** 3 * 0.8;
    return [
      cos(angle) * radius + scatter() * 0.2,
      scatter() * 0.22 * (1.2 - share),
      sin(angle) * radius + scatter() * 0.2,
    ];
  },
  Knot(share) {
    const [turn, around, up] = [share * 2 * PI, random() * 2 * PI, random() * 2 - 1];
    const [reach, tube] = [1.5 + 0.65 * cos(3 * turn), 0.3 * sqrt(1 - up * up)];
    return [
      reach * cos(2 * turn) + tube * cos(around),
      0.8 * sin(3 * turn) + 0.3 * up,
      reach * sin(2 * turn) + tube * sin(around),
    ];
  },
  Shell(share) {
    const [around, up] = [random() * 2 * PI, 1 - 2 * share];
    const ring = sqrt(1 - up * up);
    const radius = 1.8 + 0.25 * ring * sin(around * 7 + up * 7);
    return [cos(around) * ring * radius, up * radius, sin(around) * ring * radius];
  },
};

export const names = Object.keys(shapes);
export const nextName = (name) => names[(names.indexOf(name) + 1) % names.length];
const made = {};

/** x, y and z of `count` points. */
export function shape(name, count) {
  if (!made[name]) {
    made[name] = new Float32Array(count * 3);
    for (let i = 0; i < count; i++) made[name].set(shapes[name](i / count), i * 3);
  }
  return made[name];
}

/** Shows the points, and returns a function that turns them for some milliseconds and draws them. */
export function createCloud(position) {
  const { count } = position;
  // Made now, so that no frame waits for one.
  for (const name of names) shape(name, count);
  const ramp = Array.from({ length: 256 }, (_, i) => new Color(colorAt(i / 255)));
  const colors = new Float32Array(count * 3);
  for (let i = 0; i < count; i++) ramp[Math.floor((i / count) * 256)].toArray(colors, i * 3);
  const geometry = new BufferGeometry()
    .setAttribute('position', position)
    .setAttribute('color', new BufferAttribute(colors, 3));
  const material = new PointsMaterial({
    vertexColors: true,
    sizeAttenuation: false,
    blending: AdditiveBlending,
    transparent: true,
    depthTest: false,
  });
  const cloud = new Points(geometry, material);
  cloud.frustumCulled = false;
  const { renderer, scene, render } = createView([0, 5.2, 6.2], [0, -0.15, 0]);
  scene.add(cloud);
  return (ms) => {
    // The cloud gives the same light at any count and size.
    const light = (renderer.domElement.width / renderer.getPixelRatio()) ** 2 / count / 5;
    material.size = light > 2 ? 2 : 1;
    material.opacity = Math.min(1, light / material.size ** 2);
    cloud.rotation.y += ms / 7000;
    render();
  };
}
