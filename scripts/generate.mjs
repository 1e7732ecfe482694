// Builds src/core/generated/: the embedded core and the pool of writers.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { instantiateSync } from '@assemblyscript/loader';
import asc from 'assemblyscript/asc';
import { splitCore } from './core-parts.mjs';
import { coreSource } from './embedded-core.mjs';
import { writerPoolSource } from './writer-pool.mjs';

const { error } = await asc.main(['--config', 'asconfig.json'], { stdout: process.stdout, stderr: process.stderr });
if (error) process.exit(1);

const wasm = readFileSync('build/core.wasm');
const memory = new WebAssembly.Memory({ initial: 1 });
const { exports } = instantiateSync(wasm, { env: { memory } });

mkdirSync('src/core/generated', { recursive: true });
writeFileSync(
  'src/core/generated/wasm.ts',
  coreSource(splitCore(wasm)) +
    `/** The first byte past the module's own constants. */\n` +
    `export const HEAP_START: number = ${Math.max(16, Math.ceil(exports.heapBase() / 16) * 16)};\n`,
);
writeFileSync('src/core/generated/writers.ts', writerPoolSource());
