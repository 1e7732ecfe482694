import { listen } from '../dom/listen';
import { isInsideSvg } from '../dom/screen-matrix';
import type { DragPoint } from './options';
import { VelocityTracker } from './velocity';

/** What a gesture tells. Distances are pixels of the screen. */
export interface GestureListener {
  /** A pointer is down. Returns false to ignore it. */
  press(): boolean;
  /** Whether a first move this way starts a drag. */
  accepts(x: number, y: number): boolean;
  start(): void;
  /** The pointer is this far from where it went down. */
  move(x: number, y: number, velocity: DragPoint): void;
  /** The press is over. A pointer that was cancelled, or never dragged, has no velocity. */
  release(wasDragging: boolean, velocity?: DragPoint): void;
}

interface Press {
  readonly down: PointerEvent;
  /** Where the move that may start a drag is measured from. */
  anchor: PointerEvent;
  last: PointerEvent;
  readonly tracker: VelocityTracker;
  readonly stopListening: () => void;
}

const NOT_FOR_DRAGGING = 'input,textarea,select,[contenteditable]:not([contenteditable=false]),[data-no-drag]';

/** The pointers that are dragging something. Of nested draggables, only the first to start follows one. */
const busyPointers = /* @__PURE__ */ new Set<number>();

function preventDefault(event: Event): void {
  event.preventDefault();
}

function isOnScrollbar({ target, offsetX, offsetY, pointerType }: PointerEvent): boolean {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = target as Element;
  const isBeside = scrollHeight > clientHeight && (offsetX < 0 || offsetX >= clientWidth);
  const isBelow = scrollWidth > clientWidth && offsetY >= clientHeight;
  if (pointerType !== 'mouse' || !(isBeside || isBelow)) return false;
  return /auto|scroll/.test(getComputedStyle(target as Element).overflow);
}

/** Follows one pointer at a time from a press on the handle, and tells a drag from a click. */
export class PointerGesture {
  isDragging = false;
  private press: Press | null = null;
  private allowClicks: (() => void) | undefined;
  private readonly stopListening: () => void;

  constructor(
    private readonly handle: Element,
    private readonly threshold: number | undefined,
    private readonly listener: GestureListener,
  ) {
    this.stopListening = listen(handle, {
      pointerdown: (event) => this.onDown(event),
      // Not all browsers heed `touch-action` inside an SVG.
      ...(isInsideSvg(handle) && {
        touchmove: (event) => this.isDragging && event.cancelable && preventDefault(event),
      }),
    });
  }

  get isPressed(): boolean {
    return this.press !== null;
  }

  /** Ends the press as if the pointer had been cancelled. */
  cancel(): void {
    this.finish();
  }

  kill(): void {
    this.forgetPress();
    this.allowClicks?.();
    this.stopListening();
  }

  private get view(): Window {
    return this.handle.ownerDocument.defaultView!;
  }

  private onDown(down: PointerEvent): void {
    const { pointerId } = down;
    if (this.press?.down.pointerId === pointerId) this.cancel();
    if (this.press || down.button) return;
    const path = down.composedPath() as Element[];
    const isExcluded = path.slice(0, path.indexOf(this.handle)).some((node) => node.matches?.(NOT_FOR_DRAGGING));
    if (isExcluded || isOnScrollbar(down) || !this.listener.press()) return;

    // The window hears the pointer wherever it goes, whoever has captured it.
    const stopListening = listen(
      this.view,
      {
        pointermove: (event) => event.pointerId === pointerId && this.onMove(event),
        pointerup: (event) => event.pointerId === pointerId && this.onUp(event),
        pointercancel: (event) => event.pointerId === pointerId && this.cancel(),
        blur: (event) => event.target === this.view && this.isDragging && this.cancel(),
        dragstart: preventDefault,
        selectstart: preventDefault,
      },
      { capture: true },
    );
    this.press = { down, anchor: down, last: down, tracker: new VelocityTracker(), stopListening };
    this.press.tracker.add(down.clientX, down.clientY, down.timeStamp);
  }

  private onMove(event: PointerEvent): void {
    // The button came up unseen, as it does under a context menu.
    if (event.isTrusted && event.pointerType !== 'touch' && !(event.buttons & 1)) return this.cancel();
    const press = this.press!;
    if (!this.isDragging) this.tryToStart(press, event);
    this.track(press, event);
  }

  private onUp(event: PointerEvent): void {
    const press = this.press!;
    try {
      if (event.clientX !== press.last.clientX || event.clientY !== press.last.clientY) this.track(press, event);
    } finally {
      this.finish(press.tracker.at(event.timeStamp));
    }
  }

  private track(press: Press, event: PointerEvent): void {
    const { clientX, clientY, timeStamp } = (press.last = event);
    const { down, tracker } = press;
    tracker.add(clientX, clientY, timeStamp);
    if (this.isDragging) this.listener.move(clientX - down.clientX, clientY - down.clientY, tracker.at(timeStamp));
  }

  private tryToStart(press: Press, event: PointerEvent): void {
    const { handle, listener } = this;
    if (busyPointers.has(event.pointerId)) return this.cancel();
    const [x, y] = [event.clientX - press.anchor.clientX, event.clientY - press.anchor.clientY];
    if (!(x || y) || Math.hypot(x, y) < (this.threshold ?? (/touch|pen/.test(event.pointerType) ? 10 : 3))) return;
    press.anchor = event;
    if (!listener.accepts(x, y)) return;
    this.isDragging = true;
    busyPointers.add(event.pointerId);
    // Capturing any sooner would take clicks away from the handle's children.
    if (event.isTrusted && handle.isConnected) handle.setPointerCapture(event.pointerId);
    handle.toggleAttribute('data-dragging', true);
    listener.start();
  }

  private finish(velocity?: DragPoint): void {
    const { press, isDragging } = this;
    if (!press) return;
    this.forgetPress();
    if (isDragging) this.suppressClick();
    this.listener.release(isDragging, isDragging ? velocity : undefined);
  }

  private forgetPress(): void {
    const { press, handle } = this;
    press?.stopListening();
    if (press && this.isDragging) {
      const { pointerId } = press.down;
      busyPointers.delete(pointerId);
      if (handle.hasPointerCapture(pointerId)) handle.releasePointerCapture(pointerId);
      handle.removeAttribute('data-dragging');
    }
    this.press = null;
    this.isDragging = false;
  }

  /** A click may or may not follow a drag, so the next press ends the wait too. One by a key or a script has no `detail`. */
  private suppressClick(): void {
    this.allowClicks?.();
    const click = (event: MouseEvent): void => {
      if (!event.detail) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      allowClicks();
    };
    const allowClicks = (this.allowClicks = listen(
      this.view,
      { click, pointerdown: () => allowClicks() },
      { capture: true },
    ));
  }
}
