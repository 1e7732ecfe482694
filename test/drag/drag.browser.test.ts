import fc from 'fast-check';
import { createElement, StrictMode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Engine, shake } from 'tweenlane';
import { animate, respectReducedMotion, Scope, set } from 'tweenlane/dom';
import { draggable } from 'tweenlane/drag';
import { captureLayout } from 'tweenlane/layout';
import { useScope } from 'tweenlane/react';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { centreOf, frame, pointer, replay } from './input';

const BOX = 'position: absolute; left: 100px; top: 100px; width: 40px; height: 40px';
const PATIENT = { timeout: 30_000 };
let engine, scope, room, box;

beforeEach(() => {
  engine = new Engine();
  scope = new Scope({ engine });
  room = document.body.appendChild(document.createElement('div'));
  room.style.cssText = 'position: fixed; left: 0; top: 0; width: 400px; height: 400px';
  show(`<div id="box" style="${BOX}"></div>`);
});
afterEach(() => {
  scope.revert();
  room.remove();
  vi.restoreAllMocks();
});

function show(html) {
  room.innerHTML = html;
  box = room.querySelector('#box');
}
const $ = (selector) => room.querySelector(selector);
const make = (options = {}, target = box) => scope.run(() => draggable(target, options));
const rest = () => engine.update(5000);
function expectAt(place, x, y, digits = 1) {
  expect(place.x).toBeCloseTo(x, digits);
  expect(place.y).toBeCloseTo(y, digits);
}
/** Lets go at `x`, `y`, after 100 ms at an even speed. */
const fling = (x, y = 0, element = box) =>
  replay(element, [
    [0, 0, 0],
    [50, x / 2, y / 2],
    [100, x, y],
    [100, x, y],
  ]);

describe.each(['mouse', 'touch', 'pen'])('a %s', (kind) => {
  test('drags and throws, and the listeners hear of it in order', async () => {
    const heard = [];
    const names = ['onDragStart', 'onDrag', 'onDragEnd', 'onRest'];
    const drag = make(Object.fromEntries(names.map((name) => [name, () => heard.at(-1) === name || heard.push(name)])));
    const hand = pointer(kind);
    await hand.down(box);
    for (let i = 0; i < 3; i++) await hand.move(20, 10, { ms: 40 });
    expectAt(centreOf(box), 180, 150);
    expect([drag.isDragging, box.hasAttribute('data-dragging')]).toEqual([true, true]);
    await hand.up(5);
    rest();
    // 500 and 250 pixels a second, for 325 ms.
    expectAt(drag, 60 + 162.5, 30 + 81.25, -0.5);
    expect(heard).toEqual(names);
  });

  test('clicks a button inside, but not after a drag', async () => {
    show(`<div id="box" style="${BOX}"><button style="width: 40px; height: 40px"></button></div>`);
    const [clicked, onRest] = [vi.fn(), vi.fn()];
    room.onclick = ({ target }) => clicked(target.localName);
    make({ onRest });
    const hand = pointer(kind);
    await hand.drag(box, 40, 0);
    rest();
    await hand.down(box);
    await hand.move(1, 1);
    await hand.up(30);
    await expect.poll(() => clicked.mock.calls, PATIENT).toEqual([['button']]);
    rest();
    expect(onRest).toHaveBeenCalledOnce();
    expectAt(centreOf(box), 160, 120);
  });

  test('drags an SVG shape through a viewBox and a turned group', async () => {
    show(`<div style="height: 400px; overflow: auto"><svg width="400" height="800" viewBox="0 0 100 200">
      <g transform="rotate(20)"><circle id="box" cx="40" cy="20" r="8" transform="translate(5 5)"/></g></svg></div>`);
    const { x, y } = centreOf(box);
    make();
    await pointer(kind).drag(box, 40, -60);
    expectAt(centreOf(box), x + 40, y - 60);
  });
});

describe('what is left alone', () => {
  test('a finger scrolls along the other axis', async () => {
    show(`<div style="height: 300px; overflow: auto"><div id="box" style="height: 500px"></div></div>`);
    const drag = make({ axis: 'x' });
    const finger = pointer('touch');
    await finger.down(box);
    for (let i = 0; i < 4; i++) await finger.move(-2, -30);
    await finger.up();
    await expect.poll(() => box.parentElement.scrollTop, PATIENT).toBeGreaterThan(10);
    rest();
    expect(drag.x).toBe(0);
  });

  test('form fields, marked parts, other buttons and what is outside the handle start no drag', async () => {
    show(`<div id="box"><input value="text"><p data-no-drag>Text</p><h1>Title</h1></div>`);
    const drag = make();
    const mouse = pointer();
    for (const part of ['input', 'p']) await mouse.drag($(part), 30, 0);
    await mouse.down($('h1'), 'middle');
    await mouse.move(30, 0, { button: 'middle' });
    await mouse.up(200, 'middle');
    await userEvent.type($('input'), '{ArrowLeft}');
    rest();
    expect(drag.x).toBe(0);
    drag.kill();
    show(`<div id="box"><h1><a href="#gone" style="display: block">Title</a></h1><p>Text</p></div>`);
    const byHandle = make({ handle: 'h1' });
    await mouse.drag($('p'), 30, 0);
    await mouse.drag($('a'), 20, 0);
    expect([byHandle.x, location.hash]).toEqual([20, '']);
  });

  test('of nested draggables, the innermost that goes that way moves', async () => {
    show(`<div id="outer" style="height: 300px"><div id="box" style="${BOX}"></div></div>`);
    const [outer, inner] = [make({}, $('#outer')), make({ axis: 'x' })];
    await pointer().drag(box, 40, 10);
    await pointer().drag(box, 10, 60);
    rest();
    expect([inner.x, outer.x, outer.y]).toEqual([40, 10, 60]);
  });
});

describe('a drag survives', () => {
  test('pointercancel: it settles, throws nothing, and can be dragged again', async () => {
    const drag = make({ snap: 50 });
    const finger = pointer('touch');
    await finger.down(box);
    await finger.move(60, 0);
    await finger.cancel();
    rest();
    expect([drag.x, drag.isDragging]).toEqual([50, false]);
    await finger.drag(box, 44, 0);
    rest();
    expect(drag.x).toBe(100);
  });

  test('a second finger', async () => {
    const drag = make();
    const finger = pointer('touch');
    await finger.down(box);
    await finger.move(30, 0);
    await finger.secondFinger({ x: 160, y: 130 });
    await finger.secondFinger({ x: 260, y: 330 });
    await finger.move(30, 0);
    await finger.up();
    rest();
    expectAt(drag, 60, 0);
  });

  test('lost capture, and a button that comes up unseen', async () => {
    const drag = make();
    box.ongotpointercapture = ({ pointerId }) => box.releasePointerCapture(pointerId);
    const mouse = pointer();
    await mouse.down(box);
    for (let i = 0; i < 3; i++) await mouse.move(50, 0);
    await mouse.move(50, 0, { button: 'none' });
    expect([drag.x, drag.isDragging]).toEqual([150, false]);
    await mouse.up();
  });

  test('scrolling in a scaled parent', async () => {
    show(`<div style="position: relative; height: 300px; overflow: auto; scale: 0.5">
      <div style="height: 900px"></div><div id="box" style="${BOX}"></div></div>`);
    const drag = make();
    const mouse = pointer();
    await mouse.down(box);
    await mouse.move(10, 10);
    box.parentElement.scrollTop = 80;
    await expect.poll(() => drag.y, PATIENT).toBeCloseTo(100, 1);
    await mouse.move(10, 10);
    expectAt(centreOf(box), mouse.at.x, mouse.at.y);
    await mouse.up();
  });
});

describe('it stays under the pointer', () => {
  test.each([
    ['it', () => (box.style.top = '250px')],
    ['it and resizes it', () => Object.assign(box.style, { left: '20px', width: '120px', height: '80px' })],
    ['and resizes its parent', () => Object.assign($('main').style, { marginLeft: '70px', width: '300px' })],
    ['it to another parent', () => $('aside').append(box)],
  ])('while a layout animation moves %s', async (_, change) => {
    show(`<main style="position: relative; width: 200px; height: 200px">
      <div id="box" style="${BOX}; transform: translate(15px, 5px)"></div></main><aside style="position: relative"></aside>`);
    make();
    const mouse = pointer();
    await mouse.down(box);
    await mouse.move(20, 10);
    const layout = captureLayout([$('main'), box]);
    change();
    scope.run(() => layout.animate({ duration: 100 }));
    for (let i = 0; i < 3; i++) {
      // It is in place before the next paint.
      await engine.update(40);
      expectAt(centreOf(box), mouse.at.x, mouse.at.y, 0);
      await mouse.move(5, 5);
      expectAt(centreOf(box), mouse.at.x, mouse.at.y, 0);
    }
    await mouse.up();
  });

  test('when the page reflows', async () => {
    show('<p style="margin: 0"></p><div id="box" style="height: 40px"></div>');
    make();
    const mouse = pointer();
    await mouse.down(box);
    await mouse.move(20, 10);
    $('p').style.height = '70px';
    await frame();
    expectAt(centreOf(box), mouse.at.x, mouse.at.y);
    await mouse.up();
  });

  test.each(['', 'transition: transform 50s', 'zoom: 2'])(
    'whatever a listener tilts it by, with "%s"',
    async (style) => {
      box.style.cssText += `transform-origin: 0 100%; ${style}`;
      const onDrag = vi.fn(({ x }) => set(box, { rotate: x }));
      const drag = make({ onDrag });
      const mouse = pointer();
      await mouse.down(box);
      for (let i = 0; i < 3; i++) await mouse.move(10, 0).then(frame);
      expectAt(drag, 30 / box.currentCSSZoom, 0, 6);
      expect(onDrag).toHaveBeenCalledTimes(3);
      await mouse.up();
    },
  );
});

test('it stays under the pointer, and inside its bounds, in any turned and scaled parents', () => {
  const between = (min, max) => fc.integer({ min, max });
  const parts = [
    between(-180, 180),
    between(-180, 180),
    between(5, 20),
    between(5, 20),
    between(4, 30),
    between(-30, 30),
  ];
  fc.assert(
    fc.property(fc.tuple(...parts), ([outer, inner, wide, tall, x, y]) => {
      show(`<div style="rotate: ${outer}deg; scale: ${wide / 10} 1; zoom: 2">
        <div id="pen" style="width: 300px; height: 300px; border: solid; border-width: 1px 9px 3px 5px; transform: rotate(${inner}deg) scaleY(${tall / 10})">
        <div id="box" style="${BOX}; transform: translateX(25%)"></div></div></div>`);
      const before = centreOf(box);
      const drag = make({ bounds: '#pen', inertia: false });
      fling(x, y);
      expectAt(centreOf(box), before.x + x, before.y + y);
      drag.moveTo({ x: 1e4, y: -1e4 });
      rest();
      expectAt(drag, 160, -100);
      drag.kill();
    }),
    { seed: 14, numRuns: 40 },
  );
});

describe('a throw', () => {
  test('is the same at any event rate and frame size', () => {
    fc.assert(
      fc.property(fc.integer({ min: 25, max: 1000 }), fc.integer({ min: 200, max: 3000 }), (hertz, speed) => {
        const dot = { x: 0, y: 0 };
        const drag = make({ handle: box }, dot);
        const times = Array.from({ length: Math.ceil(hertz / 4) + 1 }, (_, i) => (i * 1000) / hertz);
        const path = times.map((time) => [time, (speed * time) / 1000, 0]);
        const [time, x] = path.at(-1);
        replay(box, [...path, [time + 1000 / hertz, x, 0]]);
        expect(drag.velocityX / speed).toBeCloseTo(1, 3);
        for (let ms = 0; ms < 2500; ms += 5000 / hertz) engine.update(5000 / hertz);
        expect(dot.x).toBeCloseTo(x + speed * 0.325, 0);
        drag.kill();
      }),
      { seed: 14, numRuns: 30 },
    );
  });

  test('counts only the last moments, and is none after the pointer has rested', () => {
    const drag = make();
    replay(box, [
      [0, 0, 0],
      [100, 500, 0],
      [300, 400, 0],
      [300, 400, 0],
    ]);
    expect(drag.velocityX).toBeCloseTo(-500);
    replay(box, [
      [0, 0, 0],
      [50, 100, 0],
      [140, 100, 0],
      [150, 100, 0],
    ]);
    rest();
    expect(drag.x).toBe(500);
  });

  // It is let go at 40, 20, and would rest at 170, 85.
  test.each([
    [{ snap: 50 }, 150, 100],
    [{ snap: [0, 60, 200] }, 200, 60],
    [{ snap: (value) => -value }, -170, -85],
    [{ snap: { y: 30 } }, 170, 90],
    [
      {
        snap: [
          { x: 170, y: 0 },
          { x: 140, y: 120 },
        ],
      },
      140,
      120,
    ],
    [
      {
        snap: [
          { x: 0, y: 0 },
          { x: 140, y: 120 },
        ],
        bounds: { maxY: 100 },
      },
      0,
      0,
    ],
    [{ snap: 50, bounds: () => ({ maxX: 120 }) }, 100, 100],
    [{ inertia: false }, 40, 20],
    [{ inertia: { timeConstant: 100 } }, 80, 40],
    [{ axis: 'x' }, 170, 0],
  ])('with %o rests where it said it would', (options, x, y) => {
    let told;
    make({ ...options, onDragEnd: ({ endX, endY }) => (told = { x: endX, y: endY }) });
    fling(40, 20);
    rest();
    expectAt(told, x, y);
    expectAt(centreOf(box), 120 + x, 120 + y);
  });

  test('ends at once under reduced motion, on plain objects too', () => {
    vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches: true }) as never);
    respectReducedMotion();
    onTestFinished(() => respectReducedMotion(false));
    const dot = { x: 0, y: 0 };
    const onObject = make({ handle: box, snap: 50 }, dot);
    fling(40);
    onObject.kill();
    expect(dot.x).toBe(150);
    const drag = make({ snap: 50 });
    fling(40);
    expect(drag.x).toBe(150);
  });
});

describe('bounds', () => {
  test('give way less and less, and pull it back', () => {
    const drag = make({ bounds: { maxX: 10 }, softEdge: 40 });
    fling(90);
    // Half of the 80 pixels is 40, of which 40 / (40 + 40) shows.
    expect(drag.x).toBeCloseTo(30);
    replay(box, [
      [0, 0, 0],
      [10, -4, 0],
      [500, -4, 0],
    ]);
    expect(drag.x).toBeCloseTo(26);
    rest();
    expect(drag.x).toBe(10);
  });

  test('may be hard, the window, or smaller than the element', () => {
    const drag = make({ bounds: window, softEdge: 0 });
    fling(-900, 5000);
    expectAt(drag, -100, innerHeight - 140);
    show('<div style="width: 100px; overflow: hidden"><div id="box" style="width: 350px; height: 40px"></div></div>');
    const strip = make({ bounds: box.parentElement, axis: 'x' });
    fling(-200);
    rest();
    expect(strip.x).toBe(-250);
  });
});

describe('after the page changes', () => {
  const frames = async () => {
    for (let i = 0; i < 6; i++) await frame();
  };
  const restsAt = (placeOf, x, y) => vi.waitFor(() => (rest(), expectAt(placeOf(), x, y)), PATIENT);
  async function narrow() {
    await frames();
    room.style.width = '200px';
    await frames();
  }

  test('it comes back inside its bounds', async () => {
    const drag = make({ bounds: room }).moveTo({ x: 250, y: 30 });
    rest();
    await narrow();
    await restsAt(() => drag, 60, 30);
  });

  test('it comes back inside the window, unless it was scrolled away', async () => {
    const [width, height] = [innerWidth, innerHeight];
    onTestFinished(() => page.viewport(width, height));
    const drag = make({ bounds: window }).moveTo({ x: 5000 });
    rest();
    await page.viewport(width - 50, height);
    await restsAt(() => drag, width - 190, 0);
    room.style.top = '-1000px';
    await page.viewport(width - 50, height - 50);
    await frames();
    rest();
    expectAt(drag, width - 190, 0);
  });

  test.each(['before', 'after'])('it rests inside its bounds if a layout animation ends %s the drag', async (when) => {
    make({ bounds: room, inertia: false });
    const layout = captureLayout(box);
    box.style.top = '200px';
    const move = scope.run(() => layout.animate({ paused: true }));
    const hand = pointer();
    await hand.down(box);
    await hand.move(0, 280);
    if (when === 'before') move.complete();
    await hand.up();
    rest();
    move.complete();
    await restsAt(() => centreOf(box), 120, 380);
  });

  test('an entrance that waits outside is left alone, and so is a killed draggable', async () => {
    const entrance = scope.run(() => animate(box, { x: 0 }, { from: { x: 900 }, paused: true }));
    const drag = make({ bounds: room });
    await narrow();
    rest();
    expectAt(drag, 900, 0);
    entrance.complete();
    drag.kill();
    room.style.width = '110px';
    await frames();
    rest();
    expectAt(drag, 0, 0);
  });
});

test('dragging an inline element warns that it cannot move', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  make();
  fling(50);
  expect(warn).not.toHaveBeenCalled();
  show('<span id="box">Drag me</span>');
  make();
  fling(50);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('inline-block'));
});

describe('grabbing', () => {
  test('a click lets an entrance go on', () => {
    const drag = make({ snap: 50 });
    scope.run(() => animate(box, { y: 0 }, { from: { y: 80 }, duration: 100, ease: 'linear' }));
    engine.update(50);
    fling(0);
    engine.update(25);
    expectAt(drag, 0, 20);
    rest();
    expectAt(drag, 0, 0);
  });

  test('stops a throw where it is', async () => {
    const onRest = vi.fn();
    const drag = make({ onRest });
    fling(20);
    engine.update(100);
    const { x } = drag;
    const mouse = pointer();
    await mouse.down(box);
    rest();
    expect(drag.x).toBeCloseTo(x, 6);
    expect(onRest).not.toHaveBeenCalled();
    await mouse.up();
    rest();
    expect(onRest).toHaveBeenCalledOnce();
  });

  test.each([false, true])('takes only its axis from a tween of any engine (compositor: %s)', (compositor) => {
    const other = new Engine();
    animate(box, { x: 100, opacity: 0 }, { engine: other, duration: 100, ease: 'linear', compositor });
    other.update(50);
    const drag = make({ inertia: false });
    fling(10);
    other.update(100);
    rest();
    expect([drag.x, box.style.opacity]).toEqual([60, '0']);
  });

  test('leaves nothing of a shake behind', () => {
    const dot = { x: 0, y: 0 };
    shake(dot, { x: 30 }, 400, { engine, seed: 1 });
    engine.update(30);
    make({ handle: box, inertia: false }, dot);
    fling(10);
    rest();
    expect(dot.x).toBeCloseTo(10);
  });

  test('gives way to an animation that onDragEnd starts, which belongs to the scope', () => {
    const onRest = vi.fn();
    const drag = make({ onRest, onDragEnd: () => animate(box, { x: -70 }) });
    fling(40);
    rest();
    expect([drag.x, onRest.mock.calls.length]).toEqual([-70, 0]);
  });
});

test('a handle drives nested numbers of a plain object, in their own units', () => {
  const mesh = { position: { x: 1, z: 0 } };
  const keys = { x: 'position.x', y: 'position.z' };
  make({ handle: '#box', keys, unitsPerPixel: { x: 0.1, y: -0.5 }, bounds: { minY: -30 } }, mesh);
  fling(40, 20);
  expect(mesh.position).toEqual({ x: 5, z: -10 });
  rest();
  expect(mesh.position.x).toBeCloseTo(18);
  expect(mesh.position.z).toBe(-30);
});

test('an element can be dragged to scroll', () => {
  show('<div id="box" style="width: 100px; overflow: auto"><div style="width: 900px; height: 40px"></div></div>');
  make({ keys: { x: 'scrollLeft' }, unitsPerPixel: -1 });
  fling(-40);
  rest();
  expect(box.scrollLeft).toBe(170);
});

describe('the keyboard', () => {
  test.each([
    [{}, '{ArrowRight}{ArrowRight}{ArrowUp}', 20, -10],
    [{ keyboard: 4, bounds: { minX: -42 } }, '{Shift>}{ArrowLeft}{/Shift}{ArrowLeft}', -42, 0],
    [{ snap: 3 }, '{ArrowRight}{ArrowRight}{ArrowDown}', 6, 3],
    [{ axis: 'y', snap: [0, 100, 101, 130] }, '{ArrowDown}{ArrowLeft}', 0, 100],
    [{ axis: 'y', snap: [0, 100, 101, 130] }, '{End}{ArrowDown}{ArrowUp}', 0, 101],
    [{ axis: 'x', bounds: { minX: -30 } }, '{Home}', -30, 0],
    [{ snap: (value) => Math.round(value / 70) * 70 }, '{ArrowLeft}', -70, 0],
    [
      {
        snap: [
          { x: 0, y: 0 },
          { x: 90, y: 0 },
          { x: 50, y: 20 },
        ],
      },
      '{ArrowRight}',
      50,
      20,
    ],
    [{ keyboard: false }, '{ArrowRight}', 0, 0],
  ])('with %o, %s', async (options, keys, x, y) => {
    const drag = make(options);
    box.focus();
    await userEvent.keyboard(keys);
    rest();
    expectAt(drag, x, y, 6);
  });
});

describe('its life', () => {
  test('disabled, or in a paused scope, it lets go and ignores the user', async () => {
    const drag = make({ snap: 50 });
    const mouse = pointer();
    await mouse.down(box);
    await mouse.move(40, 0);
    scope.pause();
    await mouse.move(40, 0);
    await mouse.up();
    rest();
    expect([drag.x, drag.endX]).toEqual([40, 50]);
    scope.play();
    drag.enabled = false;
    fling(100);
    rest();
    expect([drag.x, box.style.touchAction]).toEqual([50, '']);
    drag.enabled = true;
    fling(40);
    rest();
    expect(drag.x).toBe(200);
  });

  describe.each(['<p id="box">Text</p>', '<p id="box" style="color:red" tabindex="-1">Text</p>'])('on %s', (html) => {
    test.each(['scope', 'itself', 'a listener'])('reverting by %s leaves nothing', (who) => {
      show(html);
      const spies = (['addEventListener', 'removeEventListener'] as const).map((name) =>
        [window, EventTarget.prototype].map((owner) => vi.spyOn(owner, name)),
      );
      const [asked, cancelled] = ['request', 'cancel'].map((verb) => vi.spyOn(window, `${verb}AnimationFrame`));
      const drag = make({ bounds: room, onDrag: () => who === 'a listener' && drag.revert() });
      fling(40);
      engine.update(50);
      (who === 'scope' ? scope : drag).revert();
      fling(40);
      rest();
      expect(room.innerHTML).toBe(html);
      const [added, removed] = spies.map((pair) =>
        pair.flatMap(({ mock }) => mock.calls.map(([, listener]) => listener)),
      );
      for (const { value } of asked.mock.results) expect(cancelled).toHaveBeenCalledWith(value);
      expect(added.length).toBeGreaterThan(5);
      expect(added.filter((listener) => !removed.includes(listener))).toEqual([]);
    });
  });

  test('it follows a transform that the program assigns, and killing it unused leaves nothing', () => {
    show('<p id="box">Text</p>');
    make().kill();
    expect(room.innerHTML).toBe('<p id="box">Text</p>');
    const drag = make();
    expect(drag.x).toBe(0);
    box.style.transform = 'translateX(25px)';
    expect(drag.x).toBe(25);
  });

  test('moveTo takes over from a drag or a throw, and rests once', async () => {
    const onRest = vi.fn();
    const drag = make({ snap: 50, onRest, onDragEnd: ({ endX }) => endX > 100 && drag.moveTo({ x: -60 }) });
    const mouse = pointer();
    await mouse.down(box);
    await mouse.move(40, 40);
    drag.moveTo({ y: 110 });
    await mouse.move(40, 40);
    await mouse.up();
    rest();
    expectAt(drag, 50, 100);
    fling(40);
    rest();
    expectAt(drag, -50, 100);
    expect(onRest).toHaveBeenCalledTimes(2);
  });

  test('killing leaves it where it is', () => {
    show('<p id="box">Text</p>');
    const drag = make();
    fling(40);
    drag.kill().moveTo({ x: 0 });
    rest();
    expect(room.innerHTML).toBe('<p id="box" style="transform: translate(40px, 0px);">Text</p>');
  });

  test('a React bottom sheet takes one line, under StrictMode', async () => {
    const onRest = vi.fn();
    function Sheet() {
      const ref = useRef(null);
      useScope(() => draggable(ref.current, { axis: 'y', snap: [0, 120, 240], onRest }), { engine });
      return createElement('section', { ref, style: { height: 200 } });
    }
    const root = createRoot(room);
    flushSync(() => root.render(createElement(StrictMode, null, createElement(Sheet))));
    const sheet = $('section');
    await pointer('touch').drag(sheet, 0, 90);
    await frame();
    rest();
    expect([sheet.getBoundingClientRect().y, onRest.mock.calls.length]).toEqual([120, 1]);
    root.unmount();
    expect(sheet.outerHTML).toBe('<section style="height: 200px;"></section>');
  });
});

test.each([
  ['.none', {}, /the target is ".none".*not 0/],
  ['#box, body', {}, /matches one element, not 2/],
  [null, {}, /the target is null/],
  [{ x: 0, y: 0 }, {}, /"handle"/],
  [{ x: 0 }, { handle: '#box' }, /the target's "y" is undefined/],
  [{ x: 0, y: 0 }, { handle: '#box', bounds: 'body' }, /"bounds" is "body"/],
  ['#box', { handle: '.none' }, /"handle" is ".none"/],
  ['#box', { bounds: '.none' }, /"bounds" is ".none"/],
  ['#box', { bounds: null }, /"bounds" is null/],
  ['#box', { bounds: { left: 0 } }, /"left"; expected one of minX/],
  ['#box', { bounds: { minX: 5, maxX: 1 } }, /"bounds.maxX" is 1/],
  ['#box', { type: 'x' }, /"type"; expected one of axis/],
  ['#box', { axis: 'z' }, /"axis" is "z"/],
  ['#box', { snap: [] }, /"snap"/],
  ['#box', { snap: [{ x: 1 }] }, /"y" of item 0/],
  ['#box', { unitsPerPixel: 0 }, /"unitsPerPixel" is 0/],
  ['#box', { onRest: 1 }, /"onRest" is 1/],
])('draggable(%o, %o) names the mistake, and changes nothing', (target, options, message) => {
  const html = room.innerHTML;
  expect(() => make(options, target)).toThrow(message);
  expect(room.innerHTML).toBe(html);
});
