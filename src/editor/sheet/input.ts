// Turns the sheet's pointer and wheel events into gestures.
import { batch } from '@preact/signals';
import { lineValueAt } from '../model/lines';
import { addEvent, addKey, addKeyOnLine } from '../state/commands';
import { attempt } from '../state/notices';
import { curveIdsOf, ROW_HEIGHT, rows } from '../state/rows';
import { isDragging } from '../state/store';
import { mode, seek, shownLines, snapped, timeSpan, valueSpan, zoomed } from '../state/view';
import { BODY_TOP, frame, RULER_HEIGHT, type Point } from './frame';
import { cursorAt, gestureAt, pan, type Gesture } from './gestures';
import { marksAt, nearest, REACH } from './marks';

/** A press that moves fewer pixels is a click. */
const SLACK = 3;

function zoomTimeAt(x: number, factor: number): void {
  timeSpan.value = zoomed(timeSpan.value, factor, x / frame.value.width);
}

function onWheel(event: WheelEvent, { x, y }: Point): void {
  const unit = [1, ROW_HEIGHT, frame.value.height][event.deltaMode];
  const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
  const factor = Math.exp(Math.min(Math.max(dy, -40), 40) / 180);
  const { height } = frame.value;
  event.preventDefault();
  if (event.shiftKey || Math.abs(dx) > Math.abs(dy)) pan(-(dx || dy), 0);
  else if (event.ctrlKey || event.metaKey || y < RULER_HEIGHT) zoomTimeAt(x, factor);
  else if (mode.value === 'keys') pan(0, -dy);
  else valueSpan.value = zoomed(valueSpan.value, factor, (height - y) / (height - BODY_TOP));
}

function onDoubleClick(point: Point): void {
  const { timeAt, rowAt, yOf } = frame.value;
  const time = Math.max(snapped(timeAt(point.x)), 0);
  const [mark] = marksAt(point, REACH);
  if (mark) return seek(mark.item.time);
  if (point.y < RULER_HEIGHT) return;
  if (point.y < BODY_TOP) return addEvent(time);
  if (mode.value === 'keys') {
    const row = rows.value[rowAt(point.y)];
    return row && addKey(curveIdsOf(row.places), time);
  }
  const lines = shownLines.value.map((line) => ({ line, x: point.x, y: yOf(lineValueAt(line, time)) }));
  const found = nearest(lines, point, Infinity);
  if (found) addKeyOnLine(found.line, time);
}

/** Returns a function that stops listening. */
export function listenOn(canvas: HTMLCanvasElement): () => void {
  const stop = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(name: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    canvas.addEventListener(name, listener, { signal: stop.signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const pointers = new Map<number, Point>();
  let press: { gesture: Gesture; start: Point; hasMoved: boolean } | undefined;

  function end(isCancelled: boolean): void {
    const ended = press;
    press = undefined;
    batch(() => ended?.gesture.end?.(isCancelled ? 'cancel' : ended.hasMoved ? 'drop' : 'click'));
  }

  function pinch(from: Point, to: Point, other: Point): void {
    const spread = ({ x }: Point): number => Math.max(Math.abs(x - other.x), 30);
    pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    zoomTimeAt((to.x + other.x) / 2, spread(from) / spread(to));
  }

  on('pointerdown', (event) => {
    // First, so that a field gives what was typed in it to the keys that are still chosen.
    canvas.focus({ preventScroll: true });
    getSelection()?.removeAllRanges();
    canvas.setPointerCapture(event.pointerId);
    const start = pointOf(event);
    pointers.set(event.pointerId, start);
    end(true);
    if (pointers.size === 1) press = { gesture: gestureAt(start, event), start, hasMoved: false };
  });
  on('pointermove', (event) => {
    const point = pointOf(event);
    const from = pointers.get(event.pointerId);
    if (!from) return void (canvas.style.cursor = cursorAt(point));
    pointers.set(event.pointerId, point);
    const other = [...pointers.values()].find((each) => each !== point);
    if (other) return batch(() => pinch(from, point, other));
    if (!press) return;
    press.hasMoved ||= Math.hypot(point.x - press.start.x, point.y - press.start.y) >= SLACK;
    if (press.hasMoved) batch(() => press!.gesture.move(point, event));
  });
  for (const name of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    on(name, ({ pointerId }) => pointers.delete(pointerId) && end(name === 'pointercancel'));
  }
  on('keydown', (event) => {
    if (event.key !== 'Escape' || !press) return;
    event.preventDefault();
    end(true);
  });
  on('wheel', (event) => onWheel(event, pointOf(event)));
  on('dblclick', (event) => isDragging.value || attempt(() => onDoubleClick(pointOf(event))));
  // The other buttons pan.
  on('contextmenu', (event) => event.preventDefault());
  on('mousedown', (event) => event.button && event.preventDefault());
  return () => stop.abort();
}
