import { Ease, Engine, Tween } from 'tweenlane';
import { chooseCount, slider } from '../shared/controls.js';
import { everyFrame, meter } from '../shared/frames.js';
import { createSprites, flower, waves, word } from './scene.js';

const count = chooseCount([5_000, 20_000, 50_000, 100_000], 50_000);
const { sprites, render } = await createSprites(count);
const engine = new Engine();

sprites.forEach((sprite, i) => {
  const share = i / count;
  const lag = share * 900;
  const tween = Tween.get(sprite, { engine, loop: true });

  for (const shape of [word, waves, flower]) {
    tween
      .wait(lag)
      .to(shape(share, i), 1900, Ease.cubicInOut)
      .wait(1300 - lag);
  }
});

const times = (speed) => `${speed}×`;
slider('#speed', times, (speed) => (engine.timeScale = speed));

const timed = meter('#readout', `${count.toLocaleString('en')} tweens`);
everyFrame((ms) => {
  timed(() => engine.update(ms));
  render();
});
