import fc from 'fast-check';
import { Timeline } from 'tweenlane';
import { respectReducedMotion, Scope } from 'tweenlane/dom';
import { morphPath, pathData } from 'tweenlane/svg';
import { expect, test, vi } from 'vitest';
import { engine, tween, usePage } from '../dom/page';
import { anyPath, circle, dataOf, pathOf, pointsOn, shapeOf, SQUARE, TRIANGLE } from './shapes';

usePage();

const morph = (path, shape, options = {}) =>
  morphPath(path, shape, { engine, duration: 100, ease: 'linear', ...options });
const numbersOf = (path) =>
  dataOf(path)
    .match(/-?[\d.]+/g)
    .map(Number);

function between(from, to, share, attributes = '') {
  const path = pathOf(from, attributes);
  morph(path, to, { paused: true }).seek(100 * share);
  return path;
}

function expectSameOutline(path, other, tolerance) {
  const pen = document.createElement('canvas').getContext('2d');
  Object.assign(pen, { lineWidth: 2 * tolerance, lineCap: 'round', lineJoin: 'round' });
  const outline = new Path2D(dataOf(path));
  expect(pointsOn(other, 23).filter(({ x, y }) => !pen.isPointInStroke(outline, x, y))).toEqual([]);
  expect(Math.abs(path.getTotalLength() - other.getTotalLength())).toBeLessThan(
    tolerance + other.getTotalLength() / 500,
  );
}

const fills = (path, ...points) => points.map(([x, y]) => path.isPointInFill(new DOMPoint(x, y)));

test('it ends on the given text, and rewinds and reverts to the original', () => {
  const path = pathOf(TRIANGLE);
  const html = path.outerHTML;
  const animation = morph(path, SQUARE);
  engine.update(50);
  const half = dataOf(path);
  engine.update(50);
  expect(dataOf(path)).toBe(SQUARE);
  animation.seek(0);
  expect(dataOf(path)).toBe(TRIANGLE);
  animation.seek(50);
  expect(dataOf(path)).toBe(half);
  animation.revert();
  expect(path.outerHTML).toBe(html);
});

test('any two paths keep their outlines at both ends', () => {
  const property = fc.property(anyPath, anyPath, (from, to) => {
    expectSameOutline(between(from, to, 1e-7), pathOf(from), 1);
    expectSameOutline(between(from, to, 1 - 1e-7), pathOf(to), 1);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test.each(['nonzero', 'evenodd'])('any subpaths are filled under %s as they were at both ends', (rule) => {
  const whole = (max) => fc.integer({ min: 0, max });
  const subpath = fc
    .tuple(whole(3), whole(12), whole(12), whole(8), whole(1))
    .map(([kind, column, row, size, sweep]) => {
      const [x, y, r] = [10 * column, 10 * row, 10 + 10 * size];
      const side = sweep ? r : -r;
      return [
        circle(x, y, r, sweep),
        `M${x} ${y}h${side}v${r}h${-side}z`,
        `M${x} ${y}h${side}v${r}`,
        `M${x} ${y}l${side} ${r}v${-r}l${-side} ${r}z`,
      ][kind];
    });
  const shape = fc.array(subpath, { minLength: 1, maxLength: 5 }).map((subpaths) => subpaths.join(''));
  const grid = Array.from({ length: 144 }, (_, i) => [10 * (i % 12) + 3.3, 10 * Math.floor(i / 12) + 5.1]);
  const attributes = `fill-rule="${rule}"`;
  const property = fc.property(shape, shape, (from, to) => {
    for (const [share, data] of [
      [1e-7, from],
      [1 - 1e-7, to],
    ]) {
      const [shown, expected] = [between(from, to, share, attributes), pathOf(data, attributes)];
      const isClear = ([x, y]) => !expected.isPointInStroke(new DOMPoint(x, y));
      expected.style.stroke = 'black';
      const points = grid.filter(isClear);
      expect(fills(shown, ...points)).toEqual(fills(expected, ...points));
    }
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('coordinates of any size and sign are printed to five digits of the size', () => {
  const coordinates = fc.array(fc.integer({ min: -99999, max: 99999 }), { minLength: 4, maxLength: 4 });
  const property = fc.property(coordinates, fc.integer({ min: -7, max: 2 }), (list, power) => {
    const [x, y, dx, dy] = list.map((number) => number * 10 ** power);
    const size = 1e5 * 10 ** power;
    const path = between(`M${x} ${y}h${size}`, `M${x + dx} ${y + dy}h${size}`, 0.25);
    [x + dx / 4, y + dy / 4, x + dx / 4 + size, y + dy / 4].forEach((expected, i) =>
      expect(Math.abs(numbersOf(path)[i] - expected)).toBeLessThan(size / 1e4),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test.each([3, 7, 40, 3000])('%i corners from another start and in the other direction stay where they are', (count) => {
  const corners = Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [Math.cos(angle), Math.sin(angle)].map((x) => 100 + x * (60 + 20 * Math.sin(angle + 1)));
  });
  const turned = [...corners.slice(count / 3), ...corners.slice(0, count / 3)].reverse();
  const numbers = numbersOf(between(`M${corners}Z`, `M${turned}Z`, 0.5));
  expect(Math.max(...corners.flat().map((expected, i) => Math.abs(numbers[i] - expected)))).toBeLessThan(0.01);
});

test.each([0, 1])('a square becomes a circle of sweep %i without twisting', (sweep) => {
  for (const { x, y } of pointsOn(between(SQUARE, circle(100, 100, 80, sweep), 0.5), 40)) {
    expect(Math.hypot(x - 100, y - 100)).toBeGreaterThan(79.5);
  }
});

test('the points of a chart, and the corners of a box, go one for one', () => {
  expect(numbersOf(between('M0 0L10 80L20 0L30 0', 'M0 0L10 0L20 0L30 60', 0.5))).toEqual([
    0, 0, 10, 40, 20, 0, 30, 30,
  ]);
  expect(numbersOf(between('M0 0h10v100h-10z', 'M0 0h100v10h-100z', 0.5))).toEqual([0, 0, 55, 0, 55, 55, 0, 55, 0, 0]);
  expect(numbersOf(between('M0 0H100', 'M100 20H0', 0.5))).toEqual([0, 10, 100, 10]);
});

test.each([
  ['nonzero', circle(100, 100, 30, 1) + circle(100, 100, 80, 0)],
  ['evenodd', circle(100, 100, 30, 1) + circle(100, 100, 80, 1)],
])('a hole stays a hole, opens and closes under %s', (rule, ring) => {
  const frame = `${SQUARE}M70 70V130H130V70Z`;
  for (const [from, to] of [
    [frame, ring],
    [ring, frame],
    [SQUARE, ring],
    [ring, TRIANGLE],
  ]) {
    for (const share of [0.3, 0.7]) {
      const path = between(from, to, share, `fill-rule="${rule}"`);
      expect(fills(path, [100, 100], [100, 155], [100, 195])).toEqual([false, true, false]);
    }
  }
});

test('subpaths go to their nearest, in whatever order they are written', () => {
  const path = between(circle(30, 100, 20) + circle(170, 100, 20), 'M150 80h40v40h-40zM10 80v40h40v-40z', 0.5);
  expect(fills(path, [30, 100], [100, 100], [170, 100])).toEqual([true, false, true]);
});

test.each([
  '<circle cx="50%" cy="90" r="40"/>',
  '<circle cx="100" cy="90" r="4" style="r: 50px"/>',
  '<ellipse cx="100" cy="90" rx="70" ry="30"/>',
  '<rect x="10" y="20" width="100" height="60"/>',
  '<rect x="10" y="20" width="100" height="60" rx="40"/>',
  '<line x1="10" y1="20" x2="100" y2="60"/>',
  '<polyline points="10,20 100,60 30,90"/>',
  '<polygon points="10,20 100,60 30,90"/>',
])('it morphs to %s, which starts and runs as in the browser', (markup) => {
  const shape = shapeOf(markup);
  shape.id = 'goal';
  const path = pathOf(TRIANGLE);
  morph(path, '#goal');
  engine.update(100);
  expect(dataOf(path)).toBe(pathData(shape));
  const expected = pointsOn(shape, 9);
  pointsOn(path, 9).forEach(({ x, y }, i) =>
    expect(Math.hypot(x - expected[i].x, y - expected[i].y)).toBeLessThan(0.5),
  );
});

test('a morph goes on from what is seen, and hundreds of them add few points', () => {
  const path = pathOf(TRIANGLE);
  const first = morph(path, SQUARE);
  engine.update(40);
  const seen = pathOf(dataOf(path));
  morph(path, circle(100, 100, 50), { duration: 1e6 });
  engine.update(0.001);
  expectSameOutline(path, seen, 0.1);
  engine.update(100);
  expectSameOutline(path, seen, 0.1);
  expect(first.state).not.toBe('playing');
  const shapes = [
    TRIANGLE,
    circle(90, 100, 80) + circle(90, 100, 30, 0),
    SQUARE,
    circle(40, 40, 20) + circle(150, 150, 30),
  ];
  for (let i = 0; i < 300; i++) {
    morph(path, shapes[i % 4]);
    engine.update(20 + (i % 7) * 9);
  }
  expect(dataOf(path).match(/[LC]/g).length).toBeLessThan(150);
  expect(dataOf(path).match(/M/g).length).toBeLessThan(6);
});

test('it takes `d` from a tween, and loses it to one', () => {
  const path = pathOf('M0 0L100 0');
  tween(path).to({ d: 'M0 100L100 100' }, 100);
  engine.update(50);
  morph(path, 'M0 10H100');
  engine.update(50);
  expect(numbersOf(path)).toEqual([0, 30, 100, 30]);
  tween(path).to({ d: 'M0 0L100 0' }, 100);
  engine.update(50);
  expect(numbersOf(path)).toEqual([0, 15, 100, 15]);
});

test('morphs follow each other in a timeline, whichever way it is sought', () => {
  const path = pathOf('M0 0H100');
  const timeline = new Timeline({ engine, paused: true });
  timeline.add(morph(path, 'M0 40L100 40')).add(morph(path, 'm0 100h100'));
  const at = (time) => (timeline.seek(time), path.getBBox().y);
  expect([150, 50, 200, 100, 0].map(at)).toEqual([70, 20, 100, 40, 0]);
  expect(dataOf(path)).toBe('M0 0H100');
});

test('`from`, a shape for each path, a stagger, an overshoot and a path with no data', () => {
  const paths = [pathOf(SQUARE), shapeOf('<path/>')];
  const options = { from: 'M0 0H100', stagger: 50, ease: (t) => 2 * t };
  const animation = morph(paths, (_, i) => `M0 ${10 + 10 * i}H100`, options);
  expect(paths.map(dataOf)).toEqual(['M0 0H100', 'M0 0H100']);
  engine.update(75);
  expect(paths.map((path) => path.getBBox().y)).toEqual([15, 10]);
  animation.revert();
  expect(paths.map(dataOf)).toEqual([SQUARE, null]);
  morph(paths[1], SQUARE);
  engine.update(50);
  expect(paths[1].getBBox().width).toBeCloseTo(80);
});

test('it belongs to its scope, and looks for both shapes under its root', () => {
  shapeOf('<path class="goal" d="M0 0H1"/>');
  const path = shapeOf(`<path class="icon" d="${TRIANGLE}"/><path class="goal" d="${SQUARE}"/>`);
  const scope = new Scope({ root: path.parentNode, engine });
  scope.run(() => morphPath('.icon', '.goal'));
  engine.update(300);
  expect(dataOf(path)).toBe(SQUARE);
  scope.revert();
  expect(dataOf(path)).toBe(TRIANGLE);
});

test('with reduced motion it jumps to the goal', () => {
  vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches: true }) as never);
  respectReducedMotion();
  const shown = dataOf(between(TRIANGLE, SQUARE, 0.1));
  respectReducedMotion(false);
  expect(shown).toBe(SQUARE);
});

test('bad input is named, and changes nothing', () => {
  const path = pathOf(TRIANGLE);
  expect(() => morph(path, '#nothing')).toThrow(/morphPath\(\): no element matches "#nothing"/);
  expect(() => morph(path, 'M0 0L5')).toThrow(/"M0 0L5" is not valid path data/);
  expect(() => morph(path, 'M0 0L1e999 0')).toThrow(/finite/);
  expect(() => morph(path, null)).toThrow(/the shape is null/);
  expect(() => morph(path, undefined)).toThrow(/the shape is undefined/);
  expect(() => morph(path, shapeOf('<g/>'))).toThrow(/is a <g>/);
  expect(() => morph(shapeOf('<circle/>'), SQUARE)).toThrow(/<circle>.*pathData/);
  expect(() => morph(path, SQUARE, { duration: -1 })).toThrow(/^morphPath\(\).*"duration"/);
  expect(() => morph(path, SQUARE, { additive: true })).toThrow(/"additive"/);
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  morph('#nothing', SQUARE);
  expect(warn.mock.calls[0][0]).toMatch(/morphPath\(\).*"#nothing"/);
  engine.update(50);
  expect(dataOf(path)).toBe(TRIANGLE);
});
