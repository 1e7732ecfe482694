import { isObject, refuse } from '../core/checks';
import type { Key } from '../core/layouts';
import { noteChild } from './identity';

type Holder = Record<Key, unknown>;

/** The deepest that `props` may nest. It also stops props that contain themselves. */
export const MAX_DEPTH = 32;

/** Whether changing `parent[key]` in place might not be enough: its getter may hand out a copy. */
function needsSetter(parent: Holder, key: Key, value: object): boolean {
  // PixiJS's points tell their owner of each change themselves.
  if ('_observer' in value && parent[key] === value) return false;
  for (let owner: object | null = parent; owner; owner = Object.getPrototypeOf(owner)) {
    const descriptor = Object.getOwnPropertyDescriptor(owner, key);
    if (descriptor?.set) return true;
    if (descriptor) break;
  }
  return parent[key] !== value;
}

/**
 * The way from a tween's target to a nested object. The first keys lead to the owner, the last object that can be
 * changed in place. The rest lead on from there through getters, whose results are set back after each change.
 */
export class Path {
  private constructor(
    readonly target: object,
    private readonly toOwner: readonly Key[],
    private readonly toHolder: readonly Key[],
    private readonly where: string,
  ) {}

  /** Goes on from `path`, which leads to `parent`, to `parent[key]`, which is `value`. */
  static into(path: Path | null, parent: object, key: Key, value: object, where: string): Path {
    const { target, toOwner, toHolder } = path ?? new Path(parent, [], [], where);
    if (toOwner.length + toHolder.length >= MAX_DEPTH) {
      throw new RangeError(`${where}: "${path!.text}${key}" is nested more than ${MAX_DEPTH} deep`);
    }
    noteChild(parent, value);
    return toHolder.length || needsSetter(parent as Holder, key, value)
      ? new Path(target, toOwner, [...toHolder, key], where)
      : new Path(target, [...toOwner, key], toHolder, where);
  }

  /** The keys, each followed by a dot, for errors. */
  get text(): string {
    return [...this.toOwner, ...this.toHolder, ''].join('.');
  }

  get passesSetter(): boolean {
    return this.toHolder.length > 0;
  }

  /** Tells a key of the holder from the owner's other properties. */
  nameOf(key: Key): Key {
    return this.passesSetter ? [...this.toHolder, key].join('.') : key;
  }

  owner(): object {
    return this.toOwner.reduce((parent: object, key) => this.child(parent, key), this.target);
  }

  holder(owner: object): object {
    return this.toHolder.reduce((parent: object, key) => this.child(parent, key), owner);
  }

  /** Lets `change` change the holder, and unless it returns false, sets the result back. */
  edit(parent: object, change: (holder: object) => boolean, depth = 0): boolean {
    if (depth === this.toHolder.length) return change(parent);
    const key = this.toHolder[depth];
    const child = this.child(parent, key);
    if (!this.edit(child, change, depth + 1)) return false;
    // Below the first setter there may be read-only properties, which the change in place has already reached.
    if (depth) Reflect.set(parent, key, child);
    else (parent as Holder)[key] = child;
    return true;
  }

  private child(parent: object, key: Key): object {
    const child = (parent as Holder)[key];
    return isObject(child) ? child : refuse(this.where, `the target's "${key}"`, child, 'an object');
  }
}
