// Blends the points of two paths, and prints them as SVG path data. Counts are above 0.

/** The eight decimal digits of a number, one in each byte and the first in the lowest. */
function digitsOf(number: u64): u64 {
  const high = (number * 109951163) >> 40;
  const fours = high | ((number - high * 10000) << 32);
  const hundreds = ((fours * 10486) >> 20) & 0x7f0000007f;
  const twos = hundreds | ((fours - hundreds * 100) << 16);
  const tens = ((twos * 103) >> 10) & 0xf000f000f000f;
  return tens | ((twos - tens * 10) << 8);
}

/** Prints a whole number of last places. It may write up to eight bytes past the end that it returns. */
function printNumber(output: usize, places: i32, decimals: u32): usize {
  store<u8>(output, 0x2d);
  output += <usize>(places < 0);
  const digits = digitsOf(<u64>min<u32>(abs(places), 99999999));
  const zeros = min((<u32>ctz(digits)) >> 3, 7 - decimals);
  const text = digits | (<u64>0x30303030 * 0x100000001); // Adds the code of "0" to each byte.
  store<u64>(output, text >> ((<u64>zeros) << 3));
  output += 8 - decimals - zeros;
  if (!decimals) return output;
  store<u64>(output, ((text >> ((<u64>(8 - decimals)) << 3)) << 8) | 0x2e);
  return output + decimals + 1;
}

/**
 * `ends` holds x and y at the start, and then at the end, for each point. Each has a letter that goes before it, in
 * which bit 7 asks for a `Z` after it. Returns the end of the text.
 */
export function printPath(ends: usize, letters: usize, count: i32, share: f64, decimals: u32, output: usize): usize {
  let scale = 1.0;
  for (let i: u32 = 0; i < decimals; i++) scale *= 10;
  do {
    const from = v128.load(ends);
    const point = f64x2.add(from, f64x2.mul(f64x2.sub(v128.load(ends, 16), from), f64x2.splat(share)));
    const places = i32x4.trunc_sat_f64x2_s_zero(f64x2.nearest(f64x2.mul(point, f64x2.splat(scale))));
    const letter = load<u8>(letters++);
    store<u8>(output, letter & 0x7f);
    output = printNumber(output + 1, i32x4.extract_lane(places, 0), decimals);
    store<u8>(output, 0x20);
    output = printNumber(output + 1, i32x4.extract_lane(places, 1), decimals);
    store<u8>(output, 0x5a);
    output += letter >> 7;
    ends += 32;
  } while (--count);
  return output;
}
