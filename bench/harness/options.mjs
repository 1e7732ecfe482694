import { parseArgs } from 'node:util';

const USAGE = `Usage: npm run bench -- [options]

  --suite NAMES      only these suites (the names under bench/suites/)
  --host NAMES       node, chromium
  --contender NAMES  only these contenders
  --count COUNTS     only these of the suites' counts
  --targets KINDS    only the suites that take kinds of target, on these: plain (the default), mixed, pixi, three
  --rounds N         report the median of N processes (default: the suite's own, mostly 1)
  --seconds S        how long each case times frames (default: 0.7)
  --json FILE        also write every figure of every round to FILE

A filter takes a list with commas, or can be given again.`;

function positive(name, text, kind) {
  const number = Number(text);
  if (number > 0 && (kind === 'whole number' ? Number.isInteger(number) : Number.isFinite(number))) return number;
  throw new Error(`--${name} is "${text}"; expected a ${kind} above 0`);
}

export function readOptions() {
  const filter = { type: 'string', multiple: true };
  const { values } = parseArgs({
    options: {
      suite: filter,
      host: filter,
      contender: filter,
      count: filter,
      targets: filter,
      rounds: { type: 'string' },
      seconds: { type: 'string', default: '0.7' },
      json: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const list = (name) => values[name]?.flatMap((text) => text.split(','));
  return {
    filters: {
      suite: list('suite'),
      host: list('host'),
      contender: list('contender'),
      targets: list('targets'),
      count: list('count')?.map((text) => positive('count', text, 'whole number')),
    },
    rounds: values.rounds === undefined ? undefined : positive('rounds', values.rounds, 'whole number'),
    seconds: positive('seconds', values.seconds, 'number'),
    json: values.json,
  };
}
