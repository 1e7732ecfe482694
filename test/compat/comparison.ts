/** Numbers agree within 1e-9, and anything else exactly. */
export const agree = (a, b) =>
  Object.is(a, b) || (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= 1e-9);

/** The public methods of `holders`, each a class or a prototype by its name, that `run` never calls. */
export function methodsMissedBy(run, holders) {
  const missed = new Set();
  const originals = [];
  for (const [owner, holder] of Object.entries(holders)) {
    for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (typeof method !== 'function' || /^_|constructor$/.test(name)) continue;
      const label = `${owner}.${name}`;
      missed.add(label);
      originals.push([holder, name, method]);
      holder[name] = function (...given) {
        missed.delete(label);
        return method.apply(this, given);
      };
    }
  }
  try {
    run();
  } finally {
    for (const [holder, name, method] of originals) holder[name] = method;
  }
  return [...missed];
}
