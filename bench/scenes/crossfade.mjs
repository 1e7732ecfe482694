// A crowd in which a few actors fade to their next clip in every frame.
import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { expectPose, makeActor, mixed, ownClip, sampler, threeClip } from './actors.mjs';

const NAMES = ['Idle', 'Walk', 'Run'];
const FADE_MS = 300;
/** Each actor starts a fade once in so many frames. */
const PERIOD = 40;

/** `start(three, clips, actors)` has all play the first clip, and returns `fade(actor, clip)` and `update(ms)`. */
const contender = (bones, start) => async (job) => {
  const three = await import('three');
  const clips = NAMES.map((name, variant) => threeClip(three, name, { variant, bones }));
  const actors = Array.from({ length: job.count }, () => makeActor(three, bones));
  const { fade, update } = await start(three, clips, actors);
  update(FRAME_MS);
  await job.host.heapBytes();
  let frames = 0;
  const frame = () => {
    const clip = (Math.floor(frames / PERIOD) + 1) % NAMES.length;
    for (let actor = frames++ % PERIOD; actor < actors.length; actor += PERIOD) fade(actor, clip);
    update(FRAME_MS);
  };
  while (frames < 2 * PERIOD) frame();
  // One sample is a whole period, so that the fades of a small crowd count too.
  const size = job.count < PERIOD ? PERIOD : 1;
  const figures = timeFrames(() => {
    for (let i = 0; i < size; i++) frame();
  }, job);
  const samplers = clips.map(sampler);
  actors.forEach((actor, i) => {
    const since = frames - 1 - (i % PERIOD);
    const clip = Math.floor(since / PERIOD) + 1;
    const ms = ((since % PERIOD) + 1) * FRAME_MS;
    const [from, to] = [clip - 1, clip].map((each) => samplers[each % NAMES.length]);
    const weight = Math.min(ms / FADE_MS, 1);
    expectPose(actor, i, (bone) => mixed(three, from(bone, ms + PERIOD * FRAME_MS), to(bone, ms), weight));
  });
  return { ...figures, frame: figures.frame / size, p99: figures.p99 / size, nsEach: figures.nsEach / size };
};

export const crossfadeSuite = (bones, counts) => ({
  description:
    `Actors of ${bones} three.js bones. Each fades to the next of three looping clips for ${FADE_MS} ms, once in ` +
    `${PERIOD} frames, so 200 actors start five fades a frame. Ratios are to three.js's AnimationMixer, with cached actions.`,
  counts,
  columns: frameColumns('actor', ['AnimationMixer']),
  contenders: {
    tweenlane: contender(bones, async (_, sources, actors) => {
      const [{ Engine }, { AnimationComponent }] = await Promise.all([import('tweenlane'), import('tweenlane/clips')]);
      const engine = new Engine();
      const clips = await Promise.all(sources.map(ownClip));
      const components = actors.map(({ root }) => new AnimationComponent(root, { clips, engine }));
      for (const component of components) component.play(NAMES[0], { loop: true });
      return {
        fade: (actor, clip) => components[actor].play(NAMES[clip], { loop: true, fade: FADE_MS }),
        update: (ms) => engine.update(ms),
      };
    }),
    AnimationMixer: contender(bones, ({ AnimationMixer }, clips, actors) => {
      const mixers = actors.map(({ root }) => new AnimationMixer(root));
      const actions = mixers.map((mixer) => clips.map((clip) => mixer.clipAction(clip)));
      const playing = actions.map(([first]) => first.play());
      return {
        fade(actor, clip) {
          playing[actor] = actions[actor][clip]
            .reset()
            .play()
            .crossFadeFrom(playing[actor], FADE_MS / 1000, false);
        },
        update(ms) {
          for (let i = 0; i < mixers.length; i++) mixers[i].update(ms / 1000);
        },
      };
    }),
  },
});
