export async function load(host) {
  // The script reads window.performance.
  globalThis.window ??= globalThis;
  await host.loadScript('node_modules/tweenjs/lib/tweenjs.js');
  return globalThis.createjs;
}

export function drive(createjs) {
  const { Ease, Tween } = createjs;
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
      // Its tweens start at -1 ms, and the others' at 0.
      Tween.get(target, options).to(props, ms, ease).rawPosition = 0;
    },
    update: (deltaMs) => Tween.tick(deltaMs, false),
  };
}
