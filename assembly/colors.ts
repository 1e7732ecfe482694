// Turns the results of colour lanes, which are premultiplied red, green, blue and alpha, into what targets hold.

/** Just under a half, so that truncating the sum rounds as JS's `Math.round` does. */
const HALF: f64 = 0.49999999999999994;

function clamp(channels: v128, ceiling: v128): v128 {
  return f64x2.pmin(ceiling, f64x2.pmax(f64x2.splat(0), channels));
}

function toBytes(channels: v128): v128 {
  return f64x2.trunc(f64x2.add(f64x2.mul(channels, f64x2.splat(255)), f64x2.splat(HALF)));
}

/** Leaves one `0xrrggbb` at `output` for each opaque colour, two at a time. An odd count writes one number too many. */
export function packColors(colors: usize, count: i32, output: usize): void {
  const one = f64x2.splat(1);
  const byte = f64x2.splat(256);
  for (const end = output + (count << 3); output < end; output += 16, colors += 64) {
    const first = v128.load(colors);
    const second = v128.load(colors, 32);
    const blues = v128.load64_lane(colors, v128.load(colors, 16), 1, 48);
    const red = inline.always(toBytes(clamp(f64x2.shuffle(first, second, 0, 2), one)));
    const green = inline.always(toBytes(clamp(f64x2.shuffle(first, second, 1, 3), one)));
    const blue = inline.always(toBytes(clamp(blues, one)));
    v128.store(output, f64x2.add(f64x2.mul(f64x2.add(f64x2.mul(red, byte), green), byte), blue));
  }
}

/**
 * Leaves three or four `channels` at `output` for each colour, and may write one number too many. They are held between
 * 0 and 1, or the fifth number of a lane whose `width` is 5.
 */
export function splitColors(colors: usize, count: i32, output: usize, width: i32, channels: i32, bytes: bool): void {
  for (; count > 0; count--, colors += width << 3, output += channels << 3) {
    const alpha = load<f64>(colors, 24);
    const ceiling = f64x2.splat(width > 4 ? load<f64>(colors, 32) : 1);
    let redGreen = v128.load(colors);
    let blueAlpha = v128.load(colors, 16);
    if (alpha == 0) {
      redGreen = blueAlpha = f64x2.splat(0);
    } else if (alpha != 1) {
      redGreen = f64x2.div(redGreen, f64x2.splat(alpha));
      blueAlpha = f64x2.div(blueAlpha, f64x2(alpha, 1));
    }
    redGreen = inline.always(clamp(redGreen, ceiling));
    blueAlpha = inline.always(clamp(blueAlpha, ceiling));
    v128.store(output, bytes ? toBytes(redGreen) : redGreen);
    v128.store(output, bytes ? toBytes(blueAlpha) : blueAlpha, 16);
  }
}
