import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of `names` that is on the PATH, or else the first of `paths` that exists. */
export function findProgram(names, paths) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...paths].find((path) => existsSync(path));
}

/** The command that installs Debian's packages, where this process may run it. */
export function aptCommand(packages) {
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  return isDebianRoot ? `apt-get update && apt-get install -y ${packages}` : undefined;
}

export function install(what, command) {
  console.log(`Installing ${what}: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
