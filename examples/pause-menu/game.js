import { Ease, Tween } from 'tweenlane';
import { HEIGHT, WIDTH, box, clearStage, oval, trace } from '../shared/canvas.js';
import { $ } from '../shared/controls.js';
import { COLORS, CREAM, INK } from '../shared/palette.js';

const [CORAL, AMBER, MINT] = COLORS;
const GROUND = 500;

function drawHills(context, color, top, shift) {
  context.fillStyle = color;
  context.beginPath();
  context.moveTo(0, HEIGHT);
  for (let x = 0; x <= WIDTH; x += 8)
    context.lineTo(x, top + Math.sin((x + shift) / 110) * 34 + Math.sin((x + shift) / 47) * 11);
  context.lineTo(WIDTH, HEIGHT);
  context.fill();
}

/** Starts a game that plays itself. Returns a function that draws it, with a curve and a place on that curve. */
export function startGame(engine) {
  const game = { distance: 0, height: 0 };
  Tween.get(game, { engine, loop: true, loopMode: 'incremental' }).to({ distance: 320 }, 1100);
  Tween.get(game, { engine, loop: true, loopMode: 'yoyo' }).to({ height: 150 }, 550, Ease.quadOut);

  return (curve, progress) => {
    const { distance, height } = game;
    const context = clearStage();
    const sky = context.createLinearGradient(0, 0, 0, 420);
    ['#1d1838', '#5b3a7e', CORAL].forEach((color, i) => sky.addColorStop([0, 0.55, 1][i], color));
    box(context, sky, 0, 0, WIDTH, HEIGHT);
    oval(context, AMBER, 560, 300, 84);
    ['#6a3f7c', '#432d63', '#2a2147'].forEach((color, i) =>
      drawHills(context, color, 330 + i * 52, distance * (0.1 + i * 0.2) + i * 400),
    );
    box(context, INK, 0, GROUND, WIDTH, HEIGHT - GROUND);
    for (let x = -40 - (distance % 320); x < WIDTH; x += 320)
      box(context, CORAL, x + 15, GROUND - 62, 34, 62, [10, 10, 0, 0]);
    const y = GROUND - 28 - height;
    oval(context, MINT, 150, y, 28);
    for (const x of [155, 168]) oval(context, INK, x, y - 5, 3.5, 6);

    const onCurve = (time) => [650 + time * 120, 580 - curve.evaluate(time) * 54];
    trace(context, AMBER, 3, onCurve, 60);
    oval(context, CREAM, ...onCurve(progress), 7);
    $('#readout').textContent = `${(distance / 32).toFixed(1)} m · timeScale ${engine.timeScale}`;
  };
}
