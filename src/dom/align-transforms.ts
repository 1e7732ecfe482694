// Rewrites two transform lists, as CSS Transforms blends them, into lists whose numbers blend one by one.
import { multiply } from '../plugins/quaternion';
import { decompose, dot, isFlat, quaternionOf } from './matrix';
import { splitCall } from './tokens';

type MatrixOf = (text: string) => DOMMatrix | undefined;

const DEGREES = 180 / Math.PI;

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

function alignMatrices(pair: string[], matrixOf: MatrixOf): string[] | undefined {
  // Where the element has no box, percentages are of nothing.
  const matrices = pair.map((text) => matrixOf(text) ?? matrixOf(text.replaceAll('%', 'e-99px')));
  const [from, to] = matrices.map((matrix) => matrix && decompose(matrix));
  if (!from || !to) return undefined;
  const turns = alignTurns([quaternionOf(from.axes), quaternionOf(to.axes)]);
  const isPlane = matrices.every((matrix) => isFlat(matrix!));
  return [from, to].map(({ perspective: [a, b, c, d], translate: [x, y, z], skew: [xy, xz, yz], scale }, i) =>
    isPlane
      ? `translate(${x}px, ${y}px) ${turns[i]} matrix(1, 0, ${xy}, 1, 0, 0) scale(${scale[0]}, ${scale[1]})`
      : `matrix3d(1,0,0,${a},0,1,0,${b},0,0,1,${c},0,0,0,${d}) translate3d(${x}px, ${y}px, ${z}px) ${turns[i]} ` +
        `matrix3d(1,0,0,0,${xy},1,0,0,${xz},${yz},1,0,0,0,0,1) scale3d(${scale.join()})`,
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
