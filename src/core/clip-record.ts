import { CURVE_BYTES } from './abi';
import type { EaseRecord } from './ease-record';
import { clipsPart } from './generated/wasm';
import { allocate, f64, kernelsOf, release, u32 } from './heap';

/** One row of a clip's table of curves. `assembly/clip-abi.ts` shows the kinds and the layout of keys. */
export interface CoreCurve {
  readonly kind: number;
  readonly width: number;
  readonly times: readonly number[];
  readonly keys: ArrayLike<number>;
  readonly eases: readonly (EaseRecord | null)[] | undefined;
}

/** What a record has taken from the heap. */
interface Upload {
  readonly pointer: number;
  readonly bytes: number;
  readonly tableEnd: number;
  readonly eases: Set<EaseRecord>;
}

/** Keys that nobody plays stay in memory up to this size, so that sampling and scrubbing don't copy them each time. */
const IDLE_BYTES = 1 << 22;
/** Each holds its tracks in the JS heap too, however few keys they have. */
const IDLE_RECORDS = 1024;

/** Oldest first. */
const idle = /* @__PURE__ */ new Set<ClipRecord>();
let idleBytes = 0;
/** The newest of them, which stays whatever its size. */
let lastIdle: ClipRecord | undefined;
/** Unpins for players that were dropped in mid-clip. */
let finalizer: FinalizationRegistry<ClipRecord> | undefined;

function free({ pointer, bytes, eases }: Upload): void {
  for (const ease of eases) ease.unpin();
  release(pointer, bytes);
}

function upload(curves: CoreCurve[]): Upload {
  // The core searches once for a run of curves that have the same times.
  const sharesTimes = curves.map(({ times }, i) => {
    const before = curves[i - 1]?.times;
    return before?.length === times.length && times.every((time, key) => time === before[key]);
  });
  const eases = new Set(curves.flatMap((curve) => curve.eases?.filter((ease) => ease !== null) ?? []));
  const easeAt = new Map([...eases].map((ease) => [ease, ease.pin()]));
  const easeSlots = (curve: CoreCurve): number => Math.ceil((curve.eases?.length ?? 0) / 2);
  const bytes = curves.reduce(
    (sum, curve, i) =>
      sum + CURVE_BYTES + 8 * ((sharesTimes[i] ? 0 : curve.times.length) + curve.keys.length + easeSlots(curve)),
    0,
  );
  const pointer = allocate(bytes + 16);
  const tableEnd = pointer + curves.length * CURVE_BYTES;
  let top = tableEnd;
  for (let first = 0, end = 1; first < curves.length; first = end++) {
    while (sharesTimes[end]) end++;
    const run = curves.slice(first, end);
    const count = run[0].times.length;
    const stride = run.reduce((sum, { keys }) => sum + keys.length / count, 0);
    const times = top;
    let column = times + 8 * count;
    f64.set(run[0].times, times >> 3);
    top = column + 8 * count * stride;
    run.forEach((curve, i) => {
      const { kind, width, keys } = curve;
      const size = keys.length / count;
      for (let key = 0, from = 0; key < count; key++) {
        for (let at = (column >> 3) + key * stride, stop = at + size; at < stop;) f64[at++] = keys[from++];
      }
      u32.set(
        [kind, width, count, times, column, curve.eases ? top : 0, 8 * stride],
        (pointer + (first + i) * CURVE_BYTES) >> 2,
      );
      curve.eases?.forEach((ease, key) => (u32[(top >> 2) + key] = ease ? easeAt.get(ease)! : 0));
      column += 8 * size;
      top += 8 * easeSlots(curve);
    });
  }
  return { pointer, bytes: bytes + 16, tableEnd, eases };
}

/** A clip's keys in the core: one copy for all who play it. */
export class ClipRecord {
  private held: Upload | null = null;
  private users = 0;

  /** `curves` is called whenever the keys have to be copied into the core. */
  constructor(private readonly curves: () => CoreCurve[]) {}

  /** Keeps the keys in the core's memory until the matching `unpin`. */
  pin(): void {
    if (!this.held) {
      this.held = upload(this.curves());
    } else if (!this.users) {
      idle.delete(this);
      idleBytes -= this.held.bytes;
    }
    this.users++;
  }

  unpin(): void {
    if (--this.users) return;
    idle.add(this);
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    lastIdle = this;
    idleBytes += this.held!.bytes;
    for (const oldest of idle) {
      if ((idleBytes <= IDLE_BYTES && idle.size <= IDLE_RECORDS) || oldest === this) break;
      idle.delete(oldest);
      idleBytes -= oldest.held!.bytes;
      free(oldest.held!);
      oldest.held = null;
    }
  }

  /** Pins the record until `unpinFor`, or until `player` is collected. */
  pinFor(player: object): void {
    this.pin();
    (finalizer ??= new FinalizationRegistry((record) => record.unpin())).register(player, this, player);
  }

  unpinFor(player: object): void {
    if (finalizer?.unregister(player)) this.unpin();
  }

  /** For `src/core`: writes the values at `time` to `results`. */
  sampleTo(time: number, results: number): void {
    const isKept = this.users > 0 || this === lastIdle;
    if (!isKept) this.pin();
    kernelsOf(clipsPart).sampleClip(this.held!.pointer, this.held!.tableEnd, time, results);
    if (!isKept) this.unpin();
  }
}
