import { MathUtils, WebIO, type GLTF } from '@gltf-transform/core';
import type { Field } from './field';
import type { GltfBuffers } from './gltf-buffers';

const INDEX_BYTES = { 5121: 1, 5123: 2, 5125: 4 };
const COMPONENT_BYTES = { 5120: 1, 5122: 2, 5126: 4, ...INDEX_BYTES };
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };

export function countOf(accessor: Field): number {
  return accessor.get('count').integer(undefined, 1);
}

export function widthOf(accessor: Field): number {
  return accessor.get('type').lookUp(WIDTHS);
}

/** The bytes of one element. */
export function sizeOf(accessor: Field): number {
  return widthOf(accessor) * accessor.get('componentType').lookUp(COMPONENT_BYTES);
}

/** Finds `count` elements of `size` bytes in the buffer view that `user` refers to, and checks that they fit. */
export async function elementsOf(
  user: Field,
  count: number,
  size: number,
  root: Field,
  buffers: GltfBuffers,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; byteOffset: number; byteStride: number; end: number }> {
  const view = user.get('bufferView').follow(root.get('bufferViews'));
  const bytes = await buffers.view(view);
  const byteStride = view.get('byteStride').integer(size, size);
  const byteOffset = user.get('byteOffset').integer(0);
  const end = byteOffset + (count - 1) * byteStride + size;
  if (end > bytes.length) user.fail(`ends at byte ${end}, past the ${bytes.length} of ${view.place}`);
  return { bytes, byteOffset, byteStride, end };
}

/**
 * Decodes accessors by handing the library a glTF that holds nothing else, so that meshes and textures can't stop it.
 * The library trusts offsets and counts, so they are checked on the way.
 */
export async function readAccessors(root: Field, buffers: GltfBuffers, accessors: Field[]): Promise<Float64Array[]> {
  const json = {
    asset: { version: '2.0' },
    buffers: [] as GLTF.IBuffer[],
    bufferViews: [] as GLTF.IBufferView[],
    accessors: [] as GLTF.IAccessor[],
  };
  const resources: Record<string, Uint8Array<ArrayBuffer>> = {};

  async function locate(user: Field, count: number, size: number): Promise<{ bufferView: number; byteOffset: number }> {
    const { bytes, byteOffset, byteStride } = await elementsOf(user, count, size, root, buffers);
    const index = json.buffers.length;
    resources[index] = bytes;
    json.buffers.push({ uri: `${index}`, byteLength: bytes.length });
    json.bufferViews.push({ buffer: index, byteLength: bytes.length, byteStride });
    return { bufferView: index, byteOffset };
  }

  async function sparseOf(sparse: Field, count: number, size: number): Promise<GLTF.IAccessorSparse> {
    const changes = countOf(sparse);
    if (changes > count) sparse.get('count').refuse(`at most the accessor's ${count}`);
    const indexType = sparse.get('indices').get('componentType');
    const indices = await locate(sparse.get('indices'), changes, indexType.lookUp(INDEX_BYTES));
    return {
      count: changes,
      indices: { ...indices, componentType: indexType.integer() as GLTF.AccessorComponentType },
      values: await locate(sparse.get('values'), changes, size),
    };
  }

  for (const accessor of accessors) {
    const count = countOf(accessor);
    const size = sizeOf(accessor);
    json.accessors.push({
      count,
      type: accessor.get('type').text() as GLTF.AccessorType,
      componentType: accessor.get('componentType').integer() as GLTF.AccessorComponentType,
      ...(accessor.get('bufferView').exists && (await locate(accessor, count, size))),
      ...(accessor.get('sparse').exists && { sparse: await sparseOf(accessor.get('sparse'), count, size) }),
    });
  }

  // The library passes over a sparse index that is out of range, so the indices are decoded by themselves too.
  const sparse = accessors.filter((accessor) => accessor.get('sparse').exists);
  for (const { count, indices } of json.accessors.flatMap((accessor) => accessor.sparse ?? [])) {
    json.accessors.push({ ...indices, count, type: 'SCALAR' });
  }
  // readJSON takes all bytes from `resources`, and fetches nothing.
  const decoded = (await new WebIO().readJSON({ json, resources })).getRoot().listAccessors();
  sparse.forEach((accessor, at) => {
    const count = countOf(accessor);
    const stray = Uint32Array.from(decoded[accessors.length + at].getArray()!).find((index) => index >= count);
    if (stray) accessor.get('sparse').get('indices').fail(`hold ${stray}; expected indices below ${count}`);
  });
  return accessors.map((accessor, index) => {
    const { componentType } = json.accessors[index];
    const isNormalized = accessor.get('normalized').value === true;
    if (isNormalized && componentType === 5125) accessor.get('normalized').refuse('false for 32-bit integers');
    const numbers = new Float64Array(decoded[index].getArray()!);
    for (let i = 0; i < numbers.length; i++) {
      if (!Number.isFinite(numbers[i])) accessor.fail(`holds ${numbers[i]} as its number ${i}; expected a finite one`);
      if (isNormalized) numbers[i] = MathUtils.decodeNormalizedInt(numbers[i], componentType);
    }
    return numbers;
  });
}
