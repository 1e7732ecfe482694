// Uses dist/ as it was last built.
import { spawnSync } from 'node:child_process';
import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { importGltf } from 'tweenlane/import';
import { expect, test } from 'vitest';
import { clipText, DIST, makeFolder, sailFiles } from '../editor/served-editor';
import { slidingBox } from '../import/gltf-files';

const tracks = [{ path: 'Sail/position.x', type: 'number', times: [0, 1000], values: [0, 10] }];

function setUp() {
  const { path } = makeFolder({
    ...sailFiles(),
    'box.glb': slidingBox().glb(),
    'hoist.json': clipText({ name: 'Hoist', tracks }),
    'bell.json': clipText({ name: 'Bell', tracks, events: [{ time: 0, name: 'ring' }] }),
  });
  const convert = (line) =>
    spawnSync(process.execPath, [join(DIST, 'cli.js'), 'convert', ...line.split(' ')], { cwd: path, encoding: 'utf8' });
  return { convert, at: (name) => join(path, name) };
}

test.each([
  ['hoist.json --model sail.gltf', ['Hoist', 'Fill'], [5, 0, 0], 1],
  ['hoist.json', ['Hoist'], [5, 0, 0], 0],
  ['sail.gltf', ['Hoist', 'Fill'], [0, 2, 0], 1],
  ['sail.gltf --clip Hoist --model none', ['Hoist'], [0, 2, 0], 0],
])('convert %s writes a .glb', async (line, names, position, triangles) => {
  const { convert, at } = setUp();
  expect(convert(`${line} -q -o out.GLB`)).toMatchObject({ status: 0, stderr: '' });
  const glb = new Uint8Array(readFileSync(at('out.GLB')));
  const clips = await importGltf(glb);
  expect([clips.map(({ name }) => name), clips[0].sample(500)]).toEqual([names, { 'Sail/position': position }]);
  expect(await validateBytes(glb)).toMatchObject({ issues: { numErrors: 0 }, info: { totalTriangleCount: triangles } });
});

test('the model is never written over, under any name', () => {
  const { convert, at } = setUp();
  linkSync(at('box.glb'), at('hard.glb'));
  symlinkSync(at('box.glb'), at('soft.glb'));
  for (const name of ['box.glb', 'hard.glb', 'soft.glb']) {
    const stderr = expect.stringContaining(`${name} is an input`);
    expect(convert(`hoist.json --model box.glb -o ${name}`)).toMatchObject({ status: 2, stderr });
  }
  expect(new Uint8Array(readFileSync(at('box.glb')))).toEqual(slidingBox().glb());
});

test.each([
  ['bell.json --strict -o out.glb', 1, '"ring"'],
  ['hoist.json --model gone.glb -o out.glb', 1, "gone.glb: can't be read"],
  ['hoist.json --model box.glb', 2, 'ends in .glb'],
])('convert %s fails and writes nothing', (line, status, message) => {
  const { convert, at } = setUp();
  expect(convert(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(existsSync(at('out.glb'))).toBe(false);
});
