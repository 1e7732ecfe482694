import type { Key } from '../core/layouts';

/** A value for each property of each object. */
export class PropertyMap<Value> {
  private readonly objects = new Map<object, Map<Key, Value>>();

  get(object: object, name: Key): Value | undefined {
    return this.objects.get(object)?.get(name);
  }

  set(object: object, name: Key, value: Value): void {
    let names = this.objects.get(object);
    if (!names) this.objects.set(object, (names = new Map()));
    names.set(name, value);
  }
}
