import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { poll } from './editor-page';
import { clipText, DIST, GROW_ANIM, makeFolder, sailFiles, SLIDE } from './served-editor';

const OTHER = clipText({ name: 'Other' });

async function serve(folder, ...args) {
  const { url, port } = await folder.edit(...args);
  // fetch() would tidy the path, and won't send another Host.
  async function ask(path, { body, ...options } = {}) {
    const [response] = await once(request(url, { path, ...options }).end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const base = new URL(url).pathname.slice(0, -1);
  const load = async () => JSON.parse((await ask(`${base}/clips`)).body);
  const put = async (body, headers = {}, path = `${base}/clips`) =>
    ask(path, { method: 'PUT', body, headers: { 'if-match': (await load()).version, ...headers } });
  return { url, port, base, ask, load, put };
}

describe('the server', () => {
  test('listens on loopback, and refuses other origins and host names', async () => {
    const folder = makeFolder({ 'a.json': clipText(SLIDE) });
    const { url, port, base, ask, put } = await serve(folder, 'a.json');
    expect(url).toBe(`http://127.0.0.1:${port}${base}/`);
    for (const headers of [
      { host: `example.test:${port}` },
      { host: `localhost.example.test:${port}`, origin: `http://localhost.example.test:${port}` },
      { origin: 'http://example.test' },
      { origin: 'http://127.0.0.1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
      { 'sec-fetch-site': 'same-site' },
    ]) {
      const answers = [
        await ask(`${base}/`, { headers }),
        await ask(`${base}/clips`, { headers }),
        await put(OTHER, headers),
      ];
      expect(
        answers.map(({ status }) => status),
        JSON.stringify(headers),
      ).toEqual([403, 403, 403]);
    }
    expect(folder.json('a.json').name).toBe('Slide');
    expect((await ask(`${base}/`)).headers['content-security-policy']).toBe("frame-ancestors 'none'");
    expect((await put(OTHER, { host: `LocalHost:${port}`, origin: `http://localhost:${port}` })).status).toBe(200);
    expect(folder.json('a.json').name).toBe('Other');
  });

  test('takes requests only with the secret of its own run', async () => {
    const folder = makeFolder({ 'a.json': clipText(SLIDE) });
    const [{ base, ask, put }, other] = await Promise.all([serve(folder, 'a.json'), serve(folder, 'a.json')]);
    expect(base).toMatch(/^\/[0-9a-f]{32}$/);
    for (const wrong of ['', other.base, base.slice(0, -1), `${base}0`, `${base.slice(0, -1)}x`, `/x${base}`]) {
      const reads = ['/', '/editor.js', '/clips', '/model', '/drafts', '/drafts/model'].map((path) =>
        ask(wrong + path),
      );
      const writes = ['/clips', '/drafts/1.json'].map((path) => put(OTHER, {}, wrong + path));
      for (const answer of await Promise.all([...reads, ...writes])) {
        expect(answer, wrong).toMatchObject({ status: 403, body: expect.stringContaining('Open the one that') });
        expect(answer.headers).not.toHaveProperty('tweenlane-run');
        expect(JSON.stringify(answer)).not.toContain(base.slice(1));
      }
    }
    expect(folder.read('a.json')).toBe(clipText(SLIDE));
  });

  test('writes only clips, only to the one file, and only over the version that is named', async () => {
    const folder = makeFolder({ 'a.json': clipText(SLIDE) });
    const { base, ask, put } = await serve(folder, 'a.json');
    const answers = [
      await put(OTHER, {}, `${base}/b.json`),
      await put(OTHER, {}, `${base}/../../b.json`),
      await put(OTHER, {}, `${base}/model`),
      await put(OTHER, {}, `${base}/drafts/..%2f1.json`),
      await put(OTHER, { 'if-match': 'older' }),
      await ask(`${base}/clips`, { method: 'PUT', body: OTHER }),
      await put(OTHER.slice(0, -5)),
      await put('[]'),
      await put(GROW_ANIM),
      await put('', { 'content-length': 256_000_001, connection: 'close' }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([405, 405, 405, 405, 412, 428, 400, 400, 400, 413]);
    expect([readdirSync(folder.path), folder.read('a.json')]).toEqual([['a.json'], clipText(SLIDE)]);
  });

  test("keeps each file's drafts apart, and never half of one", async () => {
    const folder = makeFolder();
    const [a, b] = await Promise.all([serve(folder, 'a.json'), serve(folder, 'b.json')]);
    await a.put('{"whole":1}', {}, `${a.base}/drafts/1.json`);
    const files = () => readdirSync(folder.state, { recursive: true }).filter((name) => name.includes('.'));
    const cut = request(`${a.url}drafts/1.json`, { method: 'PUT', headers: { 'content-length': 100 } });
    cut.on('error', () => {}).write('{"half":');
    await poll(files).toHaveLength(2);
    cut.destroy();
    await poll(files).toHaveLength(1);
    const lists = await Promise.all([a, b].map(async ({ ask, base }) => (await ask(`${base}/drafts`)).body));
    expect(lists).toEqual(['[{"whole":1}]', '[]']);
  });

  // Only there does BROWSER name the program that is started.
  test.runIf(process.platform === 'linux')('starts the browser with an address that works once', async () => {
    const folder = makeFolder({ browser: '#!/bin/sh\necho "$1" > "$0.txt"\n' });
    const BROWSER = join(folder.path, 'browser');
    chmodSync(BROWSER, 0o755);
    const { url } = await folder.start([], { PATH: process.env.PATH, XDG_CURRENT_DESKTOP: 'X-Generic', BROWSER });
    await poll(() => folder.read('browser.txt')).toMatch(/\n$/);
    const given = folder.read('browser.txt').trim();
    expect(given).not.toContain(new URL(url).pathname);
    expect(await fetch(given)).toMatchObject({ status: 200, url });
    expect((await fetch(given)).status).toBe(403);
  });

  test('of two saves over one version, one wins and the other is told', async () => {
    const { put, load } = await serve(makeFolder({ 'a.json': clipText(SLIDE) }), 'a.json');
    const headers = { 'if-match': (await load()).version };
    const answers = await Promise.all([put(OTHER, headers), put(clipText({ name: 'Third' }), headers)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 412]);
  });

  test("gives out the page, the glTF and that file's own buffers, and nothing else", async () => {
    const outside = makeFolder({ 'outside.png': 'private' });
    const files = sailFiles();
    const uri = join(outside.path, 'outside.png');
    const gltf = JSON.stringify({ ...JSON.parse(files['sail.gltf']), images: [{ uri }] });
    const { base, ask } = await serve(makeFolder({ ...files, 'sail.gltf': gltf, 'notes.txt': 'private' }), 'sail.gltf');
    const linked = (name) => `/model?uri=${encodeURIComponent(name)}`;
    expect((await ask(`${base}/model`)).body).toBe(gltf);
    expect((await ask(base + linked('the%20data.bin'))).status).toBe(200);
    for (const path of ['/notes.txt', '/../cli.js', '/..%2fcli.js', linked('notes.txt'), linked(uri)]) {
      expect((await ask(base + path)).status, path).toBe(404);
    }
  });
});

describe('tweenlane edit', () => {
  test('saves an import beside its original, and goes on from there the next time', async () => {
    const folder = makeFolder({ 'Grow.ANIM': GROW_ANIM });
    const first = await serve(folder, 'Grow.ANIM');
    expect((await first.load()).clips[0].name).toBe('Grow');
    await first.put(OTHER);
    expect([folder.read('Grow.ANIM'), folder.json('Grow.clip.json').name]).toEqual([GROW_ANIM, 'Other']);
    expect((await (await serve(folder, 'Grow.ANIM')).load()).clips[0].name).toBe('Other');
  });

  test('never writes over an original, whatever it is called or linked as', async () => {
    const files = sailFiles();
    const folder = makeFolder({ ...files, 'model.json': files['sail.gltf'] });
    symlinkSync(join(folder.path, 'sail.gltf'), join(folder.path, 'sail.clip.json'));
    await expect(folder.edit('sail.gltf')).rejects.toThrow(/code 2: .*sail.clip.json is an input/);
    await expect(folder.edit('sail.gltf', '-o', 'the data.bin')).rejects.toThrow('is an input');
    await expect(folder.edit('sail.gltf', '-o', 'model.json')).rejects.toThrow('holds no saved clips');
    expect((await (await serve(folder, 'model.json')).load()).path).toBe(join(folder.path, 'model.clip.json'));
  });

  test('with no FILE it starts a file that is not there yet, and writes nothing until a save', async () => {
    const folder = makeFolder({ 'clip.json': OTHER });
    expect(await (await serve(folder)).load()).toMatchObject({ path: join(folder.path, 'clip-2.json'), clips: [] });
    expect(readdirSync(folder.path)).toEqual(['clip.json']);
  });

  test('names the cause when it cannot start', async () => {
    const folder = makeFolder({ 'cut.json': '{"format":' });
    await expect(folder.edit('cut.json')).rejects.toThrow(/code 1: .*cut.json: the JSON is broken/);
    await expect(folder.edit('gone.glb')).rejects.toThrow(/code 1: .*gone.glb: can't be read/);
    await expect(folder.edit('no/a.json')).rejects.toThrow(/code 1: .*can't be written/);
    await expect(folder.edit('--port', 'x')).rejects.toThrow(/code 2: .*--port is "x"/);
    await expect(folder.edit('--port', (await folder.edit()).port)).rejects.toThrow(/code 1: .*already in use/);
  });
});

test("the editor ships its packages' licences, and the library imports none of them", () => {
  const licences = readFileSync(join(DIST, 'editor/licences.txt'), 'utf8');
  for (const name of ['preact', '@preact/signals', 'idb-keyval', 'three', 'yaml'])
    expect(licences).toContain(`= ${name} `);
  const library = readdirSync(DIST, { recursive: true }).filter((name) => /^(?!editor).*\.js$/.test(name));
  const usesEditor = (name) =>
    /preact|idb-keyval|from 'three|from '[./]+editor\//.test(readFileSync(join(DIST, name), 'utf8'));
  expect(library).toContain('tweenlane.min.js');
  expect(library.filter(usesEditor)).toEqual([]);
});
