import type { Key } from '../core/layouts';
import { DUE } from './flags';
import { shiftedByPasses } from './incremental';
import { ALL_NAMES, HAS_BEGUN, Move } from './move';
import { ownExtras } from './options';
import { crossBoundary } from './playback';
import { PropertyMap } from './property-map';
import type { Tween } from './tween';
import type { Touch } from './walk';

/** The names of a move that no other animation has taken over, a bit each. */
export function keptNames(move: Move): number {
  const { lost } = move.tween.extras;
  let mask = ALL_NAMES >> (4 - move.nameCount);
  for (let i = 0; lost && i < move.nameCount; i++) if (lost.get(move.object, move.nameAt(i))) mask &= ~(1 << i);
  return mask;
}

export function indexOfName(move: Move, name: Key): number {
  let index = move.nameCount - 1;
  while (index >= 0 && move.nameAt(index) !== name) index--;
  return index;
}

/** Writes one name of a move under way as it is at `progress`, for whoever takes it over to read. */
export function showName(move: Move, name: Key, progress: number): void {
  try {
    const values = move.tween.placement?.valuesOf(move) ?? shiftedByPasses(move, move.tween.pass);
    move.show(progress, 1 << indexOfName(move, name), values);
  } catch (error) {
    move.fail(error);
  }
}

/** Which open lane of an engine moves each property. */
export class Owners {
  /** Most objects have one lane, and need no map of their names. */
  private readonly byObject = new Map<object, Move | Tween | Map<Key, Move>>();
  /** Clips, which move properties without lanes. */
  declare guests?: { has(object: object): boolean; takeName(move: Move, name: Key, touch: Touch): void };

  has(object: object): boolean | undefined {
    return this.byObject.has(object) || this.guests?.has(object);
  }

  /** For an object that has one lane only, which a packed tween may own. */
  put(object: object, owner: Move | Tween): void {
    this.byObject.set(object, owner);
  }

  drop(object: object): void {
    this.byObject.delete(object);
  }

  add(move: Move): void {
    const names = this.namesOf(move.object);
    if (names) enter(names, move);
    else this.byObject.set(move.object, move);
  }

  remove(move: Move): void {
    const entry = this.byObject.get(move.object);
    if (entry instanceof Map) {
      for (let i = 0; i < move.nameCount; i++) if (entry.get(move.nameAt(i)) === move) entry.delete(move.nameAt(i));
      if (entry.size) return;
    } else if (entry !== move) {
      return;
    }
    this.byObject.delete(move.object);
  }

  /** Takes the masked names of `move`, which is beginning as `touch` says, from the animations that are moving them. */
  takeOver(move: Move, mask: number, touch: Touch): void {
    if (!this.has(move.object)) return;
    for (let i = 0; i < move.nameCount; i++) {
      if (!(mask & (1 << i))) continue;
      this.takeName(move, move.nameAt(i), touch);
      this.guests?.takeName(move, move.nameAt(i), touch);
    }
  }

  private takeName(move: Move, name: Key, touch: Touch, awaited?: Move): void {
    const rival = this.namesOf(move.object)?.get(name);
    if (!rival) return;
    const { root, engine, clock } = rival.tween;
    if (root === move.tween.root) return;

    // The lane tells where the rival was at the very moment that this move began, whatever the frame size.
    const isTimed = engine.phase === 'boundaries' && clock === move.tween.clock;
    const moment = isTimed ? Math.min(touch.start, touch.start + touch.span) : clock.now;
    rival.block!.endCycle(rival.slot, moment);
    const progress = rival.block!.progressAt(rival.slot, moment);
    const rate = rival.block!.progressAt(rival.slot, moment + 1) - progress;
    // A rival that ends at this moment, but hasn't had its turn yet, loses nothing.
    if (isTimed && rival !== awaited && root.flags & DUE && (rate > 0 ? progress >= 1 : progress <= 0)) {
      crossBoundary(root, moment);
      return this.takeName(move, name, touch, rival);
    }

    this.strip(rival, name);
    if (move.flags & HAS_BEGUN || !(progress >= 0 && progress <= 1)) return;
    // Only one of the two may follow the engine's time scale.
    const pace = clock === move.tween.clock ? 1 : clock === engine.scaled ? engine.timeScale : 1 / engine.timeScale;
    move.inherit?.(name, rival, progress, (rate * pace * Math.abs(touch.span)) / (move.end - move.start));
    if (isTimed) showName(rival, name, progress);
  }

  /** Takes a name from `rival` for good. */
  strip({ tween, object }: Move, name: Key): void {
    (ownExtras(tween).lost ??= new PropertyMap()).set(object, name, true);
    const names = this.namesOf(object)!;
    names.delete(name);
    if (!names.size) this.byObject.delete(object);
    // The rival narrows its lane when it is visited.
    tween.engine.revisit(tween);
  }

  namesOf(object: object): Map<Key, Move> | undefined {
    const entry = this.byObject.get(object);
    if (!entry || entry instanceof Map) return entry;
    const names = new Map<Key, Move>();
    if (!(entry instanceof Move)) entry.unpack();
    enter(names, this.byObject.get(object) as Move);
    this.byObject.set(object, names);
    return names;
  }
}

function enter(names: Map<Key, Move>, move: Move): void {
  for (let i = 0; i < move.nameCount; i++) if (move.mask & (1 << i)) names.set(move.nameAt(i), move);
}
