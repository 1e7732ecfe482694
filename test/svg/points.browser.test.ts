import { followPath } from 'tweenlane';
import { pathPoints } from 'tweenlane/svg';
import { expect, test } from 'vitest';
import { add, engine, usePage } from '../dom/page';
import { circle, pathOf, pointsOn, shapeOf, TRIANGLE } from './shapes';

usePage();

test.each([TRIANGLE, circle(100, 100, 80), 'M10 10h150q30 0 30 30C190 200 0 -40 20 150l1 1V190'])(
  'followPath keeps to %s at an even speed, corners included',
  (data) => {
    const dot = { x: 0, y: 0 };
    const animation = followPath(dot, pathPoints(data), 200, { engine, paused: true });
    pointsOn(pathOf(data), 200).forEach(({ x, y }, time) => {
      animation.seek(time);
      expect(Math.hypot(dot.x - x, dot.y - y)).toBeLessThan(0.2);
    });
  },
);

test.each([
  '<div style="scale: 0.5; rotate: 20deg"><p style="width: 30px; height: 10px; transform: translate(-50%, 7px)"></p></div>',
  '<svg viewBox="0 0 50 50" width="100"><circle cx="9" cy="4" r="3"/></svg>',
])('align puts the middle of the element in %s on the path as it is seen', (markup) => {
  const path = shapeOf('<path d="M0 0L10 20" transform="translate(3 1)"/>', 'viewBox="0 0 40 40"');
  const rider = add(markup).firstChild;
  const html = rider.outerHTML;
  const points = pathPoints(path, { align: rider });
  expect(rider.outerHTML).toBe(html);
  followPath(rider, points, 100, { engine });
  engine.update(50);
  const [seen, expected] = [rider, path].map((element) => element.getBoundingClientRect());
  expect(seen.x + seen.width / 2).toBeCloseTo(expected.x + expected.width / 2, 1);
  expect(seen.y + seen.height / 2).toBeCloseTo(expected.y + expected.height / 2, 1);
});

test('bad input is named', () => {
  expect(() => pathPoints('#nothing')).toThrow(/pathPoints\(\): no element matches "#nothing"/);
  expect(() => pathPoints('M1 1')).toThrow(/at least one line or curve/);
  expect(() => pathPoints(TRIANGLE, { align: document.body })).toThrow(/needs to see it/);
  expect(() => pathPoints(pathOf(TRIANGLE), { align: '#nothing' })).toThrow(/"align" is "#nothing"/);
  expect(() => pathPoints(pathOf(TRIANGLE), { align: add('<p hidden></p>') })).toThrow(/rendered/);
  expect(() => pathPoints(TRIANGLE, { autoRotate: true } as never)).toThrow(/no option "autoRotate"/);
});
