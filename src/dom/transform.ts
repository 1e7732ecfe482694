// An element's transform as separate parts. Nothing here touches an element.
import { formatNumber, plainNumber } from './number-text';

/** The parts in the order they are written, with the function that writes each and the unit of a bare number. */
export const PARTS = {
  xPercent: ['translateX', '%'],
  yPercent: ['translateY', '%'],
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

// A part's index is its place in `PARTS`.
export const X_PERCENT = 0;
export const Y_PERCENT = 1;
export const X = 2;
export const Y = 3;
export const Z = 4;
export const ROTATE = 5;
export const ROTATE_Y = 6;
export const ROTATE_X = 7;
export const SKEW_X = 8;
export const SKEW_Y = 9;
export const SCALE_X = 10;
export const SCALE_Y = 11;
export const SCALE_Z = 12;

export const PART_NAMES = /* @__PURE__ */ Object.keys(PARTS) as Part[];
const UNITS = /* @__PURE__ */ PART_NAMES.map((part) => PARTS[part][1]);
const OPENINGS = /* @__PURE__ */ PART_NAMES.map((part) => ` ${PARTS[part][0]}(`);
const CLOSINGS = /* @__PURE__ */ UNITS.map((unit) => `${unit})`);
const ANGLES: readonly number[] = [ROTATE, ROTATE_Y, ROTATE_X, SKEW_X, SKEW_Y];

/** A number in the part's own unit, or any other CSS text. */
export type PartValue = number | string;

export class Transform {
  /** By index. A part that is text has NaN here. The first fraction makes it an array of unboxed numbers. */
  readonly numbers = [0.5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1];
  private texts: string[] | null = null;
  /** The order of the rotations and skews. */
  angles = ANGLES;
  /** What no part stands for, such as a perspective. */
  before = '';
  after = '';

  constructor() {
    this.numbers[0] = 0;
  }

  get(part: number): PartValue {
    const number = this.numbers[part];
    return Number.isNaN(number) ? this.texts![part] : number;
  }

  set(part: number, value: PartValue): void {
    const number = typeof value === 'number' ? value : value === '0' ? 0 : plainNumber(value, UNITS[part]);
    this.numbers[part] = number;
    if (Number.isNaN(number)) (this.texts ??= [])[part] = value as string;
  }

  copy(): Transform {
    const copy = new Transform();
    for (let part = 0; part <= SCALE_Z; part++) copy.set(part, this.get(part));
    copy.angles = this.angles;
    copy.before = this.before;
    copy.after = this.after;
    return copy;
  }

  hasPartsOf(other: Transform): boolean {
    return this.numbers.every((_, part) => this.get(part) === other.get(part));
  }

  /** The value of the `transform` property. */
  print(): string {
    const { numbers, angles } = this;
    let text = this.before;
    if (numbers[X_PERCENT] !== 0 || numbers[Y_PERCENT] !== 0)
      text += 'translate(' + this.join(X_PERCENT, '%, ', ', ') + this.join(Y_PERCENT, '%) ', ') ');
    text += (numbers[Z] === 0 ? 'translate(' : 'translate3d(') + this.join(X, 'px, ', ', ');
    text += numbers[Z] === 0 ? this.join(Y, 'px)', ')') : this.join(Y, 'px, ', ', ') + this.join(Z, 'px)', ')');
    for (let i = 0; i < angles.length; i++) {
      const part = angles[i];
      if (numbers[part] !== 0) text += OPENINGS[part] + this.join(part, CLOSINGS[part], ')');
    }
    if (numbers[SCALE_Z] !== 1)
      text += ' scale3d(' + this.join(SCALE_X, ', ') + this.join(SCALE_Y, ', ') + this.join(SCALE_Z, ')');
    else if (numbers[SCALE_X] !== 1 || numbers[SCALE_Y] !== 1)
      text += ' scale(' + this.join(SCALE_X, ', ') + this.join(SCALE_Y, ')');
    return text + this.after;
  }

  /** A part with what follows it. The unit comes joined to that, because each piece of a string costs. */
  private join(part: number, afterNumber: string, afterText = afterNumber): string {
    const number = this.numbers[part];
    return Number.isNaN(number) ? this.texts![part] + afterText : formatNumber(number) + afterNumber;
  }
}

export function textOfPart(part: number, value: PartValue): string {
  return typeof value === 'number' ? `${value}${UNITS[part]}` : value;
}
