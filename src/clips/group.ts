import { MAX_KEYS, type Key } from '../core/layouts';
import { isMarked } from '../plugins/components';
import type { Channel, Holder } from './channel';

type Numbers = Record<'x' | 'y' | 'z' | 'w', number>;

/** Channels of one holder that share a row: up to four numbers, or one value of any other kind. */
export class Group {
  readonly names: readonly Key[];
  readonly owner: object;
  readonly record: Holder['record'];
  /** Whether it is the whole of one of three.js's vectors or quaternions, as nearly all of a skeleton's groups are. */
  readonly shape: 'vector' | 'quaternion' | null;

  constructor(readonly channels: readonly Channel[]) {
    const { holder, kind } = channels[0];
    const object = holder.path ? null : holder.owner;
    const isVector =
      kind === 'number' && channels.map(({ key }) => key).join() === 'x,y,z' && isMarked(object, 'isVector3');
    this.names = channels.flatMap(({ names }) => names);
    this.owner = holder.owner;
    this.record = holder.record;
    this.shape = isVector ? 'vector' : kind === 'rotation' && isMarked(object, 'isQuaternion') ? 'quaternion' : null;
  }

  /** The numbers that its channels have now, one after another. */
  read(): number[] {
    if (this.shape === 'vector') {
      const { x, y, z } = this.owner as Numbers;
      if (Number.isFinite(x + y + z)) return [x, y, z];
    } else if (this.shape === 'quaternion') {
      const { x, y, z, w } = this.owner as Numbers;
      if (Math.abs(x * x + y * y + z * z + w * w - 1) < 1e-14) return [x, y, z, w];
    }
    const { channels } = this;
    return channels.length === 1 ? channels[0].read() : channels.map((channel) => channel.read()[0]);
  }
}

/** The group that a channel was last the first of. */
const lastGroups = /* @__PURE__ */ new WeakMap<Channel, Group>();

/** Clips share their groups, so that handing one over from clip to clip needs no search for names. */
function groupOf(channels: Channel[]): Group {
  const last = lastGroups.get(channels[0]);
  const isSame = last?.channels.length === channels.length && last.channels.every((each, i) => each === channels[i]);
  if (!isSame) lastGroups.set(channels[0], new Group(channels));
  return lastGroups.get(channels[0])!;
}

export function groupsOf(channels: Iterable<Channel>): Group[] {
  const lists: Channel[][] = [];
  const open = new Map<Holder, Channel[]>();
  for (const channel of channels) {
    const isNumber = channel.kind === 'number';
    let list = isNumber ? open.get(channel.holder) : undefined;
    if (!list || list.length === MAX_KEYS) lists.push((list = []));
    if (isNumber) open.set(channel.holder, list);
    list.push(channel);
  }
  return lists.map(groupOf);
}
