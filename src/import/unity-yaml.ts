import { Field } from './field';
import { IMPORT_LIMITS, lineAt, textOf, type Bytes, type ImportOptions } from './input';
import { YamlReader } from './unity-yaml-reader';

/** The options that both Unity readers take. */
export interface UnityOptions extends ImportOptions {
  /** Is told now and then how much of the text has been read, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

const ADVICE = 'in Unity, set Project Settings > Editor > Asset Serialization to Force Text';
const MARGIN = ' '.repeat(IMPORT_LIMITS.yamlDepth);

/** Unity closes a quoted text that ends in a line break at the margin, which YAML forbids. */
function withQuotesIndented(text: string, source: string): string {
  let { length } = text;
  return text.replace(/^'$/gm, () => {
    if ((length += MARGIN.length) <= 2 * IMPORT_LIMITS.textBytes) return `${MARGIN}'`;
    throw new RangeError(`${source}: too many lines hold nothing but a quote`);
  });
}

/** Turns the fields that `skipped` matches into comments of the same length, so that errors keep their places. */
function without(text: string, skipped: RegExp): string {
  const nextField = /\n {0,2}[^\s-]|$/g;
  let kept = '';
  for (const { index } of text.matchAll(skipped)) {
    nextField.lastIndex = index;
    kept += text.slice(kept.length, index) + '#'.repeat(nextField.exec(text)!.index - index);
  }
  return kept + text.slice(kept.length);
}

/**
 * Parses those objects of a Unity file whose text matches `wanted`, each under the name of its class. Every scalar is
 * text, so that a node called `1.10` or `No` keeps its name.
 */
export function readUnityObjects(
  data: string | Bytes,
  source: string,
  { wanted, skipped }: { wanted: RegExp; skipped?: RegExp },
  { onProgress }: UnityOptions,
): Field[] {
  const text = withQuotesIndented(textOf(data, source, ADVICE).replace(/\r\n?/g, '\n'), source);
  // A header (`--- !u!4 &1 stripped`) is no YAML: it has a word too many, and a tag that only the first may use.
  const headers = Array.from(text.matchAll(/^--- +!u!\d+ +&-?\d+.*/gm), ({ 0: line, index }) => ({
    index,
    start: index + line.length,
  }));
  if (!headers.length) {
    throw new SyntaxError(
      `${source}: no line starts a Unity object, as "--- !u!74 &7400000" does; expected Unity's YAML`,
    );
  }
  return headers.flatMap(({ start }, at) => {
    const object = text.slice(start, headers[at + 1]?.index);
    if (!wanted.test(object)) return [];
    const reader = new YamlReader(
      (offset, problem) => {
        throw new SyntaxError(`${source}: line ${lineAt(text, start + offset)}: ${problem}`);
      },
      (offset) => onProgress?.((start + offset) / text.length),
    );
    return new Field(reader.read(skipped ? without(object, skipped) : object), source);
  });
}
