import { callListeners, type Listeners, type Subject } from './listeners';

interface Watcher extends Subject {
  readonly extras: Subject['extras'] & { readonly change: Listeners; watchSlot: number };
}

/** The moving animations that have `change` listeners. The listeners are kept here so that a frame reads nothing else. */
export class Watchers {
  private readonly animations: (Watcher | null)[] = [];
  private readonly listeners: Listeners[] = [];
  private holes = 0;
  /** The slots from here on are still owed this frame's `change`. */
  private next = Infinity;

  get isEmpty(): boolean {
    return this.animations.length === this.holes;
  }

  /** Adds the animation, or takes note of its changed listeners. */
  watch(animation: Watcher): void {
    const { extras } = animation;
    if (extras.watchSlot < 0) extras.watchSlot = this.animations.push(animation) - 1;
    this.listeners[extras.watchSlot] = extras.change;
  }

  /** Returns whether the animation was still owed this frame's `change`. */
  unwatch({ extras }: Watcher): boolean {
    const slot = extras.watchSlot;
    if (slot < 0) return false;
    this.animations[slot] = this.listeners[slot] = null;
    this.holes++;
    extras.watchSlot = -1;
    return slot >= this.next;
  }

  beginFrame(): void {
    if (this.holes) this.compact();
    this.next = 0;
  }

  notify(): void {
    const { animations, listeners } = this;
    for (const end = animations.length; this.next < end;) {
      const slot = this.next++;
      if (listeners[slot]) callListeners(listeners[slot], animations[slot]!);
    }
    this.next = Infinity;
  }

  private compact(): void {
    const { animations, listeners } = this;
    let kept = 0;
    for (let slot = 0; slot < animations.length; slot++) {
      const animation = animations[slot];
      if (!animation) continue;
      if (kept < slot) {
        animations[kept] = animation;
        listeners[kept] = listeners[slot];
        animation.extras.watchSlot = kept;
      }
      kept++;
    }
    animations.length = listeners.length = kept;
    this.holes = 0;
  }
}
