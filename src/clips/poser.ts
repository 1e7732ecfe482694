import { Pose } from '../core/pose';
import { KILLED } from '../runtime/flags';
import type { Playable } from '../runtime/playable';
import type { Playhead } from '../time/playhead';
import type { PoseSink, SinkPoser } from './pose-sink';
import { PoseWriter } from './pose-writer';
import type { Mapping, Rig } from './rig';

/** One clip as it shows at a moment. */
export interface ShownClip {
  readonly mapping: Mapping;
  readonly sinks: readonly PoseSink[];
  readonly clipTime: number;
  readonly weight: number;
}

/** Blends clips into one pose, once all have been brought to the frame's time, and writes the properties that they have. */
export abstract class Poser implements SinkPoser {
  protected readonly moving: PoseSink[] = [];
  protected readonly once = new Map<PoseSink, number>();
  private writer: PoseWriter | null = null;
  private hasMovingChanged = false;
  private asker: Playable | null = null;

  /** Has the actor posed when the frame or the control call has written all else. */
  request(clip: Playable): void {
    if (!this.asker) clip.scheduler.composers.push(this);
    this.asker = clip;
  }

  keepShowing(sink: PoseSink, mask: number): void {
    const { moving } = this;
    if (sink.moving === mask) return;
    if (!sink.moving) {
      sink.movingAt = moving.push(sink) - 1;
    } else if (!mask) {
      const last = moving.pop()!;
      if (last !== sink) moving[(last.movingAt = sink.movingAt)] = last;
    }
    sink.moving = mask;
    this.hasMovingChanged = true;
  }

  show(sink: PoseSink, mask: number, moment?: Playhead): void {
    if (moment) {
      this.once.delete(sink);
      return sink.writeFrom(this.poseFor(sink, moment), mask);
    }
    this.once.set(sink, mask | (this.once.get(sink) ?? 0));
    this.request(sink.clip);
  }

  numbersAt(sink: PoseSink, part: number, moment: Playhead): number[] {
    const { pose, offsets } = this.poseFor(sink, moment);
    const at = offsets.get(sink.properties[part])!;
    return [...pose.subarray(at, at + sink.properties[part].width)];
  }

  compose(): void {
    const asker = this.asker!;
    this.asker = null;
    try {
      if (this.once.size) for (const { clip } of this.once.keys()) if (clip.flags & KILLED) this.forget(clip);
      this.write();
    } catch (error) {
      const clips = [asker, ...[...this.moving, ...this.once.keys()].map(({ clip }) => clip)];
      this.once.clear();
      asker.scheduler.report(error, asker);
      for (const clip of clips) clip.kill();
    }
  }

  abstract noteFind(sink: PoseSink): void;

  /** Told that a clip has joined it or has a new place in time, or that it is leaving. */
  abstract edited(clip: Playable, isLeaving: boolean): void;

  /** Poses the actor as it is now. */
  protected abstract write(): void;

  /** Works out a pose in which the sink's properties are as its clip has them at `moment`. */
  protected abstract poseFor(sink: PoseSink, moment: Playhead): Rig;

  protected forget(clip: Playable): void {
    for (const sink of this.once.keys()) if (sink.clip === clip) this.once.delete(sink);
  }

  /** Writes the rig's pose to the properties that are moving or have changed. The pose is used up. */
  protected writePose(rig: Rig): void {
    const { moving, once } = this;
    if (this.writer?.rig !== rig || (this.hasMovingChanged && !this.writer.writes(moving))) {
      this.writer = new PoseWriter(rig, moving);
    }
    this.hasMovingChanged = false;
    const pose = rig.main.take();
    this.writer.write(pose);
    if (once.size) {
      for (const [sink, mask] of once) {
        sink.writeFrom(rig, mask, pose);
        once.delete(sink);
      }
    }
    Pose.giveBack(pose);
  }
}

/** Gives a pose what each of the clips would blend in from, were nothing under it. Lowest first. */
export function putAllFound(rig: Rig, shown: readonly ShownClip[]): void {
  if (shown[0].weight === 1 && shown[0].mapping.isWhole) return;
  for (let i = shown.length - 1; i >= 0; i--) {
    if (shown[i].weight < 1 || shown[i].mapping.hasGaps) for (const sink of shown[i].sinks) sink.putFound(rig, -1);
  }
}

export function blendClip(rig: Rig, { mapping, sinks, clipTime, weight }: ShownClip): void {
  if (weight < 1 || mapping.hasGaps)
    for (const sink of sinks) if (sink.followed !== (1 << sink.parts) - 1) sink.putFound(rig, ~sink.followed);
  rig.blend(mapping, clipTime, weight);
}
