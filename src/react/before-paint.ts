import { useEffect, useLayoutEffect, type DependencyList, type EffectCallback } from 'react';

/** `useLayoutEffect`, without the warning that React 18 gives for it on a server. */
export function useBeforePaint(effect: EffectCallback, deps?: DependencyList): void {
  (typeof document === 'undefined' ? useEffect : useLayoutEffect)(effect, deps);
}
