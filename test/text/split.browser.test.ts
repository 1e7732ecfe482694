import fc from 'fast-check';
import { Timeline } from 'tweenlane';
import { animate, Scope } from 'tweenlane/dom';
import { countUp, splitText, typeText } from 'tweenlane/text';
import { describe, expect, test, vi } from 'vitest';
import { cdp, userEvent } from 'vitest/browser';
import { add, engine, usePage } from '../dom/page';

usePage({ registers: false });

const FONT = 'font: 20px/30px Liberation Mono, monospace; font-kerning: none; margin: 0';
/** A paragraph that is `columns` letters wide. */
const paragraph = (html, columns = 20, style = '') =>
  add(`<div style="${FONT}; width: ${columns + 0.5}ch; ${style}">${html}</div>`);
const frames = async (count = 2) => {
  while (count--) await new Promise(requestAnimationFrame);
};

function* shownNodes(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (!walker.currentNode.parentElement.closest('.split-spoken')) yield walker.currentNode;
}
const shown = (element) =>
  Array.from(shownNodes(element), ({ data }) => data)
    .join('')
    .replace(/[\u200e\u200f\u061c\u2060]/g, '')
    .trim();

/** Where the browser draws each character. */
function places(element) {
  const range = new Range();
  return [...shownNodes(element)].flatMap((node) =>
    Array.from(node.data.matchAll(/[^\s\p{Cf}]/gu), ({ 0: char, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + char.length);
      const { x, y } = range.getBoundingClientRect();
      return { char, x, y };
    }),
  );
}

function expectSameLook(element, options) {
  const [html, before, height] = [element.outerHTML, places(element), element.offsetHeight];
  const split = splitText(element, options);
  const after = places(element);
  const moved = before.filter(
    ({ char, x, y }, i) => char !== after[i]?.char || Math.hypot(x - after[i].x, y - after[i].y) > 1.5,
  );
  const message = `${JSON.stringify(options)} ${html}`;
  expect(moved.map(({ char }) => char).join(''), message).toBe('');
  expect([after.length, element.offsetHeight], message).toEqual([before.length, height]);
  split.revert();
  expect(element.outerHTML).toBe(html);
}

const MODES = [['lines'], ['words'], ['chars'], ['lines', 'words'], ['lines', 'words', 'chars']];

describe('the pieces', () => {
  test('lines, words and characters are in reading order, with punctuation in its word', () => {
    const { lines, words, chars } = splitText(paragraph('“Hi,” <b>t</b>o a well-known<br>👩‍👩‍👧 e\u0301!', 16), {
      by: MODES[4],
    });
    expect(lines.map(shown)).toEqual(['“Hi,” to a well-', 'known', '👩‍👩‍👧 e\u0301!']);
    expect(words.map(shown)).toEqual(['“Hi,”', 'to', 'a', 'well-', 'known', '👩‍👩‍👧', 'e\u0301!']);
    expect(chars.slice(-3).map((char) => char.textContent)).toEqual(['👩‍👩‍👧', 'e\u0301', '!']);
  });

  test('Chinese and Thai are split into words, and joined letters stay together', () => {
    const piecesOf = (text, by) => splitText(paragraph(text), { by })[by].map(shown);
    expect(piecesOf('你好，「世界」。', 'words')).toEqual(['你好，', '「世界」。']);
    expect(piecesOf('ฉันรักแมว', 'words')).toEqual(['ฉัน', 'รัก', 'แมว']);
    expect(piecesOf('مرحبا بالعالم!', 'chars')).toEqual(['مرحبا', 'بالعالم', '!']);
  });

  test('text stays text', () => {
    const element = paragraph('&lt;img src=x&gt; &amp;amp;');
    expect(splitText(element).words.map(shown)).toEqual(['<img', 'src=x>', '&amp;']);
    expect(element.querySelector('img')).toBeNull();
  });

  test('a mask clips each piece, and an underline reaches the words', () => {
    const { lines, words } = splitText(paragraph('<u>a <b>b</b></u> c'), { by: ['words', 'lines'], mask: true });
    expect(getComputedStyle(lines[0].parentElement).overflow).toBe('clip');
    expect(words.map((word) => getComputedStyle(word).textDecorationLine)).toEqual(['underline', 'underline', 'none']);
  });

  test('a word that is hyphenated at the end of a line keeps its hyphen', () => {
    expect(splitText(paragraph('an extra&shy;ordinary', 10), { by: 'lines' }).lines.map(shown)).toEqual([
      'an extra\u00ad-',
      'ordinary',
    ]);
  });
});

describe('the look', () => {
  const LONG = 'one two three four five six seven eight nine ten';
  test.each([
    ['markup', 'Read <a href="#a">all of <b>our long</b> docs</a>, then un<i>believ</i>ably <!-- c -->more'],
    ['a comma after a link', 'aaaaaaaaaaaa <a href="#a">bb ccccc</a>, d'],
    ['breaks', '\n  one<br>two <br><br> three<br>\n'],
    ['blocks', `intro <p>${LONG}</p> <ul><li>${LONG}</li><li>b</li></ul> <a href="#a"><p>card</p></a> outro`],
    [
      'boxes',
      `a <img width="40" height="50"> b <span style="display: inline-block">c d</span> <svg width="9" height="9"></svg> ${LONG}`,
    ],
    ['sizes', `x<sup>2</sup> a <span style="font-size: 40px">big</span> b<sub>1</sub> ${LONG}`],
    ['an indent', LONG, 'text-indent: 3ch'],
    ['centred text', LONG, 'text-align: center'],
    ['justified text', LONG, 'text-align: justify'],
    ['tight lines', LONG, 'line-height: 0.7'],
    ['kept newlines', 'one  two\n\n  three', 'white-space: pre-wrap'],
    ['a turned element', LONG, 'rotate: 20deg; transform: scale(0.5)'],
    ['vertical text', LONG, 'writing-mode: vertical-rl; height: 250px'],
    ['Hebrew in English', 'He said שלום עולם יפה, and (אחת 12.5% שתיים) left 3 times.'],
    ['English in Hebrew', 'אמר hello big world, ואז (one two) הלך 1,200 צעדים!', 'direction: rtl'],
    [
      'capitalized text',
      'one t<b>wo th</b>ree four five six',
      'text-transform: capitalize; font-family: Liberation Sans',
    ],
    ['prices in Arabic', 'مرحبا $3 بالعالم 1.5% 10-20 (so) 1.5% شكرا $4', 'direction: rtl'],
    ['an isolate', 'by <bdi>שלום עולם!</bdi> 3 times <span dir="rtl">a b אב.</span> ok'],
    ['Arabic', 'مرحبا بالعالم 2024 من new york، شكرا جزيلا لكم', 'direction: rtl'],
  ])('%s stays where it was', (_name, html, style) => {
    for (const by of MODES) expectSameLook(paragraph(html, 20, style), { by, mask: by.length > 1 && by.at(-1) });
  });

  test.each([
    ['Chinese', '今天天气很好，我们一起去「公园」散步吧。明天也许会下雨，所以要带伞。', [['chars']]],
    ['Thai', 'ฉันรักแมวและสุนัขมากที่สุดในโลกนี้เลยนะครับ', [['words']]],
    ['a word that is too long', 'a bcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz b', []],
  ])('%s keeps its line breaks', (_name, html, more) => {
    for (const by of [['lines'], ['lines', 'words'], ...more])
      expectSameLook(paragraph(html, 11, 'overflow-wrap: break-word'), { by });
  });

  test('a very long text keeps its lines', () => {
    const { lines } = splitText(paragraph(`abc ${'𝐚 defgh '.repeat(600)}`, 60, 'white-space: pre-wrap'), {
      by: 'lines',
    });
    const height = lines[0].parentElement.offsetHeight;
    const whole = paragraph(lines.map(shown).join(' '), 60);
    expect([height, whole.textContent]).toEqual([whole.offsetHeight, `abc${' 𝐚 defgh'.repeat(600)}`]);
  });

  test('text that is scrolled out of view does not widen the page', () => {
    const scroller = paragraph('<p style="margin-left: 5000px">a b</p>', 20, 'overflow: auto');
    const width = document.documentElement.scrollWidth;
    splitText(scroller);
    expect(document.documentElement.scrollWidth).toBe(width);
  });

  test('text in a flex container keeps its lines', () => {
    expectSameLook(paragraph(LONG, 20, 'display: flex'), { by: 'lines' });
    expectSameLook(paragraph(LONG, 20, 'display: flex'), { by: 'words' });
  });

  test('any mix of markup and directions stays where it was', () => {
    const word = fc.constantFrom('a', 'word', 'longer,', '(so)', 'שלום', 'אב.', '42', '<b>x</b>y', '<br>');
    const phrase = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
    const part = fc
      .tuple(fc.constantFrom('$', '<i>$</i>', '<a href="#a">$</a>!', '<u>e <b>$</b></u>'), phrase)
      .map(([markup, text]) => markup.replace('$', text));
    const cases = fc.tuple(
      fc.array(part, { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 12, max: 30 }),
      fc.constantFrom('ltr', 'rtl'),
      fc.constantFrom(...MODES),
    );
    fc.assert(
      fc.property(cases, ([parts, columns, direction, by]) => {
        const element = paragraph(parts.join(' '), columns, `direction: ${direction}`);
        try {
          expectSameLook(element, { by });
        } finally {
          element.remove();
        }
      }),
      { seed: 14, numRuns: 300 },
    );
  });
});

describe('links and screen readers', () => {
  const HTML =
    '<h2 style="font: inherit">Big <em>news</em> today</h2>Read <a href="#docs">all of our <b>long docs</b></a> now.';

  async function accessibilityTree() {
    const { frameTree } = await cdp().send('Page.getFrameTree');
    const { frame } = frameTree.childFrames.find((child) => child.frame.url === location.href);
    const { nodes } = await cdp().send('Accessibility.getFullAXTree', { frameId: frame.id });
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const flatten = (node) => (node ? [node, ...node.childIds.flatMap((id) => flatten(byId.get(id)))] : []);
    return flatten(nodes[0])
      .filter(({ ignored, role }) => !ignored && /StaticText|link|heading/.test(role.value))
      .map(({ role, name }) => `${role.value}: ${name.value.replace(/\s+/g, ' ').trim()}`);
  }

  test('the accessibility tree has the same texts, headings and links', async () => {
    const element = paragraph(HTML, 12);
    const before = await accessibilityTree();
    expect(before).toContain('link: all of our long docs');
    for (const by of MODES) {
      splitText(element, { by });
      expect(await accessibilityTree(), by.join()).toEqual(before);
    }
  });

  test('a link over several lines has one tab stop, and its listener hears a click on any line', async () => {
    const element = paragraph(HTML, 12);
    const link = element.querySelector('a');
    const [onLink, onParent] = [vi.fn((event) => event.preventDefault()), vi.fn()];
    link.addEventListener('click', onLink);
    element.addEventListener('click', onParent);
    link.focus();
    splitText(element, { by: ['lines', 'words'] });
    expect(document.activeElement).toBe(link);
    const parts = [...element.querySelectorAll('a')];
    expect(parts.map((part) => part.tabIndex)).toEqual([0, -1, -1]);
    for (const part of parts) await userEvent.click(part.querySelector('.split-word'));
    expect([onLink.mock.calls.length, onParent.mock.calls.length, location.hash]).toEqual([3, 3, '']);
  });
});

describe('splitting again', () => {
  const TEXT = 'one two three four five six';
  const fade = ({ lines }, options) => animate(lines, {}, { engine, from: { opacity: 0 }, duration: 1000, ...options });
  async function resize(element, columns) {
    element.style.width = `${columns + 0.5}ch`;
    await frames();
  }

  test('a resize gives new lines, whose animation carries on', async () => {
    const element = paragraph(TEXT);
    const [onStart, onComplete] = [vi.fn(), vi.fn()];
    const { lines } = splitText(element, { by: 'lines', onSplit: (split) => fade(split, { onStart, onComplete }) });
    engine.update(400);
    await resize(element, 10);
    expect(lines.map(shown)).toEqual(['one two', 'three four', 'five six']);
    expect(lines.map(({ style }) => style.opacity)).toEqual(['0.4', '0.4', '0.4']);
    engine.update(600);
    await resize(element, 30);
    engine.update(100);
    expect(lines.map((line) => getComputedStyle(line).opacity)).toEqual(['1']);
    expect([onStart.mock.calls.length, onComplete.mock.calls.length]).toEqual([1, 1]);
  });

  test('a reversed animation in a paused scope goes on backward when the scope plays', async () => {
    const element = paragraph(TEXT);
    const scope = new Scope();
    let fading;
    const { lines } = scope.run(() => splitText(element, { by: 'lines', onSplit: (split) => (fading = fade(split)) }));
    fading.seek(800).playReverse();
    scope.pause();
    await resize(element, 10);
    engine.update(100);
    scope.play();
    engine.update(300);
    expect(lines[2].style.opacity).toBe('0.5');
  });

  test('an animation that is added to a timeline follows it', async () => {
    const element = paragraph(TEXT);
    const timeline = new Timeline({ engine }).add(animate({ x: 0 }, { x: 1 }, { engine, duration: 2000 }));
    const { lines } = splitText(element, { by: 'lines', onSplit: (split) => void timeline.add(fade(split), 100) });
    engine.update(400);
    await resize(element, 10);
    engine.update(200);
    expect(lines[2].style.opacity).toBe('0.5');
  });

  test('the pieces stay if the lines break where they did', async () => {
    const element = paragraph('one <i>two three four five</i> six');
    const onSplit = vi.fn();
    const { lines } = splitText(element, { by: 'lines', onSplit });
    const html = element.innerHTML;
    await resize(element, 21);
    expect([onSplit.mock.calls.length, element.innerHTML, lines[0].isConnected]).toEqual([1, html, true]);
  });

  test('a late font, and being shown, give new lines', async () => {
    const element = paragraph(
      'iiii iiii iiii iiii iiii',
      20,
      'width: 200px; font-family: Late, Liberation Mono; display: none',
    );
    const { lines } = splitText(element, { by: 'lines' });
    element.style.display = '';
    await frames();
    expect(lines.length).toBe(2);
    const font = new FontFace('Late', 'local("Liberation Sans")');
    document.fonts.add(font);
    await font.load();
    await vi.waitFor(() => expect(lines.length).toBe(1), 30_000);
    document.fonts.delete(font);
  });

  test('content that was replaced is not brought back', async () => {
    const element = paragraph(TEXT);
    const { lines, revert } = splitText(element, { by: 'lines' });
    element.textContent = 'new words';
    await resize(element, 5);
    expect(lines.map(shown)).toEqual(['new', 'words']);
    revert();
    expect(element.innerHTML).toBe('new words');
  });

  test('a second split of the same, an inner or an outer element undoes the first', () => {
    const element = paragraph('<p>a b</p><p>c d</p>');
    const html = element.innerHTML;
    const first = splitText(element.children);
    expect(splitText(element.firstChild, { by: 'chars' }).chars.length).toBe(2);
    expect(first.words.map(shown)).toEqual(['c', 'd']);
    const outer = splitText([element, element.firstChild]);
    first.revert();
    expect(outer.words.map(shown)).toEqual(['a', 'b', 'c', 'd']);
    splitText(element.lastChild).revert();
    expect(element.innerHTML).toBe(html);
  });
});

test.each(['revert', 'kill'])("a scope's %s brings back the same nodes, and leaves nothing", async (end) => {
  const element = paragraph('<p>one <a href="#a">two three four five</a> six</p>');
  const nodes = () => [...shownNodes(element), ...element.querySelectorAll('*')];
  const [html, before] = [element.outerHTML, nodes()];
  const listen = vi.spyOn(EventTarget.prototype, 'addEventListener');
  const disconnect = vi.spyOn(ResizeObserver.prototype, 'disconnect');
  const scope = new Scope({ engine, root: element });
  for (let round = 1; round <= 2; round++) {
    let fading;
    scope.run(() => splitText('p', { by: MODES[4], onSplit: ({ chars }) => (fading = animate(chars, { y: 9 })) }));
    engine.update(100);
    scope[end]();
    expect([element.outerHTML, fading.state, disconnect.mock.calls.length]).toEqual([html, 'killed', round]);
  }
  expect(nodes().every((node, i) => node === before[i])).toBe(true);
  expect(listen).toHaveBeenCalled();
  expect(listen.mock.calls.filter(([, , options]) => !options?.signal?.aborted)).toEqual([]);
});

test('bad input is named, and changes nothing', () => {
  const element = paragraph('a b');
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(splitText('.missing').words).toEqual([]);
  expect(warn.mock.calls[0][0]).toContain('.missing');
  expect(() => splitText(element, { type: 'words' })).toThrow(/no option "type"/);
  expect(() => splitText(element, { by: 'letters' })).toThrow(/"letters"/);
  expect(() => splitText(element, { by: 'words', mask: 'lines' })).toThrow(/"mask"/);
  expect(() => splitText({})).toThrow(/an HTML element/);
  expect(() => splitText(element, { onSplit: () => JSON.parse('') })).toThrow(SyntaxError);
  expect(element.innerHTML).toBe('a b');
});

test.each([countUp, typeText])('a text that is split is neither counted nor typed (%#)', (helper) => {
  const element = paragraph('Over <b>1,200</b> users');
  const { revert } = splitText(element);
  expect(() => helper(element.querySelector('b'))).toThrow('revert the split first');
  revert();
  expect(() => helper(element.querySelector('b')).kill()).not.toThrow();
});

describe.each([countUp, typeText])('a text that is being counted or typed (%#)', (helper) => {
  const HTML = '<p>Over <b><i>1,200</i></b> users</p><p>More</p>';

  test.each(['i', 'b', 'p'])('is not split through its %s until that has ended', (selector) => {
    const element = paragraph(HTML);
    const split = () => splitText(element.querySelector(selector));
    const animation = helper(element.querySelector('b'), { engine, duration: 100, delay: 20 });
    for (const act of [() => {}, () => engine.update(70), () => animation.pause()]) {
      act();
      expect(split).toThrow('being counted or typed');
    }
    expect(splitText(element.lastChild).words.map(shown)).toEqual(['More']);
    animation.complete();
    expect(split().words.map(shown)).toContain('1,200');
  });

  test('is split after a kill, a takeover that has ended, or its turn in a timeline', () => {
    const start = (element) => helper(element, { engine, duration: 100 });
    const [killed, taken, child] = [0, 1, 2].map(() => paragraph('10'));
    start(killed).revert();
    start(taken);
    engine.update(50);
    start(taken);
    new Timeline({ engine }).add(start(child), 0).add(start(paragraph('5')), 500);
    engine.update(150);
    for (const element of [killed, taken, child]) expect(splitText(element).words.map(shown)).toEqual(['10']);
  });
});
