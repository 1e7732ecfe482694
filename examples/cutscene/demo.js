import { Engine, Timeline } from 'tweenlane';
import { bakeRootMotion, ClipTween } from 'tweenlane/clips';
import { $, slider } from '../shared/controls.js';
import { everyFrame, setPlaying } from '../shared/frames.js';
import { stride, wave } from './clips.js';
import { addSlot, dotPath, render, robot } from './scene.js';

// One stride each: straight on, or turning by some degrees.
const [walk, right, left] = [0, -45, 45].map((turn) =>
  bakeRootMotion(stride(turn), { root: 'Hips', fps: 60 }),
);

const engine = new Engine();
const cutscene = new Timeline({ engine, loop: true });

function add(name, clip, options) {
  // Slots overlap by 300 ms, and the clips blend there.
  const at = Math.max(0, cutscene.duration - 300);
  const slot = addSlot(name, at, options.duration);
  const tween = new ClipTween(robot, clip, {
    ...options,
    loop: true, // to fill the slot
    onEnter: () => slot.classList.add('active'),
    onExit: () => slot.classList.remove('active'),
  });
  cutscene.add(tween, at);
}

add('walk', walk, { duration: 3200 });
add('turn', right, { duration: 4300 });
add('run', walk, { duration: 1600, speed: 1.8 });
add('turn', left, { duration: 2300 });
add('wave', wave, { duration: 2600 });
dotPath(cutscene);

// The very end of a loop is its start again.
$('#scrub').max = cutscene.duration - 50;
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const scrubber = slider('#scrub', seconds, (ms) => {
  setPlaying(false);
  cutscene.seek(ms);
});

everyFrame((ms) => {
  engine.update(ms);
  if (ms) scrubber.value = cutscene.position % cutscene.duration;
  render();
});
