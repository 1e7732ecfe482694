// A browser's storage belongs to one port. This service worker hands a port's drafts to the editor on another, with
// no server left on its own. Its scope is one folder of its own, so it never answers for other programs on the port.
import { draftsOf, modelOf, removeDraft } from './draft-store';

interface WorkerEvent extends MessageEvent<{ origin: string; fileId: string }> {
  respondWith(response: Response): void;
  waitUntil(work: Promise<unknown>): void;
}

const RELAY = `<script>
onmessage = ({ origin, data, ports }) => navigator.serviceWorker.controller.postMessage({ origin, fileId: data }, ports);
</script>`;

addEventListener('fetch', (event) => {
  const policy = `frame-ancestors http://${location.hostname}:*`;
  const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': policy };
  (event as WorkerEvent).respondWith(new Response(RELAY, { headers }));
});

async function handOver(fileId: string, port: MessagePort): Promise<void> {
  const drafts = await draftsOf(fileId);
  port.postMessage({ drafts, model: await modelOf(fileId) });
  // They go only once the other side has stored them.
  await new Promise((resolve) => (port.onmessage = resolve));
  await Promise.all(drafts.map(({ key }) => removeDraft(key)));
}

addEventListener('message', (event) => {
  const { data, ports } = event as WorkerEvent;
  if (new URL(data.origin).hostname === location.hostname)
    (event as WorkerEvent).waitUntil(handOver(data.fileId, ports[0]));
});
