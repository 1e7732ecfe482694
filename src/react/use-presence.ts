import { useRef, useState, useSyncExternalStore } from 'react';
import { checkFunction, checkObject } from '../core/checks';
import type { Engine } from '../tween/engine';
import { useBeforePaint } from './before-paint';
import { Presence, type Transition } from './presence';

/** The options of `usePresence`. The functions of the latest render are the ones that are called. */
export interface PresenceOptions<E extends Element = HTMLElement> {
  /** Called when the element has been added, before it is painted. */
  enter?: Transition<E>;
  /** Called on closing. The element stays until the animation or promise that it returns has ended, or else all it started. */
  exit?: Transition<E>;
  /** Whether an element that is open from the first render enters. Default: yes, unless a server has rendered it. */
  appear?: boolean;
  /** The exit has ended, and the element is about to go. */
  onExited?: () => void;
  /** The engine of what names none. Default: `Engine.default`. */
  engine?: Engine;
}

/** A callback ref, which also holds the element as an object ref does. */
export interface PresenceRef<E extends Element = HTMLElement> {
  (element: E | null): void;
  readonly current: E | null;
}

/** What `usePresence` returns. */
export interface PresenceState<E extends Element = HTMLElement> {
  /** Render the element while this is true. */
  readonly isPresent: boolean;
  /** Give this to the element. It is the same in every render. */
  readonly ref: PresenceRef<E>;
}

const WHERE = 'usePresence()';

/** Animates an element in when `open` turns true, and keeps it mounted until it has been animated out. */
export function usePresence<E extends Element = HTMLElement>(
  open: boolean,
  options: PresenceOptions<E>,
): PresenceState<E> {
  checkObject(options, WHERE, 'the options');
  for (const key of ['enter', 'exit', 'onExited'] as const)
    if (options[key]) checkFunction(options[key], WHERE, `"${key}"`);
  const isOpen = Boolean(open);
  const [hasYetToLeave, setHasYetToLeave] = useState(isOpen);
  if (isOpen && !hasYetToLeave) setHasYetToLeave(true);
  const isPresent = isOpen || hasYetToLeave;

  const [element, ref] = useElement<E>();
  const isHydrating = useIsHydrating();
  const skipsEntrance = useRef(isOpen && !(options.appear ?? !isHydrating));
  const presence = useRef<Presence<E> | null>(null);
  const latest = useRef(options);
  useBeforePaint(() => void (latest.current = options));

  useBeforePaint(() => {
    if (!element || !isPresent) return;
    const stay = (presence.current = new Presence(element, options.engine));
    return () => {
      presence.current = null;
      stay.revert();
    };
  }, [element, isPresent]);

  useBeforePaint(() => {
    if (isOpen) return presence.current?.enter(skipsEntrance.current ? undefined : options.enter);
    if (!isPresent) return;
    skipsEntrance.current = false;
    const leave = (): void => {
      setHasYetToLeave(false);
      latest.current.onExited?.();
    };
    if (presence.current) presence.current.exit(options.exit, leave);
    else leave();
  }, [element, isPresent, isOpen]);

  return { isPresent, ref };
}

/** The element is state, since a portal or a lazy child may attach it later than the hook's own component commits. */
function useElement<E extends Element>(): [E | null, PresenceRef<E>] {
  const [element, setElement] = useState<E | null>(null);
  const [ref] = useState(() => {
    const attach = (attached: E | null): void => setElement((attach.current = attached));
    attach.current = null as E | null;
    return attach;
  });
  return [element, ref];
}

const subscribeToNothing = () => (): void => {};

/** React takes a store's server snapshot while it hydrates, too. */
function useIsHydrating(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
}
