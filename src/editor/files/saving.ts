import { batch } from '@preact/signals';
import { dismiss, notify, remark, say, type Notice } from '../state/notices';
import { clips, savedClips } from '../state/store';
import { DOWNLOADED, filePath, fileVersion, hasSaveFailed, isSaving, nameIn, servedId, textOf } from './current-file';
import { downloadBlob } from './download';
import { reloadServedFile } from './opening';
import { putFile } from './server';

let lastSave = Promise.resolve();

export function downloadClips(): void {
  downloadBlob(new Blob([textOf(clips.value)], { type: 'application/json' }), nameIn(filePath.value));
}

function fail(cause: string, actions: Notice['actions']): void {
  hasSaveFailed.value = true;
  // It may still tell of the save before.
  remark.value = '';
  notify({ topic: 'save', tone: 'error', text: `Not saved: ${cause}`, actions });
}

async function write(replacing = fileVersion.value): Promise<void> {
  const list = clips.value;
  const name = nameIn(filePath.value);
  const { isSaved, version } = await putFile(textOf(list), replacing);
  if (!isSaved) {
    return fail(`something else has changed ${name} on disk.`, {
      'Overwrite it': () => save(version),
      'Load it': reloadServedFile,
      'Download mine': downloadClips,
    });
  }
  batch(() => {
    savedClips.value = list;
    fileVersion.value = version;
    hasSaveFailed.value = false;
  });
  dismiss('save');
  say(`Saved ${filePath.value}`);
}

/** `replacing` is the version on disk that the user has agreed to overwrite. */
export function save(replacing?: string): void {
  if (!servedId) {
    downloadClips();
    savedClips.value = clips.value;
    fileVersion.value = DOWNLOADED;
    return say(`Downloading ${filePath.value}`);
  }
  // One after another, since each names the version that the last one left.
  lastSave = lastSave.then(async () => {
    isSaving.value = true;
    await write(replacing).catch(({ message }: Error) => {
      fail(message, { 'Try again': () => save(), 'Download a copy': downloadClips });
    });
    isSaving.value = false;
  });
}
