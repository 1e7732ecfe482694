import { Timeline } from 'tweenlane';
import { respectReducedMotion, Scope } from 'tweenlane/dom';
import { countUp, typeText } from 'tweenlane/text';
import { describe, expect, test, vi } from 'vitest';
import { add, engine, usePage } from '../dom/page';

usePage({ registers: false });

describe('countUp', () => {
  test.each([
    ['<b>$12,400+</b>', '$0+', '$6,200+'],
    ['<b>99.8% up</b>', '0.0% up', '49.9% up'],
    ['<b lang="de">2.400,50 €</b>', '0,00 €', '1.200,25 €'],
    ['<b lang="de">2.400</b>', '0', '1.200'],
    ['<b lang="en_US">Since 2024</b>', 'Since 0', 'Since 1012'],
    ['<b>-40°</b>', '0°', '-20°'],
    ['<b>008</b>', '000', '004'],
    ['<b lang="ar-EG">٢٤</b>', '٠', '١٢'],
    ['<b>over <i>80</i> teams</b>', 'over 0 teams', 'over 40 teams'],
  ])('counts up to %s as it is written', (html, start, half) => {
    const element = add(html);
    countUp(element, { engine });
    expect(element.textContent).toBe(start);
    engine.update(500);
    expect(element.textContent).toBe(half);
    engine.update(500);
    expect(element.outerHTML).toBe(html);
  });

  test('a new goal takes over from the unrounded number, and reverting the scope brings the text back', () => {
    const element = add('<b>0</b>');
    const node = element.firstChild;
    const scope = new Scope({ engine });
    const format = { notation: 'compact' };
    const first = scope.run(() => countUp(element, { to: 2468, format, locale: 'en' }));
    engine.update(500);
    expect(element.textContent).toBe('1.2K');
    scope.run(() => countUp(element, { to: 0 }));
    engine.update(500);
    expect([element.textContent, first.state]).toEqual(['617', 'paused']);
    scope.revert();
    expect([element.firstChild, node.data]).toEqual([node, '0']);
  });

  test('counting again half-way still ends on the number of the page', () => {
    const element = add('<b>1,000</b>');
    countUp(element, { engine });
    engine.update(300);
    const again = countUp(element, { engine });
    engine.update(250);
    expect(element.textContent).toBe('250');
    again.complete();
    expect(element.textContent).toBe('1,000');
  });

  test('it staggers, seeks, reverses and reverts', () => {
    const list = add('<p><b>100</b> <b>200</b></p>');
    const counting = countUp(list.children, { engine, stagger: 500, from: 20 });
    expect(list.textContent).toBe('20 20');
    counting.seek(1000).playReverse();
    expect(list.textContent).toBe('100 110');
    engine.update(500);
    expect(list.textContent).toBe('60 20');
    counting.revert();
    expect(list.textContent).toBe('100 200');
  });

  test('bad input is named, and changes nothing', () => {
    const list = add('<p><b>5</b><b>many</b></p>');
    expect(() => countUp(list.children, { engine })).toThrow(/"many".*"to"/);
    expect(() => countUp(list, { engine, to: NaN })).toThrow(/"to" is NaN/);
    expect(() => countUp(list, { engine, repeat: 1 })).toThrow(/repeat/);
    expect(list.textContent).toBe('5many');
  });
});

describe('typeText', () => {
  test.each([1, 7, 50])('types whole graphemes inside the markup, in frames of %i ms', (frame) => {
    const element = add('<p>a<b>👩‍👩‍👧e\u0301</b>\n   z</p>');
    const html = element.outerHTML;
    const typing = typeText(element, { engine });
    const seen = new Set([element.textContent]);
    expect(typing.duration).toBe(250);
    while (typing.state === 'playing') seen.add((engine.update(frame), element.textContent));
    expect([...seen].map((text) => text.length)).toEqual([0, 1, 9, 11, 15, 16]);
    expect(element.outerHTML).toBe(html);
  });

  test('phrases in a timeline delete what differs, and stay text', () => {
    const element = add('<p></p>');
    const timeline = new Timeline({ engine, paused: true })
      .add(typeText(element, { engine, text: 'a cat', duration: 50 }), 0)
      .add(typeText(element, { engine, text: 'a <i>', duration: 60 }), 100);
    const textAt = (ms) => (timeline.seek(ms), element.textContent);
    expect([30, 100, 120, 140, 160, 110, 20, 0].map(textAt)).toEqual([
      'a c',
      'a cat',
      'a c',
      'a <',
      'a <i>',
      'a ca',
      'a ',
      '',
    ]);
    timeline.seek(160);
    expect(element.children.length).toBe(0);
    timeline.revert();
    expect(element.outerHTML).toBe('<p></p>');
  });

  test('typing again half-way loses no text', () => {
    const element = add('<p>hello</p>');
    typeText(element, { engine });
    engine.update(100);
    typeText(element, { engine });
    engine.update(250);
    expect(element.textContent).toBe('hello');
  });
});

test('with reduced motion, counters and typing show their ends', () => {
  vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches: true }));
  respectReducedMotion();
  const [number, words] = [add('<b>80</b>'), add('<p>hello</p>')];
  countUp(number, { engine });
  typeText(words, { engine });
  engine.update(100);
  respectReducedMotion(false);
  expect([number.textContent, words.textContent]).toEqual(['80', 'hello']);
});
