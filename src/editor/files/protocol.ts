// What `tweenlane edit` and its page say to each other, under the page's own address, `/SECRET/`:
//   GET clips gives a ServedFile. PUT clips saves, if If-Match is the file's version, and answers with the new one.
//   GET model gives the glTF, and GET model?uri=… a file that it names.
import type { ClipJSON } from '../../clips/clip-data';

/** Where draft-worker.ts answers. It is the same on every run, so it lies outside the secret. */
export const DRAFTS_SCOPE = '/tweenlane-drafts/';

export interface ServedFile {
  /** Where it is saved. */
  path: string;
  /** The name of the file that the clips come from until they are saved. */
  originalName?: string;
  /** The name of the glTF to preview on. */
  modelName?: string;
  /** Stands for the saved file's content, and is `none` while there is no such file. */
  version: string;
  clips: ClipJSON[];
  warnings: string[];
}
