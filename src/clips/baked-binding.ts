// Lets `bake` pose an actor's cells in place of the actor.
import type { Replica } from '../bake/replica';
import type { Cell, Sheet } from '../bake/sheet';
import { isList } from '../plugins/components';
import { Binding, type Link } from './binding';
import { BoundProperty, Holder, type Fields } from './bound-property';

class CellProperty extends BoundProperty {
  override readonly names: BoundProperty['names'];

  constructor(
    holder: Holder,
    readonly real: BoundProperty,
    private readonly cells: Cell[],
    private readonly sheet: Sheet,
  ) {
    super(holder, real.key, real.kind);
    this.names = real.names;
  }

  override read(): number[] {
    return this.real.read().map((own, i) => this.cells[i].value ?? own);
  }

  override write(_fields: Fields, pose: Float64Array, at: number): void {
    const { cells, sheet } = this;
    for (let i = 0; i < cells.length; i++)
      cells[i].set(this.kind === 'boolean' ? +(pose[at] >= 0.5) : pose[at + i], sheet.frame);
    sheet.touch(this.real.holder.owner);
  }
}

/** The actor's own property, for one of a baked binding. */
export function realPropertyOf(property: BoundProperty): BoundProperty {
  return (property as CellProperty).real;
}

/** A link's columns are named after the actor if that is baked, and otherwise after its node. */
function cellsOf(actor: object, { property, node, path, way }: Link, sheet: Sheet): Cell[] {
  const { holder, kind, key, width } = property;
  const parts = kind === 'rotation' ? (isList(holder.fields) ? '0123' : 'xyzw') : 'rgba';
  const keys = width === 1 ? [`${key}`] : [...parts].map((part) => (kind === 'color' ? `${key}.${part}` : part));
  // What lies behind a setter is a copy, which stands for itself.
  const object = holder.path ? holder : holder.owner;
  const nodes = path.nodes.map(({ name, index }) => (index === undefined ? name : `${name}#${index}`));
  const fromActor = { object, target: actor, way: [...nodes, ...way, ''].join('.') };
  const place =
    sheet.prefixOf(fromActor) === undefined ? { object, target: node, way: [...way, ''].join('.') } : fromActor;
  return sheet.cellsAt(place, keys);
}

/** What stands in for each binding, holder and property in one bake. */
const standIns = /* @__PURE__ */ new WeakMap<Replica, Map<object, unknown>>();

export function bakedBinding(binding: Binding, actor: object, replica: Replica): Binding {
  const { sheet } = replica;
  const known = standIns.get(replica) ?? new Map<object, unknown>();
  const standIn = <T extends object>(real: T, make: () => T): T =>
    (known.get(real) ?? known.set(real, make()).get(real)) as T;
  const linkFor = (link: Link): Link => {
    const { property } = link;
    const holder = standIn(property.holder, () => new Holder({}, null, replica.recordFor(property.holder.record)));
    replica.moved.add(property.holder.owner);
    return {
      ...link,
      property: standIn(property, () => new CellProperty(holder, property, cellsOf(actor, link, sheet), sheet)),
    };
  };
  standIns.set(replica, known);
  sheet.perFrame.add(binding);
  // A column holds only numbers.
  const links = binding.links.filter(({ property }) => property.kind !== 'string');
  return standIn(binding, () => new Binding(binding.clip, links.map(linkFor), []));
}
