import { readdirSync } from 'node:fs';

const SUITES = new URL('../suites/', import.meta.url);
const DEFAULTS = {
  hosts: ['node', 'chromium'],
  counts: [undefined],
  targets: [undefined],
  rounds: 1,
  runs: () => true,
};

/** A suite is the default export of `suites/NAME.mjs` or `suites/NAME/index.mjs`. */
export function findSuites() {
  const entries = readdirSync(SUITES, { withFileTypes: true });
  return Promise.all(
    entries
      .filter((entry) => entry.isDirectory() || entry.name.endsWith('.mjs'))
      .map(async (entry) => {
        const url = new URL(entry.isDirectory() ? `${entry.name}/index.mjs` : entry.name, SUITES).href;
        return { ...DEFAULTS, ...(await import(url)).default, name: entry.name.replace(/\.mjs$/, ''), url };
      }),
  );
}

/** One table for each suite, kind of target and host, with the cases that pass the filters. */
export function planTables(suites, { filters }) {
  const known = {
    suite: suites.map(({ name }) => name),
    host: DEFAULTS.hosts,
    contender: suites.flatMap(({ contenders }) => Object.keys(contenders)),
    count: suites.flatMap(({ counts }) => counts).filter(Boolean),
    targets: suites.flatMap(({ targets }) => targets).filter(Boolean),
  };
  for (const [kind, values] of Object.entries(known)) {
    const unknown = filters[kind]?.find((value) => !values.includes(value));
    if (unknown !== undefined) {
      throw new Error(`--${kind} is "${unknown}"; expected one of: ${[...new Set(values)].join(', ')}`);
    }
  }

  const chosen = (kind, values) => values.filter((value) => filters[kind]?.includes(value) ?? true);
  const tables = chosen('suite', known.suite).flatMap((name) => {
    const suite = suites.find((each) => each.name === name);
    const cases = chosen('count', suite.counts).flatMap((count) =>
      chosen('contender', Object.keys(suite.contenders))
        .filter((contender) => suite.runs(contender, count))
        .map((contender) => ({ contender, count })),
    );
    if (cases.length === 0) return [];
    const kinds = filters.targets ? chosen('targets', suite.targets) : suite.targets.slice(0, 1);
    return kinds.flatMap((targets) => chosen('host', suite.hosts).map((host) => ({ suite, targets, host, cases })));
  });
  if (tables.length === 0) throw new Error('No case passes all of these filters');
  return tables;
}
