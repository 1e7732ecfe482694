import fc from 'fast-check';
import { add } from '../dom/page';

export const shapeOf = (markup, attributes = '') =>
  add(`<svg width="200" height="200" ${attributes}>${markup}</svg>`).firstChild;
export const pathOf = (data, attributes = '') => shapeOf(`<path d="${data}" ${attributes}/>`);
export const dataOf = (path) => path.getAttribute('d');

export const SQUARE = 'M20 20H180V180H20Z';
export const TRIANGLE = 'M100 20 L180 180 L20 180 z';
export const circle = (x, y, r, sweep = 1) =>
  `M${x + r} ${y}a${r} ${r} 0 0 ${sweep} ${-2 * r} 0a${r} ${r} 0 0 ${sweep} ${2 * r} 0z`;

export function pointsOn(shape, count) {
  const length = shape.getTotalLength();
  return Array.from({ length: count + 1 }, (_, i) => shape.getPointAtLength((length * i) / count));
}

const numbers = (count) => fc.array(fc.integer({ min: -60, max: 60 }), { minLength: count, maxLength: count });
const command = (letter, args) =>
  fc.tuple(fc.constantFrom(letter, letter.toLowerCase()), args).map(([name, list]) => name + list.join(' '));
const flag = fc.integer({ min: 0, max: 1 });
const radius = fc.integer({ min: 0, max: 60 });
const arc = fc.tuple(radius, radius, numbers(1), flag, flag, numbers(2)).map((args) => args.flat());
const counts = Object.entries({ M: 4, L: 4, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2, Z: 0 });
const segment = fc.oneof(command('A', arc), ...counts.map(([letter, count]) => command(letter, numbers(count))));
export const anyPath = fc.array(segment, { maxLength: 6 }).map((segments) => `M3 4l70 71${segments.join('')}`);
