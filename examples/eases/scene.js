import { Ease } from 'tweenlane';
import { box, clearStage, oval, trace } from '../shared/canvas.js';
import { $, buttons, element } from '../shared/controls.js';
import { COLORS, CREAM } from '../shared/palette.js';

const [CORAL, AMBER, MINT, SKY, VIOLET] = COLORS;
const FAMILIES = ['sine', 'quad', 'cubic', 'quart', 'quint', 'expo', 'circ', 'back', 'elastic', 'bounce'];
const NAMES = FAMILIES.flatMap((family) => ['In', 'Out', 'InOut'].map((way) => family + way));
const SAMPLES = ['linear', 'cubic-bezier(.7, -.4, .3, 1.4)', 'steps(6)', 'linear(0, .8 25% 50%, 1)'];

export function listEases(onPick) {
  buttons('#samples', SAMPLES, onPick);
  for (const name of NAMES) {
    const points = Array.from({ length: 101 }, (_, x) => [x, 75 - Ease[name](x / 100) * 75]).join(' ');
    const innerHTML = `<svg viewBox="-8 -32 116 139" aria-hidden="true"><polyline points="${points}"/></svg>${name}`;
    $('#eases').append(element('button', { innerHTML, onclick: () => onPick(name) }));
  }
}

export function markChosen(name) {
  for (const button of [...$('#eases').children, ...$('#samples').children])
    button.ariaPressed = button.textContent === name;
}

export function drawEase(ease, progress, value) {
  const context = clearStage();
  const at = (time, level = ease(time)) => [56 + time * 460, 450 - level * 300];
  for (let line = 0; line <= 4; line++) {
    box(context, line % 4 ? '#ffffff12' : '#ffffff38', 56, 149 + line * 75, 460, 2);
    box(context, '#ffffff12', 55 + line * 115, 150, 2, 300);
  }
  Object.assign(context, { font: '15px "JetBrains Mono"', textAlign: 'center', fillStyle: '#a39cc0' });
  for (const label of [
    ['0', 36, 455],
    ['1', 36, 155],
    ['time', 496, 478],
    ['scale', 698, 112],
    ['turn', 698, 250],
    ['fade', 698, 388],
  ])
    context.fillText(...label);
  trace(context, '#5b5480', 4, at, 460);
  trace(context, CORAL, 7, (share) => at(share * progress), 460);
  const [x, y] = at(progress, value);
  box(context, '#ffffff38', x, y - 1, 575 - x, 2);
  oval(context, CREAM, x, y, 10);

  // Even steps of time: they crowd together where the ease is slow.
  for (let step = 0; step <= 30; step++) box(context, '#ffc24b70', 565, at(step / 30)[1] - 1, 20, 2);
  oval(context, AMBER, 575, y, 18);
  oval(context, MINT, 698, 170, Math.max(0, 10 + value * 28));
  context.globalAlpha = Math.min(1, Math.max(0, 0.1 + 0.9 * value));
  oval(context, VIOLET, 698, 440, 36);
  context.globalAlpha = 1;
  context.translate(698, 306);
  context.rotate((value * Math.PI) / 2);
  box(context, SKY, -32, -32, 64, 64, 12);
}
