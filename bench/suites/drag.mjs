import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS } from '../harness/frames.mjs';
import { median } from '../harness/percentile.mjs';
import * as anime from '../libraries/anime.mjs';

const PEERS = ['gsap', 'anime.js'];
const MOVES = 200;
const PAGE = `<div id="table" style="position: fixed; inset: 0">
  <div id="card" style="width: 50px; height: 50px"></div></div>`;

/** `setUp(card, table)` makes the card draggable inside the table, and returns the library's frame. */
const contender =
  (setUp, [down, move, up] = ['pointerdown', 'pointermove', 'pointerup']) =>
  async ({ seconds }) => {
    document.body.innerHTML = PAGE;
    const [table, card] = document.querySelectorAll('div');
    const frame = await setUp(card, table);
    const send = (type, clientX, clientY) => {
      const event = { clientX, clientY, pointerId: 1, pointerType: 'mouse', isPrimary: true, buttons: +(type !== up) };
      card.dispatchEvent(new PointerEvent(type, { ...event, bubbles: true, cancelable: true }));
    };
    send(down, 25, 25);
    const times = [];
    for (const end = performance.now() + seconds * 1500; times.length < 10 || performance.now() < end;) {
      let x, y;
      const start = performance.now();
      for (let i = 0; i < MOVES; i++) {
        [x, y] = [20 + i + (times.length % 7), 220 - i];
        send(move, 25 + x, 25 + y);
        frame();
      }
      times.push((performance.now() - start) / MOVES);
      const shown = card.getBoundingClientRect();
      expectNear('x', shown.x, x, 0.01);
      expectNear('y', shown.y, y, 0.01);
    }
    send(up, 25, 25);
    return { move: 1000 * median(times.slice(Math.floor(times.length / 3))) };
  };

export default {
  description:
    "One pointer move of an element that is dragged inside bounds, and the library's frame after it. Each time " +
    'includes making and dispatching the event, which is nearly all that the floor does. Ratios are to the fastest peer.',
  hosts: ['chromium'],
  columns: [
    { title: 'move µs', figure: 'move' },
    { title: 'ratio', figure: 'move', baseline: PEERS },
  ],
  contenders: {
    tweenlane: contender(async (card, table) => {
      const [{ Engine }, { draggable }] = await Promise.all([import('tweenlane'), import('tweenlane/drag')]);
      const engine = new Engine();
      draggable(card, { bounds: table, engine });
      return () => engine.update(FRAME_MS);
    }),
    gsap: contender(async (card, table) => {
      const [{ gsap }, { Draggable }] = await Promise.all([import('gsap'), import('gsap/Draggable')]);
      gsap.registerPlugin(Draggable);
      Draggable.create(card, { bounds: table });
      return () => gsap.ticker.tick();
    }),
    'anime.js': contender(
      async (card, table) => {
        const library = await anime.load();
        const { update } = anime.drive(library);
        library.createDraggable(card, { container: table });
        return () => update(FRAME_MS);
      },
      ['mousedown', 'mousemove', 'mouseup'],
    ),
    floor: contender((card) => {
      card.onpointermove = ({ clientX, clientY }) =>
        (card.style.transform = `translate(${clientX - 25}px, ${clientY - 25}px)`);
      return () => {};
    }),
  },
};
