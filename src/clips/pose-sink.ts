import type { Key } from '../core/layouts';
import { linearRecord } from '../ease/easing';
import type { Playable } from '../runtime/playable';
import { BEGUN, BLENDS_OUT, Row, type Sink } from '../runtime/row';
import type { Playhead } from '../time/playhead';
import type { BoundProperty } from './bound-property';
import type { Group } from './group';
import type { Rig } from './rig';

/** Whoever works out the pose of a clip's actor. */
export interface SinkPoser {
  /** Has some parts written whenever the actor is posed, or with a mask of 0 no longer. */
  keepShowing(sink: PoseSink, mask: number): void;
  /** Has them written once: as they are at `moment`, or else when the actor is next posed. */
  show(sink: PoseSink, mask: number, moment?: Playhead): void;
  numbersAt(sink: PoseSink, part: number, moment: Playhead): number[];
  /** Told that the sink has read what it starts from. */
  noteFind(sink: PoseSink): void;
  noteTaken?(sink: PoseSink, rival: Row): void;
  noteYielded?(sink: PoseSink, parts: number, time: number): void;
  peersOf?(sink: PoseSink): Row[];
  isOverAt?(sink: PoseSink, position: number): boolean;
}

export interface PosedClip extends Playable {
  readonly poser: SinkPoser;
  readonly blendOut: number;
}

/**
 * A clip's hold on a few properties. It takes and loses them as any step does, but has no numbers of its own: it tells
 * the poser which properties of the actor's pose to write.
 */
export class PoseSink implements Sink {
  readonly names: readonly Key[];
  readonly parts: number;
  readonly properties: readonly BoundProperty[];
  readonly row: Row;
  /** The parts that its poser writes with every pose, and its place among the sinks that have any. */
  moving = 0;
  movingAt = -1;
  /** The numbers that its properties had when the clip first began. */
  found: readonly number[] = NO_VALUES;
  /** The parts that another clip of the poser had then. They blend in from that clip, and the others from `found`. */
  followed = 0;

  /** With `isPlace`, its properties are those that root motion carries. */
  constructor(
    readonly clip: PosedClip,
    readonly group: Group,
    end: number,
    readonly isPlace: boolean,
  ) {
    const { properties, names, owner, record } = group;
    const step = { tween: clip, start: 0, end, ease: linearRecord, flags: clip.blendOut && end ? BLENDS_OUT : 0 };
    this.names = names;
    this.parts = properties.length;
    this.properties = properties;
    this.row = new Row(step, this, owner, record, NO_VALUES);
  }

  read(): void {
    this.found = this.group.read();
    this.clip.poser.noteFind(this);
  }

  follow(part: number): void {
    this.followed |= part;
  }

  blendsWith(other: Sink): boolean {
    return other instanceof PoseSink && other.clip.poser === this.clip.poser;
  }

  noteTaken(rival: Row): void {
    this.clip.poser.noteTaken?.(this, rival);
  }

  noteYielded(parts: number, time: number): void {
    this.clip.poser.noteYielded?.(this, parts, time);
  }

  peers(): Row[] | undefined {
    return this.clip.poser.peersOf?.(this);
  }

  isOverAt(position: number): boolean {
    return this.clip.poser.isOverAt?.(this, position) ?? false;
  }

  write(_row: Row, mask: number, _values: number[], _eased: number, moment?: Playhead): void {
    this.clip.poser.show(this, mask, moment);
  }

  numbersAt(part: number, moment: Playhead): number[] {
    return this.clip.poser.numbersAt(this, part, moment);
  }

  start(_row: Row, mask: number): void {
    this.clip.poser.keepShowing(this, mask);
  }

  stop(): void {
    this.clip.poser.keepShowing(this, 0);
  }

  foundIn(part: number): readonly number[] {
    return this.parts === 1 ? this.found : this.found.slice(part, part + 1);
  }

  /** Puts what it found into a pose, for the parts in `mask`. */
  putFound({ pose, offsets }: Rig, mask: number): void {
    if (!(this.row.flags & BEGUN)) return;
    for (let part = 0; part < this.parts; part++) {
      if (mask & (1 << part)) this.put(pose, offsets.get(this.properties[part])!, part);
    }
  }

  private put(pose: Float64Array, at: number, part: number): void {
    if (this.parts === 1) pose.set(this.found, at);
    else pose[at] = this.found[part];
  }

  /** Writes the parts in `mask` from a pose to the actor. */
  writeFrom(rig: Rig, mask: number, pose = rig.pose): void {
    const properties = this.properties.filter((_, part) => mask & (1 << part));
    properties[0]?.holder.write(
      properties,
      properties.map((property) => rig.offsets.get(property)!),
      pose,
    );
  }
}

const NO_VALUES: number[] = [];
