import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { causeOf } from './messages';
import { replaceFile } from './replace-file';

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** The unsaved edits to one file, and the model that was imported for it. Only this user can read them. */
export class DraftFolder {
  private readonly path: string;

  constructor(fileId: string) {
    const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
    this.path = join(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local/state'), 'tweenlane/drafts', fileId);
  }

  /** The text of each draft. */
  async drafts(): Promise<string[]> {
    const names = (await readdir(this.path).catch(ignoreMissing)) ?? [];
    const drafts = await Promise.all(names.filter((name) => name.endsWith('.json')).map((name) => this.read(name)));
    return drafts.filter((draft) => draft !== undefined).map(String);
  }

  read(name: string): Promise<Buffer | undefined> {
    return readFile(join(this.path, name)).catch(ignoreMissing);
  }

  async write(name: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: 0o700 }).catch((cause) => {
      throw new Error(`${this.path}: can't be made: ${causeOf(cause)}`, { cause });
    });
    await replaceFile(join(this.path, name), content);
  }

  remove(name: string): Promise<void> {
    return rm(join(this.path, name), { force: true });
  }
}
