import { $ } from '../shared/controls.js';

/** Points the save link at a clip. */
export function offer(clip) {
  URL.revokeObjectURL($('#save').href);
  const href = URL.createObjectURL(new Blob([JSON.stringify(clip)], { type: 'application/json' }));
  Object.assign($('#save'), { href, download: `${clip.name || 'clip'}.json` });
}

/** Calls `open(text, name)` for each file that the visitor picks, and shows what it throws. */
export function onFile(open) {
  $('#file').onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    $('#problem').textContent = '';
    try {
      open(await file.text(), file.name);
    } catch (error) {
      $('#problem').textContent = error.message;
    }
    // So that the same file can be picked again after an edit.
    target.value = '';
  };
}
