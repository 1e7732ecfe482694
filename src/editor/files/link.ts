// A link to the static page may bring files, and the way back: `#back=../clips/&hop.json=TEXT`.
import { signal } from '@preact/signals';
import { openFiles } from './opening';

/** The address of the page that linked here, or empty. */
export const backUrl = signal('');

const isOnThisSite = (url: string): boolean =>
  URL.canParse(url, location.href) && new URL(url, location.href).href.startsWith(new URL('/', location.href).href);

export async function openLink(): Promise<void> {
  const entries = new URLSearchParams(location.hash.slice(1));
  const back = entries.get('back') ?? '';
  if (isOnThisSite(back)) backUrl.value = back;
  const files = [...entries].filter(([name]) => name.includes('.')).map(([name, text]) => new File([text], name));
  if (!files.length) return;
  // A reload goes on with the edits, and doesn't open the files again.
  history.replaceState(history.state, '', `#${new URLSearchParams({ back })}`);
  await openFiles(files, { isFromLink: true });
}
