import { copyText } from './copy-text.js';

export function wireCopyButtons() {
  for (const button of document.querySelectorAll('.code .copy')) {
    button.ariaLive = 'polite';
    button.onclick = async () =>
      (button.textContent = (await copyText(button.previousSibling)) ? 'Copied' : 'Selected');
    button.onblur = button.onpointerleave = () => (button.textContent = 'Copy');
  }
}
