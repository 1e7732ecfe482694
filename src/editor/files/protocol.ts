// What `tweenlane edit` and its page say to each other, under the page's own address, `/SECRET/`:
//   GET clips gives a ServedFile. PUT clips saves, if If-Match is the file's version, and answers with the new one.
//   GET model gives the glTF, and GET model?uri=… a file that it names.
//   GET drafts lists the unsaved edits. PUT and DELETE drafts/TAB.json keep and drop those of one tab.
//   PUT and GET drafts/model keep and give the model that was last imported. It is empty if there is none.
import type { ClipJSON } from '../../clips/clip-data';

/** Every answer has the id of the server's run in this header. The page never sends it, so no other program can. */
export const RUN_HEADER = 'Tweenlane-Run';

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
