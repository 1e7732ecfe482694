import { PlatformIO, type JSONDocument } from '@gltf-transform/core';
import { Field } from './field';
import { checkSize, IMPORT_LIMITS, parseJSON, textOf, viewOf, type Bytes } from './input';

/** Reads from memory alone. A file that the glTF refers to comes back empty: `GltfBuffers` gets those that count. */
export class MemoryIO extends PlatformIO {
  constructor(private readonly glb = new Uint8Array()) {
    super();
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    return uri === 'glb' ? this.glb : new Uint8Array();
  }

  protected resolve(): string {
    return '';
  }

  protected dirname(): string {
    return '';
  }
}

export interface GltfFile {
  root: Field;
  /** What the container itself held, by `uri`. */
  embedded: JSONDocument['resources'];
}

export function isGlb(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'glTF';
}

async function openGlb(bytes: Uint8Array<ArrayBuffer>, source: string): Promise<GltfFile> {
  checkSize(bytes.length, IMPORT_LIMITS.binaryBytes, source);
  const cutOff = (expected: string): Error =>
    new RangeError(`${source}: the file is cut off at byte ${bytes.length}; ${expected}`);
  if (bytes.length < 20) throw cutOff('the header of a GLB takes 20');
  const header = new DataView(bytes.buffer, bytes.byteOffset, 20);
  const [version, length, jsonLength] = [4, 8, 12].map((at) => header.getUint32(at, true));
  if (version !== 2) throw new RangeError(`${source}: the GLB header's version is ${version}; expected 2`);
  if (length > bytes.length) throw cutOff(`its header promises ${length}`);
  if (20 + jsonLength > length) throw cutOff(`its JSON chunk ends at ${20 + jsonLength}`);
  try {
    // The library reads the header through a Uint32Array, which must be aligned.
    const aligned = bytes.byteOffset % 4 ? bytes.slice(0, length) : bytes.subarray(0, length);
    const { json, resources } = await new MemoryIO(aligned).readAsJSON('glb');
    return { root: new Field(json, source), embedded: resources };
  } catch (cause) {
    throw new SyntaxError(`${source}: the GLB's chunks are broken (${(cause as Error).message})`, { cause });
  }
}

/** Opens a `.glb` or a `.gltf`, told apart by content, and checks its version. */
export async function openGltf(data: Bytes | string, source: string): Promise<GltfFile> {
  const bytes = typeof data === 'string' ? undefined : viewOf(data, source, 'the file');
  const file =
    bytes && isGlb(bytes)
      ? await openGlb(bytes, source)
      : { root: new Field(parseJSON(textOf(data, source), source), source), embedded: {} };
  const asset = file.root.get('asset');
  if (!/^2\.\d+$/.test(asset.get('version').text(''))) asset.get('version').refuse('"2.0", for glTF 2');
  if (asset.get('minVersion').text('2.0') !== '2.0') asset.get('minVersion').refuse('"2.0", the newest that is known');
  return file;
}
