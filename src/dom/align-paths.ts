// Rewrites two SVG paths, or two lists of points, so that they have the same commands and look as they did.
import { tokenizePath } from './path-data';

/** A command in upper case, with absolute coordinates. */
type Segment = [command: string, args: number[]];
/** The start, two control points and the end of a cubic Bézier curve, as x and y in turn. */
type Curve = number[];

interface Subpath {
  readonly curves: Curve[];
  readonly start: number[];
  isClosed?: boolean;
}

/** For each argument of a command, the axis that it lies on. */
const AXES: Record<string, string> = {
  M: 'xy',
  L: 'xy',
  T: 'xy',
  H: 'x',
  V: 'y',
  S: 'xyxy',
  Q: 'xyxy',
  C: 'xyxyxy',
  A: '-----xy',
  Z: '',
};

function wordsOf(text: string): (string | number)[] {
  return tokenizePath(text).map((token) => (typeof token === 'string' ? token : token.get('')!));
}

function endOf([command, args]: Segment, pen: number[], start: number[]): number[] {
  if (command === 'Z') return start;
  return command === 'H' ? [args[0], pen[1]] : command === 'V' ? [pen[0], args[0]] : args.slice(-2);
}

function parse(words: (string | number)[]): Segment[] | undefined {
  const segments: Segment[] = [];
  let [pen, start] = [
    [0, 0],
    [0, 0],
  ];
  for (let at = 0, letter = ''; at < words.length;) {
    // Numbers without a letter repeat the last command, and after a move they are lines.
    letter =
      typeof words[at] === 'string' ? `${words[at++]}` : letter.replace('M', 'L').replace('m', 'l').replace(/z/i, '');
    const command = letter.toUpperCase();
    if (!(command in AXES) || (!segments.length && command !== 'M')) return undefined;
    const args = [...AXES[command]].map(
      (axis) => +words[at++] + ((letter !== command && pen['xy'.indexOf(axis)]) || 0),
    );
    if (args.some(Number.isNaN)) return undefined;
    segments.push([command, args]);
    pen = endOf([command, args], pen, start);
    if (command === 'M') start = pen;
  }
  return segments.length ? segments : undefined;
}

function mix(from: number[], to: number[], share: number): number[] {
  return from.map((number, i) => number + (to[i] - number) * share);
}

function line(from: number[], to: number[]): Curve {
  return [...from, ...mix(from, to, 1 / 3), ...mix(from, to, 2 / 3), ...to];
}

/** Works on the unit circle that the arc's ellipse is a stretched and turned copy of. */
function arcCurves(pen: number[], [width, height, degrees, isLarge, isClockwise, ...end]: number[]): Curve[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [dx, dy] = [(end[0] - pen[0]) / 2, (end[1] - pen[1]) / 2];
  const [u, v] = [(cos * dx + sin * dy) / Math.abs(width), (cos * dy - sin * dx) / Math.abs(height)];
  const halfChord = Math.hypot(u, v);
  if (!halfChord || !Number.isFinite(halfChord)) return [line(pen, end)];
  // Radii that are too small to reach grow until they do.
  const [rx, ry] = [width, height].map((radius) => Math.abs(radius) * Math.max(halfChord, 1));
  const shortWay = 2 * Math.asin(Math.min(halfChord, 1));
  const sweep = (isLarge ? 2 * Math.PI - shortWay : shortWay) * (isClockwise ? 1 : -1);
  const first = Math.atan2(v, u) - sweep / 2 - (Math.sign(sweep) * Math.PI) / 2;
  const count = Math.ceil(Math.abs(sweep) / 1.6);
  const handle = (4 / 3) * Math.tan(sweep / count / 4);
  const point = (index: number, along: number): number[] => {
    const angle = first + (sweep * index) / count;
    const x = rx * (Math.cos(angle) - along * Math.sin(angle) - Math.cos(first));
    const y = ry * (Math.sin(angle) + along * Math.cos(angle) - Math.sin(first));
    return [pen[0] + cos * x - sin * y, pen[1] + sin * x + cos * y];
  };
  return Array.from({ length: count }, (_, i) =>
    [point(i, 0), point(i, handle), point(i + 1, -handle), point(i + 1, 0)].flat(),
  );
}

function subpathsOf(segments: Segment[]): Subpath[] {
  const subpaths: Subpath[] = [];
  let [pen, control, previous] = [[0, 0], [0, 0], ''];
  for (const [command, args] of segments) {
    if (command === 'M' || previous === 'Z') subpaths.push({ curves: [], start: command === 'M' ? args : pen });
    const subpath = subpaths.at(-1)!;
    const end = endOf([command, args], pen, subpath.start);
    const mirrored = (command === 'S' ? /[CS]/ : /[QT]/).test(previous) ? mix(control, pen, 2) : pen;
    const first = /[ST]/.test(command) ? mirrored : args.slice(0, 2);
    control = /[CS]/.test(command) ? args.slice(-4, -2) : first;
    if (/[CS]/.test(command)) subpath.curves.push([...pen, ...first, ...control, ...end]);
    else if (/[QT]/.test(command))
      subpath.curves.push([...pen, ...mix(pen, first, 2 / 3), ...mix(end, first, 2 / 3), ...end]);
    else if (command === 'A') subpath.curves.push(...arcCurves(pen, args));
    else if (command !== 'M' && `${pen}` !== `${end}`) subpath.curves.push(line(pen, end));
    subpath.isClosed = command === 'Z';
    [pen, previous] = [end, command];
  }
  return subpaths;
}

/** De Casteljau's construction with a share of its own at each level, which gives the points of any part of a curve. */
function blossom(curve: Curve, shares: number[]): number[] {
  return shares.reduce((points, share) => mix(points.slice(0, -2), points.slice(2), share), curve);
}

/** The subpath as `count` curves. */
function printSubpath({ curves, start }: Subpath, count: number): string {
  const parts = (curves.length ? curves : [line(start, start)]).flatMap((curve, i, { length }) => {
    const cuts = Math.floor(((i + 1) * count) / length) - Math.floor((i * count) / length);
    return Array.from({ length: cuts }, (_, cut) => {
      const [a, b] = [cut / cuts, (cut + 1) / cuts];
      return `C${[blossom(curve, [a, a, b]), blossom(curve, [a, b, b]), blossom(curve, [b, b, b])].join()}`;
    });
  });
  return `M${start.join()}${parts.join('')}`;
}

/** Undefined if either is not a path. */
export function alignPaths(pair: string[]): string[] | undefined {
  const lists = pair.map(wordsOf);
  const outlines = lists.map((words) => words.map((word) => (+word === +word ? 0 : word)).join());
  if (outlines[0] === outlines[1]) return pair;
  const [from, to] = lists.map(parse);
  if (!from || !to) return undefined;
  if (from.length === to.length && from.every(([command], i) => command === to[i][0])) {
    return [from, to].map((segments) => segments.flat(2).join(' '));
  }
  const [starts, ends] = [from, to].map(subpathsOf);
  const texts = ['', ''];
  for (let i = 0; starts[i] || ends[i]; i++) {
    // A subpath with no counterpart grows from its own first point.
    const dot = { ...(starts[i] ?? ends[i]), curves: [] };
    const subpaths = [starts[i] ?? dot, ends[i] ?? dot];
    const count = Math.max(...subpaths.map(({ curves }) => curves.length));
    const closing = subpaths.every(({ isClosed }) => isClosed) ? 'Z' : '';
    subpaths.forEach((subpath, end) => (texts[end] += printSubpath(subpath, count) + closing));
  }
  return texts;
}

/** The shorter list repeats points, evenly along its length. */
export function alignPoints(pair: string[]): string[] | undefined {
  const lists = pair.map(wordsOf);
  if (lists.some((words) => !words.length || words.length % 2)) return undefined;
  const count = Math.max(lists[0].length, lists[1].length) / 2;
  return lists.map((words) =>
    Array.from({ length: count }, (_, i) => {
      const at = 2 * Math.floor((i * words.length) / 2 / count);
      return `${words[at]} ${words[at + 1]}`;
    }).join(' '),
  );
}
