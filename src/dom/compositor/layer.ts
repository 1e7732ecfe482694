import type { Playable } from '../../runtime/playable';
import { keptParts, type Row } from '../../runtime/row';
import { toleranceAt } from '../../time/timing';
import { ElementStyle, type StyledElement } from '../element-style';
import type { Knots } from './knots';
import { showsAlike } from './obstacles';
import type { Property } from './properties';
import { Sampler, type Pace, type Recording } from './sampler';

/** What one animation does to the transform and the opacity of one element. It lies over the inline styles. */
export class Layer {
  /** Null while the main thread draws it. */
  recording: Recording | null = null;
  /** It has been tried, and stays on the main thread. */
  isRefused = false;
  private isChecked = false;
  private animation: Animation | null = null;

  constructor(
    readonly root: Playable,
    readonly element: StyledElement,
    readonly rows: readonly Row[],
    readonly properties: readonly Property[],
  ) {}

  /** Whether it hides the element's inline styles. */
  get isShowing(): boolean {
    return !!this.recording?.keyframes.length;
  }

  /** Reads styles, and changes none. */
  sample(pace: Pace, knots: Knots): void {
    const { root, element, properties } = this;
    const rows = this.rows.filter(keptParts);
    try {
      if ((this.isChecked ||= showsAlike(element, properties)))
        this.recording = new Sampler(root, rows, ElementStyle.of(element), properties, pace).record(knots);
    } catch {
      // The step or the ease fails again when it is played, and is reported then.
    }
    this.isRefused = !this.recording;
  }

  /** `epoch` is the time of the document at which its animation is at position 0. */
  show(epoch: number, rate: number): void {
    if (!this.isShowing) return;
    const { keyframes, from, to, iterations } = this.recording!;
    // Chromium leaves an animation that has no effect yet on the main thread.
    const timing = { id: 'tweenlane', duration: (to - from) / rate, iterations, fill: 'both' } as const;
    this.animation = this.element.animate(keyframes, timing);
    this.animation.startTime = epoch + from / rate;
  }

  /** Lets go of keyframes that have been played, or that are due to be sampled further. */
  expire({ position, rate }: Pace): void {
    const { recording } = this;
    const isPast = (edge: number): boolean => Math.sign(rate) * (edge - position) <= toleranceAt(position);
    if (!recording) return;
    if (recording.renewAt !== null) {
      if (isPast(recording.renewAt)) this.takeBack();
    } else if (this.isShowing && isPast(recording.to)) {
      this.takeBack();
      this.recording = { ...recording, keyframes: [] };
    }
  }

  takeBack(): void {
    this.animation?.cancel();
    this.animation = this.recording = null;
  }
}
