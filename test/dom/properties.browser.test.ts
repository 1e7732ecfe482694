import fc from 'fast-check';
import { respectReducedMotion } from 'tweenlane/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { add, box, computed, engine, tween, usePage } from './page';

usePage();

test.each([
  // property, inline, style sheet, goal, computed half-way
  ['left', '', '', 116, '58px'],
  ['left', 'left: 50%', '', '100px', '150px'],
  ['left', 'left: 0', '', '50%', '100px'],
  ['left', '', 'left: 25%', '2em', '60px'],
  ['left', 'left: 1e-7px', '', '1E2PX', '50px'],
  ['left', 'left: calc(50% - 100px)', '', 'calc(10px * 2)', '60px'],
  ['left', '--far: 80px', '', 'var(--far)', '40px'],
  ['height', '', '', 0, '20px'],
  ['height', 'height: 0', '', 'auto', '20px'],
  ['height', 'height: auto', '', 100, '70px'],
  ['max-height', '', '', 0, '20px'],
  ['opacity', '', '', 0.5, '0.75'],
  ['opacity', 'opacity: 0', '', '50%', '0.25'],
  ['z-index', '', '', 5, '3'],
  ['line-height', 'line-height: 10px', '', 2, '15px'],
  ['letter-spacing', '', '', 4, '2px'],
  ['font-weight', '', '', 'bold', '550'],
  ['margin', 'margin: 10px', '', '20px 30px', '15px 20px'],
  ['--level', '', '', 1, '0.5'],
  ['--size', '', '--size: 10em', 20, '15em'],
  ['--Tone', '--Tone: red', '', 'blue', 'rgb(128, 0, 128)'],
  ['color', 'color: red', '', 'transparent', 'rgba(255, 0, 0, 0.5)'],
  ['color', '', 'color: oklch(1 0 0)', '#000', 'oklab(0.5 0 0)'],
  ['background-color', 'color: red', '', 'currentColor', 'rgba(255, 0, 0, 0.5)'],
  ['box-shadow', '', '', '0 4px 8px RED', 'rgba(255, 0, 0, 0.5) 0px 2px 4px 0px'],
  ['box-shadow', '', 'box-shadow: inset 2px 2px red', 'none', 'rgba(255, 0, 0, 0.5) 1px 1px 0px 0px inset'],
  [
    'text-shadow',
    'color: red; text-shadow: 2px 2px',
    '',
    '4px 4px, 2px 0 blue',
    'rgb(255, 0, 0) 3px 3px 0px, rgba(0, 0, 255, 0.5) 1px 0px 0px',
  ],
  ['filter', '', '', 'blur(4px) brightness(200%)', 'blur(2px) brightness(1.5)'],
  [
    'filter',
    'filter: blur(4px)',
    '',
    'drop-shadow(2px 2px red)',
    'blur(2px) drop-shadow(rgba(255, 0, 0, 0.5) 1px 1px 0px)',
  ],
  ['clip-path', 'clip-path: circle(10%)', '', 'circle(30%)', 'circle(20%)'],
  ['transform', '', '', 'translateX(20px) scale(3)', 'matrix(2, 0, 0, 2, 10, 0)'],
])('%s from %j and %j to %j is %j half-way, and rewinds', (name, inline, rule, goal, half) => {
  const element = box(inline, rule);
  const original = element.style.cssText;
  const animation = tween(element).to({ [name]: goal }, 100);
  engine.update(50);
  expect(computed(element, name)).toBe(half);
  animation.seek(0);
  expect(element.style.cssText).toBe(original);
});

test('a step ends on the text it was given, and a from on what was there', () => {
  const element = box('height: 0');
  tween(element)
    .from({ opacity: 0 }, 0)
    .to({ height: 'auto', style: { marginLeft: '5%' } }, 100);
  engine.update(100);
  expect(element.style.cssText).toBe('height: auto; margin-left: 5%;');
});

test('a step starts from what the steps before it left, within one frame', () => {
  const element = box('display: none; height: 0');
  tween(element)
    .set({ display: 'block' })
    .to({ margin: 10, left: 20 }, 10)
    .to({ height: 'auto', marginTop: 30, left: '50%' }, 100);
  engine.update(60);
  expect(['height', 'margin-top', 'left'].map((name) => computed(element, name))).toEqual(['20px', '20px', '110px']);
});

test('by adds across units, and incremental loops go on', () => {
  const element = box('left: 50%');
  tween(element, { loop: 2, loopMode: 'incremental' }).by({ left: 10, width: -40 }, 100);
  engine.update(250);
  expect([computed(element, 'left'), computed(element, 'width')]).toEqual(['225px', '0px']);
  engine.update(50);
  expect([computed(element, 'left'), computed(element, 'width')]).toEqual(['230px', '0px']);
});

test('overshoot past what a property allows is clamped, not dropped', () => {
  const element = box('filter: blur(4px); left: 4px');
  tween(element).to({ width: 0, filter: 'blur(0)', left: 0 }, 100, (t) => t * 3);
  engine.update(50);
  expect([computed(element, 'width'), computed(element, 'filter'), element.style.left]).toEqual([
    '0px',
    'blur(0px)',
    '-2px',
  ]);
});

test('measuring auto starts no CSS transition', () => {
  const element = box('height: 0; transition: all 1s; --c: red');
  computed(element, 'height');
  tween(element).to({ height: 'auto', color: 'var(--c)' }, 100, () => 0);
  engine.update(0);
  expect(element.getAnimations()).toEqual([]);
});

test('no style is read after the first write of a frame', () => {
  const elements = [box(), box(), box()];
  const reads = vi.spyOn(window, 'getComputedStyle');
  const writes = vi.spyOn(CSSStyleDeclaration.prototype, 'setProperty');
  for (const element of elements)
    tween(element).to({ width: 50, x: 5 }, 10).to({ height: '50%', width: 0, top: 9 }, 100);
  engine.update(20);
  const firstWrite = writes.mock.contexts.findIndex((style) => elements.some((element) => element.style === style));
  expect(reads.mock.invocationCallOrder.at(-1)).toBeLessThan(writes.mock.invocationCallOrder[firstWrite]);
});

test('ordinary properties of elements still work', () => {
  const element = box('height: 10px; overflow: scroll');
  const canvas = add('<canvas width="100"></canvas>');
  tween(element).set({ title: 'red' }).to({ scrollTop: 20, opacity: 0 }, 100);
  tween(canvas).to({ width: 200 }, 100);
  engine.update(50);
  expect([element.scrollTop, element.title, canvas.width]).toEqual([10, 'red', 150]);
});

test('SVG attributes move by their own name or under attr', () => {
  const [circle, path] = add(
    '<svg width="200"><circle r="10" cx="50%"/><path d="M0,0L10-10a1 1 0 011 1"/></svg>',
  ).children;
  tween(circle).to({ r: 20, cx: 0, cy: '10px', attr: { fill: 'red', 'stroke-width': 3 } }, 100);
  tween(path).to({ d: 'M 2 2 L 20 0 a 3 3 0 0 1 3 3' }, 100);
  engine.update(50);
  expect([circle.r, circle.cx, circle.cy].map(({ baseVal }) => baseVal.value)).toEqual([15, 50, 5]);
  expect([circle.getAttribute('fill'), circle.getAttribute('stroke-width')]).toEqual(['rgb(128, 0, 0)', '2']);
  expect(path.getAttribute('d')).toBe('M 1 1 L 15 -5 a 2 2 0 0 1 2 2');
});

test('text stays text', () => {
  const element = box(`--label: 'a 1 red' 0`);
  expect(() => tween(element).to({ left: '1px; color: red' }, 100)).toThrow(/"left" is .*valid value/);
  expect(() => tween(element).set({ x: '1px) scale(9' })).toThrow(/"x" is .*valid value/);
  expect(() => tween(element).set({ attr: { onClick: 'run()' } })).toThrow(/"attr.onClick" is not/);
  tween(element).to({ '--label': `'a 1 red' 2` }, 100);
  engine.update(50);
  expect(computed(element, '--label')).toBe(`'a 1 red' 1`);
});

test('what cannot move is refused by name', () => {
  expect(() => tween(box()).to({ lefft: 1 }, 100)).toThrow(/no property "lefft"/);
  expect(() => tween(box()).to({ left: NaN }, 100)).toThrow(/"left" is NaN/);
  tween(box()).to({ display: 'none' }, 100);
  expect(() => engine.update(1)).toThrow(/"display" can't blend "block" with "none"/);
});

test('with reduced motion, elements jump but still fade', () => {
  const query = Object.assign(new EventTarget(), { matches: true });
  vi.spyOn(window, 'matchMedia').mockReturnValue(query);
  respectReducedMotion();
  onTestFinished(() => respectReducedMotion(false));
  const element = box();
  tween(element).to({ x: 100, left: 10, opacity: 0 }, 100);
  engine.update(25);
  expect([element.style.transform, element.style.left, element.style.opacity]).toEqual([
    'translate(100px, 0px)',
    '10px',
    '0.75',
  ]);
  query.matches = false;
  query.dispatchEvent(new Event('change'));
  engine.update(25);
  expect(element.style.left).toBe('5px');
});

test('any text gives valid CSS in every frame or a clear error', () => {
  const word = fc.constantFrom(
    ...'0 2px -3em 50% 1.5 1e999px red #0f08 none auto inset , ( ) " var(--a) blur(2px) scale(2) constructor'.split(
      ' ',
    ),
    ...['calc(1px + 5%)', 'rotate(1turn)', 'oklch(0.5 0.1 20)', 'drop-shadow(1px 1px)', 'min(1px, 2em)'],
  );
  const text = fc.array(word, { minLength: 1, maxLength: 4, size: 'xsmall' }).map((words) => words.join(' '));
  const name = fc.constantFrom(
    'width',
    'margin',
    'box-shadow',
    'filter',
    'transform',
    'color',
    'line-height',
    '--a',
    'x',
  );
  const element = box();
  const writes = vi.spyOn(element.style, 'setProperty');
  let blended = 0;
  const property = fc.property(name, text, text, (name, from, to) => {
    element.style.cssText = `${name}: ${from}`;
    const animation = tween(element, { paused: true });
    writes.mockClear();
    try {
      animation.to({ [name]: to }, 100, (t) => t * 2 - 0.5);
      for (const ms of [10, 50, 90]) animation.seek(ms);
    } catch (error) {
      return void expect(error.message).toMatch(/^to\(\): ".*(expected a valid value|can't blend)/s);
    }
    blended++;
    for (const [name, text] of writes.mock.calls)
      expect(!text || CSS.supports(name, text), `${name}: ${text}`).toBe(true);
  });
  fc.assert(property, { seed: 11, numRuns: 6000 });
  expect(blended).toBeGreaterThan(300);
});

test.each([' ', '1', 'rgb(', 'calc(', 'url( ', '"', '-'])(
  'a long run of %j is refused without backtracking',
  (filler) => {
    const [circle] = add('<svg><circle data-a="1 a"/></svg>').children;
    tween(circle).to({ attr: { 'data-a': `b ${filler.repeat(150_000)} c` } }, 100);
    expect(() => engine.update(1)).toThrow(/can't blend/);
  },
);

test('an element that is not in the page yet fades in to the value that it will have', () => {
  add('<style>.faint { opacity: 0.8 }</style>');
  const [plain, faint] = ['', 'faint'].map((className) => Object.assign(document.createElement('div'), { className }));
  for (const element of [plain, faint]) tween(element).from({ opacity: 0 }, 100);
  box().append(plain, faint);
  engine.update(50);
  expect([computed(plain, 'opacity'), computed(faint, 'opacity')]).toEqual(['0.5', '0.4']);
});

test('an inline !important goes on beating the style sheet', () => {
  const element = box('height: 20px !important', 'height: 7px !important');
  const growth = tween(element).to({ height: 'auto' }, 100);
  engine.update(50);
  expect(computed(element, 'height')).toBe('30px');
  growth.seek(0);
  expect(computed(element, 'height')).toBe('20px');
});
