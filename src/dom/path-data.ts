export const NUMBER = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/.source;

/** A command or a flag, or a number as an amount without a unit. */
type Token = string | Map<string, number>;

/** Reads SVG path data and lists of points, where separators are optional and an arc's two flags are not numbers. */
export function tokenizePath(source: string): Token[] {
  const next = new RegExp(`[\\s,]*(?:(${NUMBER})|([^\\s,]))`, 'iy');
  const nextFlag = /[\s,]*()([01])/y;
  const tokens: Token[] = [];
  let isArc = false;
  for (let at = 0, count = 0; ; count++) {
    const pattern: RegExp = isArc && (count % 7 === 3 || count % 7 === 4) ? nextFlag : next;
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (!match) return tokens;
    at = pattern.lastIndex;
    tokens.push(match[1] ? new Map([['', +match[1]]]) : match[2].replace('z', 'Z'));
    if (pattern === next && match[2]) {
      isArc = /a/i.test(match[2]);
      count = -1;
    }
  }
}

/** Of two lists of points, the shorter repeats some, evenly along its length. */
export function alignPoints(pair: string[]): string[] | undefined {
  const lists = pair.map((text) =>
    tokenizePath(text).map((token) => (typeof token === 'string' ? token : token.get(''))),
  );
  if (lists.some((words) => !words.length || words.length % 2)) return undefined;
  const count = Math.max(lists[0].length, lists[1].length) / 2;
  return lists.map((words) =>
    Array.from({ length: count }, (_, i) => {
      const at = 2 * Math.floor((i * words.length) / 2 / count);
      return `${words[at]} ${words[at + 1]}`;
    }).join(' '),
  );
}
