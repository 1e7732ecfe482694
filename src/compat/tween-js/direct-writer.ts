import { mixNumber } from '../../core/mix-number';
import type { ChunkBuilder } from '../chunks';

/** What a tween's properties are handed to, one by one. */
export type PropertyVisitor = Pick<ChunkBuilder, 'enter' | 'leave' | 'addNumber' | 'addComputed'>;

/** Writes each property as it is given. For values that hold for one update, chunks would cost more than they save. */
export class DirectWriter implements PropertyVisitor {
  constructor(private readonly eased: number) {}

  enter(): void {}

  leave(): void {}

  addNumber(holder: object, key: string, start: number, end: number): void {
    (holder as Record<string, unknown>)[key] = mixNumber(start, end, this.eased);
  }

  addComputed(holder: object, key: string, start: number, end: number, compute: (value: number) => unknown): void {
    (holder as Record<string, unknown>)[key] = compute(mixNumber(start, end, this.eased));
  }
}
