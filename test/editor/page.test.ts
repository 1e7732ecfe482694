import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openEditor, poll, useProfiles } from './editor-page';
import { clipText, makeFolder, sailFiles, SLIDE } from './served-editor';

const newProfile = useProfiles();

async function editing(clip, options?) {
  const [folder, profile] = [makeFolder({ 'a.json': clipText(clip), ...sailFiles() }), await newProfile(options)];
  const server = await folder.edit('a.json');
  return { folder, profile, server, ...(await openEditor(profile, server.url)) };
}

test('an imported model comes back with unsaved edits on another port, and after a save and a reload', async () => {
  const { folder, profile, server, page, button, kept } = await editing(SLIDE, { hasWebGL: true });
  const paths = Object.keys(sailFiles()).map((name) => join(folder.path, name));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Import').click()]);
  await chooser.setFiles(paths);
  await kept();
  await page.close();
  for (const path of paths) rmSync(path);
  const second = await folder.edit('a.json');
  await server.stop();
  const again = await openEditor(profile, second.url);
  const actor = () => again.page.locator('.actor').textContent();
  await poll(actor).toBe('sail.gltf');
  await again.save();
  await again.page.reload();
  await poll(actor).toBe('sail.gltf');
});

test('what is typed after adding an event is its name, and events at one time all show', async () => {
  const { folder, page, press, click, at, field, button, save } = await editing(SLIDE);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, x, y) {
      if (text.includes('step')) this.canvas.dataset.painted = text;
      fillText.call(this, text, x, y);
    };
  });
  await click(500, 'ruler');
  await press('e', ...'step', 'Enter');
  await button('Add an event at the playhead').click();
  await press(...'clack', 'Enter');
  await save();
  const { events, tracks } = folder.json('a.json');
  expect(events).toEqual(['step', 'clack'].map((name) => ({ time: 500, name })));
  expect(tracks[0].times).toEqual([0, 1000]);
  await poll(() => page.locator('.sheet canvas').getAttribute('data-painted')).toBe('step, clack');
  const [x, y] = await at(500, 'events');
  for (const [index, name] of ['step', 'clack'].entries()) {
    await page.mouse.click(x + 12 * index, y);
    await poll(() => field('Event name').inputValue()).toBe(name);
  }
});

test('the curve that is copied is the one that moves, and not rounding noise', async () => {
  const track = { path: 'position', type: 'vector', times: [0, 1000], values: [1e-8, 0.64, 0, -3e-8, 0.71, 0] };
  const { page, button } = await editing({ tracks: [track] }, { permissions: ['clipboard-read', 'clipboard-write'] });
  await button('Copy as AnimationCurve').click();
  await poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/value: 0\.64,.*value: 0\.71,/s);
});

test('nothing says "Saved" after a save has failed, until one works', async () => {
  const { folder, page, press, button, save, notice } = await editing(SLIDE);
  await save();
  folder.write('a.json', clipText({ name: 'Other' }));
  await press('Control+s');
  await notice('Not saved');
  await poll(() => page.locator('.save-state').textContent()).toBe('Not saved');
  expect(await page.getByText(/^Saved/).count()).toBe(0);
  await button('Overwrite it').click();
  await poll(() => page.locator('.save-state').textContent()).toBe('Saved');
});

test('Space presses a button that Tab has reached, and plays after a click on one', async () => {
  const { page, press, button, row } = await editing(SLIDE);
  await page.getByLabel('Filter tracks').click();
  await press('Tab', 'Space');
  await page.getByRole('dialog').waitFor();
  await press('Escape');
  expect(await button('Pause').count()).toBe(0);
  await row('x').click();
  await press('Space');
  await button('Pause').waitFor();
});

test('a filter with no match says so', async () => {
  const { page } = await editing(SLIDE);
  await page.getByLabel('Filter tracks').fill('elbow');
  await page.getByText('No track matches “elbow”.').waitFor();
  await page.getByLabel('Filter tracks').fill('x');
  await page.getByText('No track matches').waitFor({ state: 'detached' });
});

test('at 390 px a notice is in view, and covers no field of the inspector', async () => {
  const { page, server, press, notice } = await editing(SLIDE, { viewport: { width: 390, height: 844 } });
  await server.stop();
  await press('Control+s');
  await notice('Not saved');
  const covered = await page.locator('.inspector input').evaluateAll((inputs) =>
    inputs.map((input) => {
      input.scrollIntoView({ block: 'end' });
      const { x, y, width, height } = input.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== input;
    }),
  );
  expect(new Set(covered)).toEqual(new Set([false]));
  const { y, height } = await page.getByRole('alert').boundingBox();
  expect([y >= 0, y + height <= 844]).toEqual([true, true]);
});
