// Works on a model's own JSON and bytes, since the library would drop the extensions that it doesn't know.
import { BufferUtils, GLB_BUFFER, type GLTF, type JSONDocument } from '@gltf-transform/core';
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

/** A copy of a glTF, with all its bytes in one buffer. */
export class GlbWriter {
  readonly json: GLTF.IGLTF;
  private readonly pieces: { bytes: Uint8Array; offset: number }[] = [];
  private length = 0;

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

  /** Appends the accessors of a glTF that the library wrote, and gives the index of the first. */
  addAccessors({ json: { accessors = [], bufferViews = [] }, resources }: JSONDocument): number {
    const { json } = this;
    const [firstAccessor, firstView] = [json.accessors?.length ?? 0, json.bufferViews?.length ?? 0];
    for (const { byteOffset = 0, byteLength } of bufferViews)
      this.addView(resources[GLB_BUFFER].subarray(byteOffset, byteOffset + byteLength));
    for (const accessor of accessors)
      (json.accessors ??= []).push({ ...accessor, bufferView: firstView + accessor.bufferView! });
    return firstAccessor;
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    const { json, length } = this;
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
    const { json, file } = this;
    const list = file.root.get('buffers');
    const places: { buffer: number; offset: number }[] = [];
    const merged: GLTF.IBuffer = { byteLength: 0 };
    json.buffers = [merged];
    for (const [index, buffer] of list.items().entries()) {
      const { name, extras, extensions } = buffer.value as GLTF.IBuffer;
      const isFallback = Object.values(extensions ?? {}).some((each) => isObject(each) && each.fallback);
      // A buffer with no content, such as meshopt's, stands for the bytes that are unpacked into it.
      if (!buffer.get('uri').exists && (index || isFallback)) {
        places.push({ buffer: json.buffers.push(buffer.value as GLTF.IBuffer) - 1, offset: 0 });
        continue;
      }
      if (!index) Object.assign(merged, { name, extras }, !isFallback && { extensions });
      const bytes = await buffers.buffer(buffer);
      places.push({ buffer: 0, offset: this.append(bytes.subarray(0, buffer.get('byteLength').integer())) });
    }
    const move = (range: Field): object => {
      const { buffer, offset } = places[range.get('buffer').indexIn(list)];
      return { buffer, ...(offset && { byteOffset: range.get('byteOffset').integer(0) + offset }) };
    };
    for (const [index, view] of file.root.get('bufferViews').items().entries()) {
      const copy = Object.assign(json.bufferViews![index], move(view));
      for (const [name, extension] of Object.entries(copy.extensions ?? {}))
        if (isObject(extension) && 'buffer' in extension)
          Object.assign(extension, move(view.get('extensions').get(name)));
    }
  }

  private async packImage(image: Field, copy: GLTF.IImage, buffers: GltfBuffers): Promise<void> {
    const bytes = await buffers.content(image.get('uri'));
    const start = String.fromCharCode(...bytes.subarray(0, 12));
    const mimeType = IMAGE_TYPES.find(([, signature]) => signature.test(start))?.[0] ?? copy.mimeType;
    if (!mimeType || !bytes.length) image.fail('is not an image of a known type');
    Object.assign(copy, { uri: undefined, mimeType, bufferView: this.addView(bytes) });
  }

  private addView(bytes: Uint8Array): number {
    return (
      (this.json.bufferViews ??= []).push({ buffer: 0, byteOffset: this.append(bytes), byteLength: bytes.length }) - 1
    );
  }

  private append(bytes: Uint8Array): number {
    const offset = this.length;
    this.pieces.push({ bytes, offset });
    this.length += BufferUtils.padNumber(bytes.length);
    return offset;
  }
}
