export const load = () => import('@tweenjs/tween.js');

/** Starts two tweens that are chained to each other. */
export function startLoop(Tween, time, target, first, firstMs, waitMs, second, secondMs, ease) {
  const playing = new Tween(target).to(first, firstMs).easing(ease);
  const next = new Tween(target).to(second, secondMs).easing(ease).delay(waitMs).chain(playing);
  return { playing: playing.chain(next).start(time), next };
}

export function drive({ Easing, Tween }) {
  const { Linear, Quadratic, Cubic, Sinusoidal, Circular, Bounce } = Easing;
  // Updating each tween from an array is faster than a Group, which lists its keys in every frame.
  const tweens = [];
  // Of the two tweens of each loop, only the one that is playing is updated.
  const loops = [];
  let time = 0;
  return {
    eases: [Linear.None, Quadratic.Out, Cubic.InOut, Sinusoidal.InOut, Circular.Out, Bounce.Out],
    add(target, props, ms, ease, extras) {
      const tween = new Tween(target).to(props, ms).easing(ease);
      if (extras?.loop) tween.repeat(Infinity);
      if (extras?.onChange) tween.onUpdate(extras.onChange);
      if (extras?.onComplete) tween.onComplete(extras.onComplete);
      tweens.push(tween.start(time));
      return tween;
    },
    makeWay: (tween) => tween.stop(),
    addLoop: (...loop) => loops.push(startLoop(Tween, time, ...loop)),
    update(deltaMs) {
      const now = (time += deltaMs);
      let playing = 0;
      for (let i = 0; i < tweens.length; i++) {
        if (tweens[i].update(now)) tweens[playing++] = tweens[i];
      }
      tweens.length = playing;
      for (const loop of loops) {
        while (!loop.playing.update(now)) [loop.playing, loop.next] = [loop.next, loop.playing];
      }
    },
  };
}

/** The same for one `Group`, which is how the drop-in is fastest. */
export function driveGroup(library) {
  const group = new library.Group();
  let time = 0;
  return {
    eases: drive(library).eases,
    add(target, props, ms, ease, extras) {
      const tween = new library.Tween(target, group).to(props, ms).easing(ease);
      if (extras?.onChange) tween.onUpdate(extras.onChange);
      if (extras?.onComplete) tween.onComplete(extras.onComplete);
      return tween.start(time);
    },
    makeWay: (tween) => tween.stop().remove(),
    // Tweens that complete leave the group.
    update: (deltaMs) => group.update((time += deltaMs), false),
  };
}
