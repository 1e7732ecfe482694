import { bake, Tween } from 'tweenlane';
import { CSSPlugin } from 'tweenlane/dom';
import { expect, test } from 'vitest';

test('batches, bakes and whole-array eases work in a Worker', async () => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const { data } = await new Promise<MessageEvent>((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  });
  worker.terminate();
  expect(data).toEqual({ batch: [2, 2, 2], baked: [0, 2, 8], eased: [0.25] });
});

test("an element's styles are refused", () => {
  const box = document.body.appendChild(document.createElement('div'));
  const tween = Tween.get(box, { paused: true, plugins: { width: CSSPlugin } }).to({ width: '50%' }, 100);
  expect(() => bake(tween)).toThrow('bake(): "width" is CSS text');
  box.remove();
});
