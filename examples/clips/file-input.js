import { $ } from '../shared/controls.js';

/** Calls `open(bytes, name)` for each file that the visitor picks, and shows what it throws. */
export function onFile(open) {
  $('#file').onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    $('#problem').textContent = '';
    try {
      await open(await file.arrayBuffer(), file.name);
    } catch (error) {
      $('#problem').textContent = error.message;
    }
    // So that the same file can be picked again after an edit.
    target.value = '';
  };
}
