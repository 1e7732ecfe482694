import { Playback } from '../playback';

/** Up to tween.js 23, a tween is in its group only while it runs, and one that has stopped can still be updated. */
export class Playback23 extends Playback {
  override get isIdle(): boolean {
    return this.isPaused;
  }

  protected override run(): void {
    super.run();
    this.group?.add(this.tween);
  }

  protected override suspend(): void {
    super.suspend();
    this.group?.remove(this.tween);
  }

  protected override updatesWhileStopped(time: number): boolean {
    return !(time > this.passStart + this.duration);
  }
}
