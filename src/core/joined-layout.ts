import type { Layout, Rows } from './layouts';
import type { WriteResult } from './writers';

/** Several layouts side by side in one lane, written in their order. It writes one lane a call. */
export class JoinedLayout implements Layout {
  readonly width: number;
  readonly isRotation = false;

  constructor(private readonly parts: readonly Layout[]) {
    this.width = parts.reduce((width, part) => width + part.width, 0);
  }

  write(rows: Rows, first: number, _end: number, offset: number): WriteResult {
    for (const part of this.parts) {
      const stop = part.write(rows, first, first + 1, offset);
      if (typeof stop !== 'number') return stop;
      offset += part.width;
    }
    return first + 1;
  }

  warm(lanes: number): void {
    for (const part of this.parts) part.warm?.(lanes);
  }
}
