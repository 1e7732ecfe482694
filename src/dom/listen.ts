type Events = WindowEventMap & FontFaceSetEventMap;
type Handlers = { [Type in keyof Events]?: (event: Events[Type]) => void };

/** Hears an event before anything inside the target can stop it, and never holds up scrolling. */
export const PASSIVE_CAPTURE: AddEventListenerOptions = { capture: true, passive: true };

/** Adds listeners, and returns a function that removes them. */
export function listen(target: EventTarget, handlers: Handlers, options?: AddEventListenerOptions): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, options);
  return () => entries.forEach(([type, handler]) => target.removeEventListener(type, handler, options));
}
