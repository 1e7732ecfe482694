import { Timeline } from 'tweenlane';
import { respectReducedMotion } from 'tweenlane/dom';
import { drawPath, morphPath } from 'tweenlane/svg';
import { expect, test, vi } from 'vitest';
import { computed, engine, tween, usePage } from '../dom/page';
import { pathOf, shapeOf } from './shapes';

usePage();

const STROKE = 'fill="none" stroke="black" stroke-width="4"';
const draw = (shapes, options = {}) => drawPath(shapes, { engine, duration: 100, ease: 'linear', ...options });
const line = (attributes = '') => pathOf('M0 10H200', `${STROKE} ${attributes}`);

/** Paints the shape's whole `<svg>`, and tells whether a pixel has ink. */
async function paint(shape) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(shape.ownerSVGElement))}`;
  await image.decode();
  const context = new OffscreenCanvas(200, 200).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, 200, 200);
  return (x, y) => data[4 * (200 * Math.floor(y) + Math.floor(x)) + 3] > 100;
}

/** From where to where a row of pixels has ink. */
async function inked(shape, y = 10) {
  const hasInk = await paint(shape);
  const columns = [...Array(200).keys()].filter((x) => hasInk(x, y));
  return columns.length ? [columns[0], columns.at(-1) + 1] : [];
}

test('it hides the stroke at once, draws it, and reverts without a trace', async () => {
  const path = line();
  const html = path.outerHTML;
  const animation = draw(path, { delay: 10 });
  expect(await inked(path)).toEqual([]);
  engine.update(40);
  expect(await inked(path)).toEqual([0, 60]);
  engine.update(70);
  expect(computed(path, 'stroke-dasharray')).toBe('none');
  animation.seek(0);
  expect(await inked(path)).toEqual([]);
  animation.revert();
  expect(path.outerHTML).toBe(html);
});

test.each([0, 0.5, 1])('round caps show no dot for an empty part at %d', async (share) => {
  const path = line('stroke-linecap="round"');
  draw(path, { from: [share, share] });
  expect(await inked(path)).toEqual([]);
});

test.each([
  ['<path d="M0 10H200" pathLength="1"/>', ''],
  ['<path d="M0 1H20" stroke-width="0.4"/>', 'viewBox="0 0 20 20"'],
  ['<path d="M0 1H20" vector-effect="non-scaling-stroke"/>', 'viewBox="0 0 20 20"'],
  ['<path d="M0 10H50" transform="scale(4 1)" vector-effect="non-scaling-stroke" pathLength="7"/>', ''],
  ['<path d="M0 50H80M0 10H200" pathLength="100"/>', ''],
  ['<line y1="10" x2="100%" y2="10" stroke-dasharray="3 3"/>', ''],
  ['<polyline points="0,10 30,10 200,10"/>', ''],
])('a part of %s is where it should be', async (markup, attributes) => {
  const shape = shapeOf(markup, `${STROKE} ${attributes}`);
  draw(shape, { from: [0.5, 0.5], to: [0.1, 1] });
  engine.update(50);
  expect(await inked(shape)).toEqual([60, 150]);
});

test.each([
  '<circle cx="100" cy="100" r="80"/>',
  '<ellipse cx="100" cy="100" rx="80" ry="30"/>',
  '<rect x="10" y="10" width="150" height="90" rx="20"/>',
  '<polygon points="10,10 180,40 60,170"/>',
  '<path d="M10 100C10 -50 190 250 190 100"/>',
])('%s is drawn as far as the browser measures', async (markup) => {
  const shape = shapeOf(markup, STROKE);
  draw(shape);
  engine.update(70);
  const hasInk = await paint(shape);
  const points = [0.01, 0.69, 0.71, 0.98].map((share) => shape.getPointAtLength(share * shape.getTotalLength()));
  expect(points.map(({ x, y }) => hasInk(x, y))).toEqual([true, true, false, false]);
});

test('a stagger, a part for each shape, and a shape that is not rendered', async () => {
  const paths = [line(), line('display="none"')];
  draw(paths, { stagger: 50, to: (_, i) => 1 - i / 2 });
  engine.update(75);
  paths[1].removeAttribute('display');
  expect([await inked(paths[0]), await inked(paths[1])]).toEqual([
    [0, 150],
    [0, 25],
  ]);
});

test("from 'current' goes on from what shows, and a tween of the dashes takes over", async () => {
  const path = line();
  draw(path);
  engine.update(50);
  draw(path, { from: 'current', to: [1, 1] });
  engine.update(50);
  expect(await inked(path)).toEqual([100, 150]);
  tween(path).set({ strokeDasharray: 'none' });
  engine.update(10);
  engine.update(10);
  expect(await inked(path)).toEqual([0, 200]);
});

test('drawing and wiping follow each other in a timeline, which reverts to the same markup', async () => {
  const path = line('style="stroke-dasharray:5 5"');
  const html = path.outerHTML;
  const timeline = new Timeline({ engine, paused: true });
  timeline.add(draw(path)).add(draw(path, { from: [0, 1], to: [1, 1] }));
  const seen = [];
  for (const time of [0, 150, 50, 200, 100, 0]) seen.push(await inked((timeline.seek(time), path)));
  expect(seen).toEqual([[], [100, 200], [0, 100], [], [0, 200], []]);
  timeline.revert();
  expect(path.outerHTML).toBe(html);
});

test('it follows the length of a path that morphs', async () => {
  const path = pathOf('M0 10H20', STROKE);
  morphPath(path, 'M0 10H200', { engine, duration: 30 });
  draw(path);
  engine.update(25);
  engine.update(25);
  expect(await inked(path)).toEqual([0, 100]);
});

test.each([
  ['a morph', (path) => morphPath(path, 'M0 10H200', { engine, duration: 100, ease: 'linear' })],
  ['a tween of d', (path) => tween(path).to({ d: 'M0 10H200' }, 100)],
])('it follows %s that is written after it, in a seek or once it has ended', async (_, reshape) => {
  const path = pathOf('M0 10H40', STROKE);
  const timeline = new Timeline({ engine, paused: true })
    .add(draw(path, { to: 0.5, duration: 50 }))
    .add(reshape(path), 0);
  for (const [time, end] of [
    [25, 20],
    [75, 80],
    [100, 100],
    [25, 20],
  ]) {
    timeline.seek(time);
    expect(await inked(path)).toEqual([0, end]);
  }
  timeline.revert();
  expect([path.getAttribute('style'), path.getAttribute('d')]).toEqual([null, 'M0 10H40']);
});

test('with reduced motion it jumps to the goal', async () => {
  vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches: true }) as never);
  respectReducedMotion();
  const path = line();
  draw(path, { to: 0.5 });
  engine.update(1);
  respectReducedMotion(false);
  expect(await inked(path)).toEqual([0, 100]);
});

test('bad input is named, and changes nothing', () => {
  const path = line();
  expect(() => draw(path, { to: '50%' })).toThrow(/drawPath\(\).*"50%"; expected a number from 0 to 1/);
  expect(() => draw(path, { to: [0, 100] })).toThrow(/is 100/);
  expect(() => draw(path, { from: [NaN, 1] })).toThrow(/is NaN/);
  expect(() => draw(path, { from: [0] })).toThrow(/a start and an end/);
  expect(() => draw([path, shapeOf('<text/>')])).toThrow(/<text>/);
  expect(() => draw(path, { repeat: -1 })).toThrow(/drawPath\(\).*"repeat"/);
  expect(path.hasAttribute('style')).toBe(false);
});
