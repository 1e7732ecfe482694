import { expectNear } from '../harness/expect.mjs';
import { libraries } from '../libraries/index.mjs';
import { scatter, tweened } from './arithmetic.mjs';

export async function makeParticles(count, tintOf) {
  // PixiJS reads `navigator` as it loads, which Node 20 lacks.
  globalThis.navigator ??= { userAgent: '' };
  const { Particle, Texture } = await import('pixi.js');
  return Array.from({ length: count }, (_, i) => new Particle({ texture: Texture.EMPTY, tint: tintOf(i) }));
}

export const randomTint = (index, salt) => Math.floor(scatter(index, salt) * 2 ** 24);

function mixTints(from, to, share) {
  const red = (from >> 16) + ((to >> 16) - (from >> 16)) * share;
  const green = ((from >> 8) & 255) + (((to >> 8) & 255) - ((from >> 8) & 255)) * share;
  const blue = (from & 255) + ((to & 255) - (from & 255)) * share;
  return ((red + 0.5) << 16) | ((green + 0.5) << 8) | (blue + 0.5);
}

/** Fails unless each channel of `tint` is the nearest to where the ease of tween `index` puts it at `progress`. */
export function expectTint(index, tint, from, to, progress) {
  for (const bits of [16, 8, 0]) {
    const expected = tweened(index, (from >> bits) & 255, (to >> bits) & 255, progress);
    expectNear(`a channel of tint ${index}`, (tint >> bits) & 255, expected, 0.501);
  }
}

/** The peers don't blend tints. One tween moves a stand-in, and its callback mixes the tint and stores all values. */
const byHand = ({ add }) => ({
  tint(particle, to, ms, ease) {
    const from = particle.tint;
    const state = { share: 0 };
    add(state, { share: 1 }, ms, ease, { onChange: () => void (particle.tint = mixTints(from, to, state.share)) });
  },
  moveAndTint(particle, x, y, to, ms, ease) {
    const from = particle.tint;
    const state = { x: particle.x, y: particle.y, share: 0 };
    const onChange = () => {
      particle.x = state.x;
      particle.y = state.y;
      particle.tint = mixTints(from, to, state.share);
    };
    add(state, { x, y, share: 1 }, ms, ease, { onChange });
  },
});

const builtIn = ({ add }) => ({
  tint: (particle, tint, ms, ease) => add(particle, { tint }, ms, ease),
  moveAndTint: (particle, x, y, tint, ms, ease) => add(particle, { x, y, tint }, ms, ease),
});

/** A contender for each library, which runs `measure(driver, job)` with a driver that has `tint` and `moveAndTint`. */
export function tintContenders(measure) {
  const contender = (name) => async (job) => {
    const driver = libraries[name].drive(await libraries[name].load(job.host));
    return measure({ ...driver, ...(name === 'tweenlane' ? builtIn : byHand)(driver) }, job);
  };
  return Object.fromEntries(Object.keys(libraries).map((name) => [name, contender(name)]));
}
