import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

export const PROJECT = join(import.meta.dirname, '../..');

/** Packs what was last built and installs it as a user would, once for the whole run. */
function sharedInstall() {
  const shared = join(inject('scratch'), 'installed');
  if (existsSync(shared)) return shared;
  const folder = emptyProject();
  const run = (command, cwd) => execSync(command, { cwd, stdio: 'pipe' });
  run(`npm pack --ignore-scripts --pack-destination "${folder}"`, PROJECT);
  const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
  renameSync(join(folder, tarball), join(folder, 'tweenlane.tgz'));
  run('npm install --prefer-offline --no-audit --no-fund ./tweenlane.tgz', folder);
  try {
    renameSync(folder, shared);
  } catch (error) {
    // Another test file may have been quicker.
    if (!existsSync(shared)) throw error;
  }
  return shared;
}

function emptyProject() {
  const folder = mkdtempSync(join(inject('scratch'), 'app-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

/** An empty project whose only dependency is the packed package, and with `withPeers` React too. */
export function installPackage({ withPeers = false } = {}) {
  const shared = sharedInstall();
  const folder = emptyProject();
  const link = (from, name) =>
    symlinkSync(join(from, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  if (withPeers) {
    // Packages look for their peers from where they really are, so a link to the shared ones wouldn't do.
    cpSync(join(shared, 'node_modules'), join(folder, 'node_modules'), { recursive: true });
    for (const name of ['react', 'react-dom', '@types']) link(PROJECT, name);
  } else symlinkSync(join(shared, 'node_modules'), join(folder, 'node_modules'), 'junction');

  const write = (name, source) => writeFileSync(join(folder, name), source);
  /** Runs Node in the folder. One that doesn't exit by itself is stopped, and its status is null. */
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', timeout: 60_000 });
  return {
    folder,
    tarball: join(shared, 'tweenlane.tgz'),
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
