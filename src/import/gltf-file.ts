import { refuse } from '../core/checks';
import { Field } from './field';
import { checkSize, IMPORT_LIMITS, parseJSON, textOf, viewOf, type Bytes } from './input';

export interface GltfFile {
  root: Field;
  /** A GLB's binary chunk. */
  binary?: Uint8Array<ArrayBuffer>;
}

function tagAt(bytes: Uint8Array, offset: number): string {
  return String.fromCharCode(...bytes.subarray(offset, offset + 4));
}

export function isGlb(bytes: Uint8Array): boolean {
  return tagAt(bytes, 0) === 'glTF';
}

/** The library would go on to read the images, and fail on a broken one. */
function openGlb(bytes: Uint8Array<ArrayBuffer>, source: string): GltfFile {
  checkSize(bytes.length, IMPORT_LIMITS.binaryBytes, source);
  const cutOff = (expected: string): Error =>
    new RangeError(`${source}: the file is cut off at byte ${bytes.length}; ${expected}`);
  if (bytes.length < 20) throw cutOff('the header of a GLB takes 20');
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [version, length, jsonLength] = [4, 8, 12].map((at) => header.getUint32(at, true));
  if (version !== 2) throw new RangeError(`${source}: the GLB header's version is ${version}; expected 2`);
  if (length > bytes.length) throw cutOff(`its header promises ${length}`);
  const next = 20 + jsonLength;
  if (next > length) throw cutOff(`its JSON chunk ends at ${next}`);
  if (tagAt(bytes, 16) !== 'JSON') refuse(source, 'the type of the first chunk', tagAt(bytes, 16), '"JSON"');
  const where = `${source}: the JSON chunk`;
  const root = new Field(parseJSON(textOf(bytes.subarray(20, next), where), where), source);
  const hasBinary = next + 8 <= length && tagAt(bytes, next + 4) === 'BIN\0';
  const end = hasBinary ? next + 8 + header.getUint32(next, true) : 0;
  if (end > length) throw cutOff(`its binary chunk ends at ${end}`);
  return { root, binary: hasBinary ? bytes.subarray(next + 8, end) : undefined };
}

/** Opens a `.glb` or a `.gltf`, told apart by content, and checks its version. */
export function openGltf(data: Bytes | string, source: string): GltfFile {
  const bytes = typeof data === 'string' ? undefined : viewOf(data, source, 'the file');
  const file =
    bytes && isGlb(bytes)
      ? openGlb(bytes, source)
      : { root: new Field(parseJSON(textOf(data, source), source), source) };
  const asset = file.root.get('asset');
  if (!/^2\.\d+$/.test(asset.get('version').text(''))) asset.get('version').refuse('"2.0", for glTF 2');
  if (asset.get('minVersion').text('2.0') !== '2.0') asset.get('minVersion').refuse('"2.0", the newest that is known');
  return file;
}
