import { Composer, CST, isMap, isScalar, isSeq, Lexer, Parser } from 'yaml';
import { isObject } from '../core/checks';
import { IMPORT_LIMITS } from './input';

const OPTIONS = {
  schema: 'failsafe',
  resolveKnownTags: false,
  // The check for repeated keys takes quadratic time, and old versions of Unity repeat them.
  uniqueKeys: false,
  stringKeys: true,
  keepSourceTokens: true,
};
const TOKENS_BETWEEN_FOLDS = 2048;

function tokensIn(tree: unknown): number {
  if (!isObject(tree)) return 0;
  let count = tree.source ? 1 : 0;
  for (const key in tree) count += tokensIn(tree[key]);
  return count;
}

/**
 * Reads one YAML document, with every scalar as text. The library's syntax tree takes a hundred times the memory of
 * its text, so the finished items of lists are folded into plain values on the way.
 */
export class YamlReader {
  private readonly parser = new Parser();
  /** The first items of each list, which are no longer in its token. */
  private readonly folded = new WeakMap<CST.Token, unknown[]>();
  private heldTokens = 0;

  constructor(
    private readonly fail: (offset: number, problem: string) => never,
    private readonly onProgress: (offset: number) => void,
  ) {}

  read(text: string): unknown {
    const { parser } = this;
    const { yamlDepth, yamlTokens } = IMPORT_LIMITS;
    const tokens: CST.Token[] = [];
    let count = 0;
    let previous = '';
    for (const lexeme of new Lexer().lex(text)) {
      const { offset } = parser;
      if (lexeme[0] === '*' && previous !== CST.SCALAR) this.fail(offset, 'a YAML alias, which Unity never writes');
      previous = lexeme;
      for (const token of parser.next(lexeme)) {
        if (token.type === 'error') this.failAsBroken(token.offset, token.message);
        tokens.push(token);
      }
      if (parser.stack.length > yamlDepth) this.fail(offset, `the YAML is nested more than ${yamlDepth} deep`);
      if (parser.offset > offset && ++this.heldTokens > yamlTokens) {
        this.fail(offset, `an object has more than ${yamlTokens} YAML tokens outside its lists`);
      }
      if (++count % TOKENS_BETWEEN_FOLDS) continue;
      for (const token of parser.stack) if (token.type === 'block-seq') this.fold(token);
      this.onProgress(offset);
    }
    return this.compose([...tokens, ...parser.end()]);
  }

  private fold(list: CST.BlockSequence): void {
    // The parser still looks at the last two.
    const items = list.items.splice(0, list.items.length - 2);
    if (!items.length) return;
    this.heldTokens -= tokensIn(items);
    const values = this.folded.get(list) ?? [];
    this.folded.set(list, values);
    const document: CST.Document = { type: 'document', offset: list.offset, start: [], value: { ...list, items } };
    for (const value of this.compose([document]) as unknown[]) values.push(value);
  }

  private compose(tokens: CST.Token[]): unknown {
    const [document, another] = new Composer(OPTIONS).compose(tokens, true);
    const [error] = document.errors;
    if (error) this.failAsBroken(error.pos[0], error.message);
    if (another) this.failAsBroken(another.range[0], 'A document starts without a whole header');
    return this.plain(document.contents);
  }

  private plain(node: unknown): unknown {
    if (isSeq(node)) return (this.folded.get(node.srcToken!) ?? []).concat(node.items.map((item) => this.plain(item)));
    if (isMap(node))
      return Object.fromEntries(node.items.map(({ key, value }) => [this.plain(key), this.plain(value)]));
    return isScalar(node) ? node.value : null;
  }

  private failAsBroken(offset: number, cause: string): never {
    return this.fail(offset, `the YAML is broken or cut off (${cause.slice(0, 200)})`);
  }
}
