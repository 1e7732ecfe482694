export const load = () => import('tweenlane');

export function drive({ animate, Ease, Engine, Timeline, Tween, coreMemoryBytes }) {
  const engine = new Engine();
  return {
    engine,
    eases: [Ease.linear, Ease.quadOut, Ease.cubicInOut, Ease.sineInOut, Ease.circOut, Ease.bounceOut],
    add(target, props, ms, ease, extras) {
      const options = extras
        ? { engine, loop: extras.loop, onChange: extras.onChange, onComplete: extras.onComplete }
        : { engine };
      return Tween.get(target, options).to(props, ms, ease);
    },
    addMany: (targets, props, ms, ease) => animate(targets, props, { engine, duration: ms, ease }),
    // A new tween takes the properties over by itself.
    makeWay() {},
    addLoop(target, first, firstMs, waitMs, second, secondMs, ease) {
      Tween.get(target, { engine, loop: true }).to(first, firstMs, ease).wait(waitMs).to(second, secondMs, ease);
    },
    timeline: ({ paused = false } = {}) => new Timeline({ engine, paused }),
    nest: (parent, child) => parent.add(child, 0),
    addTo(timeline, target, props, ms, ease, atMs) {
      timeline.add(Tween.get(target, { engine }).to(props, ms, ease), atMs);
    },
    seek: (timeline, ms) => timeline.seek(ms),
    kill: (timeline) => timeline.kill(),
    update: (deltaMs) => engine.update(deltaMs),
    wasmBytes: coreMemoryBytes,
    nestsProps: true,
  };
}
