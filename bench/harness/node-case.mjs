// The process of one case in Node.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { runInThisContext } from 'node:vm';

let session;

const host = {
  loadScript(path) {
    runInThisContext(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'), { filename: path });
  },
  inspect(method, parameters) {
    if (!session) (session = new Session()).connect();
    return session.post(method, parameters);
  },
  heapBytes() {
    // The second collection waits for the array buffers that the first one found dead.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  },
};

const { default: suite } = await import(process.argv[2]);
const job = JSON.parse(process.argv[3]);
let answer;
try {
  answer = { figures: await suite.contenders[job.contender]({ ...job, host }) };
} catch (error) {
  answer = { error: error.stack };
}
// Some peers leave a timer running.
process.send(answer, () => process.exit());
