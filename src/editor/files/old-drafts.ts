// tweenlane 0.1.0 kept a served file's drafts in the browser, whose storage belongs to one port. A cookie named that
// port, and a service worker handed them to any other.
import { notify } from '../state/notices';
import { browserDrafts } from './browser-drafts';
import { servedId } from './current-file';
import { serverDrafts } from './server-drafts';

function removeCookie(port: string): void {
  document.cookie = `tweenlane-${servedId}-${port}=; path=/; max-age=0`;
}

/** Moves this port's drafts to the server, removes its worker, and names the other ports that have drafts. */
export async function moveOldDrafts(): Promise<void> {
  for (const worker of (await navigator.serviceWorker?.getRegistrations()) ?? []) {
    if (worker.scope.endsWith('/tweenlane-drafts/')) await worker.unregister();
  }
  const old = browserDrafts(servedId);
  for (const draft of await old.drafts()) {
    await serverDrafts.put(draft);
    await old.remove(draft.tab);
  }
  removeCookie(location.port);
  for (const [, port] of document.cookie.matchAll(new RegExp(`tweenlane-${servedId}-(\\d+)=`, 'g'))) {
    const text = `Unsaved edits were left on port ${port}. To get them, run "tweenlane edit" with --port ${port}.`;
    notify({ topic: `port ${port}`, tone: 'warning', text, actions: { 'Forget them': () => removeCookie(port) } });
  }
}
