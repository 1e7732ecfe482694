import type { Playable } from '../runtime/playable';
import type { Binding } from './binding';
import type { PoseSink, PosedClip } from './pose-sink';
import type { RootCurve, Travel } from './travel';

/** A `ClipTween`, as those who pose its actor see it. */
export interface ClipPlayable extends Playable, PosedClip {
  readonly target: object;
  readonly binding: Binding;
  readonly blendIn: number | undefined;
  /** Its root motion, and what that writes. */
  readonly motion: { readonly curve: RootCurve; readonly place: Binding } | null;
  /** Those of its tracks, and those of its root motion. */
  readonly sinks: PoseSink[];
  readonly placeSinks: readonly PoseSink[];
  /** The actor's scale when its root motion set out. */
  scale: readonly number[] | null;
  clipTimeAt(position: number): number;
  /** How far it has carried the actor. Each pass goes on from where the last one ended. */
  travelAt(position: number): Travel;
}
