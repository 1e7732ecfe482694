import { isObject, refuse } from '../core/checks';

/** A value in a parsed file that knows its place, so that each error can name it: `accessors[2].count`. */
export class Field {
  constructor(
    readonly value: unknown,
    readonly source: string,
    private readonly parent?: Field,
    private readonly key?: string | number,
  ) {}

  get place(): string {
    const above = this.parent?.place ?? '';
    if (typeof this.key === 'number') return `${above}[${this.key}]`;
    return (above && `${above}.`) + (this.key ?? '');
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** A field of this object. Those of a missing object are missing too. */
  get(key: string): Field {
    const { value } = this;
    if (this.exists && (!isObject(value) || Array.isArray(value))) this.refuse('an object');
    return new Field(isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined, this.source, this, key);
  }

  /** The length of this list. A missing list is empty. */
  get length(): number {
    return Array.isArray(this.value) ? this.value.length : this.exists ? this.refuse('a list') : 0;
  }

  at(index: number): Field {
    return new Field((this.value as unknown[])[index], this.source, this, index);
  }

  items(): Field[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }

  /** This number, checked as an index into `list`. */
  indexIn(list: Field): number {
    if (this.integer() >= list.length) this.refuse(`an index below ${list.length}, the length of ${list.place}`);
    return this.value as number;
  }

  /** The item of `list` that this number refers to. */
  follow(list: Field): Field {
    return list.at(this.indexIn(list));
  }

  integer(fallback?: number, least = 0): number {
    const value = (this.value ?? fallback) as number;
    return Number.isSafeInteger(value) && value >= least ? value : this.refuse(`a whole number, ${least} or more`);
  }

  text(fallback?: string): string {
    const value = this.value ?? fallback;
    return typeof value === 'string' ? value : this.refuse('text');
  }

  /** What `table` has under this value. */
  lookUp<T>(table: Record<string, T>, fallback?: string): T {
    const key = (this.value ?? fallback) as string;
    if (!isObject(key) && Object.hasOwn(table, key)) return table[key];
    return this.refuse(`one of ${Object.keys(table).join(', ')}`);
  }

  refuse(expected: string): never {
    if (!this.exists) this.fail(`is missing; expected ${expected}`);
    return refuse(this.source, this.place || 'the content', this.value, expected);
  }

  fail(problem: string): never {
    throw new RangeError(`${this.source}: ${this.place || 'the content'} ${problem}`);
  }
}
