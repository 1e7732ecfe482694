import { BufferAttribute, DynamicDrawUsage } from 'three';
import { Batch, Ease, Engine } from 'tweenlane';
import { choice, chooseCount } from '../shared/controls.js';
import { everyFrame, meter, setPlaying } from '../shared/frames.js';
import { after, createCloud, names, shape } from './scene.js';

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
  duration: 4400,
  onChange: () => (position.needsUpdate = true),
  onComplete: () => morphTo(after(picker.value)),
});
morph.seek(3000);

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
