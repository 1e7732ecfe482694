import { isObject } from '../core/checks';
import { isList, isMarked, keysOf, refuseCurrent, refuseGiven, type Components } from './components';
import type { Binding, PluginProperty, TweenPlugin } from './plugin';

const AXES = 'xyzw';
const MARK = 'isQuaternion';
const EXPECTED = 'a quaternion: x, y, z and w, finite and not all 0';

interface ThreeQuaternion {
  set(...numbers: number[]): void;
  clone(): ThreeQuaternion;
  setFromEuler(euler: unknown): ThreeQuaternion;
}

function unitOf(value: unknown): number[] | undefined {
  const { x, y, z, w } = Object(value);
  const numbers = (isList(value) ? (value.length === 4 ? Array.from(value) : []) : [x, y, z, w]) as number[];
  const length = numbers.every(Number.isFinite) ? Math.hypot(...numbers) : 0;
  if (!length) return undefined;
  // One that is already of unit length stays exactly as it is.
  return Math.abs(length - 1) < 1e-14 ? numbers : numbers.map((number) => number / length);
}

export function multiply([x, y, z, w]: readonly number[], [i, j, k, r]: readonly number[]): number[] {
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

/** A class, because scenes make these by the ten thousand and closures would double their size. */
class QuaternionBinding implements Binding {
  readonly isRotation = true;
  readonly inPlace = true;
  readonly callsSet: boolean;
  readonly add = multiply;
  readonly shift = shift;
  private readonly goal: number[];

  constructor(private readonly property: PluginProperty) {
    const { current, given } = property;
    this.callsSet = isMarked(current, MARK);
    if (!this.callsSet && keysOf(current, AXES).length !== 4) refuseCurrent(property, current, EXPECTED);
    const isEuler = this.callsSet && isMarked(given, 'isEuler');
    this.goal =
      unitOf(isEuler ? (current as ThreeQuaternion).clone().setFromEuler(given) : given) ??
      refuseGiven(property, EXPECTED);
  }

  read(value: object): [number[], number[]] {
    return [unitOf(value) ?? refuseCurrent(this.property, value, EXPECTED), this.goal];
  }

  write(value: object, numbers: readonly number[]): void {
    if (this.callsSet) return (value as ThreeQuaternion).set(...numbers);
    const keys = isList(value) ? '0123' : AXES;
    for (let i = 0; i < 4; i++) (value as Components)[keys[i]] = numbers[i];
  }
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
  bind: (property) => new QuaternionBinding(property),
};
