import { UNSCALED } from '../runtime/flags';
import { inScope } from '../runtime/scoping';
import type { AbstractTween } from '../tween/abstract-tween';
import { Tween } from '../tween/tween';

/** Milliseconds that an animation has played for. */
function elapsedOf({ position, reversed, totalDuration, timeScale }: AbstractTween): number {
  return timeScale && (reversed ? totalDuration - position : position) / timeScale;
}

/** Takes animations that began at different times back to their starts, the way they came. */
export class Rewinder {
  private entries: { readonly animation: AbstractTween; readonly startsAt: number }[] = [];
  private tween: Tween | undefined;

  /** Whether it has no animation that takes time. */
  get isEmpty(): boolean {
    return !this.entries.some(({ animation }) => animation.totalDuration);
  }

  /** How far the animations have come, in milliseconds since the first began. */
  get time(): number {
    return this.underWay().reduce(
      (time, { animation, startsAt }) => Math.max(time, startsAt + elapsedOf(animation)),
      0,
    );
  }

  add(animation: AbstractTween, startsAt: number): void {
    this.entries.push({ animation, startsAt });
  }

  /** The animations must be at rest. They are sought, so none of them completes or runs its calls again. */
  start(onEnd: () => void): void {
    const entries = (this.entries = this.underWay());
    if (!entries.length) return onEnd();
    const clock = { time: this.time };
    const onChange = (): void => {
      for (let i = entries.length - 1; i >= 0; i--) {
        const { animation, startsAt } = entries[i];
        const elapsed = Math.max(clock.time - startsAt, 0);
        if (animation.parent || elapsed >= elapsedOf(animation)) continue;
        const distance = elapsed * animation.timeScale;
        animation.seek(animation.reversed ? animation.totalDuration - distance : distance);
      }
    };
    // However many have piled up, the way back takes no longer than the longest of them.
    const longest = entries.reduce(
      (ms, { animation }) => Math.max(ms, animation.totalDuration / animation.timeScale),
      0,
    );
    const { engine, flags } = entries[0].animation;
    const onKill = (tween: AbstractTween): void => void (tween === this.tween && onEnd());
    const options = { engine, ignoreTimeScale: (flags & UNSCALED) !== 0, autoKill: true, onChange, onKill };
    this.tween = inScope(null, () => Tween.get(clock, options).to({ time: 0 }, Math.min(clock.time, longest)));
  }

  /** Leaves the animations where they are, and doesn't call `onEnd`. */
  stop(): void {
    const { tween } = this;
    this.tween = undefined;
    tween?.kill();
  }

  clear(): void {
    this.stop();
    this.entries = [];
  }

  private underWay(): Rewinder['entries'] {
    return this.entries.filter(({ animation }) => !animation.parent && elapsedOf(animation) > 0);
  }
}
