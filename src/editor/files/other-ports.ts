// Cookies are the one storage that all ports of a host share. One says which port holds a file's drafts, and that
// port's draft-worker.ts hands them over.
import type { Model } from './current-file';
import { putDraft, putModel, type Draft } from './draft-store';
import { DRAFTS_SCOPE } from './protocol';

const PATIENCE = 5000;
const YEAR = 365 * 24 * 3600;

/** Programs on other ports see the cookie, and the whole id is what a worker hands drafts over for. */
const cookieOf = (fileId: string): string => `tweenlane-${fileId.slice(0, 8)}`;

export function markPort(fileId: string, hasDrafts: boolean, port = location.port): void {
  document.cookie = `${cookieOf(fileId)}-${port}=1; path=/; max-age=${hasDrafts ? YEAR : 0}; samesite=strict`;
}

export async function offerToOtherPorts(): Promise<void> {
  await navigator.serviceWorker.register('draft-worker.js', { scope: DRAFTS_SCOPE });
}

async function collectFrom(fileId: string, port: string): Promise<void> {
  const origin = `http://${location.hostname}:${port}`;
  const frame = Object.assign(document.createElement('iframe'), { src: origin + DRAFTS_SCOPE, hidden: true });
  frame.sandbox.add('allow-scripts', 'allow-same-origin');
  const { port1, port2 } = new MessageChannel();
  frame.addEventListener('load', () => frame.contentWindow!.postMessage(fileId, origin, [port2]), { once: true });
  document.body.append(frame);
  const { drafts, model } = await new Promise<{ drafts: Draft[]; model?: Model }>((resolve, reject) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(reject, PATIENCE);
  }).finally(() => frame.remove());
  await Promise.all(drafts.map(putDraft));
  if (model && drafts.some(({ modelName }) => modelName === model.name)) await putModel(fileId, model);
  if (drafts.length) markPort(fileId, true);
  markPort(fileId, false, port);
  port1.postMessage('stored');
}

/** Moves the file's drafts here from other ports. Gives the ports that didn't answer. */
export async function collectFromOtherPorts(fileId: string): Promise<string[]> {
  const marks = document.cookie.matchAll(new RegExp(`${cookieOf(fileId)}-(\\d+)=`, 'g'));
  const ports = Array.from(marks, ([, port]) => port).filter((port) => port !== location.port);
  const results = await Promise.allSettled(ports.map((port) => collectFrom(fileId, port)));
  return ports.filter((_, index) => results[index].status === 'rejected');
}
