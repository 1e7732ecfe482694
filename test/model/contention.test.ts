// `CONTENTION_RUNS=100000 npx vitest run test/model/contention` searches for longer, and `MODEL_SEED` elsewhere.
// A failure prints a script that shows it. Look first at the narrowest scope that fails.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { predict } from './contention-model';
import { programs, SCOPES, TOP_SPEED } from './programs';
import { printProgram, runProgram } from './run-program';
import { schedule } from './schedule';
import { search } from './scripts';

const numRuns = Number(process.env.CONTENTION_RUNS ?? 100);
const FRAMES = [1000 / 144, 16, 50, Infinity];

function check(scope, findFault) {
  const faultIn = (program) => {
    try {
      return findFault(program);
    } catch (error) {
      return `${error.stack}\n\n${printProgram(program, error.frame ?? 1)}`;
    }
  };
  const property = fc.property(programs(scope), (program) => !faultIn(program));
  const { failed, counterexample } = fc.check(property, { seed: search.seed, numRuns });
  if (failed) throw new Error(faultIn(counterexample[0]));
}

/** What is thrown says at which frame size. */
function run(program, frame) {
  try {
    return runProgram(program, frame);
  } catch (error) {
    throw Object.assign(error, { frame });
  }
}

/** The names of the animations of which a frame of this size could skip a pass, and so its events. */
function skippers(program, frame) {
  const longest = Math.min(frame, Math.max(...program.map(({ after }) => after))) * TOP_SPEED;
  return program.filter(({ make }) => make && schedule(make).shortestPass < longest).map(({ who }) => who);
}

/** Of the animations named, keeps only the events that don't come again in each pass. */
const withoutPasses = (events, names) =>
  events.filter((event) => !names.includes(event.split(/[ .]/)[0]) || !/\.|call|loop/.test(event));

/** The first difference from the wanted samples, and a script that leads to it. */
function compare(program, frame, wanted, source, tolerance, select) {
  const samples = run(program, frame);
  for (const [index, { values, states, activeCount, events }] of wanted.entries()) {
    const got = samples[index];
    const isOff = (key) => !Number.isFinite(got.values[key]) || Math.abs(got.values[key] - values[key]) > tolerance;
    const fault = [
      ...Object.keys(values)
        .filter(isOff)
        .map((key) => [key, got.values[key], values[key]]),
      ['the states', got.states.join(', '), states.join(', ')],
      ['activeCount', got.activeCount, activeCount],
      ['the events', select(got.events).join(', '), select(events).join(', ')],
    ].find(([, actual, expected]) => actual !== expected);
    if (!fault) continue;
    const [what, actual, expected] = fault;
    const script = printProgram(program, frame, index);
    return `At the end of this script, ${what}:\n  ${actual}\n${source}:\n  ${expected}\n\n${script}\n`;
  }
}

function dependsOnFrames(program) {
  const wanted = run(program, 1);
  // A spring's velocity is measured, which magnifies rounding.
  const tolerance = JSON.stringify(program).includes('"spring"') ? 1e-3 : 1e-6;
  for (const frame of FRAMES) {
    const names = skippers(program, frame);
    const select = (events) => withoutPasses(events, names);
    const fault = compare(program, frame, wanted, 'In frames of 1 ms', tolerance, select);
    if (fault) return fault;
  }
}

/** The rules don't say whether an interrupted animation that is played again fires `start` again. */
const isStartAfterInterrupt = (event, index, events) =>
  event.endsWith(' start') && events.slice(0, index).includes(event.replace('start', 'interrupt'));

function differsFromModel(program) {
  const wanted = predict(program);
  const tolerance = JSON.stringify(program).includes('"spring"') ? 0.05 : 1e-6;
  // The model has no events of children, and those of passes only as they are played forward.
  const turned = program.filter(({ name }) => ['playReverse', 'seek', 'complete'].includes(name)).map(({ who }) => who);
  const turnedLoops = turned.filter((name) => program.find(({ who }) => who === name).make.options.loop);
  for (const frame of [2, Infinity]) {
    const names = [...skippers(program, frame), ...turnedLoops];
    const select = (events) =>
      withoutPasses(events, names).filter((...given) => !given[0].includes('.') && !isStartAfterInterrupt(...given));
    const fault = compare(program, frame, wanted, 'By the rules', tolerance, select);
    if (fault) return fault;
  }
}

describe.each(SCOPES)('contending animations, up to %s', (scope) => {
  test('give the same values and events at any frame size', { timeout: 0 }, () => check(scope, dependsOnFrames));

  test('follow the rules', { timeout: 0 }, () => check(scope, differsFromModel));
});

test('the model decides most of what the programs show', () => {
  const sampled = fc.sample(programs(SCOPES.at(-1)), { seed: 1, numRuns: 100 });
  const decided = sampled.flatMap(predict).filter(({ values }) => !Number.isNaN(values['a.x']));
  expect(decided.length / sampled.flat().filter(({ after }) => after !== null).length).toBeGreaterThan(0.5);
});
