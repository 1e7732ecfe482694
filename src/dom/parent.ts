/** The element that holds this one as it is drawn: its slot, its parent, or the host of its shadow root. */
export function parentOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
}
