import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { filePath, nameIn, servedId } from './files/current-file';
import { openLink } from './files/link';
import { openFiles, openServedFile } from './files/opening';
import { startRecovery } from './files/recovery';
import { Inspector } from './inspector/inspector';
import { Dialogs } from './panels/dialogs';
import { Header } from './panels/header';
import { Notices, StatusBar } from './panels/notices';
import { Preview } from './panels/preview';
import { Splitter } from './panels/splitter';
import { Toolbar } from './panels/toolbar';
import { TrackList } from './panels/track-list';
import { startPlayer } from './preview/player';
import { Sheet } from './sheet/sheet';
import { deselectWhatIsHidden } from './state/chosen';
import { followEdits } from './state/following';
import { attempt } from './state/notices';
import { rememberSettings } from './state/settings';
import { listenForShortcuts } from './state/shortcuts';
import { clipIndex, isDirty } from './state/store';
import { resetView } from './state/view';

function Editor(): VNode {
  return (
    <>
      <Header />
      <div class="workspace">
        <Preview />
        <main class="timeline">
          <Splitter />
          <Toolbar />
          <TrackList />
          <Sheet />
        </main>
        <Inspector />
      </div>
      <StatusBar />
      <Notices />
      <Dialogs />
    </>
  );
}

function acceptDrops(): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    void attempt(() => openFiles([...event.dataTransfer!.files]));
  });
}

async function start(): Promise<void> {
  if (servedId) await openServedFile();
  await startRecovery();
  if (!servedId) await attempt(openLink);
  // Where the browser keeps nothing, the defaults will do.
  await rememberSettings().catch(() => {});
  startPlayer();
  deselectWhatIsHidden();
  followEdits();
  effect(() => void (document.title = `${isDirty.value ? '• ' : ''}${nameIn(filePath.value)} – tweenlane`));
  clipIndex.subscribe(resetView);
  listenForShortcuts();
  acceptDrops();
  render(<Editor />, document.body);
}

start().catch(({ message }: Error) => {
  const failure = (
    <div class="empty" role="alert">
      <strong>The editor can’t start</strong>
      <span>{message}</span>
      <span>Put that right and reload. Unsaved edits are kept.</span>
    </div>
  );
  render(failure, document.body);
});
