import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { expectPose, makeActor, mixed, ownClip, sampler, threeClip } from '../scenes/actors.mjs';
import { scatter } from '../scenes/arithmetic.mjs';

const WAVE_WEIGHT = 0.75;

/** The share of the run in an actor's gait, which changes in every frame. */
const paceOf = (actor, frame) => 0.1 + 0.8 * ((scatter(actor, 1) + frame / 512) % 1);
/** `bone1` and all below it: 12 of the 20. */
const isMasked = (bone) => bone === 1 || (bone > 1 && isMasked((bone - 1) >> 1));

/** `start(three, clips, actors)` returns `pace(actor, share)` and `update(ms)`. */
const contender = (start) => async (job) => {
  const three = await import('three');
  const clips = ['Walk', 'Run', 'Wave'].map((name, variant) => threeClip(three, name, { variant }));
  const actors = Array.from({ length: job.count }, () => makeActor(three));
  const { pace, update } = await start(three, clips, actors);
  await job.host.heapBytes();
  let frames = 0;
  const figures = timeFrames(() => {
    frames++;
    for (let i = 0; i < actors.length; i++) pace(i, paceOf(i, frames));
    update(FRAME_MS);
  }, job);
  const samplers = clips.map(sampler);
  actors.forEach((actor, i) =>
    expectPose(actor, i, (bone) => {
      const [walk, run, wave] = samplers.map((sample) => sample(bone, frames * FRAME_MS));
      return mixed(three, mixed(three, walk, run, paceOf(i, frames)), wave, isMasked(bone) ? WAVE_WEIGHT : 0);
    }),
  );
  return figures;
};

export default {
  description:
    'Actors of 20 three.js bones that blend a walk and a run by a value which changes in every frame, under a wave ' +
    "that is masked to 12 bones. Ratios are to three.js's AnimationMixer, whose wave has only those bones' tracks.",
  counts: [1, 200],
  columns: frameColumns('actor', ['AnimationMixer']),
  contenders: {
    tweenlane: contender(async (_, sources, actors) => {
      const [{ Engine }, { AnimationComponent }] = await Promise.all([import('tweenlane'), import('tweenlane/clips')]);
      const engine = new Engine();
      const clips = await Promise.all(sources.map(ownClip));
      const gaits = actors.map(({ root }) => {
        const component = new AnimationComponent(root, { clips, engine });
        const gait = component.blend({ Walk: 0, Run: 1 });
        component.play('Wave', { layer: 1, mask: 'bone1', weight: WAVE_WEIGHT, loop: true });
        return gait;
      });
      return { pace: (actor, share) => (gaits[actor].value = share), update: (ms) => engine.update(ms) };
    }),
    AnimationMixer: contender(({ AnimationClip, AnimationMixer }, [walk, run, wave], actors) => {
      const tracks = wave.tracks.filter((_, track) => isMasked(track >> 1));
      const masked = new AnimationClip(wave.name, wave.duration, tracks);
      const mixers = actors.map(({ root }) => new AnimationMixer(root));
      const actions = mixers.map((mixer) => [walk, run, masked].map((clip) => mixer.clipAction(clip).play()));
      // The mixer divides by the sum of the weights.
      for (const [, , action] of actions) action.weight = WAVE_WEIGHT / (1 - WAVE_WEIGHT);
      return {
        pace(actor, share) {
          actions[actor][0].weight = 1 - share;
          actions[actor][1].weight = share;
        },
        update(ms) {
          for (let i = 0; i < mixers.length; i++) mixers[i].update(ms / 1000);
        },
      };
    }),
  },
};
