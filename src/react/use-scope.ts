import { useRef, useState } from 'react';
import { isObject, refuse } from '../core/checks';
import { readRoot, runSetUp, Scope, type SetUp } from '../dom/scope';
import type { SelectorRoot } from '../dom/targets';
import { inScope } from '../runtime/scoping';
import type { Engine } from '../tween/engine';
import { useBeforePaint } from './before-paint';

/** The options of `useScope`. */
export interface UseScopeOptions {
  /** A ref or an element. Selectors find only what is inside it, and nothing while it is null. Default: the document. */
  root?: SelectorRoot | null;
  /** When one of these changes, the scope is reverted and set up again. Default: none, so it is set up once. */
  deps?: readonly unknown[];
  /** The engine of what names none. Only that of the first render counts. Default: `Engine.default`. */
  engine?: Engine;
}

const WHERE = 'useScope()';

/** Runs `setUp` before the first paint, in a scope that is reverted on clean-up. The scope is the same in every render. */
export function useScope(setUp: SetUp, options?: UseScopeOptions): Scope;
/** A scope for event handlers and effects to `run` animations in. It is reverted on clean-up. */
export function useScope(options?: UseScopeOptions): Scope;
export function useScope(first?: SetUp | UseScopeOptions, second?: UseScopeOptions): Scope {
  const setUp = typeof first === 'function' ? first : undefined;
  const options = (setUp ? second : (first ?? second)) ?? {};
  if (!isObject(options) || Array.isArray(options))
    refuse(WHERE, 'the options', options, 'an object, such as { deps }');
  const { root, deps = [], engine } = options as UseScopeOptions;
  if (!Array.isArray(deps)) refuse(WHERE, '"deps"', deps, 'an array');
  const selectorRoot = root === undefined ? undefined : readRoot(root ?? { current: null }, WHERE);
  // A render may be flushed from another scope's listener, and this one must not become a part of that.
  const [scope] = useState(() => inScope(null, () => new Scope({ engine, root: selectorRoot })));
  const isPausedByUnmount = useRef(false);

  useBeforePaint(() => void (scope.selectorRoot = selectorRoot), [root]);

  useBeforePaint(() => {
    if (isPausedByUnmount.current) scope.play();
    isPausedByUnmount.current = false;
    try {
      if (setUp) runSetUp(scope, setUp);
    } catch (error) {
      // An effect that throws gets no clean-up.
      scope.revert();
      throw error;
    }
    return () => void scope.revert();
  }, deps);

  // What a timer or a promise starts once the component is gone must not play for ever.
  useBeforePaint(
    () => () => {
      isPausedByUnmount.current = !scope.paused;
      scope.pause();
    },
    [],
  );

  return scope;
}
