import { runInNewContext } from 'node:vm';
import { Ease, AnimationCurve, Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { expect, test } from 'vitest';
import { openEditor, poll, useProfiles } from './editor-page';
import { clipText, makeFolder, SLIDE } from './served-editor';

const newProfile = useProfiles();

async function editing(init?, options?) {
  const folder = makeFolder(init && { 'a.json': clipText(init) });
  const editor = await openEditor(await newProfile(options), (await folder.edit('a.json')).url);
  return { ...editor, saved: async () => (await editor.save(), folder.json('a.json')) };
}

test('a clip made with mouse and keyboard, undone, redone and saved, plays in Node with the same values', async () => {
  const { page, press, at, click, doubleClick, drag, type, field, button, saved } = await editing(undefined, {
    hasWebGL: true,
  });
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await button('Add a track').click();
  await page.keyboard.type('Ball');
  await press('Enter');

  await doubleClick(400, 'Ball/position');
  await type('Value y', '8');
  await click(1000, 'ruler');
  await press('k');
  await type('Value x', '6');
  await type('Value y', '0');
  // 505 ms is between frames, and snaps to the 15th.
  await drag(await at(400, 'Ball/position'), await at(505, 'Ball/position'));
  await click(0, 'Ball/position');
  await page.getByLabel('Ease', { exact: true }).selectOption('quadOut');
  await doubleClick(500, 'events');
  await type('Event name', 'top');
  await type('Event data', '{"volume":0.5}');
  await type('Clip name', 'Hop');

  await click(500, 'Ball/position');
  await press('Delete');
  await page.getByText('1 track · 2 keys').waitFor();
  await press(...Array(13).fill('Control+z'));
  await page.getByText('This clip has no tracks yet').waitFor();
  expect(await button('Undo').isDisabled()).toBe(true);
  await press(...Array(12).fill('Control+Shift+z'), 'Control+y', 'Control+z');

  const clip = AnimationClip.fromJSON(await saved());
  const [engine, ball, events] = [new Engine(), { name: 'Ball', position: { x: 9, y: 9, z: 9 } }, []];
  new AnimationComponent(ball, { clips: [clip], engine, onEvent: (event) => events.push(event) }).play('Hop');
  await press('Escape');
  // Half-way, quadOut is at 0.75.
  for (const [time, x, y] of [
    [250, 0, 6],
    [500, 0, 8],
    [750, 3, 4],
    [1000, 6, 0],
  ]) {
    engine.update(250);
    expect(ball.position).toEqual({ x, y, z: 0 });
    await type('Playhead', `${time}`);
    await poll(() => Promise.all(['Value x', 'Value y'].map((name) => field(name).inputValue()))).toEqual([
      `${x}`,
      `${y}`,
    ]);
  }
  expect(events).toEqual([{ time: 500, name: 'top', data: { volume: 0.5 } }]);
  expect(complaints).toEqual([]);
});

test('keys of several tracks are boxed, moved, copied, stretched and deleted together', async () => {
  const track = (path) => ({ path, type: 'number', times: [0, 200, 300], values: [1, 2, 3] });
  const { press, at, click, drag, type, button, row, saved } = await editing({
    duration: 1000,
    tracks: ['x', 'y', 'z'].map(track),
  });
  const times = async () => (await saved()).tracks.map(({ times }) => times);
  const [right, bottom] = await at(350, 'y');
  await drag(
    [right, bottom + 8],
    (await at(150, 'x')).map((n) => n - 8),
  );
  await drag(await at(200, 'x'), await at(400, 'x'));
  expect(await times()).toEqual([
    [0, 400, 500],
    [0, 400, 500],
    [0, 200, 300],
  ]);

  await drag(await at(400, 'x'), await at(800, 'x'), () => press('Escape'));
  await press('Control+c');
  await click(700, 'ruler');
  await press('Control+v');
  await type('End', '1000');
  expect(await times()).toEqual([
    [0, 400, 500, 700, 1000],
    [0, 400, 500, 700, 1000],
    [0, 200, 300],
  ]);

  await press('Delete');
  await row('z').click();
  await button('Remove track').click();
  expect(await times()).toEqual([
    [0, 400, 500],
    [0, 400, 500],
  ]);
});

test('in the curve view a key is lifted, a tangent is dragged, and the curve is copied as code and as CSS', async () => {
  const cubic = {
    tracks: [{ path: 'x', type: 'number', interpolation: 'cubic', times: [0, 600, 1200], values: [0, 6, 12] }],
  };
  const { page, at, click, drag, type, button, saved } = await editing(cubic, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await button('Curves').click();
  await drag(await at(600, 6), await at(600, 4));
  expect((await saved()).tracks[0]).toMatchObject({ times: [0, 600, 1200], values: [0, expect.closeTo(4, 0.5), 12] });
  await type('Value', '4');

  // A handle reaches a third of the way to the next key.
  await drag(await at(800, 4), await at(800, 10));
  const [{ inTangents, outTangents }] = (await saved()).tracks;
  expect(outTangents[1]).toBeCloseTo(6 / 200, 2);
  expect(inTangents).toEqual(outTangents);
  await type('In slope', '0');
  await type('Out slope', '20');

  // Hermite, half-way from 4 to 12 over 600 ms, leaving at 0.02 a millisecond.
  const expected = 8 + (0.02 * 600) / 8;
  expect(AnimationClip.fromJSON(await saved()).sample(900).x).toBeCloseTo(expected, 12);
  await click(600, 4);
  const copied = async (name, start) => {
    await button(name).click();
    const read = () => page.evaluate(() => navigator.clipboard.readText());
    await poll(read).toContain(start);
    return read();
  };
  const code = await copied('Copy as AnimationCurve', 'new AnimationCurve([');
  expect(runInNewContext(code, { AnimationCurve }).evaluate(900)).toBeCloseTo(expected, 12);
  expect(Ease.parse(await copied('Copy as CSS linear()', 'linear('))(0.75)).toBeCloseTo(expected / 12, 2);
});

test('the wheel zooms about the pointer, Alt+drag pans, and F fits again', async () => {
  const { page, press, at, drag } = await editing(SLIDE);
  const xs = () => Promise.all([500, 600].map(async (time) => (await at(time, 'x'))[0]));
  const before = await xs();
  const [, y] = await at(0, 'x');
  await page.mouse.move(before[0], y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await poll(async () => (await xs())[1]).toBeGreaterThan(before[1] + 10);
  expect((await xs())[0]).toBeCloseTo(before[0], 0);
  await page.keyboard.down('Alt');
  await drag([before[0], y + 60], [before[0] + 100, y + 60]);
  await page.keyboard.up('Alt');
  expect((await xs())[0]).toBeCloseTo(before[0] + 100, 0);
  await press('f');
  expect(await xs()).toEqual(before);
});

test('Space plays the clip with its events, round and round or once', async () => {
  const { page, press, field, button } = await editing({
    ...SLIDE,
    duration: 300,
    events: [{ time: 0, name: 'bang' }],
  });
  // Or on a slow machine the first label would have faded before the second came.
  await page.evaluate(() => addEventListener('animationend', (event) => event.stopPropagation(), { capture: true }));
  await press('Space');
  await page.locator('.fired').getByText('bang').nth(1).waitFor({ state: 'attached' });
  await press('l');
  await button('Play').waitFor();
  expect([await field('Playhead').inputValue(), await field('Value').inputValue()]).toEqual(['300', '3']);
});

test("a track that the preview's object refuses is named, and the playhead still runs", async () => {
  const readOnly = { duration: 300, tracks: [{ ...SLIDE.tracks[0], path: 'id' }] };
  const { press, field, notice } = await editing(readOnly, { hasWebGL: true });
  await notice(/The preview can’t play this clip: .*'id'/);
  await press('l', 'Space');
  await poll(() => field('Playhead').inputValue()).toBe('300');
});

test('bad input is refused with its cause and changes nothing, and Ctrl+S takes what is being typed', async () => {
  const { page, press, click, type, field, notice, saved } = await editing(SLIDE);
  await click(1000, 'x');
  for (const [name, text, cause] of [
    ['Value', '1,5', 'has a comma'],
    ['Time', '-5', 'too small'],
    ['CSS easing', 'wobbly', 'no ease'],
    ['Path', '__proto__.x', 'prototype'],
  ]) {
    await type(name, text);
    await notice(cause);
    await press('Escape');
  }
  await field('Value').click();
  await page.keyboard.type('0.1234567890123');
  expect((await saved()).tracks).toEqual([
    { ...SLIDE.tracks[0], interpolation: 'linear', values: [0, 0.1234567890123] },
  ]);
});

test('a colour is picked as one step of history', async () => {
  const { page, button, saved } = await editing({
    tracks: [{ path: 'color', type: 'color', times: [0], values: [1, 1, 1] }],
  });
  await page.getByLabel('Colour').fill('#ff3300');
  expect((await saved()).tracks[0].values).toEqual([1, 0.2, 0]);
  await button('Undo set value').click();
  expect((await saved()).tracks[0].values).toEqual([1, 1, 1]);
});

test('names from a file stay text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const { page, click, field } = await editing({
    name,
    tracks: [{ ...SLIDE.tracks[0], path: `${name}/${name}` }],
    events: [{ time: 500, name }],
  });
  await click(500, 'events');
  expect(await page.locator('.row .label').allTextContents()).toEqual([name, name]);
  expect([await field('Clip name').inputValue(), await field('Event name').inputValue()]).toEqual([name, name]);
  expect(await page.locator('img[src=x]').count()).toBe(0);
});

test('the value of a string track is picked from its strings, and has no ease', async () => {
  const track = { path: 'mood', type: 'string', times: [0, 500], values: [0, 1], strings: ['calm', 'cross'] };
  const { page, click, saved } = await editing({ tracks: [track] });
  await click(0, 'mood');
  await page.getByRole('combobox', { name: 'Value' }).selectOption({ label: 'cross' });
  expect(await page.getByLabel('Ease', { exact: true }).count()).toBe(0);
  expect(AnimationClip.fromJSON(await saved()).sample(0)).toEqual({ mood: 'cross' });
});
