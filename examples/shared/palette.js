export const INK = '#15131f';
export const CREAM = '#fffcf5';
export const COLORS = ['#ff6a4d', '#ffc24b', '#45dcb0', '#55b4ff', '#a88bff'];

const channels = COLORS.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));

/** Red, green and blue up to 255, at `share` (0 to 1) of the way through the colours. */
export function channelsAt(share) {
  const place = share * (COLORS.length - 1);
  const index = Math.min(Math.floor(place), COLORS.length - 2);
  return channels[index].map((from, i) => Math.round(from + (channels[index + 1][i] - from) * (place - index)));
}

export const colorAt = (share) => `rgb(${channelsAt(share)})`;
