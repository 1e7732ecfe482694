import { MAX_KEYS, type Key } from '../core/layouts';
import { isMarked } from '../plugins/components';
import type { BoundProperty, Holder } from './bound-property';

type Numbers = Record<'x' | 'y' | 'z' | 'w', number>;

/** Properties of one holder that share a row: up to four numbers, or one value of any other kind. */
export class Group {
  readonly names: readonly Key[];
  readonly owner: object;
  readonly record: Holder['record'];
  /** Whether it is the whole of one of three.js's vectors or quaternions, as nearly all of a skeleton's groups are. */
  readonly shape: 'vector' | 'quaternion' | null;

  constructor(readonly properties: readonly BoundProperty[]) {
    const { holder, kind } = properties[0];
    const object = holder.path ? null : holder.owner;
    const isVector =
      kind === 'number' && properties.map(({ key }) => key).join() === 'x,y,z' && isMarked(object, 'isVector3');
    this.names = properties.flatMap(({ names }) => names);
    this.owner = holder.owner;
    this.record = holder.record;
    this.shape = isVector ? 'vector' : kind === 'rotation' && isMarked(object, 'isQuaternion') ? 'quaternion' : null;
  }

  /** The numbers that its properties have now, one after another. */
  read(): number[] {
    if (this.shape === 'vector') {
      const { x, y, z } = this.owner as Numbers;
      if (Number.isFinite(x + y + z)) return [x, y, z];
    } else if (this.shape === 'quaternion') {
      const { x, y, z, w } = this.owner as Numbers;
      if (Math.abs(x * x + y * y + z * z + w * w - 1) < 1e-14) return [x, y, z, w];
    }
    const { properties } = this;
    return properties.length === 1 ? properties[0].read() : properties.map((property) => property.read()[0]);
  }
}

/** The group that a property was last the first of. */
const lastGroups = /* @__PURE__ */ new WeakMap<BoundProperty, Group>();

/** Clips share their groups, so that handing one over from clip to clip needs no search for names. */
function groupOf(properties: BoundProperty[]): Group {
  const last = lastGroups.get(properties[0]);
  const isSame =
    last?.properties.length === properties.length && last.properties.every((each, i) => each === properties[i]);
  if (!isSame) lastGroups.set(properties[0], new Group(properties));
  return lastGroups.get(properties[0])!;
}

export function groupsOf(properties: Iterable<BoundProperty>): Group[] {
  const lists: BoundProperty[][] = [];
  const open = new Map<Holder, BoundProperty[]>();
  for (const property of properties) {
    const isNumber = property.kind === 'number';
    let list = isNumber ? open.get(property.holder) : undefined;
    if (!list || list.length === MAX_KEYS) lists.push((list = []));
    if (isNumber) open.set(property.holder, list);
    list.push(property);
  }
  return lists.map(groupOf);
}
