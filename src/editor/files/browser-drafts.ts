// A static page has no server, so it keeps its drafts in the browser.
import { createStore, del, get, keys, set } from 'idb-keyval';
import { AnimationClip } from '../../clips/animation-clip';
import type { ClipInit } from '../../clips/clip-data';
import { initOf, toEditClip } from '../model/document';
import type { Draft, DraftStore } from './draft-store';

export const browserStorage = createStore('tweenlane-editor', 'drafts');

export function browserDrafts(fileId: string): DraftStore {
  const prefix = `${fileId} `;
  async function read(key: string): Promise<Draft[]> {
    const draft = await get<Draft<ClipInit>>(key, browserStorage);
    if (!draft) return [];
    const clips = draft.clips.map((init) => toEditClip(new AnimationClip(init, { source: 'The unsaved edits' })));
    return [{ ...draft, tab: key.slice(prefix.length), clips }];
  }
  return {
    async drafts() {
      const own = (await keys<string>(browserStorage)).filter((key) => key.startsWith(prefix));
      return (await Promise.all(own.map(read))).flat();
    },
    put: (draft) => set(prefix + draft.tab, { ...draft, clips: draft.clips.map(initOf) }, browserStorage),
    remove: (tab) => del(prefix + tab, browserStorage),
    model: () => get('model', browserStorage),
    putModel: (model) => set('model', model, browserStorage),
  };
}
