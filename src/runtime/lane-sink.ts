import type { Lanes } from '../core/lanes';
import { callbackLayout, type Key, type Layout } from '../core/layouts';
import { cancelWrites, writeOnce } from '../core/write-once';
import { SHOWN, type Row, type Sink } from './row';

/** A sink whose numbers the core evaluates. */
export abstract class LaneSink implements Sink {
  abstract readonly names: readonly Key[];
  abstract readonly parts: number;

  abstract read(row: Row): void;

  write(row: Row, mask: number, values: number[], eased: number): void {
    writeOnce(row, this.layoutOf(row, mask), this.targetOf(row), this.index, this.laneValues(values, mask), eased);
  }

  start(row: Row, mask: number, values: number[], lanes: Lanes, start: number, span: number): void {
    let { block } = row;
    if (block && (row.flags & SHOWN) !== mask) block = (block.close(row), null);
    // Only incremental loops and edits change the values of an open lane, but telling that apart would cost more.
    block ??= lanes.open(row, this.layoutOf(row, mask), this.targetOf(row), this.index);
    block.setValues(row.slot, this.laneValues(values, mask));
    if (row.source?.impulse) block.setVelocities(row.slot, this.laneValues(row.source.impulse.velocities, mask));
    block.setTiming(row.slot, start, span);
  }

  stop(row: Row): void {
    cancelWrites(row);
    row.block?.close(row);
  }

  /** For arrays: the index that the layout's keys count from. */
  protected get index(): number {
    return -1;
  }

  protected abstract layoutOf(row: Row, mask: number): Layout;

  /** What the layout writes to. */
  protected abstract targetOf(row: Row): object;

  protected laneValues(values: number[], mask: number): number[] {
    return mask === (1 << this.parts) - 1 ? values : values.filter((_, i) => mask & (1 << (i % this.parts)));
  }
}

/** A sink that is handed its numbers, for values that take more than a store. */
export interface Relay {
  /** The numbers of the parts in `mask` start at `numbers[offset]`, and are good only until code of the user's runs. */
  receive(row: Row, mask: number, numbers: Float64Array, offset: number): void;
}

const relays: Layout[] = [];

/** The layout of lanes whose target is a row, and whose numbers go to its `Relay`. */
export function relayLayout(width: number, isRotation: boolean, mask = 1): Layout {
  return (relays[(isRotation ? 0 : width) * (SHOWN + 1) + mask] ??= callbackLayout<Row>(
    width,
    isRotation,
    (row, numbers, offset) => (row.sink as Sink & Relay).receive(row, mask, numbers, offset),
  ));
}

/** The same, for a row whose parts are one number each. */
export function relayLayoutOfParts(mask: number): Layout {
  return relayLayout((mask & 1) + ((mask >> 1) & 1) + ((mask >> 2) & 1) + (mask >> 3), false, mask);
}

/** A relay of one part. */
export abstract class RelaySink extends LaneSink implements Relay {
  readonly parts = 1;

  abstract receive(row: Row, mask: number, numbers: Float64Array, offset: number): void;

  protected layoutOf({ values }: Row): Layout {
    return relayLayout(values.length / 2, false);
  }

  protected targetOf(row: Row): object {
    return row;
  }
}
