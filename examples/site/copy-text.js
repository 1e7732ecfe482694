/** Copies an element's text, and says whether that worked. If it didn't, the text is selected, to be copied by hand. */
export async function copyText(element, ending = '') {
  try {
    await navigator.clipboard.writeText(element.textContent + ending);
    return true;
  } catch {
    // Pages have no clipboard over plain HTTP, and a visitor may refuse it.
    getSelection().selectAllChildren(element);
    return false;
  }
}
