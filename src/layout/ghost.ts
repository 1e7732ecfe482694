// An element that has left is shown by a copy, so that the real one stays as its owner has left it.
import type { Box } from './box';

export const GHOSTS = '[data-leaving]';

/** A copy that takes no room and no input, of the size and kind that `box` had. */
export function makeGhost(element: HTMLElement, { size, display }: Box): HTMLElement {
  const ghost = element.cloneNode(true) as HTMLElement;
  const originals = [element, ...element.querySelectorAll('*')];
  [ghost, ...ghost.querySelectorAll('*')].forEach((copy, i) => {
    // It must not be submitted, uncheck a radio button, play or load a page.
    for (const name of ['name', 'required', 'autoplay']) copy.removeAttribute(name);
    if (copy.localName === 'iframe') for (const name of ['src', 'srcdoc']) copy.removeAttribute(name);
    const canvas = copy as HTMLCanvasElement;
    if (copy.localName === 'canvas' && canvas.width && canvas.height) {
      canvas.getContext('2d')?.drawImage(originals[i] as HTMLCanvasElement, 0, 0);
    }
  });
  // At the very end of its parent, it would add room to scroll in while the page is measured.
  const back = `${-size[0] - size[1]}px 0`;
  const rules =
    `display:${display === 'table-row' ? 'table' : display};position:absolute;inset:auto;margin-block:${back};` +
    `margin-inline:${back};box-sizing:border-box;width:${size[0]}px;height:${size[1]}px;min-width:0;min-height:0;` +
    'max-width:none;max-height:none;animation:none;transition:none;';
  ghost.style.cssText += rules.replaceAll(';', '!important;');
  ghost.setAttribute('data-leaving', '');
  ghost.setAttribute('inert', '');
  return ghost;
}
