import { Composer, Lexer, Parser, type CST } from 'yaml';
import { Field } from './field';
import { IMPORT_LIMITS, lineAt, textOf, type Bytes, type ImportOptions } from './input';

/** The options that both Unity readers take. */
export interface UnityOptions extends ImportOptions {
  /** Is told now and then how much of the text has been read, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export interface UnityObject {
  /** Its `fileID`. */
  id: string;
  /** Its fields, under the name of its class. Every scalar is text, so that a node called `1.10` or `No` keeps its name. */
  fields: Field;
}

const ADVICE = 'in Unity, set Project Settings > Editor > Asset Serialization to Force Text';

function parseObject(text: string, start: number, end: number, source: string, { onProgress }: UnityOptions): unknown {
  const fail = (offset: number, problem: string): never => {
    throw new SyntaxError(`${source}: line ${lineAt(text, start + offset)}: ${problem}`);
  };
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text.slice(start, end))) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > IMPORT_LIMITS.yamlDepth) {
      fail(parser.offset, `the YAML is nested more than ${IMPORT_LIMITS.yamlDepth} deep`);
    }
    if (parser.stack.at(-1)?.type === 'alias') fail(parser.offset, 'a YAML alias, which Unity never writes');
    if (++count % 65_536 === 0) onProgress?.((start + parser.offset) / text.length);
  }
  tokens.push(...parser.end());
  const [document] = new Composer({ schema: 'failsafe', uniqueKeys: false, stringKeys: true }).compose(tokens, true);
  const [error] = document.errors;
  if (error) fail(error.pos[0], `the YAML is broken or cut off (${error.message})`);
  return document.toJS();
}

/** Parses those objects of a Unity file whose text matches `wanted`. */
export function readUnityObjects(
  data: string | Bytes,
  source: string,
  wanted: RegExp,
  options: UnityOptions,
): UnityObject[] {
  // Unity departs from YAML in two ways: it closes a quoted text that ends in a line break at the margin, and its
  // headers (`--- !u!4 &1 stripped`) have a word too many and a tag that only the first may use.
  const text = textOf(data, source, ADVICE)
    .replace(/\r\n?/g, '\n')
    .replace(/^'$/gm, `${' '.repeat(IMPORT_LIMITS.yamlDepth)}'`);
  const headers = [...text.matchAll(/^--- +!u!\d+ +&(-?\d+).*/gm)];
  if (!headers.length) {
    throw new SyntaxError(
      `${source}: no line starts a Unity object, as "--- !u!74 &7400000" does; expected Unity's YAML`,
    );
  }
  return headers.flatMap(({ 0: header, 1: id, index }, at) => {
    const [start, end] = [index + header.length, headers[at + 1]?.index ?? text.length];
    if (!wanted.test(text.slice(start, end))) return [];
    return { id, fields: new Field(parseObject(text, start, end, source, options), source) };
  });
}
