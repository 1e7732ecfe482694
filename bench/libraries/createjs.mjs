export async function load(host) {
  // The script reads window.performance.
  globalThis.window ??= globalThis;
  await host.loadScript('node_modules/tweenjs/lib/tweenjs.js');
  return globalThis.createjs;
}

/** Its animations start at -1 ms, and the others' at 0. */
function fromZero(animation) {
  animation.rawPosition = 0;
  return animation;
}

export function drive(createjs) {
  const { Ease, Timeline, Tween } = createjs;
  // Without a Ticker, tweens move only in Tween.tick.
  createjs.Ticker = undefined;
  return {
    eases: [Ease.linear, Ease.quadOut, Ease.cubicInOut, Ease.sineInOut, Ease.circOut, Ease.bounceOut],
    add(target, props, ms, ease, extras) {
      const options = extras && {
        loop: extras.loop ? -1 : 0,
        onChange: extras.onChange,
        onComplete: extras.onComplete,
      };
      return fromZero(Tween.get(target, options).to(props, ms, ease));
    },
    // Faster than `override`, which looks through all tweens.
    makeWay: (tween) => (tween.paused = true),
    addLoop(target, first, firstMs, waitMs, second, secondMs, ease) {
      fromZero(Tween.get(target, { loop: -1 }).to(first, firstMs, ease).wait(waitMs).to(second, secondMs, ease));
    },
    timeline: ({ paused = false } = {}) => ({ root: fromZero(new Timeline({ paused })), chains: new Map() }),
    // Every child of its timelines starts at 0 and always writes, so a target's moves must be steps of one tween.
    addTo({ root, chains }, target, props, ms, ease, atMs) {
      let chain = chains.get(target);
      if (!chain) chains.set(target, (chain = root.addTween(Tween.get(target))));
      chain.wait(atMs - chain.duration).to(props, ms, ease);
      root.duration = Math.max(root.duration, chain.duration);
    },
    seek: ({ root }, ms) => root.setPosition(ms, true),
    kill: ({ root }) => (root.paused = true),
    update: (deltaMs) => Tween.tick(deltaMs, false),
  };
}
