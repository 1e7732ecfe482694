import type { StyledElement } from '../dom/element-style';
import { restoreAttribute } from '../dom/style-attribute';

export type Undo = () => void;

/** Sets one inline style, and returns what puts it back. */
export function overrideStyle(target: Element, name: string, value: string): Undo {
  const element = target as StyledElement;
  const { style } = element;
  const text = element.getAttribute('style');
  const earlier = style.getPropertyValue(name);
  const priority = style.getPropertyPriority(name);
  style.setProperty(name, value, 'important');
  return () => {
    style.setProperty(name, earlier, priority);
    restoreAttribute(element, text);
  };
}

/** Undoes them from the last to the first, and empties the list. */
export function undoAll(undos: Undo[]): void {
  while (undos.length) undos.pop()!();
}
