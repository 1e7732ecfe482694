import { Timeline } from 'tweenlane';
import { animate, respectReducedMotion, Scope } from 'tweenlane/dom';
import { captureLayout } from 'tweenlane/layout';
import { describe, expect, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { $, all, engine, expectRect, rectOf, show, timing, usePage } from './page';

usePage();

const LIST = '<div id="list"><p id="a">A</p><p id="b" style="color:red">B</p><p id="c">C</p></div>';
const html = () => document.body.innerHTML;
const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const opacityOf = (target) => +getComputedStyle(typeof target === 'string' ? $(target) : target).opacity;
const copyOf = (text) => all('[data-leaving]').find(({ textContent }) => textContent === text);
const rotateList = () => $('#list').append($('#list p'));

function change(work, options = {}, targets = 'p') {
  const layout = captureLayout(targets);
  work();
  return layout.animate({ ...timing, ...options });
}

describe('moves', () => {
  test.each(['transition: all var(--time)', 'transition-delay: 1ms'])(
    'keep other transitions, and an inline %s',
    (text) => {
      show(LIST, 'p { --time: 10s; transition: all 10s }');
      $('#a').setAttribute('style', text);
      const animation = change(rotateList);
      rectOf('#a');
      $('body > style').append('#a { background-color: blue }');
      expect(
        $('#a')
          .getAnimations()
          .map((each) => each.transitionProperty),
      ).toEqual(['background-color']);
      animation.complete();
      expect($('#a').getAttribute('style')).toBe(text);
    },
  );

  test('elements go from their old places to their new ones, and the page ends as it was changed', async () => {
    show(LIST);
    let changed;
    const animation = change(() => (rotateList(), (changed = html())));
    expectRect('#a', [0, 0, 100, 20]);
    engine.update(25);
    expectRect('#a', [0, 10, 100, 20]);
    expectRect('#b', [0, 15, 100, 20]);
    engine.update(75);
    expect([html(), await animation]).toEqual([changed, true]);
  });

  test('a child of a parent that moves and grows neither moves nor stretches twice', () => {
    show(
      '<div><p></p></div>',
      'div { width: 100px; height: 50px } .big { margin-left: 60px; width: 300px; height: 150px }',
    );
    change(() => ($('div').className = 'big'), { stagger: { each: 50, from: 'end' } }, 'div, p');
    engine.update(100);
    expectRect('div', [30, 0, 200, 100]);
    expectRect('p', [30, 0, 100, 20]);
    engine.update(50);
    expect(all('[style]')).toEqual([]);
  });

  test('an element goes straight to another parent of another scale', () => {
    show('<div><p></p></div><main></main>', 'div { height: 100px } main { scale: 2; transform-origin: 0 0 }');
    change(() => $('main').append($('p')));
    engine.update(50);
    expectRect('p', [0, 50, 150, 30]);
  });

  test('an element in a modal dialog is not scaled by what is around the dialog', () => {
    show('<div style="scale: 2"><dialog><p></p></dialog></div>');
    $('dialog').showModal();
    const seen = rectOf('p');
    change(() => ($('p').style.cssText = 'position: relative; left: 40px'));
    expectRect('p', seen);
  });

  test('an element that is turned by the change keeps its size on the way', () => {
    show('<p></p>');
    change(() => ($('p').style.transform = 'rotate(90deg)'));
    expectRect('p', [0, 0, 100, 20]);
    engine.update(50);
    const side = 120 * Math.SQRT1_2;
    expectRect('p', [50 - side / 2, 10 - side / 2, side, side]);
  });

  test('a new element takes the place of an old one with the same data-layout-id', () => {
    show('<div><p data-layout-id="x"></p></div>');
    change(() => ($('div').innerHTML = '<p data-layout-id="x" style="margin-left: 80px"></p>'));
    engine.update(50);
    expectRect('p', [40, 0, 100, 20]);
    expect([all('p').length, opacityOf('p')]).toEqual([1, 1]);
  });

  test('tweens of the transform and opacity go on, and keep their ends', () => {
    show(LIST);
    animate('#a', { x: 200, opacity: 0.5 }, { engine, duration: 100 });
    engine.update(25);
    change(rotateList);
    engine.update(50);
    expectRect('#a', [150, 20, 100, 20]);
    engine.update(50);
    expectRect('#a', [200, 40, 100, 20]);
    expect([...$('#a').style].sort()).toEqual(['opacity', 'transform']);
  });

  test("the page's CSS transitions neither hold it up nor follow it", () => {
    show(LIST, 'p { transition: all 10s }');
    change(rotateList);
    engine.update(50);
    expectRect('#a', [0, 20, 100, 20]);
    change(rotateList);
    expectRect('#a', [0, 20, 100, 20]);
    engine.update(50);
    expectRect('#c', [0, 15, 100, 20]);
    engine.update(50);
    expect([document.getAnimations(), all('[style]')]).toEqual([[], [$('#b')]]);
  });
});

describe('scrolling', () => {
  test('that the browser does to keep the top row in view makes no row jump', async () => {
    show(`<div>${'<p>x</p>'.repeat(200)}</div>`);
    scrollTo(0, 1000);
    await nextFrame();
    const row = all('p')[50];
    change(() => all('p')[56].after(row));
    const scrolled = scrollY;
    for (let frame = 0; frame < 4; frame++) {
      await nextFrame();
      expect(scrollY).toBe(scrolled);
      if (!frame) expectRect(row, [0, 0, 100, 20]);
      engine.update(40);
    }
  });

  const TALL = 'body { height: 3000px } #list { height: 40px; overflow: auto }';

  test('of the page and of a list between the capture and the start is not a move', () => {
    show(
      `${LIST}<p id="fixed" style="position: fixed; top: 5px"></p><p id="stuck" style="position: sticky; top: 0"></p>`,
      TALL,
    );
    scrollTo(0, 100);
    change(() => (scrollTo(0, 300), ($('#list').scrollTop = 15), ($('#a').style.marginLeft = '40px')));
    engine.update(50);
    expectRect('#a', [20, -315, 100, 20]);
    expectRect('#fixed', [0, 5, 100, 20]);
    expectRect('#stuck', [0, 0, 100, 20]);
  });

  test('that a shorter list forces is a part of the change', () => {
    show(LIST, TALL);
    $('#list').scrollTop = 20;
    change(() => $('#c').remove(), { leave: false });
    expectRect('#b', [0, 0, 100, 20]);
  });
});

describe('entering and leaving', () => {
  test('a row that leaves a list which is scrolled to its end makes nothing jump', async () => {
    show(`<div>${'<p></p>'.repeat(10)}</div>`, 'div { position: relative; height: 100px; overflow: auto }');
    $('div').scrollTop = 100;
    const rows = all('p');
    change(() => rows[7].remove());
    for (const moved of [0, 5, 10, 15, 20]) {
      await nextFrame();
      expectRect(rows[6], [0, 20 + moved, 100, 20]);
      expectRect(rows[9], [0, 80, 100, 20]);
      if (moved < 20) expectRect('[data-leaving]', [0, 40, 100, 20]);
      engine.update(25);
    }
  });

  test('rows that enter above a scrolled page leave what is in view in its place', async () => {
    show(`<div>${'<p>x</p>'.repeat(200)}</div>`);
    scrollTo(0, 1000);
    await nextFrame();
    const row = all('p')[55];
    change(() => $('div').insertAdjacentHTML('afterbegin', '<p>y</p><p>z</p>'));
    for (let frame = 0; frame < 4; frame++) {
      await nextFrame();
      expectRect(row, [0, 100, 100, 20]);
      engine.update(40);
    }
  });

  test.each(['flex', 'grid', 'table', 'flow-root; direction: rtl'])('a copy keeps its box in display: %s', (kind) => {
    const css = `div { display: ${kind}; gap: 9px; place-items: center; grid: 50px / 1fr 1fr 1fr; padding: 7px }`;
    show(LIST, kind === 'table' ? `${css} p { display: table-row }` : `${css} p { margin: 3px; padding: 2px }`);
    const seen = rectOf('#b');
    change(() => $('#b').remove(), {}, 'div, p');
    expectRect(copyOf('B'), seen);
  });

  test('a new element fades in to its own opacity, once however deep its targets are', () => {
    show('<div></div>', 'section { opacity: 0.8; width: 100px }');
    const enter = { opacity: 0, scale: 0.5, y: 40 };
    change(() => ($('div').innerHTML = '<section><p></p></section>'), { enter }, 'section, p');
    engine.update(50);
    expectRect('p', [12.5, 22.5, 75, 15]);
    expect([opacityOf('section'), opacityOf('p')]).toEqual([0.4, 1]);
  });

  test.each([
    ['removed', (element) => element.remove()],
    ['hidden', (element) => (element.hidden = true)],
  ])('a %s element fades out where it was, and is itself left alone', (_, takeOut) => {
    show(LIST);
    const a = $('#a');
    let changed;
    const animation = change(() => (takeOut(a), (changed = [html(), a.outerHTML])));
    engine.update(50);
    expectRect('[data-leaving]', [0, 0, 100, 20]);
    expectRect('#b', [0, 10, 100, 20]);
    expect([opacityOf('[data-leaving]'), $('[data-leaving]').inert, a.outerHTML]).toEqual([0.5, true, changed[1]]);
    engine.update(50);
    expect(html()).toBe(changed[0]);
    animation.seek(25);
    expectRect('[data-leaving]', [0, 0, 100, 20]);
  });

  test('one that comes back while it leaves goes on from its copy, and other copies stay in place', () => {
    show(LIST);
    const a = $('#a');
    change(() => (a.remove(), $('#b').remove()));
    engine.update(50);
    change(() => $('#list').append(a));
    engine.update(50);
    expectRect(a, [0, 10, 100, 20]);
    expectRect(copyOf('B'), [0, 20, 100, 20]);
    expect([all('p').length, opacityOf('#a'), opacityOf(copyOf('B'))]).toEqual([3, 0.75, 0.25]);
  });

  test('a copy has none of its ids, and keeps the look that they gave it', () => {
    const icon = '<svg><linearGradient id="fade"/><path id="dot" fill="url(#fade)"/><use href="#dot"/></svg>';
    show(
      `<div><p id="a"><b id="name">A</b><i></i>${icon}</p></div>`,
      `#a { background: rgb(1, 2, 3); opacity: 0.8; margin: 9px; & i { font-size: 7px } }
       @media (min-width: 1px) { [id=name] { color: rgb(4, 5, 6); transition: color 9s } }`,
    );
    const seen = rectOf('#a');
    change(() => $('#a').remove());
    engine.update(50);
    expect(all('#a, #name, #fade, #dot')).toEqual([]);
    expectRect('p', seen);
    const [p, b, i] = ['p', 'b', 'i'].map((name) => getComputedStyle($(name)));
    expect([p.backgroundColor, p.opacity, b.color, i.fontSize]).toEqual(['rgb(1, 2, 3)', '0.4', 'rgb(4, 5, 6)', '7px']);
    expect($('path').getAttribute('fill')).toBe(`url(#${$('linearGradient').id})`);
    expect($($('use').getAttribute('href'))).toBe($('path'));
  });

  test("a copy keeps its colours when the style sheet can't be read", () => {
    show(LIST, '#a { color: rgb(1, 2, 3) }');
    vi.spyOn(CSSStyleSheet.prototype, 'cssRules', 'get').mockImplementation(() => {
      throw new DOMException('', 'SecurityError');
    });
    change(() => $('#a').remove());
    expect(getComputedStyle(copyOf('A')).color).toBe('rgb(1, 2, 3)');
  });

  test("a copy doesn't uncheck its radio button", () => {
    show('<form><p><input type="radio" name="size" value="big" checked></p></form>');
    change(() => ($('p').hidden = true));
    expect([...new FormData($('form'))]).toEqual([['size', 'big']]);
    expect($('input').checked).toBe(true);
  });

  test('an opacity that is set during a fade stays', () => {
    show(LIST);
    change(() => $('#list').insertAdjacentHTML('beforeend', '<p id="d"></p>'));
    engine.update(20);
    $('#d').style.opacity = '0.5';
    engine.update(30);
    expect(opacityOf('#d')).toBe(0.25);
    engine.update(50);
    expect($('#d').style.cssText).toBe('opacity: 0.5;');
  });
});

describe('the animation', () => {
  test('is interrupted by a new change, and never writes again', async () => {
    show(LIST);
    const onInterrupt = vi.fn();
    const first = change(rotateList, { onInterrupt, stagger: 40 });
    engine.update(50);
    const seen = rectOf('#b');
    change(rotateList, { delay: 50 });
    engine.update(10);
    expect([await first, onInterrupt.mock.calls.length]).toEqual([false, 1]);
    first.restart().seek(10).revert();
    expectRect('#b', seen);
  });

  test('goes on with the elements that a new change leaves out', () => {
    show(LIST);
    const first = change(rotateList);
    engine.update(50);
    change(() => {}, {}, '#b');
    engine.update(25);
    expectRect('#a', [0, 30, 100, 20]);
    expectRect('#b', [0, 7.5, 100, 20]);
    expect(first.state).toBe('playing');
  });

  test('waits in a timeline, seeks both ways, and gives elements to its functions', () => {
    show(LIST);
    const timeline = new Timeline({ engine, paused: true });
    timeline.add(change(rotateList, { duration: ({ id }) => (id === 'a' ? 200 : 100) }), 100);
    for (const [time, y] of [
      [50, 0],
      [200, 20],
      [300, 40],
      [150, 10],
      [0, 0],
    ]) {
      timeline.seek(time);
      expectRect('#a', [0, y, 100, 20]);
    }
    timeline.kill();
    expectRect('#a', [0, 40, 100, 20]);
  });

  test.each(['kill', 'revert'])('leaves nothing after %s, its own or that of its scope', (method) => {
    for (const owner of ['animation', 'scope']) {
      show(`${LIST}<p id="outside"></p>`);
      const scope = new Scope({ root: '#list' });
      const layout = scope.run(() => captureLayout('p'));
      $('#a').remove();
      const changed = html();
      const animation = layout.animate(timing);
      engine.update(30);
      expectRect('#outside', [0, 40, 100, 20]);
      ({ animation, scope })[owner][method]();
      expect([html(), engine.activeCount]).toEqual([changed, 0]);
    }
  });

  test('leaves nothing if its signal is aborted already', () => {
    show(LIST);
    let changed;
    change(() => ($('#a').remove(), (changed = html())), { signal: AbortSignal.abort() });
    expect(html()).toBe(changed);
  });

  test('only fades under reduced motion', () => {
    show(LIST);
    vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches: true }));
    respectReducedMotion();
    change(() => $('#a').remove(), { leave: { opacity: 0, x: 50 } });
    respectReducedMotion(false);
    engine.update(50);
    expectRect('#b', [0, 0, 100, 20]);
    expectRect(copyOf('A'), [0, 0, 100, 20]);
    expect(opacityOf(copyOf('A'))).toBe(0.5);
  });

  test('takes one layout for the capture and one for the start, in mid-flight too', async () => {
    show(`<div id="list">${'<p><b style="display: block">x</b></p>'.repeat(60)}</div>`, 'p { transition: all 1s }');
    await cdp().send('Performance.enable');
    const count = async () =>
      (await cdp().send('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount').value;
    // The page is out of date before the work, and takes one more layout after it, so no frame adds any.
    const layoutsOf = async (work) => {
      await nextFrame();
      const before = await count();
      $('#list').style.paddingTop = `${before % 50}.5px`;
      work();
      $('#list').style.paddingTop = '60px';
      void document.body.offsetTop;
      await nextFrame();
      return (await count()) - before - 1;
    };
    for (let round = 0; round < 2; round++) {
      let layout;
      expect(await layoutsOf(() => (layout = captureLayout('p, b')))).toBe(1);
      const start = () => {
        $('p').remove();
        $('p').hidden = true;
        $('#list').insertAdjacentHTML('afterbegin', '<p></p>');
        layout.animate(timing);
      };
      expect(await layoutsOf(start)).toBe(1);
      engine.update(30);
    }
  });
});

describe('bad input', () => {
  test.each([
    [{ duration: -1 }, /layout\.animate\(\): "duration" is -1/],
    [{ absolute: true }, /no option "absolute"/],
    [{ onEnter() {} }, /"onEnter"; here it is enter/],
    [{ easing: 'linear' }, /here it is ease/],
    [{ leave: { rotate: 5 } }, /a key of "leave" is "rotate"/],
    [{ enter: { x: '5px' } }, /"enter.x" is "5px"/],
  ])('%j is refused, and what is moving goes on', (options, message) => {
    show(LIST);
    change(() => $('#a').remove());
    engine.update(50);
    expect(() => change(() => {}, options)).toThrow(message);
    expectRect('#b', [0, 10, 100, 20]);
    expect([all('p').length, opacityOf(copyOf('A'))]).toEqual([3, 0.5]);
    engine.update(50);
    expect(all('p').length).toBe(2);
  });

  test('inline elements, which no transform moves, are warned of', () => {
    show('<span>A</span>');
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    change(() => $('span').before('text'), {}, 'span');
    expect(warn.mock.calls).toEqual([[expect.stringContaining('inline-block')]]);
  });

  test('a selector is warned of only if it finds nothing both times', () => {
    show(LIST);
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    change(() => ($('#a').className = 'new'), {}, '.new');
    change(() => {}, {}, '.none');
    expect(warn.mock.calls).toEqual([[expect.stringContaining('".none"')]]);
    expect(() => captureLayout([{}])).toThrow(/target 0 is an object; expected an HTML element/);
  });
});
