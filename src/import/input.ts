import { refuse } from '../core/checks';

/** What one file may hold. Each clip must keep to `CLIP_LIMITS` as well. */
export const IMPORT_LIMITS = {
  /** Bytes of a `.glb` or of one buffer. */
  binaryBytes: 2_000_000_000,
  /** Bytes of a `.gltf`, a Unity file or saved clips. */
  textBytes: 256_000_000,
  clips: 10_000,
  /** Channels of all a glTF file's animations together. */
  channels: 1_000_000,
  /** Times, values and tangents of all a glTF file's animations together. */
  numbers: 50_000_000,
  /** Levels of YAML. */
  yamlDepth: 64,
  /** Words, signs and spaces of one Unity object, not counting the items of its lists. */
  yamlTokens: 500_000,
  /** Characters in the paths of all a glTF file's channels together. */
  pathCharacters: 50_000_000,
  /** Levels of glTF nodes below the nearest one whose name is unique. */
  nodeDepth: 1000,
} as const;

/** A file's contents, such as a `Uint8Array` or Node's `Buffer`. */
export type Bytes = ArrayBuffer | ArrayBufferView;

/** The options that every reader takes. */
export interface ImportOptions {
  /** What errors and warnings call the data, such as the name of its file. */
  source?: string;
  /** Is told what could not be imported. Default: `console.warn`. */
  onWarning?: (message: string) => void;
}

export function viewOf(bytes: Bytes, where: string, what: string): Uint8Array<ArrayBuffer> {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.byteLength);
  if (Object.prototype.toString.call(bytes) === '[object ArrayBuffer]') return new Uint8Array(bytes);
  return refuse(where, what, bytes, 'bytes, as a Uint8Array or an ArrayBuffer');
}

export function checkSize(size: number, limit: number, where: string): void {
  if (size > limit) throw new RangeError(`${where}: the file has ${size} bytes; the limit is ${limit}`);
}

export const LFS_PROBLEM = 'is a Git LFS pointer; run "git lfs pull" to get its content';

export function isLfsPointer(content: string | Uint8Array): boolean {
  const start =
    typeof content === 'string' ? content : new TextDecoder().decode(Uint8Array.from(content.subarray(0, 32)));
  return /^\uFEFF?version https:\/\/git-lfs/.test(start);
}

/** A file's text without its BOM. `advice` says what to do about a file that isn't text. */
export function textOf(data: string | Bytes, where: string, advice = 'save it as UTF-8'): string {
  const content = typeof data === 'string' ? data : viewOf(data, where, 'the file');
  checkSize(content.length, IMPORT_LIMITS.textBytes, where);
  const notText = new TypeError(`${where}: the file is binary, or is not UTF-8 text; ${advice}`);
  let text: string;
  try {
    text = typeof content === 'string' ? content : new TextDecoder('utf-8', { fatal: true }).decode(content);
  } catch {
    throw notText;
  }
  if (text.includes('\0')) throw notText;
  if (!/\S/.test(text)) throw new SyntaxError(`${where}: the file is empty`);
  if (
    content === data &&
    text.length < 4096 &&
    /^[^\n{]*\.(glb|gltf|json|anim|asset|prefab|unity|curves)$/i.test(text)
  ) {
    throw new TypeError(`${where}: got the name ${JSON.stringify(text)}; read the file, and give its bytes or text`);
  }
  if (isLfsPointer(text)) throw new SyntaxError(`${where}: the file ${LFS_PROBLEM}`);
  return text.replace(/^\uFEFF/, '');
}

/** V8 gives a position, or else the ten characters on either side of the fault. */
function offsetOfFault(message: string, text: string): number | undefined {
  const [, token, isInside, around] =
    /^Unexpected token '(.)', (\.{3})?"(.*)"\.* is not valid JSON$/s.exec(message) ?? [];
  if (around) return isInside ? text.indexOf(around) + 10 : around.indexOf(token);
  const position = /position (\d+)/.exec(message)?.[1];
  return position ? +position : message.includes('end of') ? text.length : undefined;
}

export function parseJSON(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as Error;
    const offset = offsetOfFault(message, text);
    const place = offset === undefined ? '' : ` at line ${lineAt(text, offset)}`;
    throw new SyntaxError(`${where}: the JSON is broken or cut off${place} (${message})`, { cause });
  }
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
