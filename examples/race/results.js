import { median } from '../../bench/harness/percentile.mjs';
import { $, element } from '../shared/controls.js';
import { COLORS } from '../shared/palette.js';

const format = (ms) => (ms < 1 ? ms.toPrecision(2) : ms.toFixed(ms < 10 ? 2 : 1));

function summarize({ rounds, problem }) {
  if (problem) return { note: `Left out: ${problem}`, problem };
  if (!rounds.length) return { note: '' };
  const times = rounds.map(({ ms }) => ms);
  const [least, most] = [Math.min(...times), Math.max(...times)];
  const range = rounds.length > 1 ? `${format(least)} to ${format(most)} in ${rounds.length} rounds` : '1 round';
  const whole = rounds[0].whole ? ` · whole frame ${format(median(rounds.map(({ whole }) => whole)))} ms` : '';
  return { ms: median(times), least, most, note: range + whole };
}

/** Those that have a time, the fastest first. */
const rank = (summaries) => summaries.filter(({ ms }) => ms !== undefined).sort((a, b) => a.ms - b.ms);
const summarizeAll = (results) => [...results].map(([engine, result]) => ({ engine, ...summarize(result) }));

/** `results` has each engine's `{ rounds, problem }`. */
export function showResults(results) {
  const summaries = summarizeAll(results);
  const ranked = rank(summaries);
  const rows = summaries.map(({ engine, ms, note, problem }, i) => {
    // A browser's coarse clock can read 0 for a few elements.
    const ratio = ms && ranked[0].ms && ranked.length > 1 ? `${(ms / ranked[0].ms).toFixed(1)}×` : '';
    const width = ms ? `max(3px, ${(ms / ranked.at(-1).ms) * 100}%)` : 0;
    return element(
      'li',
      { className: problem ? 'failed' : '' },
      element('span', {}, engine),
      element('i', { style: `width: ${width}; background: ${COLORS[i % COLORS.length]}` }),
      element('b', {}, ms === undefined ? '–' : `${format(ms)} ms`),
      element('small', {}, ratio),
      element('p', {}, note),
    );
  });
  $('#results').replaceChildren(...rows);
}

/** Names a winner only if its slowest round beat every round of the others. */
export function verdictOf(results) {
  const [first, ...others] = rank(summarizeAll(results));
  if (!first) return 'No engine finished';
  if (!others.length) return `${first.engine} took ${format(first.ms)} ms`;
  const rival = others.find(({ least }) => least <= first.most);
  return rival
    ? `${first.engine} and ${rival.engine} are too close to call`
    : `${first.engine} has the fastest script here`;
}
