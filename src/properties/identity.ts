// Says which record and which name stand for a property, so that two names for one value are one property.
import { isObject } from '../core/checks';
import { familyOf, type Key } from '../core/layouts';
import { isMarked } from '../plugins/components';
import { isWindow } from '../plugins/scroll';
import { HAS_ALIAS, ObjectRecord } from './record';

export type Names = Readonly<Record<Key, Key | undefined>>;

/** An object's properties are those of `object`, under the same keys except for those in `names`. */
export interface Alias {
  readonly object: object;
  readonly names: Names;
}

const SAME: Names = { __proto__: null } as never;
const PIXI_CONTAINER: Names = { __proto__: null, angle: 'rotation', width: 'scale.x', height: 'scale.y' } as never;
const PIXI_SCALE: Names = { __proto__: null, x: 'scale.x', y: 'scale.y' } as never;
const WINDOW: Names = { __proto__: null, scrollX: 'scrollLeft', scrollY: 'scrollTop' } as never;

const records = /* @__PURE__ */ new WeakMap<object, ObjectRecord<unknown>>();
const aliases = /* @__PURE__ */ new WeakMap<object, Alias>();

function findAlias(object: object): Alias | undefined {
  if ('worldTransform' in object && 'angle' in object) return { object, names: PIXI_CONTAINER };
  if (isWindow(object)) return { object: object.document.scrollingElement ?? object, names: WINDOW };
  // PixiJS's points know their container.
  const owner = '_observer' in object && object._observer;
  if (!isObject(owner) || !('worldTransform' in owner)) return undefined;
  if (owner.position === object) return { object: owner, names: SAME };
  return owner.scale === object ? { object: owner, names: PIXI_SCALE } : undefined;
}

function setAlias(record: ObjectRecord<unknown>, alias: Alias | undefined): void {
  if (!alias) return;
  record.flags |= HAS_ALIAS;
  aliases.set(record, alias);
}

export function recordOf<Owner>(object: object): ObjectRecord<Owner> {
  return (records.get(object) ?? addRecord(object)) as ObjectRecord<Owner>;
}

function addRecord(object: object): ObjectRecord<unknown> {
  const prototype = Object.getPrototypeOf(object);
  const record = new ObjectRecord(familyOf(prototype));
  records.set(object, record);
  if (prototype !== Object.prototype) setAlias(record, findAlias(object));
  return record;
}

/** The record that holds the owners of an object's properties. */
export function ownerRecordOf<Owner>(object: object): ObjectRecord<Owner> {
  const record = recordOf<Owner>(object);
  return record.flags & HAS_ALIAS ? recordOf(aliases.get(record)!.object) : record;
}

/** The names that keys of an object have in its `ownerRecordOf`. */
export function namesIn(object: object, keys: readonly Key[]): readonly Key[] {
  const names = aliasOf(recordOf(object))?.names;
  return names ? keys.map((key) => names[key] ?? key) : keys;
}

export function aliasOf(record: ObjectRecord<unknown>): Alias | undefined {
  return record.flags & HAS_ALIAS ? aliases.get(record) : undefined;
}

/** three.js keeps a node's `rotation` and `quaternion` in step, but neither leads to the other. So they are paired here. */
export function noteChild(node: object, child: object): void {
  if (!isMarked(child, 'isQuaternion') && !isMarked(child, 'isEuler')) return;
  const { rotation, quaternion } = node as Record<string, object>;
  if (!isMarked(rotation, 'isEuler') || !isMarked(quaternion, 'isQuaternion')) return;
  const record = recordOf(quaternion);
  if (!(record.flags & HAS_ALIAS)) setAlias(record, { object: rotation, names: SAME });
}

/** The Euler angles that three.js keeps in step with a quaternion, if its node has been seen. */
export function anglesOf(quaternion: object): object | undefined {
  return aliasOf(recordOf(quaternion))?.object;
}
