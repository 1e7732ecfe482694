import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global set-up: one folder outside the project, which all test files of a run share. */
export default function setup(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tweenlane-')));
  project.provide('scratch', folder);
  return () => rmSync(folder, { recursive: true });
}
