// An edit changes only what the user can see is chosen.
import { AnimationClip } from 'tweenlane/clips';
import { expect, test } from 'vitest';
import { openEditor, useProfiles } from './editor-page';
import { clipText, makeFolder, SLIDE } from './served-editor';

const newProfile = useProfiles();

async function editing(...inits) {
  const folder = makeFolder({ 'a.json': inits.length > 1 ? `[${inits.map(clipText)}]` : clipText(inits[0]) });
  const editor = await openEditor(await newProfile(), (await folder.edit('a.json')).url);
  return { ...editor, saved: async () => (await editor.save(), folder.json('a.json')) };
}

const position = (values) => ({ path: 'position', type: 'vector', times: [0, 500, 1000], values });

test('a value that is typed after the playhead has moved sets a key there, even the value that is shown', async () => {
  const { press, click, type, saved } = await editing(SLIDE);
  await click(400, 'ruler');
  await press('k');
  await click(800, 'ruler');
  await type('Value', '1');
  await press('Control+a');
  await click(200, 'ruler');
  await type('Value', '2');
  await click(400, 'x');
  await type('Value', '5');
  expect((await saved()).tracks[0]).toMatchObject({ times: [0, 200, 400, 800, 1000], values: [0, 2, 5, 1, 10] });
});

test('of keys that lie on each other a click picks the curve that moves, and then the others', async () => {
  const { at, click, drag, button, page, saved } = await editing({ tracks: [position([0, 4, 0, 0, 0, 0, 0, 4, 0])] });
  await button('Curves').click();
  for (const name of 'yzxy') {
    await click(500, 0);
    await page.getByText(`Chose position (${name})`).waitFor();
  }
  await drag(await at(500, 0), await at(500, 2));
  expect((await saved()).tracks[0].values).toEqual([0, 4, 0, 0, expect.closeTo(2, 0.5), 0, 0, 4, 0]);
});

test('hidden curves keep their motion when a key is deleted, dragged, nudged, eased or pasted', async () => {
  const init = { tracks: [position([0, 0, 0, 7, 4, -3, 0, 0, 0])] };
  const { press, at, click, drag, button, saved } = await editing(init);
  await click(500, 'position');
  for (const name of ['Curves', 'x', 'z']) await button(name).click();
  for (const [change, expected] of [
    [() => press('Delete'), { times: [0, 1000] }],
    [async () => drag(await at(500, 4), await at(700, 4)), { times: [0, 700, 1000] }],
    [() => press(...Array(3).fill('Shift+ArrowLeft')), { times: [0, 400, 1000] }],
    [() => button('backOut').click(), { eases: [null, 'backOut', null] }],
    [() => press('Control+c', 'Control+v'), { values: [4, 4, 0] }],
  ]) {
    await change();
    const file = await saved();
    expect(file.tracks[0].components[1]).toMatchObject(expected);
    for (const time of [0, 250, 500, 750]) {
      const [x, , z] = new AnimationClip(init).sample(time).position;
      expect(AnimationClip.fromJSON(file).sample(time).position).toEqual([x, expect.any(Number), z]);
    }
    await press('Control+z');
  }
});

test('a key of a quaternion is not deleted while some of its curves are hidden', async () => {
  const turn = { path: 'quaternion', type: 'quaternion', times: [0, 500], values: [0, 0, 0, 1, 0, 0.6, 0, 0.8] };
  const { page, press, click, button, notice } = await editing({ tracks: [turn] });
  await click(500, 'quaternion');
  for (const name of ['Curves', 'x']) await button(name).click();
  await press('Delete');
  await notice('Show them all first');
  await page.getByText('1 track · 2 keys').waitFor();
});

test('keys that the filter hides are not deleted', async () => {
  const { page, press, saved } = await editing({ tracks: [SLIDE.tracks[0], { ...SLIDE.tracks[0], path: 'y' }] });
  await press('Control+a');
  await page.getByLabel('Filter tracks').fill('y');
  await page.getByLabel('Filter tracks').blur();
  await press('Delete');
  expect((await saved()).tracks.map(({ path }) => path)).toEqual(['x']);
});

test('stretching all keys, or lowering the duration, retimes the clip in one step', async () => {
  const { press, type, saved } = await editing({ ...SLIDE, events: [{ time: 800, name: 'hit' }] });
  const lasting = (duration) => ({ duration, tracks: [{ times: [0, duration] }], events: [{ time: duration * 0.8 }] });
  await type('Duration', '250');
  expect(await saved()).toMatchObject(lasting(250));
  await press('Control+z', 'Control+a');
  await type('End', '500');
  expect(await saved()).toMatchObject(lasting(500));
});

test('a scale key is pasted on the scale of another clip, unless a track was chosen there', async () => {
  const tracks = [position(Array(9).fill(0)), { ...position([1, 1, 1, 2, 2, 2, 1, 1, 1]), path: 'scale' }];
  const { page, press, click, row, saved } = await editing({ name: 'A', tracks }, { name: 'B', tracks });
  const firsts = async () => (await saved())[1].tracks.map(({ values }) => values[0]);
  await click(500, 'scale');
  await press('Control+c');
  await page.getByRole('combobox', { name: 'Clip', exact: true }).selectOption('1');
  await press('Control+v');
  expect(await firsts()).toEqual([0, 2]);
  await row('position').click();
  await press('Control+v');
  expect(await firsts()).toEqual([2, 2]);
});

test('Shift+arrow spares the keys that it passes', async () => {
  const track = { path: 'x', type: 'number', times: [0, 100, 200, 1000], values: [0, 1, 2, 3] };
  const { press, click, saved } = await editing({ tracks: [track] });
  await click(100, 'x');
  await press(...Array(6).fill('Shift+ArrowRight'));
  expect((await saved()).tracks[0]).toMatchObject({ times: [0, 200, 300, 1000], values: [0, 2, 1, 3] });
  await press(...Array(6).fill('Shift+ArrowLeft'));
  expect((await saved()).tracks[0]).toMatchObject(track);
});

test('the view follows a key that an edit takes out of it', async () => {
  const { page, click, type, button, field } = await editing(SLIDE);
  await button('Curves').click();
  await click(1000, 10);
  await type('Time', '3000');
  await type('Value', '50');
  await page.keyboard.press('Escape');
  await click(3000, 50);
  await field('Time').waitFor();
  expect(await field('Time').inputValue()).toBe('3000');
});

test('with the x of one key and the y of another selected, a typed y changes only the second', async () => {
  const { page, click, type, button, saved } = await editing({ tracks: [position([1, 2, 3, 4, 5, 6, 7, 8, 9])] });
  await button('Curves').click();
  await click(0, 1);
  await page.keyboard.down('Shift');
  await click(500, 5);
  await page.keyboard.up('Shift');
  await type('Value y', '0');
  expect((await saved()).tracks[0].values).toEqual([1, 2, 3, 4, 0, 6, 7, 8, 9]);
});
