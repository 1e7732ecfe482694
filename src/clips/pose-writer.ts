import { anglesOf } from '../properties/identity';
import type { BoundProperty, Holder } from './bound-property';
import type { Group } from './group';
import type { PoseSink } from './pose-sink';
import type { Rig } from './rig';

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
  private readonly others: { holder: Holder; properties: BoundProperty[]; offsets: number[] }[];
  private readonly groups: Group[];
  private readonly masks: number[];

  constructor(
    readonly rig: Rig,
    sinks: readonly PoseSink[],
  ) {
    this.groups = sinks.map(({ group }) => group);
    this.masks = sinks.map(({ moving }) => moving);
    // Layers may move the same properties.
    const masks = new Map<Group, number>();
    for (const { group, moving } of sinks) masks.set(group, moving | (masks.get(group) ?? 0));
    const others = new Map<Holder, PoseWriter['others'][number]>();
    for (const [{ properties: all, shape, owner }, mask] of masks) {
      const properties = all.filter((_, part) => mask & (1 << part));
      const offsets = properties.map((property) => rig.offsets.get(property)!);
      if (shape === 'vector' && offsets[1] === offsets[0] + 1 && offsets[2] === offsets[0] + 2) {
        this.vectors.push(owner as Vector3);
        this.vectorOffsets.push(offsets[0]);
      } else if (shape === 'quaternion') {
        this.quaternions.push(owner as Quaternion);
        this.quaternionOffsets.push(offsets[0]);
        const angles = anglesOf(owner);
        if (angles) this.eulers.push(angles as Vector3);
      } else {
        const { holder } = all[0];
        if (!others.has(holder)) others.set(holder, { holder, properties: [], offsets: [] });
        others.get(holder)!.properties.push(...properties);
        others.get(holder)!.offsets.push(...offsets);
      }
    }
    this.others = [...others.values()];
  }

  /** Whether it writes just what these sinks move. */
  writes(sinks: readonly PoseSink[]): boolean {
    const { groups, masks } = this;
    return (
      sinks.length === groups.length &&
      sinks.every(({ group, moving }, i) => group === groups[i] && moving === masks[i])
    );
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
    for (let i = 0; i < others.length; i++) others[i].holder.write(others[i].properties, others[i].offsets, pose);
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
