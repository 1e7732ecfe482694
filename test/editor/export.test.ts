import { readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { importGltf } from 'tweenlane/import';
import { expect, test } from 'vitest';
import { openEditor, useProfiles } from './editor-page';
import { clipText, makeFolder, sailFiles } from './served-editor';

const newProfile = useProfiles();

test('Export downloads the model with the edited clips, and names what it left out', async () => {
  const tracks = [{ path: 'Sail/position.x', type: 'number', times: [0, 1000], values: [0, 10] }];
  const saved = clipText({ name: 'Hoist', tracks, events: [{ time: 0, name: 'creak' }] });
  const { url } = await makeFolder({ ...sailFiles(), 'sail.clip.json': saved }).edit('sail.gltf');
  const { page, button, notice } = await openEditor(await newProfile(), url);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  const glb = new Uint8Array(readFileSync(await download.path()));
  const [hoist, fill] = await importGltf(glb);
  expect(download.suggestedFilename()).toBe('sail.animated.glb');
  expect([hoist.sample(500), fill.name]).toEqual([{ 'Sail/position': [5, 0, 0] }, 'Fill']);
  expect(await validateBytes(glb)).toMatchObject({ issues: { numErrors: 0 }, info: { totalTriangleCount: 1 } });
  await notice('creak');
}, 60_000);
