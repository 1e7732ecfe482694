import { prefersReducedMotion } from 'tweenlane/dom';
import { libraries } from '../../bench/libraries/index.mjs';
import { $, choice, chooseCount, element } from '../shared/controls.js';
import { COLORS } from '../shared/palette.js';

const names = Object.keys(libraries);
const count = chooseCount([1_000, 10_000, 50_000, 100_000], 10_000);
const lane = $('iframe');
const results = new Map();
let waiting = [];

const rows = new Map(
  names.map((name, i) => {
    const [bar, figure, ratio] = [
      element('i'),
      element('b', {}, '–'),
      element('small'),
    ];
    bar.style.setProperty('--color', COLORS[i % COLORS.length]);
    $('#results').append(
      element('li', {}, element('span', {}, name), bar, figure, ratio),
    );
    return [name, { bar, figure, ratio }];
  }),
);

/** Runs the engines one after another, so that none takes time from the others. */
function race([name, ...rest]) {
  waiting = rest;
  picker.value = name ?? null;
  $('#readout').textContent = name ? `Measuring ${name}…` : 'Pick an engine';
  // Setting `src` would add a step to the visitor's history.
  const url = name
    ? `lane.html?${new URLSearchParams({ engine: name, count })}`
    : 'about:blank';
  lane.contentWindow.location.replace(new URL(url, location.href));
}

lane.addEventListener('result', ({ detail: { name, ms } }) => {
  results.set(name, ms);
  const [fastest, slowest] = [
    Math.min(...results.values()),
    Math.max(...results.values()),
  ];
  for (const [engine, cost] of results) {
    const { bar, figure, ratio } = rows.get(engine);
    bar.style.setProperty(
      '--share',
      `max(3px, ${(cost / slowest) * 100 || 0}%)`,
    );
    figure.textContent = `${cost.toFixed(2)} ms`;
    // A browser's coarse clock can read 0 for a small count.
    ratio.textContent =
      fastest && results.size > 1 ? `${(cost / fastest).toFixed(1)}×` : '';
  }
  $('#readout').textContent =
    `${name} · ${count.toLocaleString('en')} tweens · ${ms.toFixed(2)} ms`;
  if (waiting.length) race(waiting);
});

const picker = choice('#engine', names, (name) => race([name]));
$('#all').onclick = () => race(names);
$('#stop').onclick = () => race([]);
race(prefersReducedMotion() ? [] : names);
