import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { BONES, expectPose, KEYS, makeActor, ownClip, sampler, speedOf, threeClip } from '../scenes/actors.mjs';

/** `start(three, clip, actors)` returns what advances all actors by some milliseconds. */
const contender =
  (start, { poses = true } = {}) =>
  async (job) => {
    const three = await import('three');
    const clip = threeClip(three, 'Dance');
    const actors = Array.from({ length: job.count }, () => makeActor(three));
    const update = await start(three, clip, actors);
    await job.host.heapBytes();
    let frames = 0;
    const figures = timeFrames(() => update(FRAME_MS, ++frames * FRAME_MS), job);
    const sample = sampler(clip);
    if (poses)
      actors.forEach((actor, i) => expectPose(actor, i, (bone) => sample(bone, frames * FRAME_MS * speedOf(i))));
    return figures;
  };

export default {
  description:
    'Actors of 20 three.js bones, each at its own speed in one looping clip of 40 tracks. The floor only calls `set` ' +
    'on every position and quaternion. Sampling alone fills one array for each actor, and poses nothing. Ratios are ' +
    "to three.js's AnimationMixer.",
  counts: [1, 500],
  columns: frameColumns('actor', ['AnimationMixer']),
  contenders: {
    tweenlane: contender(async (_, source, actors) => {
      const [{ Engine }, { AnimationComponent }] = await Promise.all([import('tweenlane'), import('tweenlane/clips')]);
      const engine = new Engine();
      const clips = [await ownClip(source)];
      actors.forEach(({ root }, i) =>
        new AnimationComponent(root, { clips, engine }).play('Dance', { loop: true, speed: speedOf(i) }),
      );
      return (ms) => engine.update(ms);
    }),
    'tweenlane, on timelines': contender(async (_, source, actors) => {
      const [{ Engine, Timeline }, { ClipTween }] = await Promise.all([import('tweenlane'), import('tweenlane/clips')]);
      const engine = new Engine();
      const clip = await ownClip(source);
      const timeline = new Timeline({ engine });
      actors.forEach(({ root }, i) => timeline.add(new ClipTween(root, clip, { loop: true, speed: speedOf(i) }), 0));
      return (ms) => engine.update(ms);
    }),
    AnimationMixer: contender(({ AnimationMixer }, clip, actors) => {
      const mixers = actors.map(({ root }) => new AnimationMixer(root));
      mixers.forEach((mixer, i) => (mixer.clipAction(clip).play().timeScale = speedOf(i)));
      return (ms) => {
        for (let i = 0; i < mixers.length; i++) mixers[i].update(ms / 1000);
      };
    }),
    floor: contender(
      (_, { tracks }, actors) => {
        const bones = actors.flatMap((actor) => actor.bones);
        const positions = bones.map((bone) => bone.position);
        const quaternions = bones.map((bone) => bone.quaternion);
        const turns = Float64Array.from(
          bones.flatMap((_, i) => [...tracks[2 * (i % BONES) + 1].values.subarray(4 * (i % KEYS), 4 * (i % KEYS) + 4)]),
        );
        return (_, time) => {
          for (let i = 0; i < bones.length; i++) {
            positions[i].set(time, time, time);
            quaternions[i].set(turns[4 * i], turns[4 * i + 1], turns[4 * i + 2], turns[4 * i + 3]);
          }
        };
      },
      { poses: false },
    ),
    'sampling alone': contender(
      async (_, source, actors) => {
        const clip = await ownClip(source);
        const samples = actors.map(() => new Float64Array(7 * BONES));
        const speeds = actors.map((_, i) => speedOf(i));
        return (_, time) => {
          for (let i = 0; i < samples.length; i++) clip.sampleInto((time * speeds[i]) % clip.duration, samples[i]);
        };
      },
      { poses: false },
    ),
  },
};
