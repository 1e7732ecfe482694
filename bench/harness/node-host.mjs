import { fork } from 'node:child_process';
import { once } from 'node:events';
import { timeoutMs, V8_FLAGS } from './process-settings.mjs';

/** Runs each case of a suite in a new Node process. */
export function startNodeHost(suite) {
  return {
    version: `Node ${process.versions.node}`,
    async run(job) {
      const child = fork(new URL('node-case.mjs', import.meta.url), [suite.url, JSON.stringify(job)], {
        execArgv: V8_FLAGS,
        stdio: ['ignore', process.stderr, 'inherit', 'ipc'],
        timeout: timeoutMs(job.seconds),
      });
      let answer;
      child.on('message', (message) => (answer = message));
      const [code, signal] = await once(child, 'close');
      if (!answer?.figures) throw new Error(answer?.error ?? `the process ended with ${signal ?? code}`);
      return answer.figures;
    },
    close() {},
  };
}
