import { WORK_RESULTS } from './abi';
import { kernels } from './heap';
import type { KeyLayout, Layout, LaneTargets } from './layouts';
import { enterWorkArea, leaveWorkArea } from './work-area';
import type { WriteResult } from './writers';

/**
 * How a target holds a colour: as `0xrrggbb`, or as channels up to 255, up to 1, or up to a ceiling that is the lane's
 * fifth number.
 */
type ColorFormat = 'hex' | 'bytes' | 'unit' | 'bright';

/** Lanes of premultiplied red, green, blue and alpha, which the core converts before `keys` stores them. */
class ColorLayout implements Layout {
  readonly width: number;
  readonly isRotation = false;

  constructor(
    private readonly keys: KeyLayout,
    readonly format: ColorFormat,
  ) {
    this.width = format === 'bright' ? 5 : 4;
  }

  write(lanes: LaneTargets, first: number, end: number, offset: number): WriteResult {
    const { keys, format } = this;
    // Not in place: after a setter has thrown, the rest of the results are written by another call.
    const output = enterWorkArea() + WORK_RESULTS;
    try {
      if (format === 'hex') kernels.packColors(offset << 3, end - first, output);
      else kernels.splitColors(offset << 3, end - first, output, this.width, keys.width, +(format === 'bytes'));
      return keys.write(lanes, first, end, output >> 3);
    } finally {
      leaveWorkArea();
    }
  }

  warm(lanes: number): void {
    this.keys.warm(lanes);
  }
}

const known = /* @__PURE__ */ new WeakMap<KeyLayout, ColorLayout[]>();

/** The layout of colours that are stored under `keys`: one key for `'hex'`, and otherwise one for each channel. */
export function colorLayout(keys: KeyLayout, format: ColorFormat): Layout {
  let layouts = known.get(keys);
  if (!layouts) known.set(keys, (layouts = []));
  for (let i = 0; i < layouts.length; i++) if (layouts[i].format === format) return layouts[i];
  return layouts[layouts.push(new ColorLayout(keys, format)) - 1];
}
