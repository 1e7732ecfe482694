// Each engine runs this file in a fresh frame of its own, once a round.
import { inFrame, typical } from '../../bench/scenes/elements.mjs';
import { scenes } from './scenes.js';

const [SHOWN, WARM_UP, MEASURED] = [30, 15, 16]; // in frames
const SAMPLE_MS = 5;

const { work, engine, count } = frameElement.dataset;
const tell = (type, detail) =>
  frameElement?.dispatchEvent(new CustomEvent(type, { detail }));
addEventListener('error', ({ message }) => tell('failure', message));

const scene = await scenes[work](engine, Number(count));

async function play(frames) {
  while (frames--) {
    await inFrame(scene.frame);
    scene.draw?.();
    tell('progress');
  }
}

// A page's clock is coarse, so quick updates are timed in groups.
let groupSize = 1;
async function sample() {
  const { script, whole } = await inFrame(() => {
    for (let i = 0; i < groupSize; i++) scene.frame();
  });
  tell('progress');
  const ms = script / groupSize;
  if (script < SAMPLE_MS && !scene.isRenderedByBrowser) groupSize *= 2;
  return { ms, whole };
}

await play(SHOWN);
for (let i = 0; i < WARM_UP; i++) await sample();
const samples = [];
while (samples.length < MEASURED) samples.push(await sample());
scene.check();

tell('result', {
  ms: typical(samples.map(({ ms }) => ms)),
  whole: scene.isRenderedByBrowser && typical(samples.map((s) => s.whole)),
});
await play(Infinity);
