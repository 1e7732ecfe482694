// Installs the dev dependencies when any is missing or differs from the lockfile.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');
const { dependencies, devDependencies } = packages[''];

const isCurrent = (name) => {
  const folder = `node_modules/${name}`;
  return (
    existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === packages[folder].version
  );
};

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isCurrent)) {
  // Without --ignore-scripts, "prepare" would start a second build from inside this one.
  execSync('npm ci --ignore-scripts --include=dev --no-dry-run', { stdio: ['ignore', process.stderr, 'inherit'] });
}
