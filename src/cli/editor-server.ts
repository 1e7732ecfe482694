import { timingSafeEqual } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { importClips } from '../import/import-clips';
import { kindOf } from '../import/file-kind';
import { IMPORT_LIMITS } from '../import/input';
import { DRAFTS_SCOPE } from '../editor/files/protocol';
import type { EditedFile } from './edited-file';

type Answer = [status: number, body: string | Uint8Array, extension?: string];

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.bin': 'application/octet-stream',
};

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The page's address holds the secret, and the page has frames of other ports.
  'Referrer-Policy': 'same-origin',
  'Service-Worker-Allowed': DRAFTS_SCOPE,
  'X-Content-Type-Options': 'nosniff',
};

const WRONG_SECRET =
  'The editor has a new address on every run. Open the one that "tweenlane edit" printed last. ' +
  'Unsaved edits to its file come back there.';

/** The built page by address. No part of a request ever becomes a path on disk. */
function readPage(fileId: string): Map<string, Answer> {
  const folder = new URL('../editor/', import.meta.url);
  const page = new Map<string, Answer>();
  for (const name of readdirSync(folder))
    page.set(`/${name}`, [200, readFileSync(new URL(name, folder)), extname(name)]);
  const html: Answer = [
    200,
    `${page.get('/index.html')![1]}`.replace('data-file=""', `data-file="${fileId}"`),
    '.html',
  ];
  return page.set('/', html).set('/index.html', html);
}

/** Takes the same time however much of `prefix` is right. */
function hasPrefix(url: string, prefix: string): boolean {
  const expected = Buffer.from(prefix);
  const given = Buffer.from(url).subarray(0, expected.length);
  return given.length === expected.length && timingSafeEqual(given, expected);
}

function refusalOf({ headers, socket, method, url = '' }: IncomingMessage, root: string): string | undefined {
  // Another name that leads here belongs to a site that has pointed it at this machine.
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const host = headers.host?.toLowerCase() ?? '';
  if (!hosts.includes(host)) return `The editor answers only as ${hosts.join(' and ')}.`;
  if (!hasPrefix(url, root)) return WRONG_SECRET;
  const isLink = method === 'GET' && url === root && headers['sec-fetch-dest'] === 'document';
  const isOwnSite = isLink || ['same-origin', 'none'].includes(`${headers['sec-fetch-site'] ?? 'none'}`);
  const isOwnOrigin = (headers.origin ?? `http://${host}`) === `http://${host}`;
  return isOwnSite && isOwnOrigin ? undefined : 'The editor answers only its own page.';
}

async function save(request: IncomingMessage, file: EditedFile): Promise<Answer> {
  const { 'if-match': expected, 'content-length': length } = request.headers;
  if (!expected) return [428, 'If-Match must name the version that is replaced.'];
  if (!length) return [411, 'Content-Length is needed.'];
  if (+length > IMPORT_LIMITS.textBytes)
    return [413, `The clips have ${length} bytes; the limit is ${IMPORT_LIMITS.textBytes}.`];
  const bytes = await buffer(request);
  const clips = await importClips(bytes, { source: 'The clips', onWarning() {} }).catch((error: Error) => error);
  if (clips instanceof Error) return [400, clips.message];
  if (!clips.length || kindOf(bytes) !== 'clips') return [400, 'A clip or a list of clips is needed.'];
  const { isSaved, version } = await file.save(clips, expected);
  return [isSaved ? 200 : 412, version];
}

async function answer(
  request: IncomingMessage,
  file: EditedFile,
  page: Map<string, Answer>,
  root: string,
): Promise<Answer> {
  const refusal = refusalOf(request, root);
  if (refusal) return [403, refusal];
  const { pathname, searchParams } = new URL(`http://localhost/${request.url!.slice(root.length)}`);
  if (request.method === 'PUT' && pathname === '/clips') return save(request, file);
  if (request.method !== 'GET' && request.method !== 'HEAD') return [405, 'That method is not allowed here.'];
  if (pathname === '/clips') return [200, JSON.stringify(await file.load()), '.json'];
  const model = pathname === '/model' && (await file.model(searchParams.get('uri')));
  return model ? [200, model, '.bin'] : (page.get(pathname) ?? [404, 'There is no such file.']);
}

/** Answers only under `/SECRET/`. A cookie can't hold the secret, since every port of the host would be sent it. */
export function createEditorServer(file: EditedFile, secret: string): Server {
  const page = readPage(file.id);
  return createServer(async (request, response) => {
    const [status, body, extension = '.txt'] = await answer(request, file, page, `/${secret}/`).catch(
      (error: Error): Answer => [500, error.message],
    );
    response.writeHead(status, { ...HEADERS, 'Content-Type': TYPES[extension] }).end(body);
  });
}
