// What counters and typing share: a step whose one number is shown in an element's text nodes.
import type { MultiTween } from '../animate/multi-tween';
import { refuse } from '../core/checks';
import { animateBinding, type BindingOptions } from '../dom/animate-binding';
import { skipsMotion } from '../dom/reduced-motion';
import { findTargets, type Targets } from '../dom/targets';
import { isElement } from '../plugins/components';
import type { Binding, Edge } from '../plugins/plugin';

/** The options of `animate` that apply to text. */
export type TextOptions = BindingOptions<Element>;

/** How one element's text changes, as a number goes from `first` to `last`. */
export interface TextChange {
  first: number;
  last: number;
  /** Writes the text for a number. */
  show(value: number): void;
}

const KEY = 'textContent';

/** For each element: its latest counter or typing, after the earlier ones that were still playing then. */
const animations = /* @__PURE__ */ new WeakMap<Element, MultiTween<Element>[]>();

export function findElements(targets: Targets<Element>, where: string): Element[] {
  const elements = findTargets(targets, where);
  for (const element of elements) {
    if (!isElement(element)) refuse(where, 'a target', element, 'an element');
    if (element.querySelector('.split-spoken')) {
      throw new TypeError(`${where}: a target's text has been split by splitText(); revert the split first`);
    }
  }
  return elements;
}

/** At least one, so that an empty element can be written to. */
export function textNodesOf(element: Element): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement!.matches('style,script')) nodes.push(walker.currentNode as Text);
  }
  return nodes.length ? nodes : [element.appendChild(new Text())];
}

export function setText(node: Text, text: string): void {
  if (node.data !== text) node.data = text;
}

/** With `showsStart`, `changeOf` is asked and the first text is shown at once. Otherwise both wait for the step. */
export function animateText(
  elements: Element[],
  showsStart: boolean,
  changeOf: (element: Element, index: number) => TextChange,
  options: TextOptions,
  where: string,
): MultiTween<Element> {
  const indices = new Map(elements.map((element, index) => [element, index]));
  const bind = (element: Element): Binding => {
    const peek = (): [Text, string][] => textNodesOf(element).map((node) => [node, node.data]);
    const poke = (found: unknown): void => (found as [Text, string][]).forEach(([node, text]) => setText(node, text));
    let change = showsStart ? changeOf(element, indices.get(element)!) : undefined;
    let before: unknown;
    return {
      name: KEY,
      peek,
      poke,
      read(): [number[], number[]] {
        if (showsStart) return [[change!.last], [change!.first]];
        before = peek();
        change = changeOf(element, indices.get(element)!);
        return [[change.first], [change.last]];
      },
      write(_element: object, [value]: readonly number[], edge?: Edge): void {
        if (!showsStart && edge === 'current' && change!.first !== change!.last) poke(before);
        else change!.show(skipsMotion() ? change!.last : value);
      },
    };
  };
  const animation = animateBinding(elements, KEY, showsStart ? [1] : [undefined, 1], options, bind, where);
  for (const element of elements) {
    const playing = animations.get(element)?.filter(({ state }) => state === 'playing') ?? [];
    animations.set(element, [...playing, animation]);
  }
  return animation;
}

/** Whether the element's text is being counted or typed, or is waiting for that, or has been paused on the way. */
export function isChanging(element: Element): boolean {
  const alive = animations.get(element)?.filter(({ state }) => state !== 'killed');
  const latest = alive?.at(-1);
  return !!latest && (latest.position < latest.totalDuration || alive!.some(({ state }) => state === 'playing'));
}
