import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { readArguments, readMirror, UsageError } from './command';
import { EditedFile } from './edited-file';
import { createEditorServer } from './editor-server';
import { causeOf, say } from './messages';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4783;

export const help = `Usage: tweenlane edit [FILE] [OPTIONS]

Opens the keyframe editor in a browser, and serves it to this machine until Ctrl+C.
The printed address holds a secret, which is new on every run. No other address works.

  -o, --output OUT   The file to save. If it exists, its clips are the ones that open
  --port NUMBER      0 for any free one. Default: ${USUAL_PORT}, or any if that is taken
  --no-open          Only print the address
  --mirror z|x|none  The axis to reverse in a Unity clip. Default: z
  -h, --help         Show this

A saved clip (.json), new or not, is saved in place. A .gltf, a .glb or a Unity .anim is never
changed: its clips are saved beside it as NAME.clip.json. With no FILE, a new clip.json is made.`;

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || +text > 65535) throw new UsageError(`--port is "${text}"; expected 0 to 65535`);
  return +text;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((cause) => {
    throw new Error(`port ${port} can't be used: ${causeOf(cause)}`, { cause });
  });
}

export async function run(args: string[]): Promise<void> {
  const { file, values } = readArguments(args, {
    output: { type: 'string', short: 'o' },
    port: { type: 'string' },
    'no-open': { type: 'boolean' },
    mirror: { type: 'string' },
  });
  if (file === '' || values.output === '') throw new UsageError('the name of a file is empty');
  const port = values.port === undefined ? undefined : readPort(values.port);
  const edited = await EditedFile.open(file, values.output, readMirror(values.mirror));
  const { server, root, oneTimePath } = createEditorServer(edited);
  await (port === undefined ? listen(server, USUAL_PORT).catch(() => listen(server, 0)) : listen(server, port));
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  say(`the editor saves to ${edited.path}; Ctrl+C stops it`);
  console.log(origin + root);
  if (values['no-open']) return;
  await open(origin + oneTimePath()).catch(() => say('no browser could be started; open the address in one'));
}
