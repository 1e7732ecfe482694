// In `console.log(box.x); // 25`, the comment claims what is printed. Its numbers are checked, up to any prose.
const CLAIM = /console\.log\((.*\);? \/\/ )((?:[-\d[{']|true|false).*)/g;
const PROSE = /[a-z]{2,} [a-z]{2,}.*|;.*/;
const VALUE = /(?<![\w.])(?:-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|true\b|false\b)/g;

/** Makes each such call print a mark first, so that its output can be told from the rest. */
export function markClaims(source) {
  const claims = [];
  const marked = source.replace(CLAIM, (_line, call, claim) => `console.log('§${claims.push(claim) - 1}', ${call}`);
  return { marked, claims };
}

/** A fraction may be rounded, or cut short. */
function agrees(claimed, printed) {
  const decimals = claimed.split('.')[1]?.length;
  return claimed === printed || Math.abs(claimed - printed) < (decimals ? 10 ** -decimals : 1e-6);
}

/** The claims whose values the output doesn't have in that order, each with what was printed. */
export function falseClaims(claims, output) {
  return claims.flatMap((claim, index) => {
    const printed = output.match(new RegExp(`(?<=§${index} )[^§]*`, 'g'))?.join('') ?? '';
    const wanted =
      claim
        .replace(/\btrue\b|\bfalse\b/g, '$&,')
        .replace(PROSE, '')
        .match(VALUE) ?? [];
    for (const value of printed.match(VALUE) ?? []) if (wanted.length && agrees(wanted[0], value)) wanted.shift();
    return wanted.length ? [{ claim, printed }] : [];
  });
}
