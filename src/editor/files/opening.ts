import { batch } from '@preact/signals';
import { AnimationClip } from '../../clips/animation-clip';
import { kindOf, linkedUris, savedNameOf } from '../../import/file-kind';
import { unescaped } from '../../import/gltf-buffers';
import { importClips } from '../../import/import-clips';
import { checkSize, IMPORT_LIMITS } from '../../import/input';
import { emptyClip, toEditClip, type EditClip } from '../model/document';
import { addClips, namedApart } from '../state/commands';
import { attempt, count, dismiss, notify, say } from '../state/notices';
import { clips, editClips, isDirty, load, savedClips } from '../state/store';
import { resetView } from '../state/view';
import { DOWNLOADED, filePath, fileVersion, hasSaveFailed, model, nameIn, servedId, type Model } from './current-file';
import type { ServedFile } from './protocol';
import { fetchFile, fetchModel } from './server';

const orEmpty = (list: EditClip[]): EditClip[] => (list.length ? list : [emptyClip('Clip')]);
const clipsIn = (file: ServedFile): EditClip[] =>
  orEmpty(file.clips.map((json) => toEditClip(AnimationClip.fromJSON(json))));

function warn(details: string[]): void {
  if (details.length) notify({ topic: 'import', tone: 'warning', text: 'Not everything could be imported.', details });
}

export async function openServedFile(): Promise<void> {
  const file = await fetchFile();
  const { modelName, originalName, path, version } = file;
  load(clipsIn(file));
  filePath.value = path;
  fileVersion.value = version;
  warn(file.warnings);
  if (originalName && version === 'none')
    say(`Imported ${originalName}, which stays as it is. Saving writes ${nameIn(path)}.`);
  else if (originalName) {
    const text = `These are the clips that were saved in ${nameIn(path)}. Import ${originalName} to add its own again.`;
    notify({ topic: 'original', tone: 'info', text });
  }
  if (modelName) await attempt(async () => (model.value = await fetchModel(modelName)));
}

/** Takes what the file holds now, as a step that can be undone. */
export async function reloadServedFile(): Promise<void> {
  const file = await fetchFile();
  batch(() => {
    editClips('Load from disk', clipsIn(file), 0);
    savedClips.value = clips.value;
    fileVersion.value = file.version;
    hasSaveFailed.value = false;
  });
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkSize(file.size, IMPORT_LIMITS.binaryBytes, file.name);
  return new Uint8Array(await file.arrayBuffer());
}

/** A `File` only points to the disk, and can't be read once it has changed or moved there. */
const copyOf = async (file: File): Promise<Blob> => new Blob([await file.arrayBuffer()]);

interface Opened {
  /** What it is saved as. */
  name: string;
  clips: EditClip[];
  model: Model | null;
}

/** Buffers and images among the files go with the glTF that names them. */
async function readFiles(files: File[]): Promise<Opened> {
  // A browser tells a file's name, and not its folder.
  const beside = (path: string): File | undefined =>
    files.find(({ name }) => name === nameIn(path)) ??
    files.find(({ name }) => name.toLowerCase() === nameIn(path).toLowerCase());
  function resources(name: string): Promise<Uint8Array> {
    if (!beside(name)) throw new Error('choose or drop it together with the glTF');
    return bytesOf(beside(name)!);
  }
  const known = files.filter(({ name }) => /\.(json|gltf|glb|anim)$/i.test(name));
  const warnings: string[] = [];
  const opened: Opened = { name: '', clips: [], model: null };
  for (const file of known.length ? known : [files[0]]) {
    const { name } = file;
    const bytes = await bytesOf(file);
    const read = await importClips(bytes, { source: name, resources, onWarning: (text) => warnings.push(text) });
    const kind = kindOf(bytes);
    opened.clips = [...opened.clips, ...read.map(toEditClip)];
    opened.name ||= kind === 'clips' ? name : savedNameOf(name);
    if (kind !== 'gltf') continue;
    opened.model = { name, file: await copyOf(file), linked: new Map() };
    for (const uri of await linkedUris(bytes, name)) {
      const linked = beside(unescaped(uri));
      if (linked) opened.model.linked.set(uri, await copyOf(linked));
    }
  }
  warn(warnings);
  return opened;
}

function add(opened: Opened): void {
  const isBlank = clips.value.length === 1 && !clips.value[0].tracks.length && !clips.value[0].events.length;
  if (opened.clips.length) addClips('Import', opened.clips, isBlank ? [] : clips.value);
  if (opened.model) model.value = opened.model;
  resetView();
  say(`Added ${count(opened.clips.length, 'clip')}.`);
}

function replace(opened: Opened): void {
  batch(() => {
    load(orEmpty(namedApart(opened.clips, [])));
    filePath.value = opened.name;
    fileVersion.value = 'none';
    model.value = opened.model;
  });
  resetView();
}

/**
 * The served file takes the clips in. A static page goes over to them, and asks first if edits would be lost.
 * For a link it also asks about edits that were downloaded, since it can't know that the download arrived.
 */
export async function openFiles(files: File[], { isFromLink = false } = {}): Promise<void> {
  if (!files.length) return;
  const opened = await readFiles(files);
  dismiss('error');
  if (servedId) return add(opened);
  if (!isDirty.value && !(isFromLink && fileVersion.value === DOWNLOADED)) return replace(opened);
  notify({
    topic: 'open',
    tone: 'warning',
    text: `${filePath.value} has ${isDirty.value ? 'unsaved edits' : 'edits that were saved as a download'}.`,
    actions: { 'Add to it': () => add(opened), 'Discard the edits and open': () => replace(opened) },
  });
}

export function chooseFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.onchange = () => attempt(() => openFiles([...input.files!]));
  input.click();
}
