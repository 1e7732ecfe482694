// Base64 cuts bytes apart, which hides their repeats from gzip and costs each user 1.7 kB. Here a byte is always the
// same text: a character for its low six bits, after a digit for its high two unless those are 0.
const ZERO = '0'.charCodeAt(0);
const FIRST = '?'.charCodeAt(0);

const encode = (byte) => `${byte >> 6 || ''}${String.fromCharCode(FIRST + (byte & 63))}`;

const textOf = (wasm) => JSON.stringify(Array.from(wasm, encode).join(''));
const unionOf = (kernels) => kernels.map((kernel) => `'${kernel}'`).join(' | ');

const partSource = ({ name, kernels, wasm }) =>
  `export const ${name}Part: Part<${unionOf(kernels)}> = { text: ${textOf(wasm)} };\n`;

export const coreSource = ({ base, parts }) => `import type { Kernels, Part } from '../module';

export type BaseKernel = Exclude<keyof Kernels, ${unionOf(parts.flatMap(({ kernels }) => kernels))}>;
export const basePart: Part<BaseKernel> = { text: ${textOf(base)} };
${parts.map(partSource).join('')}
export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at++);
    bytes[length++] = code < ${FIRST} ? ((code - ${ZERO}) << 6) + text.charCodeAt(at++) - ${FIRST} : code - ${FIRST};
  }
  return bytes.subarray(0, length);
}
`;
