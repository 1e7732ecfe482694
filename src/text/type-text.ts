import type { MultiTween } from '../animate/multi-tween';
import { checkNonNegative, checkObject, refuse } from '../core/checks';
import type { Targets } from '../dom/targets';
import { graphemesOf } from './segments';
import { animateText, findElements, setText, textNodesOf, type TextChange, type TextOptions } from './text-step';

/** The options of `typeText`. */
export interface TypeOptions extends TextOptions {
  /** The text to type, after deleting what differs from it. Default: the element's own, which is hidden at once. */
  text?: string;
  /** Milliseconds for each character, unless there is a `duration`. Default: 50. */
  interval?: number;
}

const WHERE = 'typeText()';

/** What was last typed into a node, and all that was to be, so that typing it again loses nothing. */
const typed = /* @__PURE__ */ new WeakMap<Text, { shown: string; whole: string }>();

function wholeOf(node: Text): string {
  const last = typed.get(node);
  return last?.shown === node.data ? last.whole : node.data;
}

/** The length of the text after each keystroke, from 0. The indentation of HTML takes only one. */
function lengthsOf(text: string): number[] {
  const lengths = [0];
  let wasSpace = false;
  for (const grapheme of graphemesOf(text)) {
    const isSpace = !grapheme.trim();
    lengths.push((isSpace && wasSpace ? lengths.pop()! : lengths.at(-1)!) + grapheme.length);
    wasSpace = isSpace;
  }
  return lengths;
}

/** The keystrokes from one text to another: how many are `kept`, and the lengths on the way down and up. */
function keystrokes(before: string, after: string): { kept: number; deleted: number; lengths: number[] } {
  const [down, up] = [lengthsOf(before), lengthsOf(after)];
  let same = 0;
  while (same + 1 < up.length && before.slice(down[same], down[same + 1] ?? 0) === after.slice(up[same], up[same + 1]))
    same++;
  const deleting = down.slice(same + 1).reverse();
  return { kept: up[same], deleted: deleting.length, lengths: deleting.concat(up.slice(same)) };
}

/** Types each element's text, or `text`, one character at a time. Markup stays in place. */
export function typeText(targets: Targets<Element>, options: TypeOptions = {}): MultiTween<Element> {
  const { text, interval = 50, ...others } = checkObject(options, WHERE, 'the options');
  if (text !== undefined && typeof text !== 'string') refuse(WHERE, '"text"', text, 'a string');
  checkNonNegative(interval, WHERE, '"interval"');

  function changeOf(element: Element): TextChange {
    const nodes = textNodesOf(element);
    const olds = nodes.map((node) => (text === undefined ? wholeOf(node) : node.data));
    const old = olds.join('');
    const { kept, deleted, lengths } = text === undefined ? keystrokes('', old) : keystrokes(old, text);
    // New text goes on in the node where what is kept ends.
    let room = kept;
    const news = olds.map((each) => {
      if (text === undefined) return each;
      const part = room < 0 ? '' : room > each.length ? each : each.slice(0, room) + text.slice(kept);
      room = room > each.length ? room - each.length : -1;
      return part;
    });
    const last = lengths.length - 1;
    return {
      first: 0,
      last,
      show(value): void {
        const keystroke = Math.max(0, Math.min(Math.floor(value + 1e-6), last));
        let left = lengths[keystroke];
        (keystroke < deleted ? olds : news).forEach((whole, i) => {
          const shown = whole.slice(0, left);
          left -= shown.length;
          setText(nodes[i], shown);
          typed.set(nodes[i], { shown, whole: news[i] });
        });
      },
    };
  }
  const duration = others.duration ?? ((element: Element): number => interval * changeOf(element).last);
  return animateText(findElements(targets, WHERE), text === undefined, changeOf, { ...others, duration }, WHERE);
}
