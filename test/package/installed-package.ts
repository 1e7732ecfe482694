import { execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PROJECT = join(import.meta.dirname, '../..');

/** Packs what was last built, and installs it in an empty folder as a user would. */
export function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'tweenlane-'));
  execSync(`npm pack --ignore-scripts --pack-destination "${folder}"`, { cwd: PROJECT, stdio: 'pipe' });
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  execSync(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`, { cwd: folder, stdio: 'pipe' });

  const write = (name, source) => writeFileSync(join(folder, name), source);
  /** Runs Node in the folder. One that doesn't exit by itself is stopped, and its status is null. */
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', timeout: 30_000 });
  return {
    dist: join(folder, 'node_modules/tweenlane/dist'),
    write,
    node,
    run(name, source, ...flags) {
      write(name, source);
      return node(...flags, name);
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
