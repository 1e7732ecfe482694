import { expect, test } from 'vitest';
import { inFirefox } from './firefox';

test('in Firefox, hyphenated Hebrew breaks as it did, and a long text is read once', async ({ skip }) => {
  const result = await inFirefox('text', skip, ({ splitText }) => {
    const changed: string[] = [];
    for (const text of ['אני בית-ספר גדול', 'אני ב-Google גדול', 'אני בית–ספר גדול']) {
      for (let width = 9; width < 15; width++) {
        document.body.innerHTML = `<p dir="rtl" style="font: 20px/30px monospace; width: ${width}.5ch">${text} ${text}</p>`;
        const paragraph = document.querySelector('p')!;
        const range = new Range();
        range.setStart(paragraph.firstChild!, text.search(/[-–]/) + 1);
        range.setEnd(paragraph.firstChild!, range.startOffset + 1);
        const [height, { y }] = [paragraph.offsetHeight, range.getBoundingClientRect()];
        const { words } = splitText(paragraph);
        const tail = words.find((word) => /^(ספר|Google)/.test(word.textContent));
        if (paragraph.offsetHeight !== height || Math.abs(tail.getBoundingClientRect().y - y) > 15)
          changed.push(`${text} ${width}`);
      }
    }
    document.body.innerHTML = `<p style="width: 200px">${'some words '.repeat(1000)}</p>`;
    const node = document.querySelector('p')!.firstChild as Text;
    const { data } = node;
    let reads = 0;
    Object.defineProperty(node, 'data', { get: () => (reads++, data) });
    splitText('p', { by: 'lines' });
    return { changed, reads };
  });
  expect(result).toEqual({ changed: [], reads: 1 });
}, 60_000);
