import { BufferAttribute, DynamicDrawUsage } from 'three';
import { Batch, Ease, Engine } from 'tweenlane';
import { choice, chooseCount } from '../shared/controls.js';
import { everyFrame, meter, setPlaying } from '../shared/frames.js';
import { createCloud, names, nextName, shape } from './scene.js';

const count = chooseCount([10_000, 100_000, 1_000_000], 1_000_000);
const engine = new Engine();

const batch = new Batch({
  count,
  size: 3,
  duration: 2200,
  ease: Ease.cubicInOut,
});
for (let i = 0; i < count; i++) batch.delay[i] = (i / count) * 1200;
batch.from.set(shape(names[0], count));
batch.to.set(batch.from);

// No copy: three.js uploads the array that the core writes.
const position = new BufferAttribute(batch.evaluate(0), 3);
const render = createCloud(position.setUsage(DynamicDrawUsage));

const morph = batch.toTween({
  engine,
  duration: 4400, // The last point arrives at 3400, and then all rest.
  onChange: () => (position.needsUpdate = true),
  onComplete: () => morphTo(nextName(picker.value)),
});
morph.seek(3000); // The first shape is there already, so it waits less.

function morphTo(name) {
  picker.value = name;
  batch.from.set(batch.values);
  batch.to.set(shape(name, count));
  morph.restart();
}

const picker = choice('#shape', names, (name) => {
  morphTo(name);
  setPlaying(true);
});

const timed = meter('#readout', `${count.toLocaleString('en')} points`);
everyFrame((ms) => {
  timed(() => engine.update(ms));
  render(ms);
});
