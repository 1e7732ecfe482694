import { BufferUtils } from '@gltf-transform/core';
import { describe } from '../core/checks';
import type { Field } from './field';
import type { GltfFile } from './gltf-file';
import { IMPORT_LIMITS, isLfsPointer, LFS_PROBLEM, viewOf, type Bytes } from './input';

/**
 * The files that a glTF refers to, by their `uri`, with or without its percent escapes. A function is asked, with
 * the unescaped name, only for those that are needed: an import needs those that hold animation.
 */
export type GltfResources =
  Readonly<Record<string, Bytes>> | ((name: string) => Bytes | undefined | Promise<Bytes | undefined>);

type View = Uint8Array<ArrayBuffer>;

const isDataUri = (uri: Field): boolean => /^data:/i.test(uri.text(''));

export function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    // Some exporters write a name such as "100%.bin" as it is.
    return uri;
  }
}

/** Gets the bytes of a glTF's buffer views, each when it is first needed. */
export class GltfBuffers {
  private readonly loaded = new Map<string, View>();
  private unpackedBytes = 0;

  constructor(
    private readonly file: GltfFile,
    private readonly resources: GltfResources,
    /** What errors say that a missing file holds. */
    private readonly contents = 'animation',
  ) {}

  view(view: Field): Promise<View> {
    return this.once(view.place, () => {
      const packings = ['EXT', 'KHR'].map((prefix) => view.get('extensions').get(`${prefix}_meshopt_compression`));
      const packed = packings.find(({ exists }) => exists);
      return packed ? this.unpack(packed) : this.range(view);
    });
  }

  private async once(key: string, load: () => Promise<View>): Promise<View> {
    if (!this.loaded.has(key)) this.loaded.set(key, await load());
    return this.loaded.get(key)!;
  }

  private async range(range: Field): Promise<View> {
    const buffer = range.get('buffer').follow(this.file.root.get('buffers'));
    const bytes = await this.buffer(buffer);
    const start = range.get('byteOffset').integer(0);
    const end = start + range.get('byteLength').integer();
    if (end > bytes.length) range.fail(`ends at byte ${end}, past the ${bytes.length} of ${buffer.place}`);
    return bytes.subarray(start, end);
  }

  async buffer(buffer: Field): Promise<View> {
    const uri = buffer.get('uri');
    const isData = isDataUri(uri);
    const bytes = await this.once(isData ? buffer.place : `uri ${uri.value}`, () => this.content(uri));
    const length = buffer.get('byteLength').integer();
    if (bytes.length >= length) return bytes;
    const name = uri.exists && !isData ? ` (${describe(uri.value)})` : '';
    return buffer.fail(`is cut off${name}: it has ${bytes.length} of its ${length} bytes`);
  }

  /** The bytes that a `uri` stands for. */
  async content(field: Field): Promise<View> {
    const isData = isDataUri(field);
    const { resources } = this;
    if (!field.exists) return this.file.binary ?? field.fail('is missing, and the file has no binary chunk');
    const uri = field.text();
    const name = isData ? uri : unescaped(uri);
    let bytes: Bytes | undefined;
    try {
      if (isData) bytes = BufferUtils.createBufferFromDataURI(uri);
      else if (typeof resources === 'function') bytes = await resources(name);
      else bytes = [uri, name].filter((key) => Object.hasOwn(resources, key)).map((key) => resources[key])[0];
    } catch (cause) {
      const problem = `${field.place} is ${describe(uri)}, which can't be read: ${(cause as Error).message}`;
      throw new Error(`${field.source}: ${problem}`, { cause });
    }
    if (!bytes) field.fail(`is ${describe(uri)}, a file that holds ${this.contents} and is not among the resources`);
    const view = viewOf(bytes, field.source, `the resource ${describe(name)}`);
    return isLfsPointer(view) ? field.fail(`is ${describe(uri)}, which ${LFS_PROBLEM}`) : view;
  }

  /** gltfpack and its like compress the animation along with the meshes. */
  private async unpack(packed: Field): Promise<View> {
    const [count, stride] = ['count', 'byteStride'].map((key) => packed.get(key).integer(undefined, 1));
    const limit = 4 * IMPORT_LIMITS.numbers;
    if ((this.unpackedBytes += count * stride) > limit) packed.fail(`unpacks past the limit of ${limit} bytes`);
    const mode = packed.get('mode').text();
    const filter = packed.get('filter').text('NONE');
    if (mode !== 'ATTRIBUTES') packed.get('mode').refuse('"ATTRIBUTES"');
    if (stride % 4 || stride > 256) packed.get('byteStride').refuse('a multiple of 4, up to 256');
    if (!['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL'].includes(filter)) {
      packed.get('filter').refuse('NONE, OCTAHEDRAL, QUATERNION or EXPONENTIAL');
    }
    const source = await this.range(packed);
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    const bytes = new Uint8Array(count * stride);
    try {
      MeshoptDecoder.decodeGltfBuffer(bytes, count, stride, source, mode, filter);
    } catch (cause) {
      packed.fail(`can't be unpacked (${(cause as Error).message})`);
    }
    return bytes;
  }
}
