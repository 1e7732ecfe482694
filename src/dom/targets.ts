// What the element versions of `animate`, `set`, `follow` and `Scope` have in common: selectors, and `CSSPlugin`.
import { checkObject } from '../core/checks';
import { isElement } from '../plugins/components';
import { ANY_KEY } from '../plugins/registry';
import { scopes } from '../runtime/scoping';
import { listTargets, type TargetList } from '../tween/targets';
import type { TweenOptions } from '../tween/tween';
import { CSSPlugin } from './css-plugin';

/** A selector, one target, or a list of targets such as a `NodeList`. */
export type Targets<T> = string | T | TargetList<T>;

/** An element, a shadow root or a document; or a ref to one, which is read at each look-up. */
export type SelectorRoot = ParentNode | { readonly current: ParentNode | null | undefined };

export function nodeOf(root: SelectorRoot): ParentNode | null {
  return 'querySelectorAll' in root ? root : (root.current ?? null);
}

/** The matches of a selector, under the root of the current scope. */
export function select(selector: string, where: string): Element[] {
  const root = scopes.current?.selectorRoot as SelectorRoot | undefined;
  if (!root && typeof document === 'undefined') {
    throw new TypeError(`${where}: there is no document in which to find ${JSON.stringify(selector)}`);
  }
  const parent = root ? nodeOf(root) : document;
  try {
    return Array.from(parent?.querySelectorAll(selector) ?? []);
  } catch (cause) {
    if ((cause as Error).name !== 'SyntaxError') throw cause;
    throw new TypeError(`${where}: ${JSON.stringify(selector)} is not a valid selector`, { cause });
  }
}

/** The targets as a new list. A selector that finds nothing is more often a slip than not, so it gets a warning. */
export function findTargets<T extends object>(given: Targets<T>, where: string): T[] {
  if (typeof given !== 'string') return listTargets(given, where);
  const found = select(given, where);
  if (!found.length) {
    const root = scopes.current?.selectorRoot as SelectorRoot | undefined;
    const place = !root ? '' : nodeOf(root) ? " in the scope's root" : " in the scope's root, an empty ref,";
    console.warn(`tweenlane: ${where}: no element${place} matches ${JSON.stringify(given)}`);
  }
  return found as unknown as T[];
}

/** Options under which elements go to `CSSPlugin`, whether or not it is registered. */
export function withCSSPlugin<Options extends Pick<TweenOptions, 'plugins'>>(
  targets: readonly unknown[],
  options: Options,
  where: string,
): Options {
  const { plugins } = checkObject(options, where, 'the options');
  return targets.some(isElement) ? { ...options, plugins: { ...plugins, [ANY_KEY]: CSSPlugin } } : options;
}
