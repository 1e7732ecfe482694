import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { scatter } from '../scenes/arithmetic.mjs';

const BONES = 20;
const KEYS = 61;
const SECONDS = 2;

const speedOf = (actor) => 0.75 + scatter(actor, 1) / 2;

/** Each bone has a position and a rotation track, with 30 keys a second. */
function threeClip({ AnimationClip, Euler, Quaternion, QuaternionKeyframeTrack, VectorKeyframeTrack }) {
  const times = Array.from({ length: KEYS }, (_, key) => (key * SECONDS) / (KEYS - 1));
  const swing = (bone, time, salt) => [0, 1, 2].map((k) => Math.sin(Math.PI * time + 6 * scatter(bone, salt + k)));
  const turn = (bone, time) => new Quaternion().setFromEuler(new Euler(...swing(bone, time, 4))).toArray();
  const tracks = Array.from({ length: BONES }, (_, bone) => [
    new VectorKeyframeTrack(
      `bone${bone}.position`,
      times,
      times.flatMap((time) => swing(bone, time, 1)),
    ),
    new QuaternionKeyframeTrack(
      `bone${bone}.quaternion`,
      times,
      times.flatMap((time) => turn(bone, time)),
    ),
  ]);
  return new AnimationClip('Dance', SECONDS, tracks.flat());
}

function makeActor({ Bone, Group }) {
  const root = new Group();
  const bones = Array.from({ length: BONES }, (_, i) => Object.assign(new Bone(), { name: `bone${i}` }));
  bones.forEach((bone, i) => (i ? bones[(i - 1) >> 1] : root).add(bone));
  return { root, bones };
}

/** `start(three, clip, actors)` returns what advances all actors by some milliseconds. */
const contender =
  (start, { poses = true } = {}) =>
  async (job) => {
    const three = await import('three');
    const clip = threeClip(three);
    const actors = Array.from({ length: job.count }, () => makeActor(three));
    const update = await start(three, clip, actors);
    await job.host.heapBytes();
    let frames = 0;
    const figures = timeFrames(() => update(FRAME_MS, ++frames * FRAME_MS), job);
    const tracks = clip.tracks.map((track) => track.createInterpolant());
    (poses ? actors : []).forEach(({ bones }, actor) => {
      const time = ((frames * FRAME_MS * speedOf(actor)) / 1000) % SECONDS;
      bones.forEach(({ position, quaternion }, bone) => {
        const expected = [...tracks[2 * bone].evaluate(time), ...tracks[2 * bone + 1].evaluate(time)];
        [...position, ...quaternion].forEach((n, i) => expectNear(`bone ${bone} of ${actor}`, n, expected[i], 1e-4));
      });
    });
    return figures;
  };

async function ownClip({ name, tracks }) {
  const { AnimationClip } = await import('tweenlane/clips');
  return new AnimationClip({
    name,
    tracks: tracks.map(({ name, ValueTypeName, times, values }) => ({
      path: name.replace('.', '/'),
      type: ValueTypeName,
      times: Array.from(times, (time) => time * 1000),
      values,
    })),
  });
}

export default {
  description:
    'Actors of 20 three.js bones, each at its own speed in one looping clip of 40 tracks. The floor only calls `set` ' +
    'on every position and quaternion. Sampling alone fills one array for each actor, and poses nothing. Ratios are ' +
    "to three.js's AnimationMixer.",
  counts: [500],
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
