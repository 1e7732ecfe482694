// Paragraphs with some markup, split by each library.
import { median } from '../harness/percentile.mjs';
import { scatter } from './arithmetic.mjs';

const PEERS = ['gsap', 'anime.js'];
const MIN_ROUNDS = 5;
const WORDS_PER_PARAGRAPH = 100;
const WORDS = 'the a quick browser draws, every line of running text. and then measures nothing twice'.split(' ');

function freshParagraphs(count) {
  const words = Array.from(
    { length: count },
    (_, i) => WORDS[Math.floor(Math.abs(scatter(i, 1)) * 1000) % WORDS.length],
  );
  const marked = words.map((word, i) => (i % 40 === 7 ? `<em>${word}</em>` : word));
  let html = '';
  for (let i = 0; i < count; i += WORDS_PER_PARAGRAPH)
    html += `<p>${marked.slice(i, i + WORDS_PER_PARAGRAPH).join(' ')}</p>`;
  document.body.innerHTML = `<main style="width: 600px; font: 16px/20px sans-serif">${html}</main>`;
  const paragraphs = [...document.querySelectorAll('p')];
  const lines = paragraphs.reduce((sum, { offsetHeight }) => sum + offsetHeight / 20, 0);
  return { paragraphs, expected: { lines, words: count, chars: words.join('').length } };
}

/** Each gives `split(paragraphs, unit)`, which returns the pieces and a way to revert. */
const libraries = {
  async tweenlane() {
    const { splitText } = await import('tweenlane/text');
    return (paragraphs, unit) => [splitText(paragraphs, { by: unit })];
  },
  async gsap() {
    const [{ gsap }, { SplitText }] = await Promise.all([import('gsap'), import('gsap/SplitText')]);
    gsap.registerPlugin(SplitText);
    // Characters need words around them, or lines break inside words.
    return (paragraphs, unit) => [SplitText.create(paragraphs, { type: unit === 'chars' ? 'words,chars' : unit })];
  },
  async 'anime.js'() {
    const { splitText } = await import('animejs');
    return (paragraphs, unit) => paragraphs.map((each) => splitText(each, { words: unit !== 'lines', [unit]: true }));
  },
};

async function measure(load, unit, { count, seconds }) {
  const split = await load();
  const rounds = [];
  for (const end = performance.now() + seconds * 1000; rounds.length < MIN_ROUNDS || performance.now() < end;) {
    const { paragraphs, expected } = freshParagraphs(count);
    await document.fonts.ready;
    const start = performance.now();
    const splits = split(paragraphs, unit);
    // anime.js splits lines once `document.fonts.ready` has resolved.
    if (!splits[0][unit].length) await document.fonts.ready;
    const script = performance.now() - start;
    void document.body.offsetHeight;
    rounds.push({ script, whole: performance.now() - start });
    const made = splits.reduce((sum, each) => sum + each[unit].length, 0);
    // Boxes around words can move a line break.
    if (Math.abs(made - expected[unit]) > (unit === 'lines' ? 0.02 * expected.lines : 0)) {
      throw new Error(`${made} ${unit}; expected ${expected[unit]}`);
    }
    for (const each of splits) each.revert();
    await new Promise((resolve) => setTimeout(resolve));
  }
  const [script, whole] = ['script', 'whole'].map((figure) => median(rounds.slice(1).map((round) => round[figure])));
  return { script, whole, first: rounds[0].script, samples: rounds.length };
}

export const splitSuite = (unit) => ({
  description:
    `Splitting paragraphs of 100 words into ${unit}; the count is of words. Script includes the layouts that the ` +
    'library forces, and the whole adds the one that follows. Ratios are to the fastest peer.',
  hosts: ['chromium'],
  counts: [10, 5000],
  columns: ['script', 'whole', 'first'].flatMap((figure) => [
    { title: `${figure} ms`, figure },
    { title: `${figure} ratio`, figure, baseline: PEERS },
  ]),
  contenders: Object.fromEntries(
    Object.entries(libraries).map(([name, load]) => [name, (settings) => measure(load, unit, settings)]),
  ),
});
