import { box, clearStage, oval } from '../shared/canvas.js';
import { $, element } from '../shared/controls.js';
import { CREAM, colorAt } from '../shared/palette.js';

const ROWS = 5;

export function drawFrames({ times, columns }, current) {
  const { 'ball.x': x, 'ball.y': y, 'ball.radius': radius } = columns;
  const context = clearStage();
  times.forEach((_, frame) => {
    const color = colorAt(frame / (times.length - 1));
    context.globalAlpha = frame <= current ? 0.14 : 0.03;
    oval(context, color, x[frame], y[frame], radius[frame]);
    context.globalAlpha = frame <= current ? 1 : 0.28;
    Object.assign(context, { strokeStyle: color, lineWidth: 1.5 }).stroke();
    context.globalAlpha = frame <= current ? 1 : 0.3;
    box(context, color, x[frame] - 1.5, 472, 3, 28, 1.5);
  });
  context.globalAlpha = 1;
  oval(context, CREAM, x[current], y[current], radius[current]);
  box(context, CREAM, x[current] - 2.5, 462, 5, 48, 2.5);
  $('#readout').textContent = `frame ${current + 1} of ${times.length}`;

  const row = (tag, cells) => element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  const first = Math.max(0, Math.min(current - 2, times.length - ROWS));
  const rows = Array.from({ length: ROWS }, (_, i) =>
    row(
      'td',
      [times, ...Object.values(columns)].map((column) => column[first + i].toFixed(1)),
    ),
  );
  rows[current - first].ariaCurrent = 'true';
  $('#rows').replaceChildren(row('th', ['time', ...Object.keys(columns)]), ...rows);
}

export function offerCsv({ times, columns }) {
  const table = { time: times, ...columns };
  const rows = Array.from(times, (_, frame) => Object.values(table).map((column) => column[frame]));
  URL.revokeObjectURL($('#save').href);
  $('#save').href = URL.createObjectURL(new Blob([[Object.keys(table), ...rows].join('\n')], { type: 'text/csv' }));
}
