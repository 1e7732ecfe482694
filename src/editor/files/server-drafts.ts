// The server keeps a served file's drafts, since other programs on this host can reach what the browser stores.
import { AnimationClip } from '../../clips/animation-clip';
import type { ClipJSON } from '../../clips/clip-data';
import { compile, toEditClip, type EditClip } from '../model/document';
import type { Model } from './current-file';
import type { Draft, DraftStore } from './draft-store';
import { ask, send } from './server';

/** The text of the clips in the last draft. An edit changes only one of them. */
let texts = new Map<EditClip, string>();

function draftText({ clips, ...head }: Draft): string {
  texts = new Map(clips.map((clip) => [clip, texts.get(clip) ?? JSON.stringify(compile(clip))]));
  return `${JSON.stringify(head).slice(0, -1)},"clips":[${clips.map((clip) => texts.get(clip))}]}`;
}

/** A line of JSON with the name and size of each of the model's files, and then their bytes. */
function packModel({ name, file, linked }: Model): Blob {
  const files = [[name, file] as const, ...linked];
  const sizes = files.map(([uri, { size }]) => [uri, size]);
  return new Blob([`${JSON.stringify(sizes)}\n`, ...files.map(([, blob]) => blob)]);
}

function unpackModel(bytes: Uint8Array<ArrayBuffer>): Model {
  let end = bytes.indexOf('\n'.charCodeAt(0)) + 1;
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const [[name, file], ...linked] = sizes.map(
    ([uri, size]) => [uri, new Blob([bytes.subarray(end, (end += size))])] as const,
  );
  return { name, file, linked: new Map(linked) };
}

export const serverDrafts: DraftStore = {
  async drafts() {
    const drafts: Draft<ClipJSON>[] = await (await ask('drafts')).json();
    return drafts.map((draft) => ({
      ...draft,
      clips: draft.clips.map((json) => toEditClip(AnimationClip.fromJSON(json))),
    }));
  },
  put: async (draft) => void (await send(`drafts/${draft.tab}.json`, { method: 'PUT', body: draftText(draft) })),
  remove: async (tab) => void (await send(`drafts/${tab}.json`, { method: 'DELETE' })),
  async model() {
    const bytes = new Uint8Array(await (await ask('drafts/model')).arrayBuffer());
    return bytes.length ? unpackModel(bytes) : undefined;
  },
  putModel: async (model) => void (await send('drafts/model', { method: 'PUT', body: packModel(model) })),
};
