import type { Key } from '../core/layouts';
import { isMarked } from '../plugins/components';
import type { Link } from './binding';
import type { Channel } from './channel';
import type { Rig } from './rig';

interface Settable {
  clone(): this;
  set(...numbers: number[]): this;
  toArray(): number[];
}

/** three.js keeps a node's `rotation` and `quaternion` in step. */
interface Turnable {
  readonly rotation: Settable & { setFromQuaternion(quaternion: unknown): Settable };
  readonly quaternion: Settable & { setFromEuler(euler: unknown): Settable };
}

/** The names that tweens move in each object, by their text. */
export type Tweened = Map<object, Map<string, Key>>;

const ANGLES = ['x', 'y', 'z'];

/** Something that both clips and tweens of one tree move: names of an object to the tweens, channels to the clips. */
export class Stake {
  private constructor(
    readonly object: object,
    readonly names: readonly Key[],
    readonly channels: readonly Channel[],
    /** Set when tweens move the Euler angles of what clips move as a quaternion. Its numbers are then the angles. */
    readonly turnable: Turnable | null = null,
  ) {}

  /** The stakes among some links, one for each channel. */
  static among(links: ReadonlyMap<Channel, Link>, tweened: Tweened): Stake[] {
    const stakes: Stake[] = [];
    const wholes = new Map<object, Channel[]>();
    for (const [channel, { node }] of links) {
      const { holder, key } = channel;
      const nameOf = (key: Key): Key | undefined =>
        tweened.get(holder.owner)?.get(`${holder.path?.nameOf(key) ?? key}`);
      const [name, whole] = [nameOf(key), nameOf('')];
      const turnable = node as Turnable;
      if (name !== undefined) {
        stakes.push(new Stake(holder.owner, [name], [channel]));
      } else if (whole !== undefined) {
        // A plugin moves all of a colour under one name.
        if (wholes.get(holder)?.push(channel)) continue;
        wholes.set(holder, [channel]);
        stakes.push(new Stake(holder.owner, [whole], wholes.get(holder)!));
      } else if (channel.kind === 'rotation' && turnable.quaternion === holder.owner) {
        const { rotation } = turnable;
        if (tweened.has(rotation) && isMarked(rotation, 'isEuler'))
          stakes.push(new Stake(rotation, ANGLES, [channel], turnable));
      }
    }
    return stakes;
  }

  /** Whether its number at `index` belongs to one of the masked names. */
  covers(mask: number, index: number): boolean {
    return (mask & (this.turnable ? 1 << index : 1)) !== 0;
  }

  /** The numbers that the target has now. */
  read(): number[] {
    return this.turnable?.rotation.toArray().slice(0, 3) ?? this.channels.flatMap((channel) => channel.read());
  }

  write(numbers: readonly number[], mask: number): void {
    const { channels, turnable } = this;
    if (turnable)
      return void turnable.rotation.set(...this.read().map((own, i) => (this.covers(mask, i) ? numbers[i] : own)));
    const offsets = channels.map((channel, i) => i * channel.width);
    channels[0].holder.write(channels, offsets, Float64Array.from(numbers));
  }

  /** Its numbers in one of the rig's poses. */
  takeFrom(pose: Float64Array, { offsets }: Rig): number[] {
    const numbers = this.channels.flatMap((channel) => {
      const at = offsets.get(channel)!;
      return [...pose.subarray(at, at + channel.width)];
    });
    if (!this.turnable) return numbers;
    const { rotation, quaternion } = this.turnable;
    return rotation
      .clone()
      .setFromQuaternion(quaternion.clone().set(...numbers))
      .toArray()
      .slice(0, 3);
  }

  putIn(pose: Float64Array, { offsets }: Rig, numbers: readonly number[]): void {
    const { turnable } = this;
    if (turnable)
      numbers = turnable.quaternion
        .clone()
        .setFromEuler(turnable.rotation.clone().set(...numbers))
        .toArray();
    this.channels.forEach((channel, i) => {
      pose.set(numbers.slice(i * channel.width, (i + 1) * channel.width), offsets.get(channel));
    });
  }
}
