import { bake, Batch, Ease, Tween } from 'tweenlane';

const batch = new Batch({ count: 3, duration: 100, ease: Ease.quadIn });
batch.to.fill(8);
const { columns } = bake(Tween.get({ x: 0 }, { paused: true }).to({ x: 8 }, 100, Ease.quadIn), { fps: 20 });
postMessage({
  batch: [...batch.evaluate(50)],
  baked: [...columns['target0.x']],
  eased: [...Ease.evaluate(Ease.quadIn, Float32Array.of(0.5))],
});
