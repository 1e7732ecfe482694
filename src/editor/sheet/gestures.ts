// What a press on the sheet starts.
import { batch } from '@preact/signals';
import type { Separated } from '../model/components';
import { handleOf, selectionOf } from '../model/document';
import { changeValues, moveKeys } from '../model/key-edits';
import { mapShownKeys } from '../model/lines';
import { clamp, roundStep } from '../model/numbers';
import { withHandles, type Handles } from '../model/tangents';
import { partName } from '../model/tracks';
import { sayReplaced, withWholeKeysChosen } from '../state/chosen';
import { say } from '../state/notices';
import { curveIdsOf, ROW_HEIGHT, rows, scrollTop } from '../state/rows';
import { activeCurves, beginDrag, clip, NOTHING, selection, type Drag } from '../state/store';
import { mode, seek, selectionAtSeek, snapped, timeSpan, typesAtPlayhead, valueSpan, zoomed } from '../state/view';
import { BODY_TOP, frame, RULER_HEIGHT, type Point } from './frame';
import { isMarkChosen, marksAt, marksIn, nearest, REACH, shownHandles, withMarks } from './marks';
import type { Handle, Mark } from './marks';
import { marquee } from './paint';

export interface Gesture {
  /** Comes only once the pointer has left the place of the press. */
  move(point: Point, event: PointerEvent): void;
  end?(how: 'click' | 'drop' | 'cancel'): void;
}

/** Moves what is shown by so many pixels. */
export function pan(dx: number, dy: number): void {
  const { width, height } = frame.value;
  batch(() => {
    if (dx) timeSpan.value = zoomed(timeSpan.value, 1, 0, -dx / width);
    if (mode.value === 'keys') scrollTop.value = clampScroll(scrollTop.value - dy);
    else valueSpan.value = zoomed(valueSpan.value, 1, 0, dy / (height - BODY_TOP));
  });
}

function clampScroll(top: number): number {
  return Math.round(clamp(top, 0, Math.max(rows.value.length * ROW_HEIGHT - (frame.value.height - BODY_TOP), 0)));
}

function panning(last: Point, isTap: boolean): Gesture {
  return {
    move(point) {
      pan(point.x - last.x, point.y - last.y);
      last = point;
    },
    end: (how) => how === 'click' && isTap && (selection.value = NOTHING),
  };
}

function scrubbing(start: Point): Gesture {
  const move = ({ x }: Point): void => seek(snapped(frame.value.timeAt(x)));
  move(start);
  return { move };
}

/** On the dope sheet, the tracks of the chosen keys become the chosen tracks. */
function choose(marks: Mark[], base = NOTHING, areChosen = true): void {
  const places = marks.flatMap(({ place }) => place ?? []);
  batch(() => {
    selection.value = withMarks(base, marks, areChosen);
    if (mode.value !== 'keys' || !places.length || !areChosen) return;
    activeCurves.value = new Set([...(base.size ? activeCurves.value : []), ...curveIdsOf(places)]);
  });
}

function selecting(start: Point, adds: boolean): Gesture {
  const before = selection.value;
  const base = adds ? before : NOTHING;
  return {
    move({ x, y }) {
      const [left, right, top, bottom] = [
        Math.min(x, start.x),
        Math.max(x, start.x),
        Math.min(y, start.y),
        Math.max(y, start.y),
      ];
      marquee.value = { left, right, top, bottom };
      choose(marksIn(marquee.value), base);
    },
    end(how) {
      marquee.value = null;
      if (how !== 'drop') selection.value = how === 'click' ? base : before;
    },
  };
}

/** Rounds to the power of ten that is just finer than `grain`, so that dragging gives short numbers. */
function tidied(number: number, grain: number): number {
  const step = 10 ** Math.floor(Math.log10(roundStep(grain / 2)));
  return +(Math.round(number / step) * step).toPrecision(15);
}

/** In an order that doesn't depend on where the pointer is, so that repeated clicks reach every one. */
function nextOf(marks: Mark[], current: Mark): Mark {
  const ordered = marks.toSorted((a, b) => a.item.id - b.item.id || (a.part ?? 0) - (b.part ?? 0));
  return ordered[(ordered.indexOf(current) + 1) % ordered.length];
}

function movingKeys(start: Point, under: Mark[], adds: boolean): Gesture {
  // One diamond stands for all its keys. Of curves or events that lie on each other, a press takes one.
  const isStack = under.length > 1 && (mode.value === 'curves' || !under[0].place);
  const chosen = under.filter((mark) => isMarkChosen(mark));
  const marks = isStack ? [chosen[0] ?? under[0]] : under;
  const picksNext = isStack && !adds && chosen.length === 1 && selection.value.size === 1 && !typesAtPlayhead.value;
  selectionAtSeek.value = null;
  const wasChosen = marks.every((mark) => isMarkChosen(mark));
  if (!wasChosen) choose(marks, adds ? selection.value : NOTHING);
  const [{ item, part }] = marks;
  const [startTime, startValue] = [frame.value.timeAt(start.x), frame.value.valueAt(start.y)];
  const whole: Separated = { clip: clip.value, selection: selection.value, activeCurves: activeCurves.value };
  let separated: Separated | undefined;
  let base = whole;
  let drag: Drag | undefined;
  return {
    move({ x, y }, { shiftKey }) {
      const { timeAt, valueAt } = frame.value;
      const isUpright = part !== undefined && Math.abs(y - start.y) > Math.abs(x - start.x);
      // A key between frames keeps its time while it is only being lifted.
      const keepsTime = isUpright && (shiftKey || Math.abs(x - start.x) < REACH / 2);
      const time = keepsTime ? item.time : snapped(item.time + timeAt(x) - startTime);
      const lifts = part !== undefined && (isUpright || !shiftKey);
      const rise = lifts ? tidied(valueAt(y) - startValue, valueAt(0) - valueAt(1)) : 0;
      (drag ??= beginDrag('Move')).update(() => {
        base = time === item.time ? whole : (separated ??= withWholeKeysChosen(whole));
        [selection.value, activeCurves.value] = [base.selection, base.activeCurves];
        const lifted = rise
          ? changeValues(base.clip, base.selection, (value) => +(value + rise).toPrecision(15))
          : base.clip;
        return moveKeys(lifted, base.selection, item.time, time);
      });
    },
    end(how) {
      drag?.finish(how === 'cancel');
      if (how === 'drop') sayReplaced(base.clip, clip.value);
      if (how !== 'click') return;
      const picked = picksNext ? [nextOf(under, marks[0])] : marks;
      if (wasChosen) choose(picked, adds ? selection.value : NOTHING, !adds);
      const [{ place, part = 0 }] = picked;
      if (isStack && place && !adds)
        say(`Chose ${place.track.path} (${partName(place, part)}). Click again for the next curve here.`);
    },
  };
}

function bending({ key, part, side, span }: Handle): Gesture {
  const isUnbroken = handleOf(key, 'inTangents', part) === handleOf(key, 'outTangents', part);
  let drag: Drag | undefined;
  return {
    move({ x, y }, { altKey, shiftKey }) {
      const { timeAt, valueAt } = frame.value;
      const run = Math.sign(span) * Math.max((timeAt(x) - key.time) * Math.sign(span), timeAt(1) - timeAt(0));
      const slope = +((valueAt(y) - key.values[part]) / run).toPrecision(4) || 0;
      const handles: Handles =
        isUnbroken && !altKey ? { inTangents: slope, outTangents: slope } : { [`${side}Tangents`]: slope };
      if (shiftKey) handles[`${side}Weights`] = +Math.min(run / span, 1).toFixed(3);
      (drag ??= beginDrag('Bend')).update((clip) =>
        mapShownKeys(clip, selectionOf([key]), (each) => withHandles(each, part, handles)),
      );
    },
    end: (how) => drag?.finish(how === 'cancel'),
  };
}

export function gestureAt(point: Point, event: PointerEvent): Gesture {
  const isTouch = event.pointerType === 'touch';
  const reach = isTouch ? 2 * REACH : REACH;
  const adds = event.shiftKey || event.ctrlKey || event.metaKey;
  if (event.button) return panning(point, false);
  if (point.y < RULER_HEIGHT) return scrubbing(point);
  const handle = point.y >= BODY_TOP && nearest(shownHandles(), point, reach);
  if (handle) return bending(handle);
  const marks = marksAt(point, reach);
  if (marks.length) return movingKeys(point, marks, adds);
  return isTouch || event.altKey ? panning(point, isTouch) : selecting(point, adds);
}

export function cursorAt(point: Point): string {
  if (point.y < RULER_HEIGHT) return 'ew-resize';
  return nearest(shownHandles(), point, REACH) || marksAt(point, REACH).length ? 'pointer' : '';
}
