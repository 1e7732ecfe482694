type Handlers = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void };

/** Adds listeners, and returns a function that removes them. */
export function listen(target: EventTarget, handlers: Handlers, capture = false): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, capture);
  return () => entries.forEach(([type, handler]) => target.removeEventListener(type, handler, capture));
}
