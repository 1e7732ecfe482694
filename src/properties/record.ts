import type { Family } from '../core/layouts';
import { PropertyTable } from './property-table';

// The bits of `ObjectRecord.flags`. What few objects have is kept by the file that needs it, and only flagged here.
export const HAS_LEADS = 2;
export const HAS_ALIAS = 4;
/** A child of a timeline has had the object as its target. */
export const WAS_IN_TREE = 8;
const HAS_ENGINES = 16;
/** The compositor may be showing the object. */
export const IS_HANDED_OFF = 32;
/** The bits from here up hold the serial number of the newest index that has met the record. */
const SERIAL_SHIFT = 8;
export const LAST_SERIAL = 2 ** 22 - 1;

/** Owners are per engine. A record holds those of one, and this those of the others. */
const others = /* @__PURE__ */ new WeakMap<object, WeakMap<object, PropertyTable<unknown>>>();

/** Stands for an object that moves, and holds the owner of each of its properties. It is made once and kept. */
export class ObjectRecord<Owner> extends PropertyTable<Owner> {
  flags = 0;
  /** The stack of offsets that lie on the object, once it has had one. */
  offsets: object | null = null;
  private engineId = 0;

  /** `family` is kept because asking an object for its prototype is slow. */
  constructor(readonly family: Family) {
    super();
  }

  /** Returns true only if the index with this serial number hasn't met it before. */
  meet(serial: number): boolean {
    if (this.flags >> SERIAL_SHIFT >= serial) return false;
    this.flags = (this.flags & ((1 << SERIAL_SHIFT) - 1)) | (serial << SERIAL_SHIFT);
    return true;
  }

  ownersIn(engine: { readonly id: number }): PropertyTable<Owner> {
    return engine.id === this.engineId ? this : this.ownersInAnother(engine);
  }

  private ownersInAnother(engine: { readonly id: number }): PropertyTable<Owner> {
    if (!(this.flags & HAS_ENGINES)) {
      if (this.isEmpty) {
        this.engineId = engine.id;
        return this;
      }
      this.flags |= HAS_ENGINES;
      others.set(this, new WeakMap());
    }
    const tables = others.get(this)!;
    if (!tables.has(engine)) tables.set(engine, new PropertyTable());
    return tables.get(engine) as PropertyTable<Owner>;
  }
}
