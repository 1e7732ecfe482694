import { expect, test } from 'vitest';
import { add, box, computed, engine, expectTransform, tween, usePage } from './page';

usePage();

test.each([
  // start, goal, half-way
  ['rotate(180deg)', 'rotate(0deg)', 'rotate(90deg)'],
  ['rotate(720deg)', 'rotate(90deg)', 'rotate(405deg)'],
  ['matrix(-1, 0, 0, -1, 0, 0)', 'matrix(1, 0, 0, 1, 0, 0)', 'rotate(90deg)'],
  ['rotateY(180deg)', 'rotateY(0)', 'rotateY(90deg)'],
  ['translate(-50%, -50%) scale(0)', 'translate(-50%, -50%) scale(1)', 'translate(-50px, -20px) scale(0.5)'],
  ['translate(-50%, -50%)', 'translate(0, 0)', 'translate(-25px, -10px)'],
  ['scale(2)', 'scale(2, 4)', 'scale(2, 3)'],
  ['scaleX(-1)', 'translateX(10px)', 'translateX(5px) scaleX(0)'],
  ['translateX(100%)', 'rotate(90deg)', 'translateX(50px) rotate(45deg)'],
  ['rotateX(90deg)', 'rotateY(90deg)', `rotate3d(1, 1, 0, ${Math.acos(1 / 3)}rad)`],
  ['perspective(100px)', 'perspective(none)', 'perspective(200px)'],
  ['scale(0)', 'rotate(90deg)', 'scale(0.5) rotate(45deg)'],
])('transform from %s to %s is %s half-way, inline and from a style sheet', (start, goal, half) => {
  const elements = [box(`transform: ${start}`), box('', `transform: ${start}`)];
  for (const element of elements) tween(element).to({ transform: goal }, 100);
  engine.update(50);
  for (const element of elements) expectTransform(element, half);
});

test('a spring that overshoots between two matrices turns on about the same axis', () => {
  const element = box('transform: matrix(1, 0, 0, 1, 0, 0)');
  tween(element).to({ transform: 'rotateY(60deg)' }, 100, (t) => t * 3);
  engine.update(50);
  expectTransform(element, 'rotateY(90deg)');
});

test.each([
  // property, start, goal, computed half-way
  ['clip-path', 'inset(0 0 0 0)', 'inset(0 30px 0 30px)', 'inset(0px 15px)'],
  ['translate', '10px', '20px 30px', '15px 15px'],
  ['left', '0px', 'min(50%, 100px)', '50px'],
  ['left', 'min(10px, 100%)', 'min(100%, 30px)', '20px'],
  ['aspect-ratio', '1 / 4', '4', '1 / 1'],
  ['grid-template-rows', '0fr', '1fr', '0.5fr'],
  ['font-variation-settings', 'normal', '"wght" 700', '"wght" 550'],
  ['font-variation-settings', "'wdth' 50", '"wght" 600', '"wdth" 75, "wght" 500'],
])('%s from %s to %s is %s half-way, inline and from a style sheet', (name, start, goal, half) => {
  const elements = [box(`${name}: ${start}`), box('', `${name}: ${start}`)];
  for (const element of elements) tween(element).to({ [name]: goal }, 100);
  engine.update(50);
  expect(elements.map((element) => computed(element, name))).toEqual([half, half]);
});

test('an element with no clip is wiped in, and left with none', () => {
  const element = box();
  tween(element).from({ clipPath: 'inset(0 100% 0 0)' }, 100);
  engine.update(25);
  expect(computed(element, 'clip-path')).toBe('inset(0px 75% 0px 0px)');
  engine.update(75);
  expect(element.style.cssText).toBe('');
});

test.each([
  ['clipPath', 'circle(10px)'],
  ['perspective', 500],
  ['columnCount', 3],
  ['flexBasis', 100],
  ['filter', 'url(#glow)'],
  ['fontVariationSettings', '"GRAD" 100'],
])('%s, which can only flip to %j, is refused and does not start from zeros', (key, goal) => {
  const element = box();
  tween(element).to({ [key]: goal }, 100);
  expect(() => engine.update(1)).toThrow(/can't blend .* can only flip/);
  expect(element.style.cssText).toBe('');
});

test('a shorthand blends longhands that it cannot express together, through a takeover and a rewind', () => {
  const element = box('border-left-color: red', 'border: 2px solid black; border-left-width: 10px !important');
  const widths = () => ['top', 'right'].map((side) => computed(element, `border-${side}-width`));
  element.style.borderRightWidth = '20px';
  const original = element.style.cssText;
  const first = tween(element).to({ border: '4px dashed blue' }, 100);
  engine.update(50);
  expect([...widths(), computed(element, 'border-left-color')]).toEqual(['3px', '12px', 'rgb(128, 0, 128)']);
  first.seek(0);
  expect(element.style.cssText).toBe(original);
  first.seek(50);
  tween(element).to({ border: '7px dashed blue' }, 100);
  engine.update(0);
  engine.update(100);
  expect([...widths(), element.style.border]).toEqual(['7px', '7px', '7px dashed blue']);
});

test('an <svg> and a shape that CSS sizes grow', () => {
  add('<style>.icon { width: 24px } .icon circle { r: 10px }</style>');
  const svg = add('<svg class="icon" width="24"><circle r="1"/></svg>');
  tween(svg).to({ width: 48 }, 100);
  tween(svg.firstChild).to({ r: 20 }, 100);
  engine.update(50);
  expect([svg.getBoundingClientRect().width, svg.firstChild.getBBox().width]).toEqual([36, 30]);
});

test('a matrix in a transform attribute turns and does not collapse', () => {
  const [group] = add('<svg><g transform="matrix(-1 0 0 -1 0 0)"/></svg>').children;
  tween(group).to({ attr: { transform: 'matrix(1 0 0 1 20 0)' } }, 100);
  engine.update(50);
  const { a, b, e } = group.transform.baseVal.consolidate().matrix;
  [0, 1, 10].forEach((expected, i) => expect([a, b, e][i]).toBeCloseTo(expected));
});

const pathOf = (data) => add(`<svg><path d="${data}"/></svg>`).firstChild;

function expectSameOutline(path, data, tolerance) {
  const other = pathOf(data);
  const [length, otherLength] = [path.getTotalLength(), other.getTotalLength()];
  expect(Math.abs(length - otherLength)).toBeLessThan(tolerance);
  for (const share of [0, 0.23, 0.61, 0.87]) {
    const [a, b] = [path.getPointAtLength(share * length), other.getPointAtLength(share * otherLength)];
    expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeLessThan(tolerance);
  }
}

test.each([
  ['M100 100A40 40 0 0 0 150 150', 'M100 100A40 40 0 1 1 150 150'],
  ['M100 100L150 150L100 150Z', 'M100 100L160 150L100 160z'],
])('the path %s stays near its start at 1%% of the way to %s', (start, goal) => {
  const path = pathOf(start);
  tween(path).to({ d: goal }, 100);
  engine.update(1);
  expectSameOutline(path, start, 1.5);
});

test('a path with other commands stays as it is, and the error names morphPath', () => {
  const path = pathOf('M100 100L150 150');
  tween(path).to({ d: 'M100 100C120 80 160 80 180 100' }, 100);
  expect(() => engine.update(1)).toThrow(/same commands. morphPath\(\) of tweenlane\/svg/);
  expect(path.getAttribute('d')).toBe('M100 100L150 150');
});

test('a polygon gains points, and a path with no data is refused', () => {
  const [polygon, path] = add('<svg><polygon points="0,0 10,10"/><path/></svg>').children;
  tween(polygon).to({ points: '0,0 4,0 10,10 20,10' }, 100);
  engine.update(50);
  expect(polygon.getAttribute('points')).toBe('0 0 2 0 10 10 15 10');
  tween(path).to({ d: 'M100 100L150 150' }, 100);
  expect(() => engine.update(1)).toThrow(/"d" can't blend/);
});

test('a custom property that is registered as an integer moves in whole numbers', () => {
  CSS.registerProperty({ name: '--count', syntax: '<integer>', inherits: false, initialValue: '0' });
  CSS.registerProperty({ name: '--share', syntax: '<number>', inherits: false, initialValue: '0' });
  const element = box();
  tween(element).to({ '--count': 10, '--share': 10 }, 100);
  engine.update(37);
  expect([computed(element, '--count'), computed(element, '--share')]).toEqual(['4', '3.7']);
});

test('a bare 0 in the attribute is put back as it was written', () => {
  const element = box('r: 0; color:red');
  tween(element)
    .to({ style: { r: 20 } }, 100)
    .seek(50)
    .seek(0);
  expect(element.getAttribute('style')).toBe('r: 0; color:red');
});

test.each([
  ['scrollbar-color', 'rgb(0, 0, 0) red', 'currentcolor red', 'rgb(100, 0, 50) rgb(255, 0, 0)'],
  ['border-image-slice', '80%', '0', '40%'],
])('%s is right half-way from %s to %s, where the browser is not', (name, from, to, half) => {
  const element = box(`color: rgb(200, 0, 100); ${name}: ${from}`);
  tween(element)
    .to({ [name]: to }, 100)
    .seek(50);
  expect(getComputedStyle(element).getPropertyValue(name)).toBe(half);
});
