// For a long run, set FUZZ_RUNS and FUZZ_SEED.
import fc from 'fast-check';
import { AnimationClip } from 'tweenlane/clips';
import { exportGltf, importClips, importUnityCurves } from 'tweenlane/import';
import { expect, test } from 'vitest';
import { GltfFile } from './gltf-files';
import { anim, asset, curve, door, entry, evenly, floatEntry } from './unity-files';

const runs = { numRuns: +(process.env.FUZZ_RUNS ?? 500), seed: +(process.env.FUZZ_SEED ?? 1) };
const options = { source: 'file', onWarning() {} };
const place = fc.noBias(fc.nat(1e6));
const changes = (piece) => fc.array(fc.tuple(place, piece), { minLength: 1, maxLength: 3 });

async function numbersOfClips(data) {
  const clips = await importClips(data, options);
  return clips.flatMap((clip) => [0, 0.4, 1].flatMap((part) => [...clip.sampleInto(part * clip.duration)]));
}

const numbersOfCurves = (text) =>
  Object.values(importUnityCurves(text, options)).flatMap((curve) => [-1, 0.4, 3].map((time) => curve.evaluate(time)));

async function expectNumbersOrClearError(files, numbersOf) {
  const outcomes = new Set();
  const property = fc.asyncProperty(files, async (file) => {
    let numbers;
    try {
      numbers = await numbersOf(file);
    } catch (error) {
      outcomes.add('error');
      return void expect(error.message).toMatch(/^file: (?!.*(Cannot read prop|is not a function|is not iterable))/);
    }
    outcomes.add('numbers');
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
  });
  await fc.assert(property, runs);
  expect(outcomes.size).toBe(2);
}

const WORDS = [...'-:{}[],\'"#&*!|>?\n\t ', '', '- ', '[]', '{}', '---', '__proto__', 'm_Curve', 'x', 'value', 'time'];
const NUMBERS = ['0', '1', '-1', '3', '1e-45', '1e-320', '3e38', '-3e38', '1e999', 'NaN', 'Infinity'];

/** The text with a few of its words, values or lines replaced. */
const damagedText = (text) =>
  fc
    .tuple(
      fc.constantFrom(/(\w+|\W)/, /(?<=: )(.*)/, /(.*\n)/, /\b(\d+)\b/),
      changes(fc.constantFrom(...WORDS, ...NUMBERS)),
    )
    .map(([pattern, list]) => {
      const parts = text.split(pattern);
      for (const [at, piece] of list) parts[(at % (parts.length - 1)) | 1] = piece;
      return parts.join('');
    });

const weighted = evenly(0, 1).map(([time, value]) => [time, value, { weightedMode: 3, inWeight: 1, outWeight: 1 }]);
const turning = anim({
  m_RotationCurves: [entry('A', evenly([0, 0, 0, 1], [0, 1, 0, 0]))],
  m_EulerCurves: [entry('B', evenly([0, 0, 0], [0, 360, 0]))],
  m_FloatCurves: [floatEntry('', 'm_Color.r', weighted)],
});

function richGltf() {
  const file = new GltfFile([{ name: 'A', children: [1, 2] }, { mesh: 0 }, { name: 'A' }], {
    skins: [{ joints: [0] }],
  });
  const indices = { bufferView: file.view(Uint8Array.of(1)), componentType: 5121 };
  const sparse = { count: 1, indices, values: { bufferView: file.view(Float32Array.of(7, 8, 9)) } };
  return file
    .mesh(2)
    .channel(0, 'rotation', [0, 1], Int16Array.of(0, 0, 0, 32767, 0, 32767, 0, 0))
    .channel(1, 'weights', [0, 1], [0, 1, 2, 3, 4, 5], 'CUBICSPLINE')
    .channel(2, 'scale', [0, 1], file.accessor([1, 1, 1, 2, 2, 2], 'VEC3', { sparse, byteOffset: 0 }), 'STEP')
    .edit((json) => (json.bufferViews.at(-2).byteStride = 12));
}

const VALUES = [undefined, null, true, -1, 0, 1, 2, 3, 13, 0.5, 2 ** 32, 1e300, 5120, 5125, 5126, [], [0], [null], {}];
const fieldsIn = (owner) =>
  Object.entries(owner).flatMap(([key, value]) => [[owner, key], ...(value instanceof Object ? fieldsIn(value) : [])]);

test.each([
  { name: 'with events', text: door() },
  { name: 'with rotations', text: turning },
])('a damaged Unity clip $name gives finite numbers or a clear error', ({ text }) =>
  expectNumbersOrClearError(damagedText(text), numbersOfClips),
);

test('a damaged Unity asset gives finite numbers or a clear error', () => {
  const text = asset(`slide:\n${curve(weighted, { m_PostInfinity: 1 })}move:\n${curve(evenly([0, 1], [2, 3]))}`);
  return expectNumbersOrClearError(damagedText(text), numbersOfCurves);
});

const wrongValue = fc.constantFrom(...VALUES, '', '__proto__', 'VEC2', 'MAT4', 'CUBICSPLINE', 'weights');
const wrongGltf = fc.tuple(changes(wrongValue), fc.boolean()).map(([list, isBinary]) => {
  const file = richGltf();
  const fields = fieldsIn(file.json);
  for (const [at, value] of list) Reflect.set(...fields[at % fields.length], value);
  return isBinary || !file.json.buffers ? file.glb() : file.gltf();
});

test('a glTF with wrong fields gives finite numbers or a clear error', () =>
  expectNumbersOrClearError(wrongGltf, numbersOfClips));

test('an export into such a glTF gives finite numbers or a clear error', () => {
  const tracks = ['A/rotation.y', 'A/#0/morphTargetInfluences.1'].map((path) => ({
    path,
    type: 'number',
    times: [0],
    values: [1],
  }));
  const clip = new AnimationClip({ name: 'Move', tracks });
  return expectNumbersOrClearError(wrongGltf, async (model) =>
    numbersOfClips(await exportGltf(clip, { ...options, model })),
  );
});

test('a GLB with wrong bytes gives finite numbers or a clear error', () => {
  const glb = richGltf().glb();
  // Half of the changes go to the headers and the binary chunk, which are a small part of the file.
  const offsetOf = (at) => (at % 2 ? at % glb.length : ((at / 2) % 200) - 180);
  const files = changes(fc.nat(255)).map((list) =>
    list.reduce((bytes, [at, byte]) => bytes.with(offsetOf(at), byte), glb),
  );
  return expectNumbersOrClearError(files, numbersOfClips);
});

test('a damaged saved clip gives finite numbers or a clear error', async () =>
  expectNumbersOrClearError(damagedText(JSON.stringify(await importClips(turning), null, 1)), numbersOfClips));

test('a damaged clip of version 2 gives finite numbers or a clear error', () => {
  const keys = { times: [0, 1], values: [0, 1] };
  const tracks = [
    { path: 'name', type: 'string', strings: ['a', 'b'], ...keys },
    { path: 'color.r', type: 'number', colorSpace: 'srgb', ...keys },
  ];
  const text = JSON.stringify(new AnimationClip({ additive: true, tracks }), null, 1);
  return expectNumbersOrClearError(damagedText(text), numbersOfClips);
});
