import { box, clearStage, oval } from '../shared/canvas.js';
import { $ } from '../shared/controls.js';
import { CREAM, colorAt } from '../shared/palette.js';

export function drawFrames({ times, columns }, current) {
  const { 'ball.x': x, 'ball.y': y, 'ball.radius': radius } = columns;
  const context = clearStage();
  times.forEach((_, frame) => {
    const color = colorAt(frame / (times.length - 1));
    context.globalAlpha = frame <= current ? 0.6 : 0.16;
    oval(context, color, x[frame], y[frame], radius[frame]);
    context.globalAlpha = frame <= current ? 1 : 0.3;
    box(context, color, x[frame] - 1.5, 472, 3, 28, 1.5);
  });
  context.globalAlpha = 1;
  oval(context, CREAM, x[current], y[current], radius[current]);
  box(context, CREAM, x[current] - 2.5, 462, 5, 48, 2.5);
  $('#readout').textContent =
    `frame ${current + 1} of ${times.length} · x ${x[current].toFixed(1)} · y ${y[current].toFixed(1)}`;
}

export function offerCsv({ times, columns }) {
  const table = { time: times, ...columns };
  const rows = Array.from(times, (_, frame) => Object.values(table).map((column) => column[frame]));
  URL.revokeObjectURL($('#save').href);
  $('#save').href = URL.createObjectURL(new Blob([[Object.keys(table), ...rows].join('\n')], { type: 'text/csv' }));
}
