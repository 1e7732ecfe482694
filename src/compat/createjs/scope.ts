import type { Props } from './classes';

/** The `createjs` object in use. Pages replace its `Ticker`, so that is looked up here when it is needed. */
export let scope: Props;

export function useScope<Scope extends Props>(namespace: Scope): Scope {
  return (scope = namespace);
}
