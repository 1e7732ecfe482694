import type { ImportOptions } from './input';

/** Gathers what a file holds and its clips can't, so that a hundred curves with one cause make one warning. */
export class Omissions {
  private readonly byCause = new Map<string, string[]>();

  get isEmpty(): boolean {
    return !this.byCause.size;
  }

  add(what: string, cause: string): void {
    const names = this.byCause.get(cause);
    if (names) names.push(what);
    else this.byCause.set(cause, [what]);
  }

  report(source: string, onWarning: ImportOptions['onWarning'] = console.warn): void {
    for (const [cause, names] of this.byCause) onWarning(`${source}: not imported (${cause}): ${names.join(', ')}`);
  }
}
