import { randomBytes, timingSafeEqual } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { importClips } from '../import/import-clips';
import { kindOf } from '../import/file-kind';
import { IMPORT_LIMITS } from '../import/input';
import { RUN_HEADER } from '../editor/files/protocol';
import { DraftFolder } from './draft-folder';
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
  // The page's address holds the secret.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const WRONG_SECRET =
  'The editor has a new address on every run. Open the one that "tweenlane edit" printed last. ' +
  'Unsaved edits to its file come back there.';

const WRONG_METHOD: Answer = [405, 'That method is not allowed here.'];

const randomId = (): string => randomBytes(16).toString('hex');

/** The built page by address. No request can name another file. */
function readPage(fileId: string, runId: string): Map<string, Answer> {
  const folder = new URL('../editor/', import.meta.url);
  const page = new Map<string, Answer>();
  for (const name of readdirSync(folder))
    page.set(`/${name}`, [200, readFileSync(new URL(name, folder)), extname(name)]);
  const html: Answer = [
    200,
    `${page.get('/index.html')![1]}`.replace('data-file=""', `data-file="${fileId}" data-run="${runId}"`),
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

async function answerDraft(request: IncomingMessage, drafts: DraftFolder, name: string): Promise<Answer> {
  if (request.method === 'GET') return [200, (await drafts.read(name)) ?? '', '.bin'];
  if (request.method === 'PUT') await drafts.write(name, request);
  else if (request.method === 'DELETE') await drafts.remove(name);
  else return WRONG_METHOD;
  return [200, ''];
}

export interface EditorServer {
  server: Server;
  /** The page's path, `/SECRET/`. A cookie can't hold the secret, since every port of the host would be sent it. */
  root: string;
  /** Gives a path that leads to the page once, for a browser's command line, which other users can read. */
  oneTimePath(): string;
}

export function createEditorServer(file: EditedFile): EditorServer {
  const [root, runId] = [`/${randomId()}/`, randomId()];
  const page = readPage(file.id, runId);
  const drafts = new DraftFolder(file.id);
  let oneTimePath: string | undefined;

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { pathname, searchParams } = new URL(`http://localhost/${request.url!.slice(root.length)}`);
    const [, draftName] = /^\/drafts\/(model|[\d-]{1,40}\.json)$/.exec(pathname) ?? [];
    if (draftName) return answerDraft(request, drafts, draftName);
    if (request.method === 'PUT' && pathname === '/clips') return save(request, file);
    if (request.method !== 'GET' && request.method !== 'HEAD') return WRONG_METHOD;
    if (pathname === '/clips') return [200, JSON.stringify(await file.load()), '.json'];
    if (pathname === '/drafts') return [200, `[${await drafts.drafts()}]`, '.json'];
    const model = pathname === '/model' && (await file.model(searchParams.get('uri')));
    return model ? [200, model, '.bin'] : (page.get(pathname) ?? [404, 'There is no such file.']);
  }

  const server = createServer(async (request, response) => {
    const reply = ([status, body, extension = '.txt']: Answer, headers?: object): void =>
      void response.writeHead(status, { ...HEADERS, ...headers, 'Content-Type': TYPES[extension] }).end(body);
    if (oneTimePath && !refusalOf(request, oneTimePath)) {
      oneTimePath = undefined;
      return reply([303, ''], { Location: root });
    }
    const refusal = refusalOf(request, root);
    if (refusal) return reply([403, refusal]);
    reply(await answer(request).catch((error: Error): Answer => [500, error.message]), { [RUN_HEADER]: runId });
  });
  return { server, root, oneTimePath: () => (oneTimePath = `/${randomId()}/`) };
}
