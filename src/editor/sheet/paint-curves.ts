import { holdsQuaternions } from '../model/document';
import { lineValueAt, showsDegrees, type Line } from '../model/lines';
import { clamp, roundStep, showNumber } from '../model/numbers';
import { shownLines } from '../state/view';
import { colorOf, INK } from './colors';
import { BODY_TOP, frame, type Point } from './frame';
import { isMarkChosen, lineMarks, REACH, shownHandles } from './marks';

type Pen = CanvasRenderingContext2D;

/** The samples that one painting may take. Many curves at once are drawn more coarsely. */
const SAMPLES = 24_000;
/** How many samples it counts for to work out the angles of a quaternion. */
const ANGLE_COST = 16;

function paintValueGrid(pen: Pen, unit: string): void {
  const { width, height, yOf, valueAt } = frame.value;
  const step = roundStep(valueAt(0) - valueAt(36));
  const first = Math.ceil(valueAt(height) / step);
  for (let index = 0; index < height / 36; index++) {
    const value = (first + index) * step;
    const y = Math.round(yOf(value));
    pen.fillStyle = value ? INK.minor : INK.major;
    pen.fillRect(0, y, width, 1);
    pen.fillStyle = INK.label;
    if (y > BODY_TOP + 12) pen.fillText(showNumber(value, 12) + unit, 6, y - 7);
  }
}

/** Goes through its keys, however coarsely it is sampled between them. */
function paintLine(pen: Pen, line: Line, keys: Point[], stride: number): void {
  const { width, height, timeAt, yOf } = frame.value;
  const lineTo = (x: number, y: number): void => pen.lineTo(x, clamp(y, -height, 2 * height));
  pen.beginPath();
  for (let x = 0, next = 0; x < width + stride; x += stride) {
    for (; keys[next]?.x < x; next++) lineTo(keys[next].x, keys[next].y);
    lineTo(x, yOf(lineValueAt(line, timeAt(x))));
  }
  pen.stroke();
}

function paintDots(pen: Pen, points: Point[], radius: number, color: string): void {
  pen.fillStyle = color;
  let last: Point | undefined;
  for (const point of points) {
    if (last && Math.abs(point.x - last.x) + Math.abs(point.y - last.y) < 2) continue;
    const { x, y } = (last = point);
    if (radius < 3) pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    else {
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

export function paintCurves(pen: Pen): void {
  const { width } = frame.value;
  const lines = shownLines.value.toReversed();
  const isCrowded = lines.length > 12;
  const cost = lines.reduce((sum, { track }) => sum + (holdsQuaternions(track) ? ANGLE_COST : 1), 0);
  paintValueGrid(pen, lines.length && lines.every(({ track }) => showsDegrees(track)) ? '°' : '');
  Object.assign(pen, { lineWidth: isCrowded ? 1 / devicePixelRatio : 1.75, lineJoin: 'round' });
  const marks = lines.map((line) => lineMarks(line, -REACH, width + REACH));
  for (const [index, line] of lines.entries()) {
    pen.strokeStyle = colorOf(line, line.part);
    paintLine(pen, line, marks[index], Math.max((cost * width) / SAMPLES, 1));
  }
  const handles = shownHandles();
  Object.assign(pen, { lineWidth: 1, strokeStyle: INK.label }).beginPath();
  for (const { from, x, y } of handles) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(x, y);
  }
  pen.stroke();
  lines.forEach((line, index) => paintDots(pen, marks[index], isCrowded ? 1.5 : 3.5, colorOf(line, line.part)));
  paintDots(
    pen,
    marks.flat().filter((mark) => isMarkChosen(mark)),
    isCrowded ? 2.5 : 5,
    INK.chosen,
  );
  paintDots(pen, handles, 4, INK.text);
  paintDots(pen, handles, 2, INK.ground);
}
