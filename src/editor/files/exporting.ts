import { exportGltf } from '../../import/export-gltf';
import { compile } from '../model/document';
import { dismiss, notify, say } from '../state/notices';
import { clips } from '../state/store';
import { filePath, model, nameIn } from './current-file';
import { downloadBlob } from './download';

/** Downloads the clips as a .glb, in a copy of the model if there is one. */
export async function exportClips(): Promise<void> {
  const { name = nameIn(filePath.value), file, linked = [] } = model.value ?? {};
  const resources = await Promise.all([...linked].map(async ([uri, blob]) => [uri, await blob.arrayBuffer()]));
  const details: string[] = [];
  const glb = await exportGltf(clips.value.map(compile), {
    model: await file?.arrayBuffer(),
    resources: Object.fromEntries(resources),
    source: name,
    onWarning: (text) => details.push(text),
  });
  // Never the model's own name, which the browser would offer to replace.
  const output = `${name.replace(/(\.clip)?\.\w+$/, '')}.animated.glb`;
  downloadBlob(new Blob([glb], { type: 'model/gltf-binary' }), output);
  say(`Downloading ${output}`);
  if (details.length) notify({ topic: 'export', tone: 'warning', text: 'Not everything could be exported.', details });
  else dismiss('export');
}
