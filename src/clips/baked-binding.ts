// Lets `bake` pose an actor's cells in place of the actor.
import type { Replica } from '../bake/replica';
import type { Cell, Sheet } from '../bake/sheet';
import { isList } from '../plugins/components';
import { Binding, type Link } from './binding';
import { Channel, Holder, type Fields } from './channel';

class CellChannel extends Channel {
  override readonly names: Channel['names'];

  constructor(
    holder: Holder,
    readonly real: Channel,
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

/** The actor's own channel, for one of a baked binding. */
export function realChannelOf(channel: Channel): Channel {
  return (channel as CellChannel).real;
}

/** A link's columns are named after the actor if that is baked, and otherwise after its node. */
function cellsOf(actor: object, { channel, node, path, way }: Link, sheet: Sheet): Cell[] {
  const { holder, kind, key, width } = channel;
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

/** What stands in for each binding, holder and channel in one bake. */
const standIns = /* @__PURE__ */ new WeakMap<Replica, Map<object, unknown>>();

export function bakedBinding(binding: Binding, actor: object, replica: Replica): Binding {
  const { sheet } = replica;
  const known = standIns.get(replica) ?? new Map<object, unknown>();
  const standIn = <T extends object>(real: T, make: () => T): T =>
    (known.get(real) ?? known.set(real, make()).get(real)) as T;
  const linkFor = (link: Link): Link => {
    const { channel } = link;
    const holder = standIn(channel.holder, () => new Holder({}, null, replica.recordFor(channel.holder.record)));
    replica.moved.add(channel.holder.owner);
    return {
      ...link,
      channel: standIn(channel, () => new CellChannel(holder, channel, cellsOf(actor, link, sheet), sheet)),
    };
  };
  standIns.set(replica, known);
  sheet.perFrame.add(binding);
  // A column holds only numbers.
  const links = binding.links.filter(({ channel }) => channel.kind !== 'string');
  return standIn(binding, () => new Binding(binding.clip, links.map(linkFor), []));
}
