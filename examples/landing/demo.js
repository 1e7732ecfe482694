import { $ } from '../shared/controls.js';

$('#replay').onclick = () => {
  const page = $('iframe').contentWindow;
  page.scrollTo(0, 0);
  page.location.reload();
};
