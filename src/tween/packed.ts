// Most tweens are one `to` on a few numbers that plays undisturbed. Such a tween is packed: it owns its lane itself,
// its numbers live in that lane alone, and it crosses its boundaries by the short cuts here. That halves the memory
// and the garbage of making one. Whatever else happens to it unpacks it first, into the usual chain of one move.
import { EaseRecord } from '../core/ease-record';
import { emptyLayout, MAX_KEYS, type KeyLayout } from '../core/layouts';
import type { LaneEase } from '../ease/easing';
import { isList } from '../plugins/components';
import { mayNeedPlugin } from '../plugins/registry';
import { EPSILON } from './clock';
import { FieldMove, type Fields } from './field-move';
import { ARRIVED, DUE, HAS_MOVE, IN_MOTION, LIVE, PLAYING, REVERSED, RUNNING, STARTED } from './flags';
import { ALL_NAMES, HAS_BEGUN } from './move';
import { finish, isUnheard } from './playback';
import { BEFORE, elapsedAt, fireLoop, fireStart, isMirrored, passAt, passStart } from './playhead';
import type { Tween } from './tween';

/** Gives a new tween its first step, from its end until `end`. Returns false, having done nothing, if it isn't simple. */
export function pack(tween: Tween, props: Fields, end: number, ease: LaneEase): boolean {
  const { extras, length } = tween;
  const target = tween.target as Fields;
  const isNew = tween.flags & PLAYING && tween.elapsed === BEFORE && !tween.first && !(tween.flags & HAS_MOVE);
  const loopsSimply = !extras.loops || (!length && !extras.loopDelay && extras.loopMode !== 'incremental');
  if (!isNew || !loopsSimply || end === length || !(ease instanceof EaseRecord) || extras.plugins) return false;
  if (tween.engine.phase === 'lanes' || typeof props !== 'object' || isList(target)) return false;

  let layout = emptyLayout(target);
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (const key in props) {
    const given = props[key];
    if (layout.width === MAX_KEYS || !Object.prototype.hasOwnProperty.call(props, key)) return false;
    if (!Number.isFinite(given) || mayNeedPlugin(target, key) || !Number.isFinite(target[key])) return false;
    if (layout.width === 0) a = given;
    else if (layout.width === 1) b = given;
    else if (layout.width === 2) c = given;
    else d = given;
    layout = layout.with(key, 'to()');
  }
  if (!layout.width) return false;

  tween.ease = ease;
  // The lane has no target until the step begins.
  tween.clock.lanes.open(tween, layout, null, -1).setFour(tween.slot, true, a, b, c, d);
  tween.lead = length;
  tween.length = end;
  tween.flags |= HAS_MOVE;
  return true;
}

/** Makes the move that a packed tween stands for, and leaves it the lane if that is in motion. */
export function unpack(tween: Tween): void {
  const { block, flags } = tween;
  const move = toMove(tween);
  if (flags & IN_MOTION) {
    block!.handOver(tween, move);
    tween.engine.owners.put(tween.target, move);
  } else {
    block!.close(tween);
  }
}

/** Crosses the boundaries up to `position`. Returns false, having changed nothing, where that takes a full walk. */
export function advancePacked(tween: Tween, position: number): boolean {
  const { extras, flags, length, lead, clock } = tween;
  const speed = extras.timeScale;
  if (flags & REVERSED || !speed) return false;
  const origin = clock.origins[tween.alarm];
  if (position === tween.totalDuration) {
    if (!(flags & IN_MOTION) || extras.loops || extras.change) return false;
    end(tween, origin + length / speed - clock.now);
    return true;
  }

  const pass = passAt(tween, position);
  const elapsed = elapsedAt(tween, pass, position);
  const mirrored = isMirrored(tween, pass);
  const isWaiting = elapsed < lead - EPSILON;
  // On an end, the values have to be exact.
  if (elapsed === length || (mirrored && !elapsed)) return false;
  if (!isWaiting && !(flags & IN_MOTION) && !begin(tween)) return false;

  const { events } = tween.engine;
  if (!(flags & STARTED) && extras.start) events.add(origin - clock.now, tween, tween, fireStart);
  if (pass !== tween.pass && extras.loop) {
    events.add(origin + passStart(tween, tween.pass + 1) / speed - clock.now, tween, tween, fireLoop);
  }
  tween.pass = pass;
  tween.elapsed = elapsed;
  tween.flags = (tween.flags & ~DUE) | STARTED | RUNNING | LIVE;
  const starts = origin + (passStart(tween, pass) + lead) / speed;
  const ends = origin + (passStart(tween, pass) + length) / speed;
  const span = (length - lead) / speed;
  tween.block!.setTiming(tween.slot, mirrored ? ends : starts, mirrored ? -span : span);
  clock.setAlarm(tween, isWaiting ? starts : ends);
  if (extras.change) clock.watchers.watch(tween);
  return true;
}

function begin(tween: Tween): boolean {
  const { owners } = tween.engine;
  const target = tween.target as Fields;
  if (owners.has(target)) return false;
  const { keys } = tween.block!.layout as KeyLayout;
  const { flags } = tween;
  let a, b, c, d;
  try {
    a = target[keys[0]];
    b = keys.length > 1 ? target[keys[1]] : 0;
    c = keys.length > 2 ? target[keys[2]] : 0;
    d = keys.length > 3 ? target[keys[3]] : 0;
  } catch {
    // The full walk meets the same error, and deals with it.
    return false;
  }
  const { block, slot } = tween;
  const areNumbers = typeof a === 'number' && typeof b === 'number' && typeof c === 'number' && typeof d === 'number';
  // A getter may have controlled the tween.
  if (!block || tween.flags !== flags || !areNumbers || !block.setFour(slot, false, a, b, c, d)) return false;
  block.targets[slot] = target;
  owners.put(target, tween);
  tween.flags |= IN_MOTION;
  return true;
}

function end(tween: Tween, time: number): void {
  const { engine } = tween;
  const move = toMove(tween);
  tween.block!.close(tween);
  engine.owners.drop(tween.target);
  tween.elapsed = tween.length;
  tween.flags = (tween.flags & ~(DUE | LIVE)) | ARRIVED;
  const finishesNow = isUnheard(tween);
  if (!finishesNow) engine.events.add(time, tween, tween, finish);
  try {
    move.show(1, move.mask, move.values);
  } catch (error) {
    move.fail(error);
  }
  if (finishesNow) finish(tween);
}

function toMove(tween: Tween): FieldMove {
  const { block, slot, lead, length, ease } = tween;
  const layout = block!.layout as KeyLayout;
  const isBegun = tween.flags & IN_MOTION;
  const flags = isBegun ? HAS_BEGUN | (ALL_NAMES >> (MAX_KEYS - layout.width)) : 0;
  const move = new FieldMove(
    { tween, start: lead, end: length, ease, flags },
    tween.target,
    block!.fewValues(slot),
    layout,
  );
  tween.first = tween.last = move;
  if (isBegun) tween.cursor = move;
  tween.flags &= ~IN_MOTION;
  return move;
}
