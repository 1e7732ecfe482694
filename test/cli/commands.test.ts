// These tests use dist/ as it was last built.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AnimationClip } from 'tweenlane/clips';
import { importUnityAnim } from 'tweenlane/import';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ramp } from '../clips/stage';
import { slidingBox } from '../import/gltf-files';
import { anim, door, floatEntry } from '../import/unity-files';
import { PROJECT } from '../package/installed-package';

const CLI = join(PROJECT, 'dist/cli.js');
const BOX_CSV = 'time,Box/position.x,Box/position.y,Box/position.z\n0,0,0,0\n500,1,2,3\n1000,2,4,6\n';
const needsPosix = test.skipIf(process.platform === 'win32');

let folder;
let child;
const at = (name) => join(folder, name);
const write = (name, content) => fs.writeFileSync(at(name), content);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const run = (line) =>
  spawnSync(process.execPath, [CLI, ...line.split(' ').filter(Boolean)], {
    cwd: folder,
    encoding: 'utf8',
    timeout: 50_000,
  });

/** Starts a bake that would take many minutes. */
function startLongBake(...args) {
  write('long.json', JSON.stringify(ramp({ x: [0, 1] }, 1e9)));
  child = spawn(process.execPath, [CLI, 'bake', 'long.json', '--fps', '1000', ...args], { cwd: folder });
}

function expectFailure(line, status, message) {
  expect(run(line)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
}

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'tweenlane-cli-'));
  write('box.glb', slidingBox().glb());
});
afterEach(() => {
  child?.kill('SIGKILL');
  fs.rmSync(folder, { recursive: true, maxRetries: 5 });
});

describe('usage', () => {
  test.each([
    ['--help', /bake.*convert.*Exit codes/s],
    ['bake --help', /^Usage: tweenlane bake FILE.*--fps/s],
    ['convert -h', /^Usage: tweenlane convert FILE/],
    ['--version', /^\d+\.\d+\.\d+/],
  ])('%s answers on standard output', (line, pattern) => {
    expect(run(line)).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(pattern) });
  });

  test.each([
    ['', 2, 'a command is needed'],
    ['cook', 2, 'there is no command "cook"'],
    ['bake', 2, 'a FILE is needed'],
    ['bake box.glb --fast', 2, '--fast'],
    ['bake box.glb --fps 0', 2, '--fps is "0"'],
    ['bake box.glb --clip Run', 2, 'box.glb has no clip "Run"; it has "Move"'],
    ['bake gone.glb', 1, "gone.glb: can't be read: no such file"],
    ['bake box.glb --fps 1e12', 1, 'more than 10000000000 numbers'],
    ['bake box.glb -o no/out.csv', 1, "no/out.csv: can't be written"],
  ])('"%s" exits with %i', expectFailure);
});

describe('bake', () => {
  test('writes CSV with both ends', () => {
    expect(run('bake box.glb --fps 2')).toMatchObject({ status: 0, stdout: BOX_CSV, stderr: '' });
  });

  test('writes JSON to a .json file, and ends on the end even between frames', () => {
    expect(run('bake box.glb --fps 5/2 -o out.JSON').status).toBe(0);
    const { times, columns } = JSON.parse(read('out.JSON'));
    expect(times).toEqual([0, 400, 800, 1000]);
    expect(columns['Box/position.y']).toEqual([0, 1.6, 3.2, 4].map((y) => expect.closeTo(y, 9)));
  });

  test('asks which of several clips, even of one name', () => {
    write('two.json', JSON.stringify([1, 2].map((x) => ramp({ x: [x, x] }, 0, { name: 'Hop' }))));
    expectFailure('bake two.json', 2, 'pick one with --clip: "Hop", "Hop (2)"');
    expect(run('bake two.json --clip Hop').stdout).toBe('time,x\n0,1\n');
  });

  test('a name in the header stays text in a spreadsheet', () => {
    const names = ['=1+1', '+a', '-a', '@a', '\t=a', 'a;=b', 'a,"b"', 'time'];
    write('names.json', JSON.stringify(ramp(Object.fromEntries(names.map((name) => [name, [-1, -1]])), 0)));
    expect(run('bake names.json').stdout).toBe(
      `time,'=1+1,'+a,'-a,'@a,"'\t'=a","a;'=b","a,""b""",time (2)\n0${',-1'.repeat(8)}\n`,
    );
  });

  test.each(['csv', 'json'])('%s is streamed, and a reader may leave early', async (format) => {
    startLongBake('--format', format, '--quiet');
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
  });

  test('long work shows progress', async () => {
    startLongBake();
    child.stdout.resume();
    expect(String(await once(child.stderr, 'data'))).toMatch(/^tweenlane: baking \d+%\n/);
  });
});

describe('convert', () => {
  test('saves a clip that loads as the imported one', () => {
    write('door.anim', door());
    expect(run('convert door.anim -o door.json')).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(AnimationClip.fromJSON(read('door.json')).toJSON()).toEqual(importUnityAnim(door()).toJSON());
  });

  test('saves several as a list, which it reads again', () => {
    write(
      'two.glb',
      slidingBox()
        .edit(({ animations }) => animations.push(animations[0]))
        .glb(),
    );
    run('convert two.glb -o two.json');
    expect(JSON.parse(read('two.json')).map(({ name }) => name)).toEqual(['Move', 'Move (2)']);
    expect(run('convert two.json').stdout).toBe(read('two.json'));
  });

  test('warns of what is left out, and fails on it with --strict', () => {
    write('jaw.anim', anim({ m_FloatCurves: [floatEntry('', 'Jaw Close', [[0, 1]], 95)] }));
    expect(run('convert jaw.anim')).toMatchObject({ status: 0, stderr: expect.stringMatching(/warning: .*Jaw Close/) });
    expectFailure('convert jaw.anim --strict', 1, '--strict');
  });
});

describe('input', () => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

  test("a BOM, CRLF and the ending's letter case change nothing", () => {
    write('box.GLB', slidingBox().glb());
    write('box.Gltf', windows(slidingBox().gltf()));
    write('box.JSON', windows(run('convert box.glb').stdout));
    for (const ending of ['GLB', 'Gltf', 'JSON']) expect(run(`bake box.${ending} --fps 2`).stdout).toBe(BOX_CSV);
    write('door.Anim', windows(door()));
    expect(JSON.parse(run('convert door.Anim').stdout)).toEqual(importUnityAnim(door()).toJSON());
  });

  test('a newer clip and a text that is too large are refused', () => {
    write('new.json', JSON.stringify({ format: 'tweenlane-clip', version: 3 }));
    expectFailure('convert new.json', 1, 'new.json: version is 3');
    fs.truncateSync(at('new.json'), 256_000_001);
    expectFailure('convert new.json', 1, "new.json: can't be read: it is larger than the limit of 256000000 bytes");
  });

  function writeModel(uri) {
    fs.mkdirSync(at('model/data'), { recursive: true });
    for (const name of ['outside.bin', 'model/data/a b.bin', 'model/diary.txt']) write(name, slidingBox().bin);
    write('model/box.gltf', slidingBox().gltf(uri));
  }

  test.each(['data/a%20b.bin', '.\\data\\a b.bin'])('the buffer %s is found from the folder of its glTF', (uri) => {
    writeModel(uri);
    expect(run('bake model/box.gltf --fps 2').stdout).toBe(BOX_CSV);
  });

  test.each([
    ['../outside.bin', "leads out of the file's folder"],
    ['%2e%2e%2foutside.bin', "leads out of the file's folder"],
    ['diary.txt', 'only files that end in .bin'],
    ['https://models.invalid/box.bin', 'nothing is fetched'],
  ])('the buffer %s is not read', (uri, message) => {
    writeModel(uri);
    expectFailure('bake model/box.gltf', 1, message);
  });

  needsPosix('nor is one behind an absolute path or a link', () => {
    for (const uri of [at('outside.bin'), 'link.bin']) {
      writeModel(uri);
      if (uri === 'link.bin') fs.symlinkSync('../outside.bin', at('model/link.bin'));
      expectFailure('bake model/box.gltf', 1, "leads out of the file's folder");
    }
  });

  test('is never overwritten, under any name', () => {
    writeModel('data/keys.bin');
    write('model/data/keys.bin', slidingBox().bin);
    fs.linkSync(at('box.glb'), at('same.glb'));
    expectFailure('convert box.glb -o same.glb', 2, 'same.glb is an input');
    expectFailure('bake model/box.gltf -o model/data/keys.bin', 2, 'keys.bin is an input');
    expect(new Uint8Array(fs.readFileSync(at('box.glb')))).toEqual(slidingBox().glb());
  });
});

describe('an existing file', () => {
  beforeEach(() => write('out.csv', 'old'));

  test.each(['hero.glb', 'hero.GLTF', 'hero.anim'])('called %s is not replaced by text of another format', (name) => {
    write(name, 'model');
    for (const command of name.endsWith('.glb') ? ['bake'] : ['bake', 'convert'])
      expectFailure(`${command} box.glb -o ${name}`, 2, 'are only read');
    expect(read(name)).toBe('model');
  });

  test('outlives broken input', () => {
    write('box.glb', slidingBox().glb().slice(0, 100));
    expectFailure('bake box.glb -o out.csv', 1, 'box.glb: the file is cut off at byte 100');
    expect(read('out.csv')).toBe('old');
  });

  needsPosix('outlives an interrupted bake, which leaves nothing behind', async () => {
    startLongBake('-o', 'out.csv');
    await vi.waitUntil(() => fs.readdirSync(folder).length > 3, { timeout: 50_000 });
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
    expect([read('out.csv'), fs.readdirSync(folder)]).toEqual(['old', ['box.glb', 'long.json', 'out.csv']]);
  });

  needsPosix('is replaced through a link, and keeps its permissions', () => {
    fs.chmodSync(at('out.csv'), 0o600);
    fs.symlinkSync('out.csv', at('link.csv'));
    run('bake box.glb --fps 2 -o link.csv');
    expect([read('out.csv'), fs.statSync(at('out.csv')).mode & 0o777]).toEqual([BOX_CSV, 0o600]);
  });
});
