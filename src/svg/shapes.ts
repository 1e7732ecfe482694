// Finds shapes, and reads any of them as path data.
import { refuse } from '../core/checks';
import { ElementStyle } from '../dom/element-style';
import { select } from '../dom/targets';
import { isElement } from '../plugins/components';

/** Path data; or a `<path>`, `<circle>`, `<ellipse>`, `<rect>`, `<line>`, `<polyline>` or `<polygon>`, or a selector for one. */
export type Shape = string | Element;

const KINDS = 'path, circle, ellipse, rect, line, polyline, polygon';

export function checkShape(given: unknown, where: string, kinds = KINDS): SVGGeometryElement {
  if (!isElement(given as object)) refuse(where, 'the shape', given, `an SVG element (${kinds})`);
  const { localName } = given as Element;
  if (kinds.split(', ').includes(localName) && 'ownerSVGElement' in (given as Element)) return given as SVGPathElement;
  const hint = kinds === KINDS ? '' : '; pathData() gives the "d" for a path that looks like another shape';
  throw new TypeError(`${where}: the element is a <${localName}>; expected an SVG element (${kinds})${hint}`);
}

/** The element, or the text if it is path data. */
export function findShape(given: Shape, where: string): SVGGeometryElement | string {
  if (typeof given !== 'string') return checkShape(given, where);
  if (/^\s*m\s*[-+]?\.?\d/i.test(given)) return given;
  const [found] = select(given, where);
  if (found) return checkShape(found, where);
  throw new TypeError(`${where}: no element matches ${JSON.stringify(given)}, and path data would start with M`);
}

/** Four quarters of an ellipse, clockwise from the top right, with straight sides between them. */
function roundedBox(x: number, y: number, width: number, height: number, rx: number, ry: number): string {
  if (!rx || !ry) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down] = [width - 2 * rx, height - 2 * ry];
  const side = (letter: string, length: number): string => (length ? letter + length : '');
  const corner = (dx: number, dy: number): string => `a${rx} ${ry} 0 0 1 ${dx} ${dy}`;
  return (
    `M${x + rx} ${y}${side('h', across)}${corner(rx, ry)}${side('v', down)}${corner(-rx, ry)}` +
    `${side('h', -across)}${corner(-rx, -ry)}${side('v', -down)}${corner(rx, -ry)}Z`
  );
}

/** It starts where the browser starts the shape's stroke, and runs the same way. */
export function dataOf(shape: SVGGeometryElement | string): string {
  if (typeof shape === 'string') return shape;
  const { localName } = shape;
  const style = ElementStyle.of(shape);
  if (localName === 'path')
    return style.getAttribute('d') ?? /"(.*)"/.exec(style.computed().getPropertyValue('d'))?.[1] ?? '';
  if (localName.startsWith('poly')) {
    const points = style.getAttribute('points')?.trim();
    return points ? `M${points}${localName === 'polygon' ? 'Z' : ''}` : '';
  }
  const computed = style.computed();
  // CSS may override an attribute, but only the attribute resolves a percentage.
  const read = (name: string): number => {
    const text = computed.getPropertyValue(name);
    if (text.endsWith('px')) return parseFloat(text);
    return shape.hasAttribute(name) ? (shape as unknown as Record<string, SVGAnimatedLength>)[name].baseVal.value : NaN;
  };
  const lengths = (names: string): number[] => names.split(' ').map((name) => read(name) || 0);
  if (localName === 'line') return `M${lengths('x1 y1 x2 y2').join(' ')}`;
  const radii = localName === 'circle' ? [read('r'), NaN] : [read('rx'), read('ry')];
  // A radius that is left out is the same as the other one.
  const [rx, ry] = radii.map((radius, i) => (radius >= 0 ? radius : radii[1 - i] || 0));
  if (localName === 'rect') {
    const [x, y, width, height] = lengths('x y width height');
    return roundedBox(x, y, width, height, Math.min(rx, width / 2), Math.min(ry, height / 2));
  }
  const [x, y] = lengths('cx cy');
  const ends = [`${x} ${y + ry}`, `${x - rx} ${y}`, `${x} ${y - ry}`, `${x + rx} ${y}`];
  return `M${ends[3]}${ends.map((end) => `A${rx} ${ry} 0 0 1 ${end}`).join('')}Z`;
}

/** The path data that draws a shape, in the shape's own coordinates. */
export function pathData(shape: Shape): string {
  return dataOf(findShape(shape, 'pathData()'));
}
