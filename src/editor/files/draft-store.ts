import type { EditClip } from '../model/document';
import type { Model } from './current-file';

/** The document as a tab last had it. Each tab has a draft of its own, so that none overwrites another's. */
export interface Draft<Clip = EditClip> {
  /** Digits and dashes that stand for the tab. */
  tab: string;
  /** When it was made, as `Date.now()`. */
  time: number;
  /** The name of the file, and the version of it that the edits were made to. */
  name: string;
  version: string;
  modelName?: string;
  /** A static page can't know that a download arrived, so it keeps what it has saved as well. */
  isSaved: boolean;
  clipIndex: number;
  clips: readonly Clip[];
}

/** Where the drafts of one file are kept. */
export interface DraftStore {
  drafts(): Promise<Draft[]>;
  put(draft: Draft): Promise<void>;
  remove(tab: string): Promise<void>;
  /** The model that was last imported. It lies apart from the drafts, which are written on every edit. */
  model(): Promise<Model | undefined>;
  putModel(model: Model): Promise<void>;
}
