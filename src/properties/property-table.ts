import type { Key } from '../core/layouts';

const NO_NAMES: readonly Key[] = [];
const INLINE = 4;

/** A value for each property of one object. Most objects have few that move, so the first four need no `Map`. */
export class PropertyTable<Value> {
  /** The names of those four. It is replaced and never changed, so that tables can share one. */
  private names = NO_NAMES;
  private a: Value | null = null;
  private b: Value | null = null;
  private c: Value | null = null;
  private d: Value | null = null;
  private more: Map<Key, Value> | null = null;

  get isEmpty(): boolean {
    return !(this.a ?? this.b ?? this.c ?? this.d ?? this.more?.size);
  }

  /** The value under `names[index]`. Passing the list saves searching for the name when the table has the same one. */
  get(names: readonly Key[], index: number): Value | null {
    const at = names === this.names ? index : this.names.indexOf(names[index]);
    if (at < 0) return this.more?.get(names[index]) ?? null;
    return at === 0 ? this.a : at === 1 ? this.b : at === 2 ? this.c : this.d;
  }

  set(names: readonly Key[], index: number, value: Value | null): void {
    const at = names === this.names ? index : this.placeOf(names, index);
    if (at === 0) this.a = value;
    else if (at === 1) this.b = value;
    else if (at === 2) this.c = value;
    else if (at === 3) this.d = value;
    else if (value) (this.more ??= new Map()).set(names[index], value);
    else this.more?.delete(names[index]);
  }

  private placeOf(names: readonly Key[], index: number): number {
    const own = this.names;
    if (!own.length && names.length <= INLINE) {
      this.names = names;
      return index;
    }
    const at = own.indexOf(names[index]);
    if (at >= 0 || own.length === INLINE) return at;
    this.names = [...own, names[index]];
    return own.length;
  }
}
