export const load = () => import('tweenlane');

export function drive({ Ease, Engine, Tween, coreMemoryBytes }) {
  const engine = new Engine();
  return {
    engine,
    eases: [Ease.linear, Ease.quadOut, Ease.cubicInOut, Ease.sineInOut, Ease.circOut, Ease.bounceOut],
    add(target, props, ms, ease, extras) {
      const options = extras
        ? { engine, loop: extras.loop, onChange: extras.onChange, onComplete: extras.onComplete }
        : { engine };
      Tween.get(target, options).to(props, ms, ease);
    },
    update: (deltaMs) => engine.update(deltaMs),
    wasmBytes: coreMemoryBytes,
  };
}
