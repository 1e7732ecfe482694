// Where words and characters begin.

/** What begins at an offset of a text. A `JOINED` piece is the rest of a word, and no line may break before it. */
export const WORD = 1;
export const JOINED = 2;
export const GAP = 3;
/** Stands in a block's text for an image or another box. */
export const OBJECT = '\ufffc';

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u;
/** Scripts in which a line may break before any character. */
const BREAKS_ANYWHERE = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u;
const CURSIVE = /^(?=\p{L})[\p{scx=Arab}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Mong}\p{sc=Adlm}]/u;
const OPENING = /[\p{Ps}\p{Pi}\p{Sc}]/u;
/** Text in which every code unit is a grapheme. */
const SIMPLE = /^[ -\u02ff]*$/;

const segmenters: Partial<Record<'word' | 'grapheme', Intl.Segmenter>> = {};

function segment(text: string, granularity: 'word' | 'grapheme'): Intl.Segments {
  return (segmenters[granularity] ??= new Intl.Segmenter(undefined, { granularity })).segment(text);
}

export function graphemesOf(text: string): string[] {
  return SIMPLE.test(text) ? text.split('') : Array.from(segment(text, 'grapheme'), (each) => each.segment);
}

/** Graphemes, except that letters which are written joined stay together. */
export function charsOf(word: string): string[] {
  if (SIMPLE.test(word)) return word.split('');
  const chars: string[] = [];
  let wasCursive = false;
  for (const grapheme of graphemesOf(word)) {
    const isCursive = CURSIVE.test(grapheme);
    chars.push(isCursive && wasCursive ? chars.pop() + grapheme : grapheme);
    wasCursive = isCursive;
  }
  return chars;
}

/** Marks each offset at which a word or a gap begins. Unless `keepsWords`, Chinese and the like may break anywhere. */
export function markWords(text: string, keepsWords: boolean): Uint8Array {
  const marks = new Uint8Array(text.length + 1);
  let isInGap = true;
  let isSimple = true;
  let start = 0;
  marks[0] = GAP;
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : 32;
    if (code <= 32 || code === 0xfffc || code === 0x200b || code === 0x3000) {
      if (isInGap) continue;
      if (!isSimple) markInside(text.slice(start, i), start, marks, keepsWords);
      marks[i] = GAP;
      isInGap = isSimple = true;
    } else {
      if (isInGap) marks[(start = i)] = WORD;
      isInGap = false;
      if (code === 45 || code > 0xdff) isSimple = false;
    }
  }
  marks[text.length] = GAP;
  return marks;
}

const hebrewBreaks: Partial<Record<string, boolean>> = {};

/** Whether a line may break after a Hebrew letter and a dash. Unicode has changed that rule, so the browser is asked. */
function breaksAfterHebrew(dash: string, next: string): boolean {
  const sample = `אא${dash}${/\p{sc=Hebr}/u.test(next) ? 'אא' : 'aa'}`;
  if (hebrewBreaks[sample] === undefined) {
    const probe = document.documentElement.appendChild(document.createElement('div'));
    probe.style.cssText = 'all:initial;position:fixed;width:0;line-height:20px';
    probe.textContent = sample;
    hebrewBreaks[sample] = probe.offsetHeight > 30;
    probe.remove();
  }
  return hebrewBreaks[sample];
}

/** The words of a stretch without spaces. Punctuation stays with the word that it opens or follows. */
function markInside(text: string, offset: number, marks: Uint8Array, keepsWords: boolean): void {
  for (const { 0: end, 1: next, index } of text.matchAll(/[\p{L}\d][-‐–—](?=(\p{L}))/gu)) {
    const isJoined = /^\p{sc=Hebr}[^—]/u.test(end) && !breaksAfterHebrew(end[1], next);
    marks[offset + index + end.length] = isJoined ? JOINED : WORD;
  }
  if (!UNSPACED.test(text) && (keepsWords || !BREAKS_ANYWHERE.test(text))) return;
  let hasWord = false;
  let opening = -1;
  for (const { segment: word, index, isWordLike } of segment(text, 'word')) {
    if (isWordLike || /\p{ExtPict}/u.test(word)) {
      if (hasWord) marks[offset + (opening < 0 ? index : opening)] = WORD;
      hasWord = true;
      opening = -1;
      if (keepsWords) continue;
      for (const char of segment(word, 'grapheme')) {
        if (char.index && BREAKS_ANYWHERE.test(char.segment)) marks[offset + index + char.index] = WORD;
      }
    } else if (opening < 0 && OPENING.test(word)) {
      opening = index;
    }
  }
}
