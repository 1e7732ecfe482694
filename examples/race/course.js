/** Dot `i` flies out from the middle. Its time varies smoothly round the ring, so the crowd forms petals. */
export function course(i, count) {
  const angle = (i / count) * 2 * Math.PI;
  const grain = (i * 0.618034) % 1;
  const at = (radius, turn) => ({ x: Math.cos(angle + turn) * radius, y: Math.sin(angle + turn) * radius });
  return {
    from: at(36 + grain * 14, 0),
    to: at(250 + grain * 26, 0.7),
    ms: 2400 + 600 * Math.sin(angle * 5) + grain * 70,
  };
}
