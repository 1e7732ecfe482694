// Makes small glTF files, by the specification alone.
const COMPONENT_TYPES = { Int8Array: 5120, Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Float32Array: 5126 };
const WIDTHS = { SCALAR: 1, VEC3: 3, VEC4: 4 };
const TYPES = { translation: 'VEC3', scale: 'VEC3', rotation: 'VEC4', weights: 'SCALAR' };

export const encode = (text) => new TextEncoder().encode(text);
const padded = (bytes, filler) => [...bytes, ...Array(-bytes.length & 3).fill(filler)];
const words = (...numbers) => new Uint8Array(Uint32Array.from(numbers).buffer);

export class GltfFile {
  bytes = [];

  constructor(nodes = [{ name: 'Box' }], more = {}) {
    const children = nodes.flatMap((node) => node.children ?? []);
    const scenes = [{ nodes: [...nodes.keys()].filter((node) => !children.includes(node)) }];
    const buffers = [{ byteLength: 0 }];
    const animations = [{ name: 'Move', channels: [], samplers: [] }];
    this.json = {
      asset: { version: '2.0' },
      scenes,
      nodes,
      buffers,
      bufferViews: [],
      accessors: [],
      animations,
      ...more,
    };
  }

  view(array, more = {}) {
    const byteOffset = this.bytes.length;
    this.json.buffers[0].byteLength = this.bytes.push(...padded(new Uint8Array(array.buffer), 0));
    return this.json.bufferViews.push({ buffer: 0, byteOffset, byteLength: array.byteLength, ...more }) - 1;
  }

  accessor(numbers, type, more = {}) {
    const array = Array.isArray(numbers) ? Float32Array.from(numbers) : numbers;
    const componentType = COMPONENT_TYPES[array.constructor.name];
    const normalized = componentType !== 5126;
    const accessor = {
      bufferView: this.view(array),
      componentType,
      normalized,
      count: array.length / WIDTHS[type],
      type,
    };
    return this.json.accessors.push({ ...accessor, ...more }) - 1;
  }

  /** Adds a channel to the last animation. `values` are numbers, or the index of an accessor. */
  channel(node, path, seconds, values, interpolation = 'LINEAR') {
    const { channels, samplers } = this.json.animations.at(-1);
    const input = this.accessor(seconds, 'SCALAR');
    const output = typeof values === 'number' ? values : this.accessor(values, TYPES[path]);
    channels.push({ sampler: samplers.push({ input, output, interpolation }) - 1, target: { node, path } });
    return this;
  }

  /** Adds a mesh of triangles with two morph targets. */
  mesh(primitives = 1) {
    const POSITION = this.accessor([0, 0, 0, 1, 0, 0, 0, 1, 0], 'VEC3', { min: [0, 0, 0], max: [1, 1, 0] });
    const primitive = { attributes: { POSITION }, targets: [{ POSITION }, { POSITION }] };
    (this.json.meshes ??= []).push({ primitives: Array(primitives).fill(primitive), weights: [0, 0] });
    return this;
  }

  edit(change) {
    change(this.json);
    return this;
  }

  get bin() {
    return Uint8Array.from(this.bytes);
  }

  gltf(uri = `data:application/octet-stream;base64,${btoa(String.fromCharCode(...this.bytes))}`) {
    return JSON.stringify({ ...this.json, buffers: [{ ...this.json.buffers[0], uri }] }, null, 1);
  }

  glb() {
    const json = padded(encode(JSON.stringify(this.json)), 32);
    const chunks = [...words(json.length), ...encode('JSON'), ...json];
    chunks.push(...words(this.bytes.length), ...encode('BIN\0'), ...this.bytes);
    return Uint8Array.from([...encode('glTF'), ...words(2, 12 + chunks.length), ...chunks]);
  }
}

/** A box that moves from the origin to (2, 4, 6) in a second. */
export const slidingBox = (name = 'Box') =>
  new GltfFile([{ name }]).channel(0, 'translation', [0, 1], [0, 0, 0, 2, 4, 6]);
