import { prefersReducedMotion } from 'tweenlane/dom';
import { $, choice, chooseCount, linkChoice } from '../shared/controls.js';
import { showResults, verdictOf } from './results.js';
import { closeLane, runLane } from './run-lane.js';
import { works } from './works.js';

const ROUNDS = 3;

const asked = new URLSearchParams(location.search).get('work');
const work = Object.hasOwn(works, asked) ? asked : 'Steady';
linkChoice('#work', Object.keys(works), work, (work) => ({ work }));
const { unit, counts, usualCount, engines, note } = works[work];
const count = chooseCount(counts, usualCount);
$('#amount').textContent = `${count.toLocaleString('en')} ${unit}`;
$('#about').textContent = note;

const results = new Map(engines.map((engine) => [engine, { rounds: [] }]));
const say = (text) => ($('#readout').textContent = text);
let running;

function stop() {
  running?.abort();
  closeLane();
  picker.value = null;
  $('#stop').disabled = true;
  say('Pick an engine');
  showResults(results);
}

/** The engines take turns, so that none takes time from the others. */
async function race(entrants) {
  for (const engine of entrants) results.set(engine, { rounds: [] });
  stop();
  const { signal } = (running = new AbortController());
  $('#stop').disabled = false;

  for (let round = 1; round <= ROUNDS; round++) {
    for (const engine of entrants) {
      const result = results.get(engine);
      if (result.problem) continue;
      picker.value = engine;
      say(`Round ${round} of ${ROUNDS} · ${engine}`);
      try {
        result.rounds.push(await runLane({ work, engine, count }, signal));
      } catch (error) {
        if (signal.aborted) return;
        result.problem = error.message;
        closeLane();
      }
      showResults(results);
    }
  }
  // So that any engine can be picked, the last one too.
  picker.value = null;
  $('#stop').disabled = !$('.stage iframe');
  say(verdictOf(results));
}

const picker = choice('#engine', engines, (engine) => race([engine]));
$('#all').onclick = () => race(engines);
$('#stop').onclick = stop;
if (prefersReducedMotion()) stop();
else race(engines);
