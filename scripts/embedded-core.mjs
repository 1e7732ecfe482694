// Base64 cuts bytes apart, which hides their repeats from gzip and costs each user 1.7 kB. Here a byte is always the
// same text: a character for its low six bits, after a digit for its high two unless those are 0.
const ZERO = '0'.charCodeAt(0);
const FIRST = '?'.charCodeAt(0);

const encode = (byte) => `${byte >> 6 || ''}${String.fromCharCode(FIRST + (byte & 63))}`;

export const coreBytesSource = (wasm) => `/** The bytes of core.wasm. */
export function coreBytes(): Uint8Array<ArrayBuffer> {
  const text = ${JSON.stringify(Array.from(wasm, encode).join(''))};
  const bytes = new Uint8Array(${wasm.length});
  for (let i = 0, at = 0; i < ${wasm.length}; i++) {
    const code = text.charCodeAt(at++);
    bytes[i] = code < ${FIRST} ? ((code - ${ZERO}) << 6) + text.charCodeAt(at++) - ${FIRST} : code - ${FIRST};
  }
  return bytes;
}
`;
