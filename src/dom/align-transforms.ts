// Rewrites two transform lists, as CSS Transforms blends them, into lists whose numbers blend one by one.
import { multiply } from '../plugins/quaternion';
import { decompose, dot, isFlat, quaternionOf, type Decomposition } from './matrix';
import { NUMBER } from './path-data';
import { splitCall, splitCalls } from './tokens';

type MatrixOf = (text: string) => DOMMatrix | undefined;

/** One end of a blend of matrices. */
interface End extends Decomposition {
  readonly isPlane: boolean;
  /** For x, y and z: how far it moves beside `translate`, in percent of the box's width and of its height. */
  readonly percentages?: number[][];
}

const DEGREES = 180 / Math.PI;
const PERCENTAGE = /* @__PURE__ */ new RegExp(`(${NUMBER})%`, 'gi');
/** An empty box, and those in which a pixel is one percent of the width and of the height. */
const BOXES = [
  [0, 0],
  [100, 0],
  [0, 100],
];
/** For x, y and z: what turns a move along the width, and one along the height, to go along that axis. */
const QUARTER_TURNS: [name: string, degrees: number][][] = [
  [
    ['', 0],
    ['rotate', -90],
  ],
  [
    ['rotate', 90],
    ['', 0],
  ],
  [
    ['rotateY', -90],
    ['rotateX', 90],
  ],
];

/** One rotation, and from there a turn about a fixed axis: the short arc between two quaternions. */
function alignTurns([from, to]: number[][]): string[] {
  const print = (turn: number[], share: number): string => {
    const [x, y, z, w] = turn[3] < -1e-9 ? turn.map((number) => -number) : turn;
    const sine = Math.hypot(x, y, z);
    const angle = `${2 * Math.atan2(sine, w) * DEGREES * share}deg`;
    if (sine < 1e-9) return '';
    return x || y ? `rotate3d(${x / sine}, ${y / sine}, ${z / sine}, ${angle})` : `rotate(${z < 0 ? '-' : ''}${angle})`;
  };
  const way = multiply([-from[0], -from[1], -from[2], from[3]], to);
  return [0, 1].map((share) => `${print(from, 1)} ${print(way, share)}`);
}

/** The text with the percentages of its translations as pixels, for a box of this width and height. */
function forBox(text: string, size: number[]): string {
  const inPixels = (arg: string, axis: number): string =>
    arg.replace(PERCENTAGE, (_, number: string) => `${(+number * size[axis]) / 100}px`);
  const calls = splitCalls(text).map((call) => {
    const [family, args] = primitiveOf(call);
    return family === 'translate' ? `translate3d(${args.map(inPixels).join()})` : call;
  });
  return calls.join(' ');
}

/**
 * Takes a transform apart so that its percentages stay percentages. Undefined if the box's size does more than move it
 * in proportion, as it does inside `min()` and often beside a perspective.
 */
function decomposeForAnyBox(text: string, matrixOf: MatrixOf): End | undefined {
  const terms = splitCalls(text).flatMap((call) => splitCall(call)[1]);
  if (terms.some((term) => term.includes('%') && /(?<!calc)(?<=\w)\(/i.test(term))) return undefined;
  const [base, ...sized] = BOXES.map((size) => endOf(matrixOf(forBox(text, size))));
  const shapeOf = ({ perspective, axes, skew, scale }: End): number[] => [perspective, ...axes, skew, scale].flat();
  const isOnlyMoved = (end: End | undefined): end is End =>
    !!end && shapeOf(end).every((number, i) => Math.abs(number - shapeOf(base!)[i]) < 1e-9);
  if (!base || !sized.every(isOnlyMoved)) return undefined;
  const [byWidth, byHeight] = sized.map(({ translate }) =>
    translate.map((px, i) => +(px - base.translate[i]).toFixed(6)),
  );
  return { ...base, percentages: [0, 1, 2].map((axis) => [byWidth[axis], byHeight[axis]]) };
}

function endOf(matrix: DOMMatrix | undefined): End | undefined {
  const parts = matrix && decompose(matrix);
  return parts && { ...parts, isPlane: isFlat(matrix) };
}

function readEnd(text: string, matrixOf: MatrixOf): End | undefined {
  const forAnyBox = text.includes('%') ? decomposeForAnyBox(text, matrixOf) : undefined;
  // Where the element has no box, percentages are of nothing.
  return forAnyBox ?? endOf(matrixOf(text) ?? matrixOf(forBox(text, BOXES[0])));
}

/** The moves that depend on the box. A percentage of one side goes along another axis between two quarter turns. */
function alignPercentages(ends: End[]): string[] {
  const texts = ['', ''];
  QUARTER_TURNS.forEach((turns, axis) =>
    turns.forEach(([turn, degrees], side) => {
      const shares = ends.map(({ percentages }) => percentages?.[axis][side] ?? 0);
      if (!shares.some(Boolean)) return;
      shares.forEach((share, end) => {
        const move = `translate${'XY'[side]}(${share}%) `;
        texts[end] += turn ? `${turn}(${degrees}deg) ${move}${turn}(${-degrees}deg) ` : move;
      });
    }),
  );
  return texts;
}

function alignMatrices(pair: string[], matrixOf: MatrixOf): string[] | undefined {
  const [from, to] = pair.map((text) => readEnd(text, matrixOf));
  if (!from || !to) return undefined;
  const turns = alignTurns([quaternionOf(from.axes), quaternionOf(to.axes)]);
  const moves = alignPercentages([from, to]);
  return [from, to].map(({ perspective: [a, b, c, d], translate: [x, y, z], skew: [xy, xz, yz], scale }, i) =>
    from.isPlane && to.isPlane
      ? `translate(${x}px, ${y}px) ${moves[i]}${turns[i]} matrix(1, 0, ${xy}, 1, 0, 0) scale(${scale[0]}, ${scale[1]})`
      : `matrix3d(1,0,0,${a},0,1,0,${b},0,0,1,${c},0,0,0,${d}) translate3d(${x}px, ${y}px, ${z}px) ${moves[i]}` +
        `${turns[i]} matrix3d(1,0,0,0,${xy},1,0,0,${xz},${yz},1,0,0,0,0,1) scale3d(${scale.join()})`,
  );
}

/** The family of a function, and its arguments as the most general of that family takes them. */
function primitiveOf(call: string): [family: string, args: string[]] {
  const [name, args] = splitCall(call);
  const [, family = name, suffix] = /^(translate|scale|rotate)(.*)/.exec(name) ?? [];
  if (family === 'skew') return [family, [args[0], args[1] ?? '0']];
  if (suffix === undefined || suffix === '3d') return [family, args];
  if (family === 'rotate') return [family, [...[...'xyz'].map((axis) => `${+(axis === (suffix || 'z'))}`), args[0]]];
  const neutral = family === 'scale' ? '1' : '0px';
  if (suffix) return [family, [...'xyz'].map((axis) => (axis === suffix ? args[0] : neutral))];
  return [family, [args[0], args[1] ?? (family === 'scale' ? args[0] : neutral), neutral]];
}

function alignRotations(calls: string[], lists: string[][], matrixOf: MatrixOf): string[] | undefined {
  const axes = lists.map((args) => args.slice(0, 3).map(Number));
  const lengths = axes.map((axis) => Math.hypot(...axis));
  const [isFirstStill, isLastStill] = lists.map((args, i) => !lengths[i] || parseFloat(args[3]) === 0);
  const isOneAxis = isFirstStill || isLastStill || dot(axes[0], axes[1]) / lengths[0] / lengths[1] > 1 - 1e-9;
  if (!isOneAxis) return alignMatrices(calls, matrixOf);
  const axis = lists[+isFirstStill].slice(0, 3).join();
  return lists.map((args, i) => `${axis === '0,0,1' ? 'rotate(' : `rotate3d(${axis},`}${lengths[i] ? args[3] : 0})`);
}

/** Two functions of one family. An empty one stands for the identity. */
function alignFunctions(calls: string[], matrixOf: MatrixOf): string[] | undefined {
  const [family, given] = primitiveOf(calls[0] || calls[1]);
  if (family === 'perspective' && calls[0] === calls[1]) return calls;
  // A perspective blends by its inverse, as it does in a matrix.
  if (family === 'perspective' || family.startsWith('matrix')) return alignMatrices(calls, matrixOf);
  const lists = calls.map((call) => (call ? primitiveOf(call)[1] : given.map(() => (family === 'scale' ? '1' : '0'))));
  if (family === 'rotate') return alignRotations(calls, lists, matrixOf);
  const isDeep = lists.some((args) => args[2] && parseFloat(args[2]) !== +(family === 'scale'));
  return lists.map((args) => (isDeep ? `${family}3d(${args.join()})` : `${family}(${args.slice(0, 2).join()})`));
}

/** Undefined if a matrix that has to be taken apart is singular. */
export function alignTransforms([from, to]: string[][], matrixOf: MatrixOf): string[] | undefined {
  const texts = ['', ''];
  for (let i = 0, isRest = false; !isRest && (from[i] || to[i]); i++) {
    isRest = !!from[i] && !!to[i] && primitiveOf(from[i])[0] !== primitiveOf(to[i])[0];
    const pair = isRest
      ? alignMatrices([from.slice(i).join(' '), to.slice(i).join(' ')], matrixOf)
      : alignFunctions([from[i] ?? '', to[i] ?? ''], matrixOf);
    if (!pair) return undefined;
    pair.forEach((text, end) => (texts[end] += ` ${text}`));
  }
  return texts.map((text) => text || 'none');
}
