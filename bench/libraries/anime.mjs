/** anime.js starts each animation this far in. A start clock that runs as far ahead undoes it. */
const HEAD_START_MS = 12;

let time = 0;

/** anime.js starts animations at `performance.now()`, which it binds on import: it gets the simulated clock. */
export async function load() {
  performance.now = () => time + HEAD_START_MS;
  try {
    return await import('animejs');
  } finally {
    delete performance.now;
  }
}

function timed(props, ms, ease) {
  props.duration = ms;
  props.ease = ease;
  return props;
}

export function drive({ animate, createTimeline, eases, engine }) {
  engine.useDefaultMainLoop = false;
  // As it does itself for many targets: don't look for others on the same property.
  engine.defaults.composition = 'none';
  return {
    eases: [eases.linear, eases.outQuad, eases.inOutCubic, eases.inOutSine, eases.outCirc, eases.outBounce],
    add(target, props, ms, ease, extras) {
      timed(props, ms, ease);
      if (extras?.loop) props.loop = true;
      if (extras?.onChange) props.onUpdate = extras.onChange;
      if (extras?.onComplete) props.onComplete = extras.onComplete;
      return animate(target, props);
    },
    addMany: (targets, props, ms, ease) => animate(targets, timed(props, ms, ease)),
    // As fast as `cancel`, and faster than the composition 'replace'.
    makeWay: (animation) => animation.pause(),
    addLoop(target, first, firstMs, waitMs, second, secondMs, ease) {
      second.delay = waitMs;
      animate(target, { keyframes: [timed(first, firstMs, ease), timed(second, secondMs, ease)], loop: true });
    },
    // With the timeline's `composition` on, `add` rewinds it. A tween needs 'replace' to start where the last ended.
    timeline: ({ paused = false } = {}) => ({
      root: createTimeline({ autoplay: false, composition: false, defaults: { composition: 'replace' } }),
      paused,
    }),
    addTo({ root, paused }, target, props, ms, ease, atMs) {
      root.add(target, timed(props, ms, ease), atMs);
      // An empty timeline can't be started.
      if (!paused && root.paused) root.play();
    },
    seek: ({ root }, ms) => root.seek(ms),
    kill: ({ root }) => root.cancel(),
    update: (deltaMs) => engine.update((time += deltaMs)),
  };
}
