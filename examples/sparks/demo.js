import { Batch } from 'tweenlane';
import { choice, chooseCount } from '../shared/controls.js';
import { everyFrame, meter, setPlaying } from '../shared/frames.js';
import { aim, createMesh, names } from './scene.js';

const count = chooseCount([10_000, 100_000], 100_000);
let [emitter] = names;
choice('#shape', names, (name) => {
  emitter = name;
  setPlaying(true);
});

// prettier-ignore
const sparks = new Batch({
  count,
  matrices: true,
  channels: {
    position: { size: 3, acceleration: [0, -1.6, 0] },
    quaternion: { rotation: true },
    scale: { over: [[0, 0], [0.1, 1], [0.7, 0.8], [1, 0]] },
    color: { size: 3, over: [
      [0, 'white'], [0.2, '#ffc24b'], [0.5, '#ff6a4d'],
      [0.8, '#a88bff'], [1, '#55b4ff'],
    ] },
  },
});

function spawn(i, ms) {
  aim(sparks, i, ms, emitter); // Writes its from and to.
  sparks.start(i, ms);
}
for (let i = 0; i < count; i++) {
  sparks.duration[i] = 1800 + Math.random() * 900;
  spawn(i, -Math.random() * sparks.duration[i]);
}

// No copy: three.js uploads the arrays that the core writes.
const render = createMesh(sparks.matrices, sparks.channels.color.values);

const timed = meter('#readout', `${count.toLocaleString('en')} sparks`);
let now = 0;
everyFrame((ms) => {
  timed(() => {
    sparks.evaluate((now += ms));
    for (const i of sparks.ended) spawn(i, sparks.endOf(i));
  });
  render();
});
