// Which file the document belongs to.
import { signal } from '@preact/signals';
import { linesOf } from '../../clips/clip-lines';
import { compile, type EditClip } from '../model/document';

/** A glTF, and those of the files that it names that could be had, by `uri`. */
export interface Model {
  name: string;
  file: Blob;
  linked: Map<string, Blob>;
}

/** The id of the file that `tweenlane edit` serves. Empty on a static page. */
export const servedId = document.documentElement.dataset.file ?? '';

/** The version of a static page's file once it has been saved. */
export const DOWNLOADED = 'downloaded';

export const filePath = signal('clip.json');
export const fileVersion = signal('none');
export const model = signal<Model | null>(null);
export const isSaving = signal(false);
export const hasSaveFailed = signal(false);

export const nameIn = (path: string): string => path.split(/[\\/]/).at(-1)!;
export const textOf = (list: readonly EditClip[]): string => [...linesOf(list.map(compile))].join('');
