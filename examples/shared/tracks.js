const shares = Array.from({ length: 25 }, (_, i) => i / 24);

/** Makers of tracks that last `ms`, and whose keys come from a function of 0 to 1. */
export function tracksOver(ms) {
  const times = shares.map((share) => share * ms);
  const track = (path, type, at) => ({ path, type, times, values: shares.flatMap(at) });
  return { track, turning: (joint, degreesAt) => track(`${joint}/quaternion`, 'euler', degreesAt) };
}
