// Finds the parts in the text of a transform.
import { decompose, isFlat } from './matrix';
import { splitCall, splitCalls } from './tokens';
import { PART_NAMES, PARTS, ROTATE, ROTATE_X, ROTATE_Y, SCALE_X, SCALE_Y, SCALE_Z, SKEW_X, SKEW_Y } from './transform';
import { textOfPart, Transform, X, X_PERCENT, Y, Z } from './transform';

/** The parts that the arguments of a function go to. */
const GROUPS: Record<string, number[]> = {
  translate: [X, Y],
  translate3d: [X, Y, Z],
  rotatez: [ROTATE],
  skew: [SKEW_X, SKEW_Y],
  scale: [SCALE_X, SCALE_Y],
  scale3d: [SCALE_X, SCALE_Y, SCALE_Z],
};
/** Browsers give `rotateY()` and its like back as `rotate3d()`. */
const AXES: Record<string, number | undefined> = { '1,0,0': ROTATE_X, '0,1,0': ROTATE_Y, '0,0,1': ROTATE };
/** Browsers round the numbers of a matrix to six digits. */
const NOISE = 1e-5;

/** The parts that one function sets, with their values; none if no parts stand for it. */
function partsIn(call: string): [part: number, text: string][] {
  const [name, args] = splitCall(call);
  if (name === 'rotate3d') {
    const part = AXES[args.slice(0, 3).join()];
    return part ? [[part, args[3]]] : [];
  }
  if (name === 'scale') args[1] ??= args[0];
  // Two skews at once aren't one after the other.
  if (name === 'skew' && args[1] && args.every((arg) => parseFloat(arg) !== 0)) return [];
  const own = PART_NAMES.findLastIndex((part) => PARTS[part][0].toLowerCase() === name);
  const parts = Object.hasOwn(GROUPS, name) ? GROUPS[name] : own < 0 ? [] : [own];
  return parts.slice(0, args.length).map((part, i) => [part, args[i]]);
}

/** Exactly -50% is centring, which has parts of its own, as has a percentage that another translation follows. */
function translate(transform: Transform, part: number, text: string, isFollowed = false): void {
  const found = transform.get(part);
  const percent = X_PERCENT + part - X;
  if (parseFloat(text) === 0) return;
  if (part !== Z && (text === '-50%' || (isFollowed && text.endsWith('%'))) && !transform.get(percent))
    return transform.set(percent, text);
  transform.set(part, text);
  const added = transform.get(part);
  if (typeof found === 'number' && typeof added === 'number') transform.set(part, found + added);
  else if (found) transform.set(part, `calc(${textOfPart(part, found)} + ${text})`);
}

/** Sets the rotations, skews and scales, if the functions are in an order that the parts can keep. */
function setInOrder(transform: Transform, calls: string[]): boolean {
  const groups = calls.map(partsIn);
  const parts = groups.flat().map(([part]) => part);
  const turns = parts.filter((part) => part >= ROTATE && part <= ROTATE_X);
  const isInPlace = (part: number, i: number): boolean =>
    i < turns.length ? turns.indexOf(part) === i : part > Math.max(ROTATE_X, parts[i - 1] ?? 0);
  if (groups.some((group) => !group.length) || !parts.every(isInPlace)) return false;
  for (const [part, text] of groups.flat()) transform.set(part, text);
  let next = 0;
  if (turns.length > 1)
    transform.angles = transform.angles.map((part) => (turns.includes(part) ? turns[next++] : part));
  return true;
}

function degrees(radians: number): number {
  const angle = +((radians * 180) / Math.PI).toFixed(3) || 0;
  return angle === -180 ? 180 : angle;
}

/** The angles about z, y and x that give these axes. Of the two answers, it is the one that turns less. */
function anglesOf([x, y, z]: number[][]): number[] {
  const level = Math.hypot(x[0], x[1]);
  if (level < NOISE) return [0, -Math.sign(x[2]) * 90, degrees(Math.atan2(-z[1], y[1]))];
  const [first, second] = [1, -1].map((sign) =>
    [Math.atan2(sign * x[1], sign * x[0]), Math.atan2(-x[2], sign * level), Math.atan2(sign * y[2], sign * z[2])].map(
      degrees,
    ),
  );
  const size = (angles: number[]): number => angles.reduce((sum, angle) => sum + Math.abs(angle), 0);
  return size(second) < size(first) ? second : first;
}

/** For a matrix in the plane that has an axis with no length, as `scale(0)` has. */
function setCollapsed(transform: Transform, matrix: DOMMatrix): boolean {
  const { a, b, c, d, e, f } = matrix;
  if (!isFlat(matrix) || ((a || b) && (c || d))) return false;
  [e, f].forEach((pixels, i) => translate(transform, X + i, `${pixels}px`));
  transform.set(ROTATE, degrees(a || b ? Math.atan2(b, a) : Math.atan2(-c, d)));
  transform.set(SCALE_X, Math.hypot(a, b));
  transform.set(SCALE_Y, Math.hypot(c, d));
  return true;
}

/** Sets the parts from a matrix that follows the translations so far, if they can stand for it. */
function setFromMatrix(transform: Transform, matrix: DOMMatrix): boolean {
  const found = decompose(matrix);
  if (!found) return setCollapsed(transform, matrix);
  let { axes, skew, scale, translate: moves } = found;
  const [tiltX, tiltY, depth, weight] = found.perspective;
  const isNear = (number: number): boolean => Math.abs(number) < NOISE;
  const hasDepth = !isNear(depth * 1000);
  const leads = !transform.before && transform.hasPartsOf(new Transform());
  if (![tiltX * 100, tiltY * 100, skew[1], skew[2]].every(isNear) || (hasDepth && (depth > 0 || !leads))) return false;
  if (hasDepth) {
    // `perspective()` has a 1 where the decomposition has `weight`.
    transform.before = `perspective(${+(-1 / depth).toPrecision(6)}px) `;
    [moves, scale] = [moves, scale].map((vector) => vector.map((number) => number / weight));
  }
  if (scale[2] < 0) {
    // A mirror image reads better as a negative scaleX than as half a turn and three negative scales.
    axes = axes.map((axis, i) => (i ? axis.map((cell) => -cell) : axis));
    [scale, skew] = [[scale[0], -scale[1], -scale[2]], [-skew[0]]];
  }
  moves.forEach((pixels, i) => translate(transform, X + i, `${pixels}px`));
  anglesOf(axes).forEach((angle, i) => transform.set(ROTATE + i, angle));
  transform.set(SKEW_X, degrees(Math.atan(skew[0])));
  scale.forEach((factor, i) => transform.set(SCALE_X + i, isNear(factor - 1) ? 1 : factor));
  return true;
}

/** Functions in the usual order keep their units. For any others, `matrixOf` is asked for the matrix of some text. */
export function parseTransform(text: string, matrixOf: (text: string) => DOMMatrix | undefined): Transform {
  const transform = new Transform();
  if (!text.includes('(')) return transform;
  const calls = splitCalls(text);
  if (/^perspective\(/i.test(calls[0])) transform.before = `${calls.shift()} `;
  while (/^translate/i.test(calls[0] ?? '')) {
    const parts = partsIn(calls.shift()!);
    const isFollowed = parts.length === 2 && /^translate(3d)?\(/i.test(calls[0] ?? '');
    for (const [part, amount] of parts) translate(transform, part, amount, isFollowed);
  }
  if (setInOrder(transform, calls)) return transform;
  const rest = calls.join(' ');
  const matrix = matrixOf(rest);
  if (!matrix || !setFromMatrix(transform, matrix)) transform.after = ` ${rest}`;
  return transform;
}
