import { importGltf, IMPORT_LIMITS } from 'tweenlane/import';
import { describe, expect, test, vi } from 'vitest';
import { expectClose } from '../clips/stage';
import { encode, GltfFile, slidingBox } from './gltf-files';

const source = 'box.glb';
const read = async (file, options) => (await importGltf(file.glb(), { source, ...options }))[0];
const HALF_WAY = { 'Box/position': [1, 2, 3] };

describe('containers', () => {
  const box = slidingBox();
  test.each([
    ['a .glb', box.glb()],
    ['an ArrayBuffer', box.glb().buffer],
    ['a view at an odd offset', Uint8Array.from([0, ...box.glb(), 0]).subarray(1)],
    ['a .gltf as text', box.gltf()],
    ['a .gltf with a BOM and CRLF', encode(`\ufeff${box.gltf().replaceAll('\n', '\r\n')}`)],
    ['a .gltf with a buffer beside it', box.gltf('my%20box.bin')],
  ])('%s gives the same clip', async (_, data) => {
    const [clip] = await importGltf(data, { resources: { 'my box.bin': box.bin } });
    expect([clip.name, clip.duration, clip.sample(500)]).toEqual(['Move', 1000, HALF_WAY]);
  });

  test('a missing texture and a compressed mesh are never asked for', async () => {
    const file = slidingBox().edit((json) => {
      json.images = [{ uri: 'gone.png' }, { bufferView: 99 }, {}];
      json.extensionsUsed = json.extensionsRequired = ['KHR_draco_mesh_compression'];
      json.meshes = [
        { primitives: [{ attributes: {}, extensions: { KHR_draco_mesh_compression: { bufferView: 9 } } }] },
      ];
      json.nodes[0].mesh = 0;
    });
    const resources = vi.fn(() => file.bin);
    for (const data of [file.glb(), file.gltf('box.bin')]) {
      expect((await importGltf(data, { resources }))[0].sample(500)).toEqual(HALF_WAY);
    }
    expect(resources.mock.calls).toEqual([['box.bin']]);
  });

  test('a buffer at a URL is not fetched', async () => {
    const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('fetched'));
    await expect(importGltf(box.gltf('https://models.invalid/box.bin'))).rejects.toThrow('is not among the resources');
    expect(fetch).not.toHaveBeenCalled();
    fetch.mockRestore();
  });

  test('each animation gets a name of its own', async () => {
    const file = slidingBox().edit(({ animations }) => animations.push(animations[0], { ...animations[0], name: '' }));
    expect((await importGltf(file.glb())).map(({ name }) => name)).toEqual(['Move', 'Move (2)', 'animation_2']);
  });
});

describe('samplers', () => {
  test('a cubic rotation is normalised after interpolation', async () => {
    const none = [0, 0, 0, 0];
    const keys = [none, [0, 0, 0, 1], [2, 0, 0, 0], none, [0, 1, 0, 0], none].flat();
    const clip = await read(new GltfFile().channel(0, 'rotation', [0, 2], keys, 'CUBICSPLINE'));
    // Half of each value, and an eighth of the tangent for each of the two seconds.
    expectClose(
      clip.sample(1000)['Box/quaternion'],
      [1, 1, 0, 1].map((n) => n / Math.sqrt(3)),
    );
  });

  test('one key holds, and so does a first key after 0', async () => {
    const file = new GltfFile()
      .channel(0, 'scale', [1], [2, 2, 2])
      .channel(0, 'translation', [1, 2], [5, 0, 0, 7, 0, 0]);
    const clip = await read(file);
    expect([0, 1500].map((ms) => clip.sample(ms))).toEqual(
      [5, 6].map((x) => ({ 'Box/scale': [2, 2, 2], 'Box/position': [x, 0, 0] })),
    );
  });

  test.each([
    [Int8Array.of(-128, 64), [-1, 64 / 127]],
    [Uint8Array.of(255, 51), [1, 0.2]],
    [Int16Array.of(-32768, 100), [-1, 100 / 32767]],
    [Uint16Array.of(65535, 13107), [1, 0.2]],
  ])('normalised integers are scaled: %o', async (integers, expected) => {
    const clip = await read(new GltfFile().channel(0, 'weights', [0], integers));
    expectClose(clip.sample(0)['Box/morphTargetInfluences'], expected);
  });

  function sparseFile(index, more) {
    const file = new GltfFile();
    const indices = { bufferView: file.view(Uint8Array.of(index)), componentType: 5121 };
    const sparse = { count: 1, indices, values: { bufferView: file.view(Float32Array.of(7, 8, 9)) } };
    return file.channel(0, 'scale', [0, 1], file.accessor([1, 1, 1, 2, 2, 2], 'VEC3', { sparse, ...more }));
  }

  test('a sparse accessor changes its base, or zeros if it has none', async () => {
    expect((await read(sparseFile(1))).tracks[0].values).toEqual([1, 1, 1, 7, 8, 9]);
    expect((await read(sparseFile(0, { bufferView: undefined }))).tracks[0].values).toEqual([7, 8, 9, 0, 0, 0]);
    await expect(read(sparseFile(2))).rejects.toThrow('accessors[0].sparse.indices hold 2; expected indices below 2');
  });

  test('interleaved values are read at their offset and stride', async () => {
    const file = new GltfFile();
    const output = file.accessor([0, 1, 2, 3, 0, 4, 5, 6], 'VEC3', { count: 2, byteOffset: 4 });
    file.json.bufferViews[0].byteStride = 16;
    expect((await read(file.channel(0, 'scale', [0, 1], output))).tracks[0].values).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('keys that are packed with meshopt are unpacked', async () => {
    const { MeshoptEncoder } = await import('meshoptimizer/encoder');
    await MeshoptEncoder.ready;
    const file = slidingBox();
    const packed = MeshoptEncoder.encodeGltfBuffer(file.bin.slice(8), 2, 12, 'ATTRIBUTES');
    const range = file.json.bufferViews[file.view(packed.slice())];
    const EXT_meshopt_compression = { ...range, count: 2, byteStride: 12, mode: 'ATTRIBUTES' };
    file.json.bufferViews[1] = { buffer: 1, byteLength: 24, extensions: { EXT_meshopt_compression } };
    expect((await read(file)).sample(500)).toEqual(HALF_WAY);
  });

  test('a pointer to a node is followed, and any other is named', async () => {
    const onWarning = vi.fn();
    const file = slidingBox().edit(({ animations }) => {
      animations[0].channels = ['/nodes/0/translation', '/materials/0/emissiveFactor'].map((pointer) => ({
        sampler: 0,
        target: { path: 'pointer', extensions: { KHR_animation_pointer: { pointer } } },
      }));
    });
    expect((await read(file, { onWarning })).sample(500)).toEqual(HALF_WAY);
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/^box.glb: not imported.*emissiveFactor/)]]);
  });
});

describe('an error names the file, the place and the cause', () => {
  test.each([
    ['asset.version is "3.0"', (json) => (json.asset.version = '3.0')],
    ['asset.minVersion is "2.1"', (json) => (json.asset.minVersion = '2.1')],
    ['accessors[1].count is 1; expected 2', (json) => (json.accessors[1].count = 1)],
    ['accessors[1] ends at byte 28, past the 24 of bufferViews[1]', (json) => (json.accessors[1].byteOffset = 4)],
    ['buffers[0] is cut off: it has 32 of its 64 bytes', (json) => (json.buffers[0].byteLength = 64)],
    [
      'animations[0].channels[0].target.node is 0; expected an index below 0',
      (json) => (json.nodes = json.scenes = []),
    ],
    ['nodes[0] is its own ancestor', (json) => (json.nodes = [{ children: [0] }])],
    ['animations hold 10001 clips; the limit is 10000', (json) => (json.animations = Array(10_001).fill({}))],
    [
      'animations hold 4000000000 numbers; the limit is 50000000',
      (json) => json.accessors.forEach((accessor) => Object.assign(accessor, { bufferView: undefined, count: 1e9 })),
    ],
  ])('%s', (message, change) => expect(read(slidingBox().edit(change))).rejects.toThrow(`box.glb: ${message}`));

  test('falling times and NaN', async () => {
    const scale = (seconds, x) => read(new GltfFile().channel(0, 'scale', seconds, [1, 1, 1, x, 1, 1]));
    await expect(scale([1, 0], 1)).rejects.toThrow('box.glb: accessors[0] has the time 0 after 1');
    await expect(scale([0, 1], NaN)).rejects.toThrow('box.glb: accessors[1] holds NaN as its number 3');
  });

  test('a word that is no JSON', () =>
    expect(importGltf(slidingBox().gltf().replace('"2.0"', 'NaN'), { source })).rejects.toThrow(
      'box.glb: the JSON is broken or cut off at line 3',
    ));

  test('a newer GLB', () =>
    expect(importGltf(slidingBox().glb().with(4, 3), { source })).rejects.toThrow("header's version is 3"));

  test('a file that is cut off anywhere', async () => {
    for (const whole of [slidingBox().glb(), slidingBox().gltf()]) {
      for (let length = 4; length < whole.length; length++) {
        const cutOff = importGltf(whole.slice(0, length), { source });
        await expect(cutOff).rejects.toThrow(/^box.glb: .*cut off at (byte|line) \d+/);
      }
    }
  });

  test('paths that would be far larger than the file', async () => {
    const file = slidingBox('n'.repeat(10_000)).edit((json) => {
      json.animations = Array(IMPORT_LIMITS.pathCharacters / 10_000).fill(json.animations[0]);
    });
    await expect(importGltf(file.gltf())).rejects.toThrow('animations need paths of more than 50000000 characters');
  });
});
