import { checkFunction, refuse } from '../core/checks';
import * as anywhere from '../scope/scope';
import { isTarget } from '../tween/targets';
import { MediaWatch } from './media-watch';
import { nodeOf, select, type SelectorRoot } from './targets';

/** The options of `new Scope`. */
export interface ScopeOptions extends anywhere.ScopeOptions {
  /** Selectors find only what is inside this. Default: the root of the scope around it, or the document. */
  root?: SelectorRoot | string;
}

/** Starts animations in a scope. If it returns a function, that is called when they are killed or reverted. */
export type SetUp = (scope: Scope) => unknown;

const WHERE = 'new Scope()';

/** Gathers all that is made inside it, and keeps its selectors to one part of the page. */
export class Scope extends anywhere.Scope {
  /** A scope that is made while another runs is a part of that one. */
  constructor(options: ScopeOptions = {}) {
    super(options);
    if (options.root !== undefined) this.selectorRoot = readRoot(options.root, WHERE);
  }

  /** What its selectors look in. It is null if the scope has no root, or an empty ref. */
  get root(): ParentNode | null {
    return this.selectorRoot ? nodeOf(this.selectorRoot as SelectorRoot) : null;
  }

  /** Runs `setUp` whenever a media query starts to match, and reverts what it made when that stops. */
  media(query: string, setUp: SetUp): this {
    if (typeof query !== 'string') refuse('media()', 'the query', query, 'a media query');
    checkFunction(setUp, 'media()', 'the callback');
    if (typeof matchMedia !== 'function') return this;
    const list = matchMedia(query);
    if (list.media === 'not all' && query !== 'not all') {
      refuse('media()', 'the query', query, 'a media query, such as "(min-width: 800px)"');
    }
    const inner = this.run(() => new Scope());
    const watch = new MediaWatch(
      list,
      () => runSetUp(inner, setUp),
      () => inner.revert(),
    );
    this.adopt(watch);
    watch.turn(true);
    return this;
  }
}

/** @internal */
export function runSetUp(scope: Scope, setUp: SetUp): void {
  const cleanUp = scope.run(setUp);
  if (typeof cleanUp === 'function') scope.adopt({ kill: () => cleanUp() });
}

/** @internal */
export function readRoot(given: unknown, where: string): SelectorRoot {
  const root = typeof given === 'string' ? select(given, where)[0] : given;
  if (isTarget(root) && ('querySelectorAll' in root || 'current' in root)) return root as SelectorRoot;
  return refuse(where, '"root"', given, 'an element, a ref, or a selector that finds an element');
}
