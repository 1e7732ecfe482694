// A JS engine learns the keys and shapes at each store site of each function literal, and a site that has seen
// only one key is some 25 times faster. So the same loop is written out many times; gzip folds the copies.
const NAMED_WRITERS = 128;
const INDEXED_WRITERS = 8;

// The keys and the width are captured rather than passed, so that the optimiser takes them as constants.
// The numbers are read before any setter runs: one may grow the memory, which empties `v` and ends the loop.
// A setter may also close its own lane, so the target is looked at again before each store.
const literal = (indices, key) => `(w, a, b, c, d) => (t, i, n, v, o${indices}) => {
    try {
      for (; i < n && o < v.length; i++, o += w) {
        const x = t[i], q = w > 1 ? v[o + 1] : 0, r = w > 2 ? v[o + 2] : 0, s = w > 3 ? v[o + 3] : 0;
        if (x === null) continue;
        x[${key('a')}] = v[o];
        if (w > 1 && t[i] !== null) x[${key('b')}] = q;
        if (w > 2 && t[i] !== null) x[${key('c')}] = r;
        if (w > 3 && t[i] !== null) x[${key('d')}] = s;
      }
    } catch (e) {
      return [i, e];
    }
    return i;
  }`;

const pool = (name, keyType, size, source) =>
  `export const ${name}: WriterMaker<${keyType}>[] = [\n  ${Array(size).fill(source).join(',\n  ')},\n];\n`;

export function writerPoolSource() {
  const named = literal('', (key) => key);
  const indexed = literal(', k', (key) => `k[i] + ${key}`);
  return (
    `import type { WriterMaker } from '../writers';\n\n` +
    pool('namedWriters', 'string', NAMED_WRITERS, named) +
    pool('indexedWriters', 'number', INDEXED_WRITERS, indexed)
  );
}
