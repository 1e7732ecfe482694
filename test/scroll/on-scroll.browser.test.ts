import fc from 'fast-check';
import { followPath, spring, Timeline, Tween } from 'tweenlane';
import { animate } from 'tweenlane/dom';
import { onScroll } from 'tweenlane/scroll';
import { drawPath, morphPath } from 'tweenlane/svg';
import { describe, expect, test, vi } from 'vitest';
import { $, block, engine, frames, list, page, scope, scroll, usePage } from './page';

usePage();

const watch = (...all) => scope.run(() => onScroll(...all)).refresh();
const move = (target, options = {}) => Tween.get(target, { engine, ...options }).to({ x: 100 }, 100);
const column = (style = '') => list(block(500, 'above') + block(100, 'a') + block(1000, 'b'), style);
const topOf = (selector, container) =>
  $(selector).getBoundingClientRect().top - (container?.getBoundingClientRect().top ?? 0);
const EVENTS = ['onEnter', 'onLeave', 'onEnterBack', 'onLeaveBack'];
const logTo = (log) => Object.fromEntries(EVENTS.map((name) => [name, () => log.push(name)]));

describe('positions', () => {
  test.each([
    [{}, 300, 600],
    [{ start: 'top 80%', end: '+=600' }, 340, 940],
    [{ start: 'center center', end: '+=50%' }, 450, 550],
    [{ start: 'top+=10 bottom-=25%', end: 'bottom 20px' }, 360, 580],
    [{ start: 7, end: 'max' }, 7, 1400],
    [{ start: () => '50% top', end: () => 900 }, 550, 900],
    [{ start: -50, end: 5000, clamp: true }, 0, 1400],
  ])('%o is from %d to %d', (options, start, end) => {
    const trigger = watch({ container: column('border: 7px solid; margin: 30px'), trigger: '#a', ...options });
    expect([trigger.start, trigger.end]).toEqual([start, end]);
  });

  test.each(['static', 'relative'])('in the window, with a body that is %s and has a margin', (position) => {
    page(`<style>body { position: ${position}; margin: 20px !important }</style>${block(2000)}${block(100, 'a')}`);
    expect(watch({ trigger: '#a', start: 'top top' }).start).toBe(2020);
  });

  test('in a body that scrolls in place of the window', () => {
    page(
      `<style>html, body { height: 100%; overflow-x: hidden }</style>${block(2000)}${block(100, 'a')}${block(2000)}`,
    );
    const trigger = watch({ trigger: '#a', start: 'top top', end: '+=100' });
    scroll(document.body, 2050);
    expect([trigger.start, trigger.progress]).toEqual([2000, 0.5]);
    scroll(document.body, 0);
    expect(trigger.progress).toBe(0);
  });

  test.each(['<div', '<svg'])('ignore the transform that the animation puts on a %s>', (tag) => {
    const container = list(
      `${block(500)}${tag} id="a" style="display: block; height: 100px"></${tag.slice(1)}>${block(900)}`,
    );
    const trigger = watch(animate('#a', { y: 300, scale: 3 }, { engine }), { container, scrub: true });
    scroll(container, 450);
    expect([trigger.refresh().start, trigger.end, trigger.progress]).toEqual([300, 600, 0.5]);
  });

  test.each([
    ['morphs', () => morphPath('#shape', 'M0 50h90v50H0z', { engine })],
    ['is drawn in a mask', () => drawPath('mask path', { engine })],
  ])('for a shape that %s are those of its <svg>', (_, make) => {
    const shapes = '<path id="shape" d="M0 0h9v9H0z"/><mask><path d="M0 0h9"/></mask>';
    const container = list(`${block(500)}<svg height="100" style="display: block">${shapes}</svg>${block(900)}`);
    const trigger = watch(make(), { container, scrub: true });
    scroll(container, 450);
    expect([trigger.refresh().start, trigger.end, trigger.animation.progress]).toEqual([300, 600, 0.5]);
  });

  test('of a sticky trigger are those of its place in the flow', () => {
    const container = list(block(500) + block(100, 'a', 'position: sticky; top: 0') + block(1000));
    const html = container.outerHTML;
    scroll(container, 900);
    expect(watch({ container, trigger: '#a' }).start).toBe(300);
    expect(container.outerHTML).toBe(html);
  });

  test.each([
    ['ltr', 1, 'left right'],
    ['rtl', -1, 'right left'],
  ])('across, %s', (direction, sign, start) => {
    const cells = [500, 100, 1000].map((width, i) => block(50, `c${i}`, `flex: none; width: ${width}px`)).join('');
    const container = list(cells, `display: flex; direction: ${direction}`);
    const trigger = watch({ container, axis: 'x', trigger: '#c1', start });
    scroll(container, 300 * sign, 'left');
    expect([trigger.start, trigger.end, trigger.progress]).toEqual([200, 600, 0.25]);
    watch({ container, axis: 'x', pin: '#c1', end: '+=200' });
    const { left } = (scroll(container, 500 * sign, 'left'), $('#c1').getBoundingClientRect());
    scroll(container, 750 * sign, 'left');
    expect($('#c1').getBoundingClientRect().left).toBeCloseTo(left - 50 * sign, 0);
  });

  test('in a reversed flex box count from the top', () => {
    const container = list(
      [1000, 100, 500].map((size, i) => block(size, `c${i}`, 'flex: none')).join(''),
      'display: flex; flex-direction: column-reverse',
    );
    const trigger = watch({ container, trigger: '#c1' });
    scroll(container, 450 - 1400);
    expect([trigger.start, trigger.progress]).toEqual([300, 0.5]);
  });

  test('follow content that grows, arrives or is shown, and a resized container', async () => {
    const container = column('overflow-anchor: none');
    $('#a').hidden = true;
    const trigger = watch({ container, trigger: '#a' });
    expect([trigger.start, trigger.isActive]).toEqual([NaN, false]);
    for (const [change, start] of [
      [() => ($('#a').hidden = false), 300],
      [() => ($('#above').style.height = '600px'), 400],
      [() => container.insertAdjacentHTML('afterbegin', block(50)), 450],
      [() => (container.style.height = '100px'), 550],
    ]) {
      await frames();
      change();
      await frames();
      expect(trigger.start).toBe(start);
    }
  });
});

describe('playing', () => {
  test('waits for the start, and plays back when the scroll goes back past it', () => {
    const [container, dot] = [column(), { x: 0 }];
    watch(move(dot), { container, trigger: '#a' });
    const xs = [299, 300, 900, 0].map((offset) => (scroll(container, offset), engine.update(30), dot.x));
    expect(xs).toEqual([0, 30, 60, 30]);
  });

  test('once, it stays played', () => {
    const [container, dot, log] = [column(), { x: 0 }, []];
    watch(move(dot), { container, trigger: '#a', once: true, ...logTo(log) });
    for (const offset of [400, 0, 400]) {
      scroll(container, offset);
      engine.update(30);
    }
    expect([dot.x, log]).toEqual([90, ['onEnter']]);
  });

  test('an endless loop runs only inside the range', () => {
    const container = column();
    const { animation } = watch(move({ x: 0 }, { loop: true }), { container, trigger: '#a' });
    expect([400, 900, 400, 0].map((offset) => (scroll(container, offset), animation.state))).toEqual([
      'playing',
      'paused',
      'playing',
      'paused',
    ]);
  });

  test('a listener that throws stops no other', () => {
    const [container, onEnter] = [column(), vi.fn()];
    const first = watch({ container, trigger: '#a', onEnter: () => JSON.parse('') });
    watch({ container, trigger: '#a', onEnter });
    container.scrollTop = 400;
    expect(() => first.refresh()).toThrow(SyntaxError);
    expect(onEnter).toHaveBeenCalledOnce();
  });
});

describe('scrubbing', () => {
  test('fires calls and events in both directions', () => {
    const [container, log] = [column(), []];
    const note = (name) => () => log.push(name);
    const timeline = new Timeline({ engine, onComplete: note('end') })
      .add(move({ x: 0 }, { onComplete: note('child') }))
      .call(note('call'), 150)
      .add(move({ x: 0 }), 100);
    watch(timeline, { container, start: 100, end: 300, scrub: true });
    const logs = [150, 220, 260, 270, 900, 260, 220, 0].map(
      (offset) => (scroll(container, offset), log.splice(0).join()),
    );
    expect(logs).toEqual(['', 'child', 'call', '', 'end', '', 'call', 'child,end']);
  });

  test('any scrolling gives the values and listeners that the offsets say', () => {
    const container = column();
    const offset = fc.integer({ min: 0, max: 28 }).map((n) => n * 50);
    const ranges = fc.array(fc.tuple(offset, offset, fc.boolean()), { minLength: 1, maxLength: 6 });
    const property = fc.property(ranges, fc.array(offset, { minLength: 1, maxLength: 12 }), (ranges, offsets) => {
      scroll(container, 0);
      const all = ranges.map(([start, length, scrub]) => {
        const [dot, log, end] = [{ x: 0 }, [], start + length + 50];
        const timeline = new Timeline({ engine })
          .add(move(dot))
          .add(Tween.get(dot, { engine, loop: 1, loopMode: 'yoyo' }).to({ x: 0 }, 50));
        watch(timeline, { container, start, end, scrub, ...logTo(log) });
        return { dot, log, start, end, scrub, zone: 0, expected: [] };
      });
      for (const at of [0, ...offsets]) {
        scroll(container, at);
        for (const each of all) {
          const zone = at < each.start ? 0 : at > each.end ? 2 : 1;
          while (each.zone < zone) each.expected.push(EVENTS[each.zone++]);
          while (each.zone > zone) each.expected.push(EVENTS[4 - each.zone--]);
          const time = 200 * Math.min(Math.max((at - each.start) / (each.end - each.start), 0), 1);
          if (each.scrub) expect(each.dot.x).toBeCloseTo(time < 100 ? time : 2 * Math.abs(150 - time));
          expect(each.log).toEqual(each.expected);
        }
      }
      scope.kill();
    });
    fc.assert(property, { seed: 14, numRuns: 150 });
  });

  test.each([5, 16, 100])('with a lag it starts in place, and catches up in frames of %d ms', (ms) => {
    const [container, dot] = [column(), { x: 0 }];
    scroll(container, 200);
    watch(move(dot), { container, start: 0, end: 1000, scrub: 400 });
    expect(dot.x).toBe(20);
    scroll(container, 1000);
    for (let time = 0; time < 400; time += ms) {
      expect(dot.x).toBeCloseTo(100 - 80 * (1 - time / 400) ** 4);
      engine.update(ms);
    }
    expect(dot.x).toBe(100);
  });

  test('takes a property from another animation, and back again', () => {
    const [container, dot] = [column(), { x: 0 }];
    watch(move(dot), { container, start: 0, end: 100, scrub: true });
    scroll(container, 10);
    const rival = Tween.get(dot, { engine }).to({ x: -90 }, 100);
    engine.update(50);
    expect(dot.x).toBe(-40);
    scroll(container, 20);
    engine.update(50);
    expect([dot.x, rival.state]).toEqual([20, 'paused']);
  });

  test('two ranges that move one property act in the order of the scroll', () => {
    const [container, dot] = [column(), { x: 0 }];
    watch(Tween.get(dot, { engine }).to({ x: 300 }, 100), { container, start: 500, end: 600, scrub: true });
    watch(move(dot), { container, start: 100, end: 200, scrub: true });
    expect([900, 550, 0, 550, 150].map((offset) => (scroll(container, offset), dot.x))).toEqual([300, 200, 0, 200, 50]);
  });

  test('a jump fires the calls of one animation before those of the next', () => {
    const [container, log] = [column(), []];
    for (const start of [500, 100]) {
      const tween = Tween.get({}, { engine })
        .wait(10)
        .call(() => log.push(start + 1))
        .wait(10)
        .call(() => log.push(start + 2))
        .wait(10);
      watch(tween, { container, start, end: '+=100', scrub: true });
    }
    scroll(container, 900);
    scroll(container, 0);
    expect(log).toEqual([101, 102, 501, 502, 502, 501, 102, 101]);
  });

  test('scrubs a large stagger and a spring as seeking does', () => {
    const container = column();
    const make = (dots) =>
      new Timeline({ engine, paused: true })
        .add(animate(dots, { x: 9 }, { engine, stagger: 3, from: { x: 1 } }))
        .add(spring(dots[0], { x: 50 }, { engine }), 400);
    const [scrubbed, sought] = [0, 1].map(() => Array.from({ length: 300 }, () => ({ x: 0 })));
    watch(make(scrubbed), { container, start: 0, end: 1000, scrub: true });
    const timeline = make(sought);
    for (const offset of [100, 110, 500, 480, 1000, 990, 200, 0, 700]) {
      scroll(container, offset);
      timeline.progress = offset / 1000;
      expect(scrubbed).toEqual(sought.map(({ x }) => ({ x: expect.closeTo(x, 6) })));
    }
  });

  test('a function makes the animation anew for a new size', async () => {
    const [container, dot] = [column(), { x: 0 }];
    watch(() => animate(dot, { x: container.clientWidth }), { container, start: 0, end: 100, scrub: true });
    scroll(container, 50);
    container.style.width = '200px';
    await frames();
    expect(dot.x).toBe(100);
  });

  test('a path that has been sought to 0 shows its first point before the range', () => {
    const [container, dot] = [column(), { x: 0, y: 0 }];
    const route = [
      [20, 0],
      [120, 0],
    ];
    watch(followPath(dot, route, 100, { engine }), { container, start: 100, end: 200, scrub: true });
    expect([50, 150, 0].map((offset) => (scroll(container, offset), Math.round(dot.x)))).toEqual([20, 70, 20]);
  });

  test('waits while its scope is paused', async () => {
    const [container, dot] = [column(), { x: 0 }];
    watch(move(dot), { container, start: 0, end: 100, scrub: true });
    scope.pause();
    scroll(container, 50);
    expect(dot.x).toBe(0);
    await scope.play();
    expect(dot.x).toBe(50);
  });

  test('a scroll event measures nothing', () => {
    const container = column();
    watch(animate('#a', { x: 100 }, { engine }), { container, scrub: true, pin: true });
    scroll(container, 510);
    const spies = [
      ...['offsetTop', 'offsetHeight'].map((name) => vi.spyOn(HTMLElement.prototype, name, 'get')),
      ...['clientHeight', 'scrollHeight'].map((name) => vi.spyOn(Element.prototype, name, 'get')),
      vi.spyOn(Element.prototype, 'getBoundingClientRect'),
      vi.spyOn(window, 'getComputedStyle'),
    ];
    for (const offset of [550, 900, 0, 520]) scroll(container, offset);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });
});

describe('pinning', () => {
  test.each([
    ['a block', '', ''],
    ['margins and padding', 'padding: 15px', 'margin: 20px auto; width: 50%'],
    ['a flex column', 'display: flex; flex-direction: column; gap: 8px', 'margin: 10px'],
    ['a grid', 'display: grid; grid-auto-rows: max-content', 'margin: 10px; width: 50%'],
    ['a height in percent', '', 'height: 50%'],
  ])('holds the element and moves nothing else, with %s', (_, outer, inner) => {
    const container = list(
      block(500, '', 'flex: none') + block(100, 'a', `flex: none; ${inner}`) + block(1000, 'b', 'flex: none'),
      outer,
    );
    const [rect, below, html] = [$('#a').getBoundingClientRect(), topOf('#b'), container.outerHTML];
    const trigger = watch({ container, trigger: '#a', pin: true, start: 'top 40', end: '+=300' });
    expect($('#a').getBoundingClientRect().toJSON()).toEqual(
      Object.fromEntries(Object.entries(rect.toJSON()).map(([key, n]) => [key, expect.closeTo(n, 1)])),
    );
    expect(topOf('#b')).toBe(below + 300);
    const tops = [-10, 0, 150, 300, 330].map(
      (past) => ((container.scrollTop = trigger.start + past), topOf('#a', container)),
    );
    expect(tops).toEqual([50, 40, 40, 40, 10]);
    trigger.kill();
    expect(container.outerHTML).toBe(html);
  });

  test.each([
    ['display: flex; align-items: start', 'flex: 1'],
    ['display: flex; align-items: center', ''],
    ['display: flex', 'margin: auto'],
    ['display: flex', 'width: 30%; padding: 5%; margin-top: 3px'],
    ['display: flex; flex-direction: column; align-items: center', ''],
    ['display: grid; grid: auto / 1fr 1fr', 'margin: auto; width: 50px'],
    ['display: grid; grid: auto / 1fr 1fr; align-items: end', 'grid-column: 2; grid-row: 1'],
  ])('an item of "%s" with "%s" keeps its layout', (outer, inner) => {
    const item = `<div id="a" style="${inner}"><p style="margin: 20px 0">Title</p></div>`;
    const container = list(`${block(500)}<div style="${outer}">${item}${block(400)}</div>${block(900)}`);
    const boxes = () => ['#a', '#a p'].flatMap((each) => Object.values($(each).getBoundingClientRect().toJSON()));
    const [before, html] = [boxes(), container.outerHTML];
    for (const pinSpacing of [true, false]) {
      scroll(container, 0);
      const trigger = watch({ container, pin: '#a', end: '+=300', pinSpacing });
      expect(boxes()).toEqual(before.map((n) => expect.closeTo(n, 0)));
      scroll(container, trigger.start + 150);
      expect(Math.abs(topOf('#a', container))).toBeLessThan(1);
      trigger.kill();
      expect(container.outerHTML).toBe(html);
    }
  });

  test.each(['', 'overflow: hidden'])('without spacing, one taller than the view adds no length, in "%s"', (style) => {
    const container = list(
      `<div style="${style}">${block(100)}${block(500, 'a', 'margin: 10px 0')}${block(980, 'b')}</div>`,
    );
    const trigger = watch({ container, pin: '#a', end: 'max', pinSpacing: false });
    scroll(container, 9000);
    expect([trigger.end, container.scrollHeight, topOf('#a', container), topOf('#b', container)]).toEqual([
      1400, 1600, 0, -780,
    ]);
  });

  test('later triggers count the space, in whatever order they are made, and a refresh keeps the scroll', () => {
    page(`${block(1000)}<div id="a">${block(100, 'in')}</div>${block(100, 'b')}${block(100, 'c')}${block(1500)}`);
    const [c, inside, b] = [
      { trigger: '#c', start: 'top top' },
      { trigger: '#in', start: 'center top' },
      { pin: '#b', end: '+=5000' },
    ].map((options) => watch(options));
    watch({ pin: '#a', end: '+=300' });
    expect([inside.start, b.start, c.start]).toEqual([1350, 1400, 6500]);
    scroll(window, 6000);
    b.refresh();
    expect([scrollY, topOf('#b'), b.start, c.start]).toEqual([6000, 0, 1400, 6500]);
  });

  test('without spacing, what follows scrolls by', () => {
    const container = column();
    watch({ container, pin: '#a', end: '+=300', pinSpacing: false });
    scroll(container, 700);
    expect([topOf('#a', container), topOf('#b', container)]).toEqual([0, -100]);
  });

  test('without spacing it can last to the end, counting later pins', () => {
    const container = list(block(50, 'above') + block(100, 'a') + block(1450));
    const header = watch({ container, pin: '#above', end: 'max', pinSpacing: false });
    watch({ container, pin: '#a', end: '+=300' });
    scroll(container, 9000);
    expect([header.refresh().end, container.scrollTop, topOf('#above', container)]).toEqual([1700, 1700, 0]);
  });

  test('holds inside an ancestor that hides its overflow', () => {
    page(`<div style="overflow-x: hidden">${block(1000)}${block(100, 'a')}${block(3000)}</div>`);
    const trigger = watch({ pin: '#a', end: '+=300' });
    expect([900, 1200, 1400].map((offset) => (scroll(window, offset), trigger.refresh(), topOf('#a')))).toEqual([
      100, 0, -100,
    ]);
  });

  test('follows content that grows inside it, and then rests', async () => {
    const container = list(`${block(500)}<div id="a">${block(100, 'in')}</div>${block(1000, 'b')}`);
    const start = vi.fn(() => 'top top');
    const trigger = watch({ container, pin: '#a', start });
    await frames();
    $('#in').style.height = '150px';
    await frames(5);
    expect([trigger.end, topOf('#b', container)]).toEqual([650, 800]);
    start.mockClear();
    await frames();
    expect(start).not.toHaveBeenCalled();
  });

  test("keeps the page at its address's target", () => {
    page(block(1000) + block(100, 'a') + block(500) + block(3000, 'goal'));
    location.hash = '#goal';
    watch({ pin: '#a', end: '+=300' });
    expect([scrollY, topOf('#goal')]).toEqual([1900, 0]);
    location.hash = '';
  });
});

describe('snapping', () => {
  test.each([
    [0.25, [110], 200],
    [0.25, [900, 390], 300],
    [[0, 0.8], [150], 420],
    ['labels', [150], 300],
    [(progress) => Math.round(progress), [150], 100],
  ])('%s after %j rests at %d', async (snap, offsets, rest) => {
    const container = column();
    watch(move({ x: 0 }).label('half').wait(100), { container, start: 100, end: 500, scrub: true, snap });
    for (const offset of offsets) scroll(container, offset);
    await vi.waitFor(() => (engine.update(500), expect(container.scrollTop).toBe(rest)), 30_000);
  });
});

test('reverting a scope leaves no listener, observer, wrapper or style', async () => {
  const container = column();
  const html = document.body.outerHTML;
  const [added, removed] = ['addEventListener', 'removeEventListener'].map((name) =>
    vi.spyOn(EventTarget.prototype, name),
  );
  const disconnects = [ResizeObserver, MutationObserver].map(({ prototype }) => vi.spyOn(prototype, 'disconnect'));
  for (let round = 0; round < 2; round++) {
    scope.run(() => onScroll(animate('#a', { x: 50 }), { container, pin: true, scrub: 100, snap: 0.5 }));
    if (round) await frames(1);
    scroll(container, 520);
    engine.update(50);
    scope.revert();
  }
  await frames();
  expect(document.body.outerHTML).toBe(html);
  const typesOf = (spy) => spy.mock.calls.map(([type]) => type).sort();
  expect(typesOf(removed)).toEqual(typesOf(added));
  for (const spy of disconnects) expect(spy).toHaveBeenCalledTimes(2);
});

test.each([
  [{ start: 'top middle' }, /"start" is "top middle"/],
  [{ start: '+=5' }, /"start" is "\+=5"/],
  [{ end: () => NaN }, /"end" is NaN/],
  [{ scroller: '#list' }, /"scroller"; here it is container/],
  [{ markers: true }, /no option "markers"/],
  [{ offsetY: 5 }, /"offsetY"; expected one of trigger/],
  [{ scrub: -1 }, /"scrub" is -1/],
  [{ snap: 100 }, /"snap" is 100/],
  [{ axis: 'z' }, /"axis"/],
  [{ trigger: null }, /"trigger" is null/],
  [{ container: '#a', trigger: '#b' }, /not inside the container/],
  [{ pin: '#a', end: 'max' }, /give pinSpacing: false/],
  [{ pin: true }, /to be pinned/],
])('%o is refused', (options, message) => {
  column();
  expect(() => watch(options)).toThrow(message);
});

test('an element or a list in place of the animation is refused as that', () => {
  for (const given of [column(), [move({ x: 0 })]])
    expect(() => watch(given)).toThrow(/expected a tween or a timeline/);
});

test('a selector that finds nothing gets a warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(watch({ trigger: '.none', pin: true }).isActive).toBe(false);
  expect(warn.mock.calls[0][0]).toContain('".none"');
});
