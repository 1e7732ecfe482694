import { cdp } from 'vitest/browser';

export const frame = () => new Promise(requestAnimationFrame);

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The tests run in a frame, which may be scaled to fit the window. */
function inWindow({ x, y }) {
  const box = window.frameElement!.getBoundingClientRect();
  const scale = box.width / innerWidth;
  return { x: box.x + x * scale, y: box.y + y * scale };
}

const send = (method, parameters) => cdp().send(method, parameters);

/** A real mouse, pen or finger. Its events carry their own times, so a throw is as fast on a slow machine. */
export function pointer(kind = 'mouse') {
  let at = { x: 0, y: 0 };
  let time = Date.now();
  let others = [];
  async function emit(mouseType, touchType, ms, button = 'left') {
    const timestamp = (time += ms) / 1000;
    if (kind === 'touch') {
      const touchPoints = /End|Cancel/.test(touchType) ? [] : [at, ...others].map((p, id) => ({ ...inWindow(p), id }));
      await send('Input.dispatchTouchEvent', { type: touchType, touchPoints, timestamp });
    } else {
      const clickCount = mouseType === 'mouseMoved' ? 0 : 1;
      const event = { type: mouseType, ...inWindow(at), button, clickCount, pointerType: kind, timestamp };
      await send('Input.dispatchMouseEvent', event);
    }
  }
  return {
    get at() {
      return at;
    },
    down(element, button = 'left') {
      at = centreOf(element);
      others = [];
      return emit('mousePressed', 'touchStart', 500, button);
    },
    async move(x, y, { ms = 16, button = 'left' } = {}) {
      at = { x: at.x + x, y: at.y + y };
      await emit('mouseMoved', 'touchMove', ms, button);
      if (kind === 'touch') await frame();
    },
    /** By default the pointer has rested, and throws nothing. */
    up: (ms = 200, button = 'left') => emit('mouseReleased', 'touchEnd', ms, button),
    cancel: () => emit('', 'touchCancel', 1),
    secondFinger(place) {
      const type = others.length ? 'touchMove' : 'touchStart';
      others = [place];
      return emit('', type, 16);
    },
    async drag(element, x, y) {
      await this.down(element);
      await this.move(x / 2, y / 2);
      await this.move(x / 2, y / 2);
      await this.up();
    },
  };
}

/** Plays a path of `[time, x, y]` as scripted events, which is quick enough for hundreds. The last one lets go. */
export function replay(element, path) {
  path.forEach(([time, clientX, clientY], i) => {
    const type = i === 0 ? 'pointerdown' : i === path.length - 1 ? 'pointerup' : 'pointermove';
    const event = new PointerEvent(type, { clientX, clientY, pointerId: 99, bubbles: true });
    element.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
  });
}
