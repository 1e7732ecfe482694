export const load = () => import('gsap');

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
      props.duration = ms / 1000;
      props.ease = ease;
      if (extras?.loop) props.repeat = -1;
      if (extras?.onChange) props.onUpdate = extras.onChange;
      if (extras?.onComplete) props.onComplete = extras.onComplete;
      gsap.to(target, props);
    },
    update: (deltaMs) => gsap.updateRoot((time += deltaMs) / 1000),
  };
}
