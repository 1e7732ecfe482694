import { linkedUris } from '../../import/file-kind';
import type { Model } from './current-file';
import { RUN_HEADER, type ServedFile } from './protocol';

export async function ask(part: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(part, init).catch(() => undefined);
  if (!response || response.headers.get(RUN_HEADER) !== document.documentElement.dataset.run) {
    throw new Error(
      '"tweenlane edit" doesn’t answer. Start it again, and open the new address that it prints. ' +
        'The edits that you made while it ran come back there.',
    );
  }
  if (!response.ok && response.status !== 412) throw new Error(await response.text());
  return response;
}

/** Looks first who answers: once the server has stopped, another program may have its port. */
export async function send(part: string, init: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(60_000);
  await ask('./', { method: 'HEAD', signal });
  return ask(part, { ...init, signal });
}

export const fetchFile = async (): Promise<ServedFile> => (await ask('clips')).json();

/** Saves unless the file has another version by now. Either way, gives the one that it has. */
export async function putFile(text: string, version: string): Promise<{ isSaved: boolean; version: string }> {
  const headers = { 'If-Match': version, 'Content-Type': 'application/json' };
  const response = await send('clips', { method: 'PUT', headers, body: text });
  return { isSaved: response.ok, version: await response.text() };
}

export async function fetchModel(name: string): Promise<Model> {
  const file = await (await ask('model')).blob();
  const linked = new Map<string, Blob>();
  const uris = await linkedUris(new Uint8Array(await file.arrayBuffer()), name);
  // The preview names those that are missing.
  await Promise.allSettled(
    uris.map(async (uri) => linked.set(uri, await (await ask(`model?uri=${encodeURIComponent(uri)}`)).blob())),
  );
  return { name, file, linked };
}
