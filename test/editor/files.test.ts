import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AnimationClip } from 'tweenlane/clips';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openEditor, poll, useProfiles } from './editor-page';
import { clipText, DIST, GROW_ANIM, makeFolder, sailFiles, SLIDE } from './served-editor';

const newProfile = useProfiles();

/** An editor on SLIDE, whose first value has been changed to 7 and not saved. */
async function withUnsavedEdit() {
  const [folder, profile] = [makeFolder({ 'a.json': clipText(SLIDE) }), await newProfile()];
  const server = await folder.edit('a.json');
  const editor = await openEditor(profile, server.url);
  await editor.type('Value', '7');
  await editor.kept();
  return { folder, profile, server, editor, onDisk: () => folder.json('a.json').tracks[0].values };
}
const CHANGED = clipText({ tracks: [{ ...SLIDE.tracks[0], values: [-1, -2] }] });

const hashOf = (text) => createHash('sha256').update(text).digest('hex');
const idOf = (folder, name) => hashOf(join(folder.path, name)).slice(0, 20);

/** Stands for another program on this machine. */
async function serveOther(port, answer) {
  const server = createServer(answer).listen(+port, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return server;
}

/** What any page on the editor's port could find. */
function inBrowser(page) {
  return page.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('tweenlane-editor'));
    const keys = await resultOf(database.transaction('drafts').objectStore('drafts').getAllKeys());
    return { keys, workers: (await navigator.serviceWorker.getRegistrations()).length };
  });
}

/** How far down the preview the sail's green is, on average. */
async function greenDepth(page) {
  const shot = await page.locator('.preview').screenshot({ style: '.readings { display: none }' });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      let [sum, count] = [0, 0];
      for (let i = 0; i < data.length; i += 4) {
        if (data[i + 1] > 250 && data[i] < 200) [sum, count] = [sum + i / data.length, count + 1];
      }
      return sum / count;
    },
    [...shot],
  );
}

describe('no work is lost', () => {
  test('a reload brings unsaved edits back, until they are saved', async () => {
    const { editor, onDisk } = await withUnsavedEdit();
    await editor.page.reload();
    await editor.notice('are back');
    expect([await editor.field('Value').inputValue(), onDisk()]).toEqual(['7', [0, 10]]);
    await editor.save();
    await editor.page.reload();
    await editor.page.getByText('Saved', { exact: true }).waitFor();
    expect([await editor.page.getByRole('alert').count(), onDisk()]).toEqual([0, [7, 10]]);
  });

  test('edits come back after the tab has crashed, on another port and in another browser profile', async () => {
    const { folder, server, editor, onDisk } = await withUnsavedEdit();
    await Promise.all([editor.page.waitForEvent('crash'), editor.page.goto('chrome://crash').catch(() => {})]);
    // While the first still holds its port, the second can't get the same.
    const second = await folder.edit('a.json');
    await server.stop();
    const again = await openEditor(await newProfile(), second.url);
    await again.notice('are back');
    await again.save();
    expect(onDisk()).toEqual([7, 10]);
    expect(readdirSync(folder.path)).toEqual(['a.json']);
  });

  test('after a restart on the same port, the old tab says what to do and the new address has the edits', async () => {
    const { folder, profile, server, editor, onDisk } = await withUnsavedEdit();
    await server.stop();
    await editor.press('Control+s');
    await editor.notice(/Not saved: .*open the new address/);
    const second = await folder.edit('a.json', '--port', server.port);
    await Promise.all([editor.page.waitForResponse(server.url), editor.button('Try again').click()]);
    await editor.notice(/Not saved: .*open the new address/);
    expect(onDisk()).toEqual([0, 10]);
    const again = await openEditor(profile, second.url);
    await again.notice('are back');
    await again.save();
    expect(onDisk()).toEqual([7, 10]);
  });

  test('edits lie in a folder that only the user can read until they are saved, and not in the browser', async () => {
    const { folder, profile, editor } = await withUnsavedEdit();
    expect(await inBrowser(editor.page)).toEqual({ keys: ['settings'], workers: 0 });
    expect(await profile.cookies()).toEqual([]);
    const drafts = join(folder.state, 'tweenlane/drafts', idOf(folder, 'a.json'));
    expect(readdirSync(drafts)).toHaveLength(1);
    if (process.platform !== 'win32') expect(statSync(drafts).mode & 0o777).toBe(0o700);
    await editor.save();
    await poll(() => readdirSync(drafts)).toEqual([]);
  });

  test('a program that has taken the port is sent no edits, and the tab offers them as a download', async () => {
    const { server, editor } = await withUnsavedEdit();
    await server.stop();
    const methods = new Set();
    await serveOther(server.port, (request, response) => (methods.add(request.method), response.end()));
    await editor.type('Value', '8');
    await editor.notice('only in this tab');
    await editor.press('Control+s');
    await editor.notice('Not saved');
    expect([...methods]).toEqual(['HEAD']);
    const [download] = await Promise.all([
      editor.page.waitForEvent('download'),
      editor.button('Download them').click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).tracks[0].values).toEqual([8, 10]);
  });

  test('where no draft can be written the editor says so, and still saves', async () => {
    const folder = makeFolder({ 'a.json': clipText(SLIDE) });
    const editor = await openEditor(await newProfile(), (await folder.edit('a.json')).url);
    writeFileSync(join(folder.state, 'tweenlane'), '');
    await editor.type('Value', '7');
    await editor.notice(/only in this tab.*can't be made/);
    await editor.save();
    expect(folder.json('a.json').tracks[0].values).toEqual([7, 10]);
  });

  test('the edits that 0.1.0 left in the browser come back on their port, and its service worker goes', async () => {
    const [folder, profile] = [makeFolder({ 'a.json': clipText(SLIDE) }), await newProfile()];
    const old = await serveOther(0, ({ url }, response) =>
      response.writeHead(200, { 'Content-Type': url.endsWith('.js') ? 'text/javascript' : 'text/html' }).end(),
    );
    const { port } = old.address();
    const page = await profile.newPage();
    await page.goto(`http://127.0.0.1:${port}/`);
    const held = { ...SLIDE.tracks[0], values: [7, 10], outTangents: [Infinity, 0] };
    const draft = { time: 1, name: 'a.json', version: hashOf(clipText(SLIDE)), isSaved: false, clipIndex: 0 };
    await page.evaluate(
      async ([id, draft]) => {
        await navigator.serviceWorker.register('draft-worker.js', { scope: '/tweenlane-drafts/' });
        document.cookie = `tweenlane-${id}-${location.port}=1; max-age=1000; samesite=strict`;
        const opening = indexedDB.open('tweenlane-editor');
        opening.onupgradeneeded = () => opening.result.createObjectStore('drafts').put(draft, `${id} 1-2`);
        await new Promise((resolve) => (opening.onsuccess = resolve));
      },
      [idOf(folder, 'a.json'), { ...draft, clips: [{ tracks: [held] }] }],
    );
    await page.close();
    await (await openEditor(profile, (await folder.edit('a.json')).url)).notice(`with --port ${port}`);
    old.close().closeAllConnections();

    const editor = await openEditor(profile, (await folder.edit('a.json', '--port', `${port}`)).url);
    await editor.notice('are back');
    expect([await inBrowser(editor.page), await profile.cookies()]).toEqual([{ keys: ['settings'], workers: 0 }, []]);
    await editor.save();
    expect(AnimationClip.fromJSON(folder.read('a.json')).sample(900)).toEqual({ x: 7 });
  });

  test('edits to a file that has changed since are offered, and not applied', async () => {
    const { folder, editor } = await withUnsavedEdit();
    folder.write('a.json', CHANGED);
    await editor.page.reload();
    await editor.notice('has changed on disk since');
    expect(await editor.field('Value').inputValue()).toBe('-1');
    await editor.button('Bring them back').click();
    await editor.kept();
    expect(await editor.field('Value').inputValue()).toBe('7');
  });

  test('an offer of edits never drops those that their tab has made since', async () => {
    const { folder, server, editor } = await withUnsavedEdit();
    folder.write('a.json', CHANGED);
    const other = await openEditor(await newProfile(), server.url);
    await other.notice('has changed on disk since');
    await editor.type('Value', '8');
    await editor.kept();
    await other.button('Discard them').click();
    await other.notice('has changed on disk since');
    await editor.type('Value', '9');
    await editor.kept();
    await editor.page.close();
    await other.button('Bring them back').click();
    await poll(() => other.field('Value').inputValue()).toBe('9');
  });

  test('the same edits from two tabs come back once', async () => {
    const { folder, profile, server, editor } = await withUnsavedEdit();
    await editor.page.close();
    const drafts = join(folder.state, 'tweenlane/drafts', idOf(folder, 'a.json'));
    const draft = JSON.parse(readFileSync(join(drafts, readdirSync(drafts)[0]), 'utf8'));
    writeFileSync(join(drafts, '1-2.json'), JSON.stringify({ ...draft, tab: '1-2' }));
    const again = await openEditor(profile, server.url);
    await again.notice('are back');
    expect([await again.page.getByRole('alert').count(), readdirSync(drafts).length]).toEqual([1, 1]);
  });

  test('a link shows its names as text, and asks before it replaces edits that were only downloaded', async () => {
    const profile = await newProfile();
    const linkTo = (name) =>
      `${pathToFileURL(join(DIST, 'editor/index.html'))}#${new URLSearchParams({ [name]: clipText(SLIDE) })}`;
    const first = await openEditor(profile, linkTo('<b>a.json'));
    await first.type('Value', '7');
    await Promise.all([first.page.waitForEvent('download'), first.press('Control+s')]);
    await first.page.locator('.save-state.clean[data-kept=true]').waitFor();
    await first.page.close();
    const second = await openEditor(profile, linkTo('b.json'));
    await second.notice('<b>a.json has edits that were saved as a download');
    expect(await second.field('Value').inputValue()).toBe('7');
    await second.button('Discard the edits and open').click();
    await poll(() => second.field('Value').inputValue()).toBe('0');
  });

  test('a file that changed on disk is overwritten only when the user says so, and loading it can be undone', async () => {
    const { folder, editor, onDisk } = await withUnsavedEdit();
    folder.write('a.json', CHANGED);
    await editor.press('Control+s');
    await editor.button('Load it').click();
    await editor.page.getByText('Saved', { exact: true }).waitFor();
    expect([await editor.field('Value').inputValue(), onDisk()]).toEqual(['-1', [-1, -2]]);
    await editor.press('Control+z');
    folder.write('a.json', clipText(SLIDE));
    await editor.press('Control+s');
    await editor.notice('Not saved');
    expect(onDisk()).toEqual([0, 10]);
    await editor.button('Overwrite it').click();
    await editor.page.getByText('Saved', { exact: true }).waitFor();
    expect(onDisk()).toEqual([7, 10]);
  });

  test('a save that fails says why, and can be tried again or downloaded', async () => {
    const { folder, server, editor, onDisk } = await withUnsavedEdit();
    const path = join(folder.path, 'a.json');
    rmSync(path);
    mkdirSync(path);
    await editor.press('Control+s');
    await editor.notice(/Not saved: .*it is a folder/);
    await editor.kept();
    rmdirSync(path);
    await editor.button('Try again').click();
    await editor.page.getByText('Saved', { exact: true }).waitFor();
    expect(onDisk()).toEqual([7, 10]);

    await editor.type('Value', '8');
    await editor.kept();
    await server.stop();
    await editor.press('Control+s');
    await editor.notice(/Not saved: .*answer/);
    const [download] = await Promise.all([
      editor.page.waitForEvent('download'),
      editor.button('Download a copy').click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).tracks[0].values).toEqual([8, 10]);
  });
});

describe('imported files', () => {
  test('a glTF with a buffer beside it moves its own model, and its clips are saved to another file', async () => {
    const folder = makeFolder(sailFiles());
    const { page, press, type, button, save } = await openEditor(
      await newProfile({ hasWebGL: true }),
      (await folder.edit('sail.gltf')).url,
    );
    await page.locator('.actor', { hasText: 'sail.gltf' }).waitFor();
    await poll(() => greenDepth(page)).toBeGreaterThan(0.6);
    await press('End');
    await poll(() => greenDepth(page)).toBeLessThan(0.4);

    await page.getByRole('combobox', { name: 'Clip' }).selectOption({ label: 'Fill' });
    await type('Value x', '5');
    await button('Add track').click();
    await page.getByLabel('Kind').selectOption('Rotation in degrees');
    await button('Add').click();
    await save();
    const [hoist, fill] = folder.json('sail.clip.json').map((json) => AnimationClip.fromJSON(json));
    expect(hoist.sample(500)).toEqual({ 'Sail/position': [0, 2, 0] });
    expect(fill.sample(0)['Sail/scale']).toEqual([5, 1, 1]);
    // A new track starts where the model has its node.
    expect(fill.tracks[1].values[2]).toBeCloseTo(30, 6);
    expect(folder.read('sail.gltf')).toBe(sailFiles()['sail.gltf']);
  });

  test('as a static page it opens files, keeps edits over a reload, and saves by download', async () => {
    const folder = makeFolder({ ...sailFiles(), 'grow.anim': GROW_ANIM, 'cut.json': '{"format":' });
    const editor = await openEditor(
      await newProfile({ hasWebGL: true }),
      pathToFileURL(join(DIST, 'editor/index.html')).href,
    );
    const { page, button, notice } = editor;
    async function open(...names) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Open').click()]);
      await chooser.setFiles(names.map((name) => join(folder.path, name)));
    }
    await open('cut.json');
    await notice('cut.json: the JSON is broken');
    await open('sail.gltf');
    await notice('together with the glTF');
    await open('sail.gltf', 'the data.bin');
    await page.locator('.actor', { hasText: 'sail.gltf' }).waitFor();
    await editor.type('Value x', '5');
    await editor.kept();
    await page.reload();
    await page.locator('.actor', { hasText: 'sail.gltf' }).waitFor();

    await open('grow.anim');
    await button('Add to it').click();
    const [download] = await Promise.all([page.waitForEvent('download'), editor.press('Control+s')]);
    const clips = JSON.parse(readFileSync(await download.path(), 'utf8')).map((json) => AnimationClip.fromJSON(json));
    expect(download.suggestedFilename()).toBe('sail.clip.json');
    expect(clips.map((clip) => [clip.name, ...Object.values(clip.sample(clip.duration / 2))])).toEqual([
      ['Hoist', [2.5, 2, 0]],
      ['Fill', [1.5, 1.5, 1.5]],
      ['Grow', [2, 2, 2]],
    ]);
  });
});
