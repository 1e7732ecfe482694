// Unsaved edits, in the browser's own storage. Each tab has a draft of its own, so that none overwrites another's.
import { createStore, del, get, keys, set } from 'idb-keyval';
import type { ClipInit } from '../../clips/clip-data';
import type { Model } from './current-file';

export interface Draft {
  /** The file's id, a space, and the tab's. */
  key: string;
  /** When it was made, as `Date.now()`. */
  time: number;
  /** The name of the file, and the version of it that the edits were made to. */
  name: string;
  version: string;
  modelName?: string;
  /** A static page can't know that a download arrived, so it keeps what it has saved as well. */
  isSaved: boolean;
  clipIndex: number;
  clips: ClipInit[];
}

export const store = createStore('tweenlane-editor', 'drafts');

export const putDraft = (draft: Draft): Promise<void> => set(draft.key, draft, store);
export const removeDraft = (key: string): Promise<void> => del(key, store);

/** The model that was last imported for a file. It lies apart from the drafts, which are written on every edit. */
export const putModel = (fileId: string, model: Model): Promise<void> => set(`model ${fileId}`, model, store);
export const modelOf = (fileId: string): Promise<Model | undefined> => get(`model ${fileId}`, store);

export async function draftKeysOf(fileId: string): Promise<string[]> {
  return (await keys<string>(store)).filter((key) => key.startsWith(`${fileId} `));
}

/** Newest first. */
export async function draftsOf(fileId: string): Promise<Draft[]> {
  const drafts = await Promise.all((await draftKeysOf(fileId)).map((key) => get<Draft>(key, store)));
  return drafts.filter((draft) => draft !== undefined).sort((a, b) => b.time - a.time);
}
