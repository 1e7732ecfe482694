import type { Key } from '../model/document';
import { isActive, ROW_HEIGHT, type Row } from '../state/rows';
import { selection } from '../state/store';
import { INK } from './colors';
import { BODY_TOP, frame } from './frame';
import { REACH, rowMarks, rowsBetween } from './marks';

type Pen = CanvasRenderingContext2D;

/** A key's shape tells how it leads to the next. */
function outline(shape: string): Path2D {
  if (shape === 'step') return new Path2D('M-4-4h8v8h-8z');
  return new Path2D(shape === 'cubic' ? 'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z' : 'M0-5.5L5.5 0L0 5.5L-5.5 0z');
}

const stamps = new Map<string, HTMLCanvasElement>();

/** Thousands of copies of an image cost far less than thousands of paths. */
function stampOf(shape: string, color: string): HTMLCanvasElement {
  const scale = devicePixelRatio;
  const name = `${shape} ${color} ${scale}`;
  if (!stamps.has(name)) {
    const side = 2 * REACH * scale;
    const stamp = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pen = Object.assign(stamp.getContext('2d')!, { fillStyle: color, strokeStyle: INK.ground, lineWidth: 2 });
    pen.setTransform(scale, 0, 0, scale, side / 2, side / 2);
    pen.stroke(outline(shape));
    pen.fill(outline(shape));
    stamps.set(name, stamp);
  }
  return stamps.get(name)!;
}

/** A bar joins the keys between which the value changes. */
function paintChanges(pen: Pen, { places }: Row, y: number): void {
  const { xOf, width } = frame.value;
  const bar = (from: Key, to: Key): void => {
    const [left, right] = [Math.max(xOf(from.time), 0), Math.min(xOf(to.time), width)];
    if (right > left) pen.rect(left, y - 1, right - left, 2);
  };
  pen.beginPath();
  for (const { keys, interpolation } of places.map(({ curve }) => curve)) {
    for (let at = 0, start = 0; interpolation !== 'step' && at < keys.length; at++) {
      if (keys[at + 1]?.values.some((value, part) => value !== keys[at].values[part])) continue;
      bar(keys[start], keys[at]);
      start = at + 1;
    }
  }
  pen.fillStyle = INK.span;
  pen.fill();
}

export function paintRows(pen: Pen): void {
  const { width, height } = frame.value;
  const chosen = selection.value;
  for (const { row, y } of rowsBetween(BODY_TOP, height)) {
    const isNode = row.kind === 'node';
    pen.fillStyle = isNode ? INK.nodeRow : INK.activeRow;
    if (isNode || isActive(row)) pen.fillRect(0, y - ROW_HEIGHT / 2, width, ROW_HEIGHT);
    pen.fillStyle = INK.minor;
    pen.fillRect(0, y + ROW_HEIGHT / 2 - 1, width, 1);
    if (!isNode) paintChanges(pen, row, y);

    // One stamp to a pixel, and the chosen ones on top.
    const [plain, bright] = [new Map<number, string>(), new Map<number, string>()];
    for (const { x, item, place } of rowMarks(row, y, -REACH, width + REACH)) {
      const shape = isNode ? 'linear' : (item as Key).ease === 'step-end' ? 'step' : place!.curve.interpolation;
      (chosen.has(item.id) ? bright : plain).set(Math.round(x), shape);
    }
    for (const [marks, color] of [[plain, isNode ? INK.summary : INK.key] as const, [bright, INK.chosen] as const]) {
      for (const [x, shape] of marks) pen.drawImage(stampOf(shape, color), x - REACH, y - REACH, 2 * REACH, 2 * REACH);
    }
  }
}
