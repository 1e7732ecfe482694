import { wireCopyButtons } from '../copy-buttons.js';

wireCopyButtons();

const sidebar = document.querySelector('#sidebar');

function showCurrentLink() {
  const link = sidebar.querySelector('[aria-current]');
  if (link) sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2;
}
showCurrentLink();
sidebar.addEventListener('toggle', showCurrentLink);

addEventListener('keydown', (event) => {
  const hasModifier = event.ctrlKey || event.metaKey;
  if (event.key !== (hasModifier ? 'k' : '/')) return;
  event.preventDefault();
  document.querySelector('.search-link').click();
});
