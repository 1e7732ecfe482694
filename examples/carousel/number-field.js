import { $ } from '../shared/controls.js';

/** How long a 1 waits for a second digit. */
const TYPING_MS = 1200;

/** The field shows the card in front, except while a visitor is typing the number of another. */
export function numberField(count, onNumber) {
  const field = $('#number');
  let front = 1;
  let isTyping = false;
  let timer;

  function submit() {
    clearTimeout(timer);
    if (field.validity.valid) onNumber(field.valueAsNumber);
  }
  function stopTyping() {
    clearTimeout(timer);
    isTyping = false;
    field.value = front;
    $('#message').textContent = '';
  }

  field.oninput = () => {
    isTyping = true;
    clearTimeout(timer);
    $('#message').textContent = field.validity.valid || !field.value ? '' : `The cards are numbered 1 to ${count}.`;
    if (field.valueAsNumber * 10 <= count) timer = setTimeout(submit, TYPING_MS);
    else submit();
  };
  field.onblur = () => {
    if (!field.validity.valid) stopTyping();
  };
  field.onkeydown = ({ key }) => {
    if (key === 'Enter') submit();
  };

  return {
    stopTyping,
    show(number) {
      $('#ring').ariaValueNow = front = number;
      if (!isTyping) field.value = number;
    },
  };
}
