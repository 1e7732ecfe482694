// Works on a model's own JSON and bytes, since the library would drop the extensions that it doesn't know.
import { BufferUtils, type GLTF } from '@gltf-transform/core';
import { isObject } from '../core/checks';
import type { Field } from './field';
import type { GltfBuffers } from './gltf-buffers';
import type { GltfFile } from './gltf-file';
import { checkSize, IMPORT_LIMITS } from './input';

const IMAGE_TYPES = Object.entries({
  'image/png': /^.PNG/s,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/avif': /^.{4}ftypavi/s,
  'image/ktx2': /^.KTX 20/s,
});
const [GLTF_TAG, JSON_TAG, BIN_TAG] = [0x46546c67, 0x4e4f534a, 0x004e4942];

export const FLOAT = 5126;

/** A buffer view, or its compressed form: where it lies in the model's buffer, and the copy that is told its new place. */
interface Range {
  readonly start: number;
  readonly end: number;
  readonly copy: object;
}

/** Takes a list's free places off its end. Those before others have to stay, and get the least that glTF allows. */
function fillGaps<T>(list: T[] | undefined, free: number[], filler: T): void {
  for (const index of free) {
    if (index === list!.length - 1) list!.pop();
    else list![index] = filler;
  }
}

/** A copy of a glTF, with all its bytes in one buffer. */
export class GlbWriter {
  readonly json: GLTF.IGLTF;
  private readonly pieces: { bytes: Uint8Array; offset: number }[] = [];
  private length = 0;
  /** The indices that may be used again, highest first, and all the model's buffer views that have been freed. */
  private freeAccessors: number[] = [];
  private freeViews: number[] = [];
  private freedViews: ReadonlySet<number> = new Set();

  constructor(private readonly file: GltfFile) {
    this.json = structuredClone(file.root.value) as GLTF.IGLTF;
  }

  /** Takes in the model's buffers and images. An image that can't be had keeps its `uri`. */
  async pack(buffers: GltfBuffers, warn: (message: string) => void): Promise<void> {
    const { root } = this.file;
    await this.packBuffers(buffers);
    for (const [index, image] of root.get('images').items().entries()) {
      if (!image.get('uri').exists) continue;
      await this.packImage(image, this.json.images![index], buffers).catch(({ message }: Error) =>
        warn(`${message}; the exported file still refers to it`),
      );
    }
  }

  /** Gives up some of the model's accessors and buffer views. It comes before `pack`, which leaves out their bytes. */
  free(accessors: ReadonlySet<number>, views: ReadonlySet<number>): void {
    this.freeAccessors = [...accessors].sort((a, b) => b - a);
    this.freeViews = [...views].sort((a, b) => b - a);
    this.freedViews = views;
  }

  /** Adds an accessor with a buffer view of its own, so that a later export can free it alone. Returns its index. */
  addAccessor(accessor: GLTF.IAccessor, bytes: Uint8Array): number {
    const accessors = (this.json.accessors ??= []);
    const index = this.freeAccessors.pop() ?? accessors.length;
    accessors[index] = { ...accessor, bufferView: this.addView(bytes), byteOffset: undefined };
    return index;
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    const { json, length } = this;
    fillGaps(json.accessors, this.freeAccessors, { componentType: FLOAT, type: 'SCALAR', count: 1 });
    fillGaps(json.bufferViews, this.freeViews, { buffer: 0, byteLength: 1 });
    if (length) json.buffers![0].byteLength = length;
    else delete json.buffers;
    const text = BufferUtils.pad(BufferUtils.encodeText(JSON.stringify(json)), 0x20);
    const binaryAt = 20 + text.length;
    const size = binaryAt + (length && 8 + length);
    checkSize(size, IMPORT_LIMITS.binaryBytes, `${this.file.root.source}: the export`);
    const glb = new Uint8Array(size);
    const view = new DataView(glb.buffer);
    const putWords = (at: number, words: number[]): void =>
      words.forEach((word, i) => view.setUint32(at + 4 * i, word, true));
    putWords(0, [GLTF_TAG, 2, size, text.length, JSON_TAG]);
    glb.set(text, 20);
    if (length) putWords(binaryAt, [length, BIN_TAG]);
    for (const { bytes, offset } of this.pieces) glb.set(bytes, binaryAt + 8 + offset);
    return glb;
  }

  private async packBuffers(buffers: GltfBuffers): Promise<void> {
    const { json } = this;
    const list = this.file.root.get('buffers');
    const allRanges = this.rangesIn(list);
    const merged: GLTF.IBuffer = { byteLength: 0 };
    json.buffers = [merged];
    for (const [index, buffer] of list.items().entries()) {
      const isFallback = Object.values(buffer.get('extensions').value ?? {}).some(
        (each) => isObject(each) && each.fallback,
      );
      const { name, extras, extensions } = (buffer.value ?? buffer.refuse('an object')) as GLTF.IBuffer;
      // A buffer with no content, such as meshopt's, stands for the bytes that are unpacked into it.
      if (!buffer.get('uri').exists && (index || isFallback)) {
        for (const { copy } of allRanges[index]) Object.assign(copy, { buffer: json.buffers.length });
        json.buffers.push(buffer.value as GLTF.IBuffer);
        continue;
      }
      if (!index) Object.assign(merged, { name, extras }, !isFallback && { extensions });
      const bytes = await buffers.buffer(buffer);
      const ranges = allRanges[index].sort((a, b) => a.start - b.start);
      // Ranges that touch are copied together, from a multiple of four bytes on, so that numbers stay aligned.
      for (let first = 0, next = 0; first < ranges.length; first = next) {
        const start = ranges[first].start - (ranges[first].start % 4);
        let { end } = ranges[first];
        while (next < ranges.length && ranges[next].start <= end + 3) end = Math.max(end, ranges[next++].end);
        if (end > bytes.length) buffer.fail(`has ${bytes.length} bytes, and a buffer view ends at byte ${end}`);
        const shift = this.append(bytes.subarray(start, end)) - start;
        for (const range of ranges.slice(first, next))
          Object.assign(range.copy, { buffer: 0 }, shift && { byteOffset: range.start + shift });
      }
    }
  }

  /** For each of the model's buffers, the ranges that are still in use. */
  private rangesIn(buffers: Field): Range[][] {
    const ranges = buffers.items().map((): Range[] => []);
    const add = (range: Field, copy: object): void => {
      const start = range.get('byteOffset').integer(0);
      ranges[range.get('buffer').indexIn(buffers)].push({
        start,
        end: start + range.get('byteLength').integer(),
        copy,
      });
    };
    for (const [index, view] of this.file.root.get('bufferViews').items().entries()) {
      if (this.freedViews.has(index)) continue;
      const copy = this.json.bufferViews![index];
      add(view, copy);
      for (const [name, extension] of Object.entries(copy.extensions ?? {}))
        if (isObject(extension) && 'buffer' in extension) add(view.get('extensions').get(name), extension);
    }
    return ranges;
  }

  private async packImage(image: Field, copy: GLTF.IImage, buffers: GltfBuffers): Promise<void> {
    const bytes = await buffers.content(image.get('uri'));
    const start = String.fromCharCode(...bytes.subarray(0, 12));
    const mimeType = IMAGE_TYPES.find(([, signature]) => signature.test(start))?.[0] ?? copy.mimeType;
    if (!mimeType || !bytes.length) image.fail('is not an image of a known type');
    Object.assign(copy, { uri: undefined, mimeType, bufferView: this.addView(bytes) });
  }

  private addView(bytes: Uint8Array): number {
    const views = (this.json.bufferViews ??= []);
    const index = this.freeViews.pop() ?? views.length;
    views[index] = { buffer: 0, byteOffset: this.append(bytes), byteLength: bytes.length };
    return index;
  }

  private append(bytes: Uint8Array): number {
    const offset = this.length;
    this.pieces.push({ bytes, offset });
    this.length += BufferUtils.padNumber(bytes.length);
    return offset;
  }
}
