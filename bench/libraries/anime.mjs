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

export function drive({ animate, eases, engine }) {
  engine.useDefaultMainLoop = false;
  // As it does itself for many targets: don't look for others on the same property.
  engine.defaults.composition = 'none';
  return {
    eases: [eases.linear, eases.outQuad, eases.inOutCubic, eases.inOutSine, eases.outCirc, eases.outBounce],
    add(target, props, ms, ease, extras) {
      props.duration = ms;
      props.ease = ease;
      if (extras?.loop) props.loop = true;
      if (extras?.onChange) props.onUpdate = extras.onChange;
      if (extras?.onComplete) props.onComplete = extras.onComplete;
      animate(target, props);
    },
    update: (deltaMs) => engine.update((time += deltaMs)),
  };
}
