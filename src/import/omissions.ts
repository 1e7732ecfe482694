import type { ImportOptions } from './input';

/** Gathers what is left out of an import or an export, so that a hundred curves with one cause make one warning. */
export class Omissions {
  private readonly byCause = new Map<string, string[]>();

  constructor(private readonly verb = 'imported') {}

  get isEmpty(): boolean {
    return !this.byCause.size;
  }

  add(what: string, cause: string): void {
    const names = this.byCause.get(cause);
    if (names) names.push(what);
    else this.byCause.set(cause, [what]);
  }

  report(source: string, onWarning: ImportOptions['onWarning'] = console.warn): void {
    for (const [cause, names] of this.byCause) onWarning(`${source}: not ${this.verb} (${cause}): ${names.join(', ')}`);
  }
}
