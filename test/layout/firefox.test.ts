import { expect, test } from 'vitest';
import { inFirefox } from '../text/firefox';

test('in Firefox, a translated element that resizes under zoom starts where it was', async ({ skip }) => {
  const errors = await inFirefox('layout', skip, ({ captureLayout }) =>
    ['translate(20px, 10%)', 'matrix(1, 0, 0, 1, 20, 10)'].flatMap((transform) => {
      document.body.innerHTML = `<div style="zoom: 2"><p style="width: 100px; height: 50px; transform: ${transform}"></p></div>`;
      const box = document.querySelector('p')!;
      const before = box.getBoundingClientRect();
      const layout = captureLayout(box);
      Object.assign(box.style, { width: '200px', height: '120px' });
      layout.animate({ paused: true });
      const after = box.getBoundingClientRect();
      return ['x', 'y', 'width', 'height'].map((side) => Math.round(Math.abs(after[side] - before[side])));
    }),
  );
  expect(errors).toEqual(Array(8).fill(0));
}, 60_000);
