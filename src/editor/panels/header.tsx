import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { filePath, fileVersion, hasSaveFailed, isSaving, nameIn, servedId } from '../files/current-file';
import { exportClips } from '../files/exporting';
import { backUrl } from '../files/link';
import { chooseFiles } from '../files/opening';
import { isKept } from '../files/recovery';
import { save } from '../files/saving';
import { ClipPicker } from '../inspector/clip-section';
import { isDirty, redo, redoSteps, undo, undoSteps } from '../state/store';
import { dialog } from '../state/view';

function saveText(): string {
  if (isSaving.value) return 'Saving…';
  if (isDirty.value) return 'Unsaved edits';
  if (hasSaveFailed.value) return 'Not saved';
  if (fileVersion.value !== 'none') return 'Saved';
  return servedId ? 'Not saved yet' : 'No edits';
}

function SaveState(): VNode {
  const tone = isDirty.value || hasSaveFailed.value ? 'dirty' : fileVersion.value === 'none' ? '' : 'clean';
  const title = isDirty.value && isKept.value ? 'A copy is kept until you save' : undefined;
  return (
    <span class={`save-state ${tone}`} title={title} data-kept={`${isKept.value}`}>
      {saveText()}
    </span>
  );
}

export function Header(): VNode {
  const [back, on] = [undoSteps, redoSteps].map((steps) => steps.value.at(-1)?.label.toLowerCase());
  return (
    <header class="top">
      <img src="logo.svg" alt="" width="26" height="26" />
      <h1>tweenlane</h1>
      {backUrl.value && <Button icon="back" text="Back" run={() => location.assign(backUrl.value)} />}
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
