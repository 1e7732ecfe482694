import { Ease, Engine, Tween } from 'tweenlane';
import { box, clearStage, oval } from '../shared/canvas.js';
import { everyFrame } from '../shared/frames.js';
import { CREAM, colorAt } from '../shared/palette.js';
import { wireCopyButtons } from '../site/copy-buttons.js';

wireCopyButtons();

const LANES = 15;
const engine = new Engine();

const runners = Array.from({ length: LANES }, (_, lane) => {
  const runner = { head: 60, tail: 60, y: 52 + lane * 32, color: colorAt(lane / (LANES - 1)) };
  for (const [key, lag] of [
    ['head', 0],
    ['tail', 330],
  ]) {
    Tween.get(runner, { engine, loop: true })
      .to({ [key]: 740 }, 2000, Ease.quartInOut)
      .to({ [key]: 60 }, 2000, Ease.quartInOut)
      .seek(5800 - lane * 105 - lag);
  }
  return runner;
});

everyFrame((ms) => {
  engine.update(ms);
  const context = clearStage();
  for (const { head, tail, y, color } of runners) {
    box(context, '#ffffff0c', 48, y - 12, 704, 24, 12);
    box(context, color, Math.min(head, tail) - 12, y - 12, Math.abs(head - tail) + 24, 24, 12);
    oval(context, CREAM, head, y, 6);
  }
});
