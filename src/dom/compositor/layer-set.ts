import { isElement } from '../../plugins/components';
import { WATCHING, WITHHELD } from '../../runtime/flags';
import { clockOf, forEachRow, type Playable } from '../../runtime/playable';
import { positionOf, speedOf } from '../../runtime/position';
import { keptParts, shownPhase, type Row } from '../../runtime/row';
import { MOVING } from '../../time/playhead';
import type { StyledElement } from '../element-style';
import { Layer } from './layer';
import { isSampleable, movesAny, type Property } from './properties';
import type { Pace } from './sampler';

const PROPERTIES: readonly Property[] = ['transform', 'opacity'];
/** The rows of an element are sampled again as each begins, which would cost too much for more than this. */
const MAX_ROWS = 256;
/** Two wall times are the same if they are within this many milliseconds. */
const ROUNDING_MS = 1e-3;

/** The layers of one top-level animation, for as long as its timing and its content stay as they are. */
export class LayerSet {
  readonly layers: Layer[] = [];
  readonly rate: number;
  /** The wall time at which it is at position 0. */
  readonly epoch: number;
  /** The rows that only the main thread can draw. */
  private readonly rest: Row[] = [];

  constructor(readonly root: Playable) {
    this.rate = rateOf(root);
    this.epoch = epochOf(root);
    const byElement = new Map<object, Row[]>();
    forEachRow(root, (row) => {
      if (!keptParts(row)) return;
      if (!isElement(row.object) || !movesAny(row, PROPERTIES)) this.rest.push(row);
      else if (!byElement.get(row.object)?.push(row)) byElement.set(row.object, [row]);
    });
    for (const [element, rows] of byElement) {
      const properties = PROPERTIES.filter((property) => rows.some((row) => movesAny(row, [property])));
      if (rows.length <= MAX_ROWS && rows.every((row) => isSampleable(row) && !isWithheld(row.tween)))
        this.layers.push(new Layer(root, element as StyledElement, rows, properties));
      else for (const row of rows) this.rest.push(row);
    }
  }

  get pace(): Pace {
    return { position: Math.max(positionOf(this.root), 0), rate: this.rate };
  }

  /** Whether the engine's clock still has it where the wall clock does. */
  get isInStep(): boolean {
    return this.rate === rateOf(this.root) && Math.abs(this.epoch - epochOf(this.root)) < ROUNDING_MS;
  }

  /** Whether the compositor can spare it all work between its boundaries. */
  get isWhole(): boolean {
    return !this.rest.length && !this.root.extras.change && !(this.root.flags & WATCHING);
  }

  get needsFrames(): boolean {
    return this.rest.some(isMoving) || this.layers.some(({ recording, rows }) => !recording && rows.some(isMoving));
  }

  /** The wall time at which a layer is next to be sampled further. */
  get renewal(): number {
    const { epoch, rate } = this;
    const timeOf = ({ recording }: Layer): number => epoch + (recording?.renewAt ?? rate * Infinity) / rate;
    return this.layers.reduce((earliest, layer) => Math.min(earliest, timeOf(layer)), Infinity);
  }
}

export function rateOf(root: Playable): number {
  return speedOf(root) * clockOf(root).scale;
}

function epochOf(root: Playable): number {
  const { now, scale } = clockOf(root);
  return root.scheduler.ticker!.lastTick + (root.origin - now) / scale;
}

function isWithheld({ flags, placement }: Playable): boolean {
  return (flags & WITHHELD) !== 0 || (placement !== null && isWithheld(placement.parent));
}

function isMoving(row: Row): boolean {
  return shownPhase(row) === MOVING;
}
