import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AnimationClip } from 'tweenlane/clips';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openEditor, useProfiles } from './editor-page';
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

  test('edits come back after the tab has crashed and the server has started again on another port', async () => {
    const { folder, profile, server, editor, onDisk } = await withUnsavedEdit();
    await editor.page.waitForFunction(async () => (await navigator.serviceWorker.getRegistrations())[0]?.active);
    await Promise.all([editor.page.waitForEvent('crash'), editor.page.goto('chrome://crash').catch(() => {})]);
    // While the first still holds its port, the second can't get the same.
    const second = await folder.edit('a.json');
    await server.stop();
    const again = await openEditor(profile, second.url);
    await again.notice('are back');
    await again.save();
    expect(onDisk()).toEqual([7, 10]);
    expect(readdirSync(folder.path)).toEqual(['a.json']);
  });

  test('after a restart on the same port, the old tab says what to do and the new address has the edits', async () => {
    const { folder, profile, server, editor, onDisk } = await withUnsavedEdit();
    await server.stop();
    await editor.press('Control+s');
    await editor.notice('open the new address');
    const second = await folder.edit('a.json', '--port', server.port);
    await editor.button('Try again').click();
    await editor.notice(/Not saved: .*Open the one that "tweenlane edit" printed/);
    expect(onDisk()).toEqual([0, 10]);
    const again = await openEditor(profile, second.url);
    await again.notice('are back');
    await again.save();
    expect(onDisk()).toEqual([7, 10]);
  });

  test('another program on the port that edits were left on is not sent the secret', async () => {
    const [folder, profile] = [
      makeFolder({ 'a.json': clipText(SLIDE) }),
      await newProfile({ serviceWorkers: 'block' }),
    ];
    const [first, second] = await Promise.all([folder.edit('a.json'), folder.edit('a.json')]);
    const editor = await openEditor(profile, first.url);
    await editor.type('Value', '7');
    await editor.kept();
    await first.stop();
    const program = createServer((_, response) => response.end()).listen(+first.port, '127.0.0.1');
    onTestFinished(() => void program.close());
    await once(program, 'listening');
    const [[{ url, headers }]] = await Promise.all([once(program, 'request'), editor.page.goto(second.url)]);
    expect([url, headers.referer]).toEqual(['/tweenlane-drafts/', undefined]);
    expect(headers.cookie).toMatch(new RegExp(`^tweenlane-\\w{8}-${first.port}=1$`));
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
    await expect.poll(() => greenDepth(page), { timeout: 20_000 }).toBeGreaterThan(0.6);
    await press('End');
    await expect.poll(() => greenDepth(page), { timeout: 20_000 }).toBeLessThan(0.4);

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
