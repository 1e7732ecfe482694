// Keeps a draft of every edit, and brings drafts back.
import { batch, effect, signal } from '@preact/signals';
import { AnimationClip } from '../../clips/animation-clip';
import { initOf, toEditClip, type EditClip } from '../model/document';
import { dismiss, notify } from '../state/notices';
import { clipIndex, clips, editClips, isDirty, isDragging, load, savedClips } from '../state/store';
import { filePath, fileVersion, model, servedId, textOf, type Model } from './current-file';
import { draftKeysOf, draftsOf, modelOf, putDraft, putModel, removeDraft, type Draft } from './draft-store';
import { collectFromOtherPorts, markPort, offerToOtherPorts } from './other-ports';

const fileId = servedId || 'static';
const ownKey = `${fileId} ${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;

/** Whether the browser's storage holds the document as it is now. */
export const isKept = signal(true);
let writes = Promise.resolve();
let lastRequest = 0;
/** The model that needn't be stored, since the server or the browser's storage has it. */
let keptModel: Model | null = null;

function cantKeep(error: Error): void {
  const text = `The browser can’t keep a copy of your edits, so save often. (${error.message})`;
  notify({ topic: 'draft', tone: 'warning', text });
}

async function updateMark(): Promise<void> {
  if (servedId) markPort(fileId, (await draftKeysOf(fileId)).length > 0);
}

async function writeDraft(): Promise<void> {
  if (servedId && !isDirty.value) await removeDraft(ownKey);
  else {
    await putDraft({
      ...{ key: ownKey, time: Date.now(), name: filePath.value, version: fileVersion.value },
      ...{ modelName: model.value?.name, isSaved: !isDirty.value, clipIndex: clipIndex.value },
      clips: clips.value.map(initOf),
    });
  }
  await updateMark();
}

async function writeModel(): Promise<void> {
  const imported = model.value;
  if (!imported || imported === keptModel) return;
  keptModel = imported;
  await putModel(fileId, imported);
  // A reload keeps this state, whereas a new run starts on the model that its command names.
  history.replaceState({ modelName: imported.name }, '');
}

async function restoreModel(isWanted: (name: string) => boolean): Promise<void> {
  const stored = await modelOf(fileId);
  if (!stored || !isWanted(stored.name)) return;
  model.value = keptModel = stored;
  history.replaceState({ modelName: stored.name }, '');
}

/** Of the requests that come while a draft is being written, only the last is carried out. */
function keep(): void {
  const request = ++lastRequest;
  isKept.value = false;
  writes = writes
    .then(async () => {
      if (request !== lastRequest) return;
      await writeDraft();
      await writeModel();
      isKept.value = request === lastRequest;
    })
    .catch(cantKeep);
}

async function discard({ key }: Draft): Promise<void> {
  await removeDraft(key);
  await updateMark();
}

const clipsOf = (draft: Draft): EditClip[] =>
  draft.clips.map((init) => toEditClip(new AnimationClip(init, { source: 'The unsaved edits' })));

/** The old draft goes only when this tab's own holds the same. */
async function takeOver(draft: Draft): Promise<void> {
  keep();
  await writes;
  if (isKept.value) await discard(draft);
}

async function bringBack(draft: Draft): Promise<void> {
  const list = clipsOf(draft);
  await restoreModel((name) => name === draft.modelName && name !== model.value?.name);
  editClips('Recover edits', list, draft.clipIndex);
  await takeOver(draft);
}

const whenOf = ({ time }: Draft): string =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

function offer(draft: Draft): void {
  const change = draft.version === fileVersion.value ? '' : ' The file has changed on disk since.';
  notify({
    topic: draft.key,
    tone: 'warning',
    text: `There are unsaved edits to ${draft.name} from ${whenOf(draft)}.${change}`,
    actions: { 'Bring them back': () => bringBack(draft), 'Discard them': () => discard(draft) },
  });
}

function announce(draft: Draft, actions?: Record<string, () => void>): void {
  notify({ topic: 'recovered', tone: 'info', text: `Your unsaved edits from ${whenOf(draft)} are back.`, actions });
}

async function recoverServed(): Promise<void> {
  for (const port of await collectFromOtherPorts(fileId)) {
    const text = `Unsaved edits were left on port ${port}. To get them, run "tweenlane edit" with --port ${port}.`;
    notify({
      topic: `port ${port}`,
      tone: 'warning',
      text,
      actions: { 'Forget them': () => markPort(fileId, false, port) },
    });
  }
  await restoreModel((name) => !model.value || name === history.state?.modelName);
  const saved = clips.value;
  for (const draft of await draftsOf(fileId)) {
    if (textOf(clipsOf(draft)) === textOf(saved)) await discard(draft);
    else if (isDirty.value || draft.version !== fileVersion.value) offer(draft);
    else {
      await bringBack(draft);
      announce(draft, { 'Discard them': () => editClips('Discard edits', savedClips.value ?? saved, 0) });
    }
  }
}

async function recoverStatic(): Promise<void> {
  const [newest, ...older] = await draftsOf(fileId);
  if (!newest) return;
  await restoreModel((name) => name === newest.modelName);
  batch(() => {
    load(clipsOf(newest), newest.clipIndex);
    if (!newest.isSaved) savedClips.value = null;
    filePath.value = newest.name;
    fileVersion.value = newest.version;
  });
  await takeOver(newest);
  if (!newest.isSaved) announce(newest);
  for (const draft of older) await (draft.isSaved ? discard(draft) : offer(draft));
}

export async function startRecovery(): Promise<void> {
  keptModel = model.value;
  await (servedId ? recoverServed() : recoverStatic()).catch((error) => {
    notify({ topic: 'draft', tone: 'warning', text: `Unsaved edits can’t be looked for. (${error.message})` });
  });
  let last: unknown[] = [clips.value, savedClips.value, model.value];
  effect(() => {
    const now = [clips.value, savedClips.value, model.value];
    if (isDragging.value || now.every((each, index) => each === last[index])) return;
    last = now;
    dismiss('recovered');
    keep();
  });
  // Meanwhile another tab may have taken this one's draft over.
  addEventListener('focus', () => isDirty.value && keep());
  addEventListener('beforeunload', (event) => isDirty.value && !isKept.value && event.preventDefault());
  // Where this fails, the editor on another port says where the edits are.
  if (servedId) offerToOtherPorts().catch(() => {});
}
