import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { access, constants, open, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { causeOf } from './messages';

type Content = string | Uint8Array | Iterable<string> | AsyncIterable<Uint8Array>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function writeThenRename(path: string, content: Content, mode: number | undefined): Promise<void> {
  const temporary = join(dirname(path), `.tweenlane-${randomUUID()}.tmp`);
  const cleanUp = (): void => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    rmSync(temporary, { force: true });
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    cleanUp();
    if (!process.listenerCount(signal)) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    const handle = await open(temporary, 'wx', mode);
    try {
      // The umask may have taken some of the old file's permissions away.
      if (mode !== undefined) await handle.chmod(mode);
      await writeFile(handle, content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, path);
  } finally {
    cleanUp();
  }
}

/**
 * Writes a file so that it is at every moment either the old one or the whole new one. It keeps the old file's
 * permissions, writes through a link, and takes `content` piece by piece.
 */
export async function replaceFile(path: string, content: Content): Promise<void> {
  try {
    const old = await stat(path).catch(() => undefined);
    if (!old) return await writeThenRename(path, content, undefined);
    // A device or a pipe must stay what it is.
    if (!old.isFile()) return await writeFile(path, content);
    await access(path, constants.W_OK);
    await writeThenRename(await realpath(path), content, old.mode & 0o777);
  } catch (cause) {
    throw new Error(`${path}: can't be written: ${causeOf(cause)}`, { cause });
  }
}
