// An element's transform as separate parts, each of them CSS text.
import { splitCall, splitCalls } from './tokens';

/** The parts in the order they are written, with the function that writes each and the unit of a bare number. */
export const PARTS = {
  x: ['translateX', 'px'],
  y: ['translateY', 'px'],
  z: ['translateZ', 'px'],
  rotate: ['rotate', 'deg'],
  rotateY: ['rotateY', 'deg'],
  rotateX: ['rotateX', 'deg'],
  skewX: ['skewX', 'deg'],
  skewY: ['skewY', 'deg'],
  scaleX: ['scaleX', ''],
  scaleY: ['scaleY', ''],
  scaleZ: ['scaleZ', ''],
} as const;

export type Part = keyof typeof PARTS;
/** `before` and `after` hold what no part stands for, such as a perspective. */
export type Transform = Record<Part | 'before' | 'after', string>;

const ORDER = /* @__PURE__ */ Object.keys(PARTS) as Part[];
const GROUPS: Record<string, Part[]> = {
  translate: ['x', 'y'],
  translate3d: ['x', 'y', 'z'],
  rotatez: ['rotate'],
  scale: ['scaleX', 'scaleY'],
  scale3d: ['scaleX', 'scaleY', 'scaleZ'],
};

export function neutralOf(part: Part): string {
  return PARTS[part][1] ? `0${PARTS[part][1]}` : '1';
}

function identity(): Transform {
  return { before: '', after: '', ...Object.fromEntries(ORDER.map((part) => [part, neutralOf(part)])) } as Transform;
}

function decompose({ a, b, c, d, e, f }: DOMMatrix): Transform {
  const determinant = a * d - b * c;
  // A mirror image reads better as a negative scaleX than as half a turn and a negative scaleY.
  const sign = determinant < 0 && a < 0 ? -1 : 1;
  const scaleX = sign * Math.hypot(a, b);
  const degrees = (radians: number): string => `${+((radians * 180) / Math.PI).toFixed(4)}deg`;
  return {
    ...identity(),
    x: `${e}px`,
    y: `${f}px`,
    rotate: degrees(scaleX ? Math.atan2(sign * b, sign * a) : Math.atan2(-c, d)),
    skewX: degrees(determinant && Math.atan((a * c + b * d) / determinant)),
    scaleX: `${scaleX}`,
    scaleY: `${scaleX ? determinant / scaleX : Math.hypot(c, d)}`,
  };
}

/** Functions in the usual order keep their units. For any others, `matrixOf` is asked for the whole as a matrix. */
export function parseTransform(text: string, matrixOf: () => string): Transform {
  const transform = identity();
  const calls = splitCalls(text);
  if (/^perspective\(/i.test(calls[0] ?? '')) transform.before = `${calls.shift()} `;
  let reached = -1;
  for (const [i, call] of calls.entries()) {
    const [name, args] = splitCall(call);
    const parts = Object.hasOwn(GROUPS, name)
      ? GROUPS[name]
      : ORDER.filter((part) => PARTS[part][0].toLowerCase() === name);
    if (ORDER.indexOf(parts[0]) <= reached) {
      const matrix = matrixOf();
      if (matrix.startsWith('matrix(')) return decompose(new DOMMatrix(matrix));
      return { ...transform, after: ` ${calls.slice(i).join(' ')}` };
    }
    if (name === 'scale') args[1] ??= args[0];
    args.forEach((arg, index) => (transform[parts[index]] = arg));
    reached = ORDER.indexOf(parts[args.length - 1]);
  }
  return transform;
}

export function printTransform(transform: Transform): string {
  const { before, x, y, z, scaleX, scaleY, scaleZ, after } = transform;
  let text = z === '0px' ? `translate(${x}, ${y})` : `translate3d(${x}, ${y}, ${z})`;
  for (let i = 3; i < 8; i++) if (transform[ORDER[i]] !== '0deg') text += ` ${ORDER[i]}(${transform[ORDER[i]]})`;
  if (scaleZ !== '1') text += ` scale3d(${scaleX}, ${scaleY}, ${scaleZ})`;
  else if (scaleX !== '1' || scaleY !== '1') text += ` scale(${scaleX}, ${scaleY})`;
  return before + text + after;
}
