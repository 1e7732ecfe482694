// A JS engine learns the keys and shapes at each store site of each function literal, and a site that has seen
// only one key is some 25 times faster. So the same loop is written out many times; gzip folds the copies.
const NAMED_WRITERS = 128;
const INDEXED_WRITERS = 8;

// The numbers are read before any setter runs: one may grow the memory, which empties `v` and ends the loop.
const writer = (key) => `(t, i, n, v, o, w, a, b, c, d, k) => {
    try {
      for (; i < n && o < v.length; i++, o += w) {
        const q = v[o + 1], r = v[o + 2], s = v[o + 3];
        if (t[i] !== null) t[i]![${key('a')}] = v[o];
        if (w > 1 && t[i] !== null) t[i]![${key('b')}] = q;
        if (w > 2 && t[i] !== null) t[i]![${key('c')}] = r;
        if (w > 3 && t[i] !== null) t[i]![${key('d')}] = s;
      }
    } catch (e) {
      return [i, e];
    }
    return i;
  }`;

function pool(name, keyType, size, key) {
  const literal = writer(key).replace(', k) =>', keyType === 'string' ? ') =>' : ', k) =>');
  return `export const ${name}: Writer<${keyType}>[] = [\n  ${Array(size).fill(literal).join(',\n  ')},\n];\n`;
}

export function writerPoolSource() {
  return (
    `import type { Writer } from '../writers';\n\n` +
    pool('namedWriters', 'string', NAMED_WRITERS, (key) => key) +
    pool('indexedWriters', 'number', INDEXED_WRITERS, (key) => `k[i] + ${key}`)
  );
}
