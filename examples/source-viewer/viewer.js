// The address names the file that is shown, so Back returns from an import to the file that imports it.
import { copyText } from '../site/copy-text.js';

const viewer = document.querySelector('.source');
const [picker, status, button] = viewer.querySelector('header').children;
const files = [...viewer.querySelectorAll('.file')];

const namedFile = () => files.find(({ id }) => `#${id}` === location.hash) ?? files[0];

function showFile() {
  const shown = namedFile();
  for (const file of files) file.hidden = file !== shown;
  picker.value = shown.id;
  status.textContent = `${shown.textContent.split('\n').length} lines`;
}

async function copyFile() {
  status.textContent = (await copyText(namedFile(), '\n')) ? 'Copied' : 'Selected: copy it by hand';
}

picker.onchange = () => (location.hash = picker.value);
button.onclick = copyFile;
addEventListener('hashchange', () => {
  showFile();
  viewer.querySelector('header').scrollIntoView({ block: 'nearest' });
});
showFile();
