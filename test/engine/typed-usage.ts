// Compiled by types.test.ts, and never run.
import { Ease, Tween } from '../../src/index';

declare class Sprite {
  x: number;
  visible: boolean;
  readonly position: { x: number; y: number };
  get alpha(): number;
  set alpha(value: number);
  destroy(): void;
}
declare const sprite: Sprite;

const tween = Tween.get(sprite, { onChange: ({ target }) => target.destroy() });
tween
  .to({ x: 1, alpha: 0, position: { y: 2 } }, 100, Ease.quadOut)
  .by({ x: 1 }, 100)
  .set({ visible: false });
tween
  .pause()
  .on('complete', ({ target }) => target.destroy())
  .from({ x: 0 }, 100, (t) => t * t);
Tween.get(new Float32Array(4)).to({ 2: 1 }, 100);
Tween.get([0, 0]).to([1, 2], 100);
export const finished: Promise<boolean> = Tween.value(0, 1, 100, (value) => value.toFixed()).finished;

// @ts-expect-error: a misspelt key
tween.to({ alhpa: 0 }, 100);
// @ts-expect-error: a misspelt nested key
tween.to({ position: { z: 0 } }, 100);
// @ts-expect-error: a boolean cannot be tweened
tween.to({ visible: false }, 100);
// @ts-expect-error: nor can a method
tween.to({ destroy: 1 }, 100);
// @ts-expect-error: set keeps each property's type
tween.set({ visible: 1 });
// @ts-expect-error: an unknown event
tween.on('done', () => {});
