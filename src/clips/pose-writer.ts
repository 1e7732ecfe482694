import { isMarked } from '../plugins/components';
import { anglesOf } from '../properties/identity';
import type { Channel, Holder } from './channel';
import type { Rig } from './rig';

/** Lists of channels, each with the mask of those to write. */
type Selection = ReadonlyMap<{ readonly channels: readonly Channel[] }, number>;

interface Vector3 {
  x: number;
  y: number;
  z: number;
}

interface Quaternion extends Vector3 {
  w: number;
  set(x: number, y: number, z: number, w: number): void;
}

/** Copies a pose to its objects. three.js's vectors and quaternions have loops of their own, which see one shape. */
export class PoseWriter {
  private readonly vectors: Vector3[] = [];
  private readonly vectorOffsets: number[] = [];
  private readonly quaternions: Quaternion[] = [];
  private readonly quaternionOffsets: number[] = [];
  /** The angles that three.js keeps in step with the quaternions. */
  private readonly eulers: Vector3[] = [];
  /** Kept so that the compiler can't drop the reads of `fetchRotations`. */
  protected fetched = 0.5;
  private readonly others: { holder: Holder; channels: Channel[]; offsets: number[] }[] = [];

  private readonly lists: (readonly Channel[])[] = [];
  private readonly masks: number[] = [];

  constructor(
    readonly rig: Rig,
    selection: Selection,
  ) {
    const groups = new Map<Holder, PoseWriter['others'][number]>();
    for (const [{ channels }, mask] of selection) {
      this.lists.push(channels);
      this.masks.push(mask);
      for (const channel of channels.filter((_, part) => mask & (1 << part))) {
        const { holder } = channel;
        if (!groups.has(holder)) groups.set(holder, { holder, channels: [], offsets: [] });
        // Several layers may have one channel.
        if (groups.get(holder)!.channels.includes(channel)) continue;
        groups.get(holder)!.channels.push(channel);
        groups.get(holder)!.offsets.push(rig.offsets.get(channel)!);
      }
    }
    for (const group of groups.values()) {
      const { holder, channels, offsets } = group;
      const object = holder.path ? null : holder.owner;
      const isWhole =
        channels.length === 3 && channels.every((c, i) => c.key === 'xyz'[i] && offsets[i] === offsets[0] + i);
      if (isWhole && isMarked(object, 'isVector3')) {
        this.vectors.push(object as Vector3);
        this.vectorOffsets.push(offsets[0]);
      } else if (channels.length === 1 && channels[0].kind === 'rotation' && isMarked(object, 'isQuaternion')) {
        this.quaternions.push(object as Quaternion);
        this.quaternionOffsets.push(offsets[0]);
        const angles = anglesOf(object!);
        if (angles) this.eulers.push(angles as Vector3);
      } else {
        this.others.push(group);
      }
    }
  }

  /** Whether it writes just these channels, in this order. */
  writes(selection: Selection): boolean {
    const { lists, masks } = this;
    if (selection.size !== lists.length) return false;
    let i = 0;
    for (const [{ channels }, mask] of selection) if (lists[i] !== channels || masks[i++] !== mask) return false;
    return true;
  }

  write(pose: Float64Array): void {
    const { vectors, vectorOffsets, quaternions, quaternionOffsets, others } = this;
    this.fetchRotations();
    for (let i = 0; i < vectors.length; i++) {
      const vector = vectors[i];
      const at = vectorOffsets[i];
      vector.x = pose[at];
      vector.y = pose[at + 1];
      vector.z = pose[at + 2];
    }
    for (let i = 0; i < quaternions.length; i++) {
      const at = quaternionOffsets[i];
      // One call, because each of its setters works out the Euler angles again.
      quaternions[i].set(pose[at], pose[at + 1], pose[at + 2], pose[at + 3]);
    }
    for (let i = 0; i < others.length; i++) others[i].holder.write(others[i].channels, others[i].offsets, pose);
  }

  /** A quaternion's `set` is so long that a crowd's cache misses come one by one. In these short loops they overlap. */
  private fetchRotations(): void {
    const { quaternions, eulers } = this;
    let sum = 0;
    for (let i = 0; i < quaternions.length; i++) sum += quaternions[i].x + quaternions[i].w;
    for (let i = 0; i < eulers.length; i++) sum += eulers[i].x + eulers[i].z;
    this.fetched = sum;
  }
}
