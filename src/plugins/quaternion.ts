import { isObject } from '../core/checks';
import { isMarked, keysOf, numbersOf, refuseCurrent, refuseGiven, type Components } from './components';
import type { TweenPlugin } from './plugin';

const AXES = 'xyzw';
const MARK = 'isQuaternion';
const EXPECTED = 'a quaternion: x, y, z and w, finite and not all 0';

interface ThreeQuaternion {
  clone(): ThreeQuaternion;
  setFromEuler(euler: unknown): ThreeQuaternion;
}

function unitOf(value: unknown): number[] | undefined {
  const numbers = numbersOf(value, AXES);
  const length = Math.hypot(...numbers);
  if (numbers.length !== 4 || !length || !Number.isFinite(length)) return undefined;
  // One that is already of unit length stays exactly as it is.
  return Math.abs(length - 1) < 1e-14 ? numbers : numbers.map((number) => number / length);
}

function multiply([x, y, z, w]: number[], [i, j, k, r]: number[]): number[] {
  return [
    w * i + x * r + y * k - z * j,
    w * j + y * r + z * i - x * k,
    w * k + z * r + x * j - y * i,
    w * r - x * i - y * j - z * k,
  ];
}

function shift(numbers: number[], [x, y, z, w]: number[], last: number[], passes: number): number[] {
  const [i, j, k, r] = multiply(last, [-x, -y, -z, w]);
  const sine = Math.hypot(i, j, k);
  const angle = Math.atan2(sine, r) * passes;
  const scale = sine && Math.sin(angle) / sine;
  return multiply([i * scale, j * scale, k * scale, Math.cos(angle)], numbers);
}

/**
 * Turns a quaternion the short way, at even angular speed. It takes three.js quaternions by itself; for a plain
 * `{ x, y, z, w }` or a list, pick it with the `plugins` option. `by` turns about the object's own axes.
 */
export const TwQuatPlugin: TweenPlugin = {
  name: 'quaternion',
  handles: ({ current, given, step }) =>
    step === 'set'
      ? isMarked(current, MARK) && isObject(given)
      : isMarked(current, MARK) || (isMarked(given, MARK) && isObject(current)),
  bind(property) {
    const { current, given } = property;
    const keys = keysOf(current, AXES);
    if (keys.length !== 4) refuseCurrent(property, current, EXPECTED);
    const callsSet = isMarked(current, MARK);
    const isEuler = callsSet && isMarked(given, 'isEuler');
    const goal =
      unitOf(isEuler ? (current as ThreeQuaternion).clone().setFromEuler(given) : given) ??
      refuseGiven(property, EXPECTED);
    return {
      isRotation: true,
      inPlace: true,
      callsSet,
      read: (value) => [unitOf(value) ?? refuseCurrent(property, value, EXPECTED), goal],
      write(value, numbers) {
        if (callsSet) (value as { set(...numbers: number[]): void }).set(...numbers);
        else for (let i = 0; i < 4; i++) (value as Components)[keys[i]] = numbers[i];
      },
      add: multiply,
      shift,
    };
  },
};
