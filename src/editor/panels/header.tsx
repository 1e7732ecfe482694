import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { filePath, fileVersion, isSaving, nameIn, servedId } from '../files/current-file';
import { exportClips } from '../files/exporting';
import { chooseFiles } from '../files/opening';
import { isKept } from '../files/recovery';
import { save } from '../files/saving';
import { ClipPicker } from '../inspector/clip-section';
import { isDirty, redo, redoSteps, undo, undoSteps } from '../state/store';
import { dialog } from '../state/view';

function SaveState(): VNode {
  const isNew = fileVersion.value === 'none';
  const text = isSaving.value
    ? 'Saving…'
    : isDirty.value
      ? 'Unsaved edits'
      : isNew
        ? servedId
          ? 'Not saved yet'
          : 'No edits'
        : 'Saved';
  const tone = isDirty.value ? 'dirty' : isNew ? '' : 'clean';
  const title = isDirty.value && isKept.value ? 'The browser keeps a copy until you save' : undefined;
  return (
    <span class={`save-state ${tone}`} title={title} data-kept={`${isKept.value}`}>
      {text}
    </span>
  );
}

export function Header(): VNode {
  const [back, on] = [undoSteps, redoSteps].map((steps) => steps.value.at(-1)?.label.toLowerCase());
  return (
    <header class="top">
      <img src="logo.svg" alt="" width="26" height="26" />
      <h1>tweenlane</h1>
      <span class="file-name" title={filePath.value}>
        {nameIn(filePath.value)}
      </span>
      <SaveState />
      <ClipPicker />
      <span class="gap" />
      <Button icon="undo" label={`Undo ${back ?? ''}`.trim()} keys="Ctrl+Z" disabled={!back} run={undo} />
      <Button icon="redo" label={`Redo ${on ?? ''}`.trim()} keys="Ctrl+Shift+Z" disabled={!on} run={redo} />
      <Button icon="help" label="Shortcuts" keys="?" run={() => (dialog.value = 'help')} />
      <Button icon="open" text={servedId ? 'Import' : 'Open'} keys="Ctrl+O" run={chooseFiles} />
      <Button icon="export" text="Export" run={exportClips} />
      <Button icon="save" text="Save" keys="Ctrl+S" primary run={() => save()} />
    </header>
  );
}
