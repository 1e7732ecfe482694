export const load = () => import('gsap');

function timed(props, ms, ease) {
  props.duration = ms / 1000;
  props.ease = ease;
  return props;
}

export function drive({ gsap }) {
  gsap.ticker.remove(gsap.updateRoot);
  // Putting off first writes helps only on the DOM; on objects it slows creation.
  gsap.defaults({ lazy: false });
  let time = 0;
  gsap.updateRoot(time);
  return {
    eases: ['none', 'power1.out', 'power2.inOut', 'sine.inOut', 'circ.out', 'bounce.out'].map((name) =>
      gsap.parseEase(name),
    ),
    add(target, props, ms, ease, extras) {
      timed(props, ms, ease);
      if (extras?.loop) props.repeat = -1;
      if (extras?.onChange) props.onUpdate = extras.onChange;
      if (extras?.onComplete) props.onComplete = extras.onComplete;
      return gsap.to(target, props);
    },
    addMany(targets, props, ms, ease) {
      // Its functions get the index first.
      const byIndex = Object.entries(props).map(([key, valueOf]) => [key, (i, target) => valueOf(target, i)]);
      return gsap.to(targets, timed(Object.fromEntries(byIndex), ms, ease));
    },
    // Much faster than `overwrite`.
    makeWay: (tween) => tween.kill(),
    addLoop(target, first, firstMs, waitMs, second, secondMs, ease) {
      gsap
        .timeline({ repeat: -1 })
        .to(target, timed(first, firstMs, ease))
        .to(target, timed(second, secondMs, ease), (firstMs + waitMs) / 1000);
    },
    timeline: ({ paused = false } = {}) => gsap.timeline({ paused }),
    nest: (parent, child) => parent.add(child, 0),
    addTo: (timeline, target, props, ms, ease, atMs) => timeline.to(target, timed(props, ms, ease), atMs / 1000),
    seek: (timeline, ms) => timeline.seek(ms / 1000),
    kill: (timeline) => timeline.kill(),
    update: (deltaMs) => gsap.updateRoot((time += deltaMs) / 1000),
  };
}
