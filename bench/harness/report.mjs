import { median } from './percentile.mjs';

function medianFigures(rounds) {
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(rounds.map((each) => each[name]))]));
}

/** Adds to each row the median of its rounds, and its ratio in each column that has a baseline. */
export function summarise(measured, columns) {
  const rows = measured.map((row) => ({ ...row, figures: row.error ? {} : medianFigures(row.rounds), ratios: {} }));
  for (const { title, figure, baseline } of columns.filter((column) => column.baseline)) {
    for (const row of rows) {
      const rivals = rows.filter(({ count, contender }) => count === row.count && baseline.includes(contender));
      // A baseline that failed gives NaN: the one that is missing may have been the best.
      const ratio = Math.min(...rivals.map(({ figures }) => figures[figure])) / row.figures[figure];
      if (ratio > 0 && Number.isFinite(ratio)) row.ratios[title] = ratio;
    }
  }
  return rows;
}

const format = (number) =>
  number.toLocaleString(
    'en-US',
    Math.abs(number) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

function cell({ figures, ratios, error }, { title, figure, baseline }) {
  if (error) return 'failed';
  const value = baseline ? ratios[title] : figures[figure];
  return value === undefined ? '–' : format(value) + (baseline ? '×' : '');
}

export function markdownTable({ name, description, columns }, { targets, version, rows }) {
  const counted = (text) => (rows[0].count === undefined ? [] : [text]);
  const lines = [
    ['contender', ...counted('count'), ...columns.map(({ title }) => title)],
    ...rows.map((row) => [
      row.contender,
      ...counted(row.count?.toLocaleString('en-US')),
      ...columns.map((column) => cell(row, column)),
    ]),
  ];
  const widths = lines[0].map((_, i) => Math.max(...lines.map((line) => line[i].length)));
  const rule = widths.map((width, i) => (i === 0 ? '-' : ':').padStart(width, '-'));
  const table = lines
    .toSpliced(1, 0, rule)
    .map(
      (line) =>
        `| ${line.map((text, i) => (i === 0 ? text.padEnd(widths[i]) : text.padStart(widths[i]))).join(' | ')} |`,
    );
  const heading = [name, targets && `${targets} targets`, version].filter(Boolean).join(', ');
  return [`### ${heading}`, '', description, '', ...table].join('\n');
}
