// The layout of a clip's keys. The facade imports this file too.

/**
 * A clip starts with a table of curves. Each is these u32 fields, at these byte offsets.
 *
 * kind    one of those below
 * width   how many numbers a key has
 * count   how many keys there are
 * times   where the f64 times are; curves with the same times share them
 * keys    where the first key is: `width` f64 each, or for a cubic curve `width` times `KEY_NUMBERS`
 * eases   where each key's ease record (u32, 0 for none) is listed, or 0
 * stride  the bytes from one key to the next; curves that share times have their keys side by side, for the cache
 */
export const CURVE_WIDTH = 4;
export const CURVE_COUNT = 8;
export const CURVE_TIMES = 12;
export const CURVE_KEYS = 16;
export const CURVE_EASES = 20;
export const CURVE_STRIDE = 24;
export const CURVE_BYTES = 32;

export const CURVE_STEP = 0;
export const CURVE_LINEAR = 1;
/** Its keys are quaternions of unit length. */
export const CURVE_SLERP = 2;
export const CURVE_CUBIC = 4;
/** Added to a kind: the last four results, once this curve's are in, are scaled to unit length. */
export const CURVE_NORMALIZES = 8;
/** Added to a kind: one number is left free after this curve's results. */
export const CURVE_PADS = 16;

/** A blend is a list of three u32: byte offsets in the sample and in the pose, and bytes to blend (0: a rotation). */
export const BLEND_BYTES = 12;
