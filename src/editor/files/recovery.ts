// Keeps a draft of every edit, and brings drafts back.
import { batch, effect, signal } from '@preact/signals';
import { dismiss, notify } from '../state/notices';
import { clipIndex, clips, editClips, isDirty, isDragging, load, savedClips } from '../state/store';
import { browserDrafts } from './browser-drafts';
import { filePath, fileVersion, model, servedId, textOf, type Model } from './current-file';
import type { Draft } from './draft-store';
import { moveOldDrafts } from './old-drafts';
import { downloadClips } from './saving';
import { serverDrafts } from './server-drafts';

const store = servedId ? serverDrafts : browserDrafts('static');
const ownTab = crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Whether the store holds the document as it is now. */
export const isKept = signal(true);
let writes = Promise.resolve();
let lastRequest = 0;
/** The model that needn't be stored, since it is the served file's or the store has it. */
let keptModel: Model | null = null;

function cantKeep({ message }: Error): void {
  if (!isDirty.value) return;
  const text = `Your latest edits are only in this tab, since no copy can be kept: ${message}`;
  notify({ topic: 'draft', tone: 'warning', text, actions: { 'Download them': downloadClips } });
}

function cantRecover({ message }: Error): void {
  notify({ topic: 'recovery', tone: 'warning', text: `Unsaved edits can’t be looked for. (${message})` });
}

function writeDraft(): Promise<void> {
  if (servedId && !isDirty.value) return store.remove(ownTab);
  return store.put({
    ...{ tab: ownTab, time: Date.now(), name: filePath.value, version: fileVersion.value },
    ...{ modelName: model.value?.name, isSaved: !isDirty.value, clipIndex: clipIndex.value, clips: clips.value },
  });
}

async function writeModel(): Promise<void> {
  const imported = model.value;
  if (!imported || imported === keptModel) return;
  await store.putModel(imported);
  keptModel = imported;
  // A reload keeps this state, whereas a new run starts on the model that its command names.
  history.replaceState({ modelName: imported.name }, '');
}

async function restoreModel(isWanted: (name: string) => boolean): Promise<void> {
  const stored = await store.model();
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
      dismiss('draft');
    })
    .catch(cantKeep);
}

const holds = (draft: Draft, list: Draft['clips']): boolean => textOf(draft.clips) === textOf(list);
const discard = ({ tab }: Draft): Promise<void> => store.remove(tab);
const newestFirst = async (): Promise<Draft[]> => (await store.drafts()).sort((a, b) => b.time - a.time);

/** The old draft goes only when this tab's own holds the same. */
async function takeOver(draft: Draft): Promise<void> {
  keep();
  await writes;
  if (isKept.value) await discard(draft);
}

async function bringBack(draft: Draft): Promise<void> {
  if (draft.modelName !== model.value?.name) await restoreModel((name) => name === draft.modelName);
  editClips('Recover edits', draft.clips, draft.clipIndex);
  await takeOver(draft);
}

const whenOf = ({ time }: Draft): string =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/** While a draft is on offer, its tab may still be open and make more edits. */
const latestOf = async (draft: Draft): Promise<Draft> =>
  (await store.drafts()).find(({ tab }) => tab === draft.tab) ?? draft;

async function discardIfUnchanged(draft: Draft): Promise<void> {
  const latest = await latestOf(draft);
  await (holds(latest, draft.clips) ? discard(draft) : offer(latest));
}

function offer(draft: Draft): void {
  const change = draft.version === fileVersion.value ? '' : ' The file has changed on disk since.';
  notify({
    topic: draft.tab,
    tone: 'warning',
    text: `There are unsaved edits to ${draft.name} from ${whenOf(draft)}.${change}`,
    actions: {
      'Bring them back': async () => bringBack(await latestOf(draft)),
      'Discard them': () => discardIfUnchanged(draft),
    },
  });
}

function announce(draft: Draft, actions?: Record<string, () => void>): void {
  notify({ topic: 'recovered', tone: 'info', text: `Your unsaved edits from ${whenOf(draft)} are back.`, actions });
}

async function recoverServed(): Promise<void> {
  await moveOldDrafts().catch(cantRecover);
  await restoreModel((name) => !model.value || name === history.state?.modelName);
  const saved = clips.value;
  for (const draft of await newestFirst()) {
    if (holds(draft, saved)) await discard(draft);
    else if (holds(draft, clips.value)) await takeOver(draft);
    else if (isDirty.value || draft.version !== fileVersion.value) offer(draft);
    else {
      await bringBack(draft);
      announce(draft, { 'Discard them': () => editClips('Discard edits', savedClips.value ?? saved, 0) });
    }
  }
}

async function recoverStatic(): Promise<void> {
  const [newest, ...older] = await newestFirst();
  if (!newest) return;
  await restoreModel((name) => name === newest.modelName);
  batch(() => {
    load(newest.clips, newest.clipIndex);
    if (!newest.isSaved) savedClips.value = null;
    filePath.value = newest.name;
    fileVersion.value = newest.version;
  });
  await takeOver(newest);
  if (!newest.isSaved) announce(newest);
  for (const draft of older) {
    if (draft.isSaved) await discard(draft);
    else if (holds(draft, newest.clips)) await takeOver(draft);
    else offer(draft);
  }
}

export async function startRecovery(): Promise<void> {
  keptModel = model.value;
  await (servedId ? recoverServed() : recoverStatic()).catch(cantRecover);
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
}
