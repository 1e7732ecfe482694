let waiting: (() => void)[] = [];

/**
 * For plugins that gather their writes: calls `flush` once, when the frame or the control call under way has
 * written all its values, and before any listener runs.
 */
export function afterWrites(flush: () => void): void {
  waiting.push(flush);
}

export function flushWrites(engine: { report(error: unknown): void }): void {
  while (waiting.length) {
    const flushes = waiting;
    waiting = [];
    for (const flush of flushes) {
      try {
        flush();
      } catch (error) {
        engine.report(error);
      }
    }
  }
}
