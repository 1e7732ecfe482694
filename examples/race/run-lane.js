import { $, element } from '../shared/controls.js';

const PATIENCE_SECONDS = 20;

export const closeLane = () => $('.stage iframe')?.remove();

/**
 * Runs lane.js in a new frame, in place of the last one, and gives its result. It rejects if the engine fails or
 * stops answering, and if `signal` is aborted.
 */
export function runLane(job, signal) {
  const lane = element('iframe', { src: 'lane.html', title: `What ${job.engine} moves`, tabIndex: -1 });
  Object.assign(lane.dataset, job);
  closeLane();
  $('.stage').prepend(lane);

  let timer;
  return new Promise((resolve, reject) => {
    // Seconds are counted as they come, so that neither a busy page nor a hidden one runs out of them.
    let silentSeconds = 0;
    timer = setInterval(() => {
      if (!document.hidden) silentSeconds++;
      if (silentSeconds >= PATIENCE_SECONDS) reject(new Error(`no answer for ${PATIENCE_SECONDS} seconds`));
    }, 1000);
    lane.addEventListener('progress', () => (silentSeconds = 0));
    lane.addEventListener('result', ({ detail }) => resolve(detail));
    lane.addEventListener('failure', ({ detail }) => reject(new Error(detail.replace(/^Uncaught (Error: )?/, ''))));
    signal.onabort = () => reject(signal.reason);
  }).finally(() => clearInterval(timer));
}
