import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { startChromiumHost } from './harness/chromium-host.mjs';
import { startNodeHost } from './harness/node-host.mjs';
import { readOptions } from './harness/options.mjs';
import { findSuites, planTables } from './harness/plan.mjs';
import { markdownTable, summarise } from './harness/report.mjs';

const hostStarters = { node: startNodeHost, chromium: startChromiumHost };

/** Runs every contender once before any runs again, so that a noisy spell falls on all alike. */
async function runTable({ suite, targets, host: hostName, cases }, options) {
  const host = await hostStarters[hostName](suite);
  const rows = cases.map((each) => ({ ...each, rounds: [] }));
  const rounds = options.rounds ?? suite.rounds;
  try {
    for (let round = 1; round <= rounds; round++) {
      for (const row of rows.filter(({ error }) => !error)) {
        const { contender, count } = row;
        const label = [suite.name, targets, hostName, count, contender].filter(Boolean).join(' ');
        if (process.stderr.isTTY) process.stderr.write(`\x1b[K${label} (${round}/${rounds})\r`);
        try {
          row.rounds.push(await host.run({ contender, count, targets, seconds: options.seconds }));
        } catch (error) {
          row.error = error.message;
          console.error(`${label} failed: ${error.message}`);
          process.exitCode = 1;
        }
      }
    }
  } finally {
    if (process.stderr.isTTY) process.stderr.write('\x1b[K');
    await host.close();
  }
  return { suite: suite.name, targets, host: hostName, version: host.version, rows: summarise(rows, suite.columns) };
}

let options, plan;
try {
  options = readOptions();
  plan = planTables(await findSuites(), options);
} catch (error) {
  console.error(error.message);
  process.exit(2);
}

const machine = `${cpus()[0]?.model}, ${cpus().length} cores, ${process.platform} ${process.arch}`;
const tables = [];
console.log(`${machine}. A ratio is the baseline's best figure ÷ the row's: above 1× is better.`);
for (const planned of plan) {
  const table = await runTable(planned, options);
  tables.push(table);
  console.log(`\n${markdownTable(planned.suite, table)}`);
  if (options.json) writeFileSync(options.json, `${JSON.stringify({ machine, tables }, null, 2)}\n`);
}
