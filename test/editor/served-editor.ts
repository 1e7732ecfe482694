// Runs `tweenlane edit` from dist/ as it was last built, in a folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { AnimationClip } from 'tweenlane/clips';

export const DIST = join(import.meta.dirname, '../../dist');

export const clipText = (init) => JSON.stringify(new AnimationClip(init));
export const SLIDE = { name: 'Slide', tracks: [{ path: 'x', type: 'number', times: [0, 1000], values: [0, 10] }] };

function makeTemporary() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'tweenlane-edit-')));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** `state` stands for the user's own folder, where the server keeps drafts. */
export function makeFolder(files = {}) {
  const [path, state] = [makeTemporary(), makeTemporary()];
  const write = (name, content) => writeFileSync(join(path, name), content);
  const read = (name) => readFileSync(join(path, name), 'utf8');
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** Rejects with what the command said, if it ends without serving. */
  async function start(args, env = process.env) {
    const command = [join(DIST, 'cli.js'), 'edit', '--port', '0', ...args];
    const child = spawn(process.execPath, command, { cwd: path, env: { ...env, XDG_STATE_HOME: state } });
    const [ended, said] = [once(child, 'exit'), text(child.stderr)];
    const stop = () => (child.kill('SIGKILL'), ended);
    onTestFinished(async () => void (await stop()));
    for await (const url of createInterface(child.stdout)) return { url, port: new URL(url).port, stop };
    throw new Error(`exit code ${(await ended)[0]}: ${await said}`);
  }
  const edit = (...args) => start(['--no-open', ...args]);
  return { path, state, write, read, start, edit, json: (name) => JSON.parse(read(name)) };
}

/** A glTF whose triangle, the node `Sail`, has two animations. Their keys and the mesh are in `the data.bin`. */
export function sailFiles() {
  const numbers = [
    [0, 0, 0, 1, 0, 0, 0, 1, 0],
    [0, 1],
    [0, 0, 0, 0, 4, 0],
    [1, 1, 1, 2, 2, 2],
  ];
  const offsets = [0, 36, 44, 68];
  const animation = (name, output, path) => ({
    name,
    samplers: [{ input: 1, output }],
    channels: [{ sampler: 0, target: { node: 0, path } }],
  });
  const gltf = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ name: 'Sail', mesh: 0, rotation: [0, 0, Math.sin(Math.PI / 12), Math.cos(Math.PI / 12)] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ doubleSided: true, emissiveFactor: [0, 1, 0] }],
    buffers: [{ uri: 'the%20data.bin', byteLength: 92 }],
    bufferViews: numbers.map(({ length }, i) => ({ buffer: 0, byteOffset: offsets[i], byteLength: length * 4 })),
    accessors: [
      { count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] },
      { count: 2, type: 'SCALAR', min: [0], max: [1] },
      { count: 2, type: 'VEC3' },
      { count: 2, type: 'VEC3' },
    ].map((accessor, bufferView) => ({ ...accessor, bufferView, componentType: 5126 })),
    animations: [animation('Hoist', 2, 'translation'), animation('Fill', 3, 'scale')],
  };
  return { 'sail.gltf': JSON.stringify(gltf), 'the data.bin': Buffer.from(new Float32Array(numbers.flat()).buffer) };
}

export const GROW_ANIM = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!74 &7400000
AnimationClip:
  m_Name: Grow
  m_ScaleCurves:
  - curve:
      m_Curve:
      - time: 0
        value: {x: 1, y: 1, z: 1}
        inSlope: {x: 0, y: 0, z: 0}
        outSlope: {x: 0, y: 0, z: 0}
      - time: 2
        value: {x: 3, y: 3, z: 3}
        inSlope: {x: 0, y: 0, z: 0}
        outSlope: {x: 0, y: 0, z: 0}
    path: Door
`;
