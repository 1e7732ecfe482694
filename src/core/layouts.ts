import { checkKey } from './checks';
import { indexedWriters, namedWriters } from './generated/writers';
import { f64 } from './heap';
import type { WriteResult, Writer } from './writers';

/** The targets of some lanes, by slot. A closed lane's target is null. */
export interface LaneTargets {
  readonly targets: (object | null)[];
  /** For arrays: the index that a lane's keys count from. Empty for other layouts. */
  readonly indices: number[];
}

/** How a lane's numbers reach its target. Lanes of one layout are stored and written together. */
export interface Layout {
  readonly width: number;
  /** The four numbers are a unit quaternion. */
  readonly isRotation: boolean;
  /** Copies results, which start at `f64[offset]`, into the lanes from `first` up to `end`. */
  write(lanes: LaneTargets, first: number, end: number, offset: number): WriteResult;
  /** Told, once a frame, how many lanes are about to be written. */
  warm?(lanes: number): void;
}

export type Key = string | number;

/** The most keys that one writer stores; a step with more takes several lanes. */
export const MAX_KEYS = 4;
/** A layout earns a writer of its own after this many writes, so that one-off tweens don't use up the pool. */
const HOT_WRITES = 200;
/** Programs that use ids as keys would otherwise grow the tree of known layouts for ever. */
const MAX_KNOWN_LAYOUTS = 8192;

/** The layouts of one class. Classes are kept apart because a store site slows down once it has seen five shapes. */
export interface Family {
  /** Made by `emptyLayout`, so that a bundle which stores under no key holds no writers. */
  empty: KeyLayout | null;
  known: number;
  readonly writers: Map<string, Writer>;
}

const families = /* @__PURE__ */ new WeakMap<object, Family>();
const pools = { string: namedWriters, number: indexedWriters };
/** How many writers each pool has handed out. The first of each is shared by all who have none. */
const used = { string: 1, number: 1 };

/** Numbers stored under up to four keys: property names, or offsets from a lane's index. */
export class KeyLayout implements Layout {
  readonly width: number;
  readonly isRotation = false;
  /** What a user of the layout keeps with it, to save looking that up. */
  companion: object | null = null;
  private writer: Writer | undefined;
  private hasOwnWriter: boolean;
  private heat = 0;
  private longer: Map<Key, KeyLayout> | undefined = undefined;
  private lastLonger: KeyLayout | undefined = undefined;
  private readonly lastKey: Key;

  constructor(
    private readonly family: Family,
    readonly keys: readonly Key[],
  ) {
    this.width = keys.length;
    this.lastKey = keys[keys.length - 1];
    this.writer = family.writers.get(JSON.stringify(keys));
    this.hasOwnWriter = this.writer !== undefined;
  }

  /** This layout with one more key. */
  with(key: Key, where: string): KeyLayout {
    return this.lastLonger?.lastKey === key ? this.lastLonger : this.findLonger(key, where);
  }

  private findLonger(key: Key, where: string): KeyLayout {
    let layout = (this.longer ??= new Map()).get(key);
    if (!layout) {
      checkKey(key as string, where);
      this.longer.set(key, (layout = new KeyLayout(this.family, [...this.keys, key])));
      if (++this.family.known > MAX_KNOWN_LAYOUTS) forgetLayouts(this.family);
    }
    return (this.lastLonger = layout);
  }

  /** This layout with only the keys whose bits are set. */
  only(mask: number): KeyLayout {
    return this.keys.reduce(
      (layout, key, i) => (mask & (1 << i) ? layout.with(key, '') : layout),
      emptyLayout(this.family),
    );
  }

  write(lanes: LaneTargets, first: number, end: number, offset: number): WriteResult {
    this.writer ??= this.makeWriter(0);
    return this.writer(lanes.targets, first, end, f64, offset, lanes.indices);
  }

  warm(lanes: number): void {
    if (this.hasOwnWriter || (this.heat = Math.min(this.heat + lanes, HOT_WRITES)) < HOT_WRITES) return;
    const kind = typeof this.lastKey as keyof typeof pools;
    const { length } = pools[kind];
    // As the pool empties, it takes ever more lanes to earn a writer: the last goes to some 16,000.
    if (used[kind] < length && lanes >= 2 ** (19 * (used[kind] / length) - 5)) {
      this.family.writers.set(JSON.stringify(this.keys), (this.writer = this.makeWriter(used[kind]++)));
      this.hasOwnWriter = true;
    }
  }

  private makeWriter(index: number): Writer {
    const [a, b = a, c = a, d = a] = this.keys as never[];
    return pools[typeof a as keyof typeof pools][index](this.width, a, b, c, d);
  }
}

function forgetLayouts(family: Family): void {
  family.empty = null;
  family.known = 0;
}

export function familyOf(prototype: object | null): Family {
  let family = families.get((prototype ??= Object.prototype));
  if (!family) families.set(prototype, (family = { empty: null, known: 0, writers: new Map() }));
  return family;
}

/** The layout of no keys, to be extended with `with`. */
export function emptyLayout(family: Family): KeyLayout {
  return (family.empty ??= new KeyLayout(family, []));
}

/**
 * A layout whose numbers go to a function. `values` is only good until `put` runs code of the user's, so it reads
 * all that it needs first.
 */
export function callbackLayout<Target extends object>(
  width: number,
  isRotation: boolean,
  put: (target: Target, values: Float64Array, offset: number) => void,
): Layout {
  return {
    width,
    isRotation,
    write({ targets }, lane, end, offset) {
      try {
        for (; lane < end; lane++, offset += width) {
          const target = targets[lane];
          if (target !== null) put(target as Target, f64, offset);
        }
      } catch (error) {
        return [lane, error];
      }
      return lane;
    },
  };
}
