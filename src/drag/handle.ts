import { ElementStyle } from '../dom/element-style';
import { restoreAttribute } from '../dom/style-attribute';

/** Lets the handle take touches and the focus, unless its owner has said how. Returns a function that undoes it. */
export function prepareHandle(handle: HTMLElement, touchAction: string, takesFocus: boolean): () => void {
  // Asking this way lets a later revert know the attribute as it was, too.
  const text = ElementStyle.of(handle).getText();
  const setsTouchAction = !handle.style.touchAction;
  const setsTabIndex = takesFocus && handle.tabIndex < 0 && !handle.hasAttribute('tabindex');
  if (setsTouchAction) handle.style.touchAction = touchAction;
  if (setsTabIndex) handle.tabIndex = 0;
  return () => {
    if (setsTabIndex) handle.removeAttribute('tabindex');
    if (setsTouchAction) handle.style.touchAction = '';
    restoreAttribute(handle, text);
  };
}
