import { BoxGeometry, Group, Mesh, MeshBasicMaterial } from 'three';

const geometry = new BoxGeometry();
const material = new MeshBasicMaterial();
const mesh = () => new Mesh(geometry, material);
const position = { key: 'position', nest: (position) => ({ position }), values: (n) => ({ x: n, y: n / 2, z: -n }) };

export const shapes = [
  { make: mesh, ...position },
  { make: () => new Group(), ...position },
  { make: mesh, key: 'scale', nest: (scale) => ({ scale }), values: (n) => ({ x: n / 50, y: n / 25, z: n / 50 }) },
  { make: mesh, key: 'rotation', nest: (rotation) => ({ rotation }), values: (n) => ({ y: n / 16 }) },
  {
    make: () => new Mesh(geometry, new MeshBasicMaterial()),
    key: 'material',
    nest: (material) => ({ material }),
    values: (n) => ({ opacity: n / 100 }),
  },
];
