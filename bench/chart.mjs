// Draws the chart of docs/performance.md from the figures that `run.mjs --json` wrote.
import { readFileSync } from 'node:fs';

const COUNT = 100_000;
const BUDGET_MS = 1000 / 60;
/** Keeps a label readable where the frame's line crosses it. */
const HALO = 'stroke="#fff" stroke-width="5" paint-order="stroke"';
const [WIDTH, LEFT, RIGHT, TOP, ROW] = [720, 110, 84, 58, 24];

if (process.argv.length !== 3) {
  console.error('Usage: node bench/chart.mjs FIGURES.json > CHART.svg');
  process.exit(2);
}

const panels = JSON.parse(readFileSync(process.argv[2], 'utf8'))
  .tables.filter(({ suite }) => suite === 'steady')
  .map(({ version, rows }) => ({
    version,
    bars: rows
      .filter(({ count, error }) => count === COUNT && !error)
      .map(({ contender, figures }) => ({ name: contender, ms: figures.frame }))
      .sort((a, b) => a.ms - b.ms),
  }));
const longest = Math.max(...panels.flatMap(({ bars }) => bars.map(({ ms }) => ms)));
if (!(longest > 0)) throw new Error(`${process.argv[2]} has no figures of the steady suite at ${COUNT}`);

const xOf = (ms) => Math.round(LEFT + (ms / longest) * (WIDTH - LEFT - RIGHT));
const text = (x, y, words, attributes = '') => `<text x="${x}" y="${y}" ${attributes}>${words}</text>`;

let y = TOP;
const shapes = panels.flatMap(({ version, bars }) => [
  text(16, (y += ROW) - 8, version, 'font-weight="600"'),
  ...bars.flatMap(({ name, ms }) => {
    const isOurs = name === 'tweenlane';
    const weight = isOurs ? 'font-weight="700"' : '';
    y += ROW;
    return [
      text(LEFT - 10, y - 8, name, `text-anchor="end" ${weight}`),
      `<rect x="${LEFT}" y="${y - 20}" width="${Math.max(2, xOf(ms) - LEFT)}" height="16" rx="2" fill="${isOurs ? '#e8590c' : '#adb5bd'}"/>`,
      text(xOf(ms) + 8, y - 8, `${ms.toPrecision(ms < 100 ? 2 : 3)} ms`, `${HALO} ${weight}`),
    ];
  }),
]);

console.log(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 14}" width="${WIDTH}" font-family="system-ui, sans-serif" font-size="13" fill="#212529">`,
    `<rect width="100%" height="100%" rx="8" fill="#fff"/>`,
    text(16, 28, `One frame of ${COUNT.toLocaleString('en-US')} tweens`, 'font-size="16" font-weight="700"'),
    `<path d="M${xOf(BUDGET_MS)} ${TOP - 16}V${y}" stroke="#868e96" stroke-dasharray="3 3"/>`,
    text(xOf(BUDGET_MS) + 6, TOP - 6, 'a whole frame at 60 a second', 'fill="#6c757d" font-size="12"'),
    ...shapes,
    '</svg>',
  ].join('\n'),
);
