import { BufferAttribute } from 'three';
import { Batch, Ease, Engine, Tween } from 'tweenlane';
import { expect, test } from 'vitest';

test('30,000 objects each follow a tween of their own', () => {
  const engine = new Engine();
  const sprites = Array.from({ length: 30_000 }, () => ({ x: 0, alpha: 1 }));
  sprites.forEach((sprite, i) => Tween.get(sprite, { engine }).to({ x: i, alpha: 0 }, 1000, Ease.quadIn));
  for (let frame = 0; frame < 25; frame++) engine.update(20);
  expect(sprites.every(({ x, alpha }, i) => x === i / 4 && alpha === 0.75)).toBe(true);
});

test('a million points go from one array straight to the GPU, and one respawns by a write', () => {
  const engine = new Engine();
  const batch = new Batch({ count: 1_000_000, size: 3, duration: 1000, ease: Ease.cubicOut });
  const attribute = new BufferAttribute(batch.values, 3);
  batch.to.fill(8);
  const tween = batch.toTween({ engine, duration: Infinity });
  engine.update(2000);
  batch.from.set([0, 8, 16], 3 * 999_999);
  batch.delay[999_999] = tween.position;
  engine.update(500);

  const gl = document.createElement('canvas').getContext('webgl2');
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, attribute.array, gl.DYNAMIC_DRAW);
  const lastTwo = new Float32Array(6);
  gl.getBufferSubData(gl.ARRAY_BUFFER, 12 * 999_998, lastTwo);
  expect([...lastTwo]).toEqual([8, 8, 8, 7, 8, 9]);
  batch.dispose();
});
