import { batch } from '@preact/signals';
import { dismiss, notify, say } from '../state/notices';
import { clips, savedClips } from '../state/store';
import { filePath, fileVersion, isSaving, nameIn, servedId, textOf } from './current-file';
import { downloadBlob } from './download';
import { reloadServedFile } from './opening';
import { putFile } from './server';

let lastSave = Promise.resolve();

function download(): void {
  downloadBlob(new Blob([textOf(clips.value)], { type: 'application/json' }), nameIn(filePath.value));
}

async function write(replacing = fileVersion.value): Promise<void> {
  const list = clips.value;
  const name = nameIn(filePath.value);
  const { isSaved, version } = await putFile(textOf(list), replacing);
  if (!isSaved) {
    return notify({
      topic: 'save',
      tone: 'error',
      text: `Not saved: something else has changed ${name} on disk.`,
      actions: { 'Overwrite it': () => save(version), 'Load it': reloadServedFile, 'Download mine': download },
    });
  }
  batch(() => {
    savedClips.value = list;
    fileVersion.value = version;
  });
  dismiss('save');
  say(`Saved ${filePath.value}`);
}

/** `replacing` is the version on disk that the user has agreed to overwrite. */
export function save(replacing?: string): void {
  if (!servedId) {
    download();
    savedClips.value = clips.value;
    fileVersion.value = 'downloaded';
    return say(`Downloading ${filePath.value}`);
  }
  // One after another, since each names the version that the last one left.
  lastSave = lastSave.then(async () => {
    isSaving.value = true;
    await write(replacing).catch(({ message }: Error) => {
      const actions = { 'Try again': () => save(), 'Download a copy': download };
      notify({ topic: 'save', tone: 'error', text: `Not saved: ${message}`, actions });
    });
    isSaving.value = false;
  });
}
