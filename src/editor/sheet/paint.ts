// Paints the sheet. The playhead is an element above it, so that playing repaints nothing.
import { signal } from '@preact/signals';
import { roundStep, showNumber } from '../model/numbers';
import { clip } from '../state/store';
import { fps, mode } from '../state/view';
import { INK } from './colors';
import { BODY_TOP, EVENT_Y, frame, RULER_HEIGHT } from './frame';
import { eventMarks, isMarkChosen, REACH, type Box } from './marks';
import { paintCurves } from './paint-curves';
import { paintRows } from './paint-rows';

type Pen = CanvasRenderingContext2D;

export const marquee = signal<Box | null>(null);

/** Milliseconds between labels, and between the lines under them, which are frames when those are far enough apart. */
function timeSteps(): [major: number, minor: number] {
  const { timeAt } = frame.value;
  const perPixel = timeAt(1) - timeAt(0);
  const major = roundStep(perPixel * 70);
  const oneFrame = 1000 / fps.value;
  return [major, oneFrame / perPixel >= 7 ? oneFrame : major / 5];
}

function ticks(step: number): { time: number; x: number }[] {
  const { timeAt, xOf, width } = frame.value;
  const first = Math.floor(timeAt(0) / step);
  return Array.from({ length: Math.min(Math.ceil(timeAt(width) / step) - first + 1, width) }, (_, index) => {
    const time = (first + index) * step;
    return { time, x: Math.round(xOf(time)) };
  });
}

function paintRuler(pen: Pen, [major, minor]: number[]): void {
  const { width } = frame.value;
  pen.fillStyle = INK.strip;
  pen.fillRect(0, 0, width, BODY_TOP);
  pen.fillStyle = INK.major;
  pen.fillRect(0, RULER_HEIGHT - 1, width, 1);
  pen.fillRect(0, BODY_TOP - 1, width, 1);
  pen.fillStyle = INK.summary;
  for (const { x } of ticks(minor)) pen.fillRect(x, RULER_HEIGHT - 5, 1, 4);
  for (const { x } of ticks(major)) pen.fillRect(x, 8, 1, RULER_HEIGHT - 9);
  pen.fillStyle = INK.label;
  for (const { time, x } of ticks(major)) pen.fillText(showNumber(time, 12), x + 5, 13);
}

function paintEvents(pen: Pen): void {
  const { width } = frame.value;
  eventMarks(-200, width + REACH).forEach((mark, index, marks) => {
    const { x } = mark;
    const room = (marks[index + 1]?.x ?? width) - x - 18;
    pen.fillStyle = isMarkChosen(mark) ? INK.chosen : INK.event;
    pen.fill(new Path2D(`M${x - 5} ${EVENT_Y - 7}h10v9l-5 5l-5-5z`));
    if (room < 12) return;
    const edge = new Path2D();
    edge.rect(x, RULER_HEIGHT, room + 9, BODY_TOP);
    pen.save();
    pen.clip(edge);
    const together = marks.filter(({ item }) => item.time === mark.item.time);
    const names = together.map(({ item }) => (item as { name?: string }).name).join(', ');
    pen.fillText(names.slice(0, 100), x + 9, EVENT_Y);
    pen.restore();
  });
}

export function paint(canvas: HTMLCanvasElement): void {
  const { width, height, xOf } = frame.value;
  const size = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const pen = canvas.getContext('2d', { alpha: false })!;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.font = '11px system-ui, "Liberation Sans", sans-serif';
  pen.textBaseline = 'middle';
  pen.fillStyle = INK.ground;
  pen.fillRect(0, 0, width, height);

  const steps = timeSteps();
  for (const [index, color] of [INK.major, INK.minor].entries()) {
    pen.fillStyle = color;
    for (const { x } of ticks(steps[index])) pen.fillRect(x, BODY_TOP, 1, height);
  }
  pen.fillStyle = INK.outside;
  pen.fillRect(0, BODY_TOP, Math.max(xOf(0), 0), height);
  pen.fillRect(Math.max(xOf(clip.value.duration), 0), BODY_TOP, width, height);
  (mode.value === 'keys' ? paintRows : paintCurves)(pen);
  paintRuler(pen, steps);
  paintEvents(pen);

  if (!marquee.value) return;
  const { left, top, right, bottom } = marquee.value;
  Object.assign(pen, { fillStyle: INK.marquee, strokeStyle: INK.chosen, lineWidth: 1 });
  pen.fillRect(left, top, right - left, bottom - top);
  pen.strokeRect(left + 0.5, top + 0.5, right - left, bottom - top);
}
