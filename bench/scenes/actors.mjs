// Actors of three.js bones, their clips, and the poses to expect of them.
import { expectNear } from '../harness/expect.mjs';
import { scatter } from './arithmetic.mjs';

export const BONES = 20;
export const KEYS = 61;
const SECONDS = 2;

export const speedOf = (actor) => 0.75 + scatter(actor, 1) / 2;

/** Each bone has a position and a rotation track, with 30 keys a second. Each `variant` is another motion. */
export function threeClip(three, name, { variant = 0, bones = BONES } = {}) {
  const { AnimationClip, Euler, Quaternion, QuaternionKeyframeTrack, VectorKeyframeTrack } = three;
  const times = Array.from({ length: KEYS }, (_, key) => (key * SECONDS) / (KEYS - 1));
  const swing = (bone, time, salt) =>
    [0, 1, 2].map((k) => Math.sin(Math.PI * time + 6 * scatter(bone, salt + k + 6 * variant)));
  const turn = (bone, time) => new Quaternion().setFromEuler(new Euler(...swing(bone, time, 4))).toArray();
  const tracks = Array.from({ length: bones }, (_, bone) => [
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
  return new AnimationClip(name, SECONDS, tracks.flat());
}

export async function ownClip({ name, tracks }) {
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

/** The bones form a binary tree. */
export function makeActor({ Bone, Group }, count = BONES) {
  const root = new Group();
  const bones = Array.from({ length: count }, (_, i) => Object.assign(new Bone(), { name: `bone${i}` }));
  bones.forEach((bone, i) => (i ? bones[(i - 1) >> 1] : root).add(bone));
  return { root, bones };
}

/** Returns a function that gives a bone's position and then its quaternion, some milliseconds into the looping clip. */
export function sampler(clip) {
  const tracks = clip.tracks.map((track) => track.createInterpolant());
  return (bone, ms) => [0, 1].flatMap((i) => [...tracks[2 * bone + i].evaluate((ms / 1000) % SECONDS)]);
}

/** Blends two results of a `sampler`. */
export function mixed({ Quaternion }, from, to, weight) {
  const numbers = from.map((n, i) => n + (to[i] - n) * weight);
  Quaternion.slerpFlat(numbers, 3, from, 3, to, 3, weight);
  return numbers;
}

/** Checks each bone's position and quaternion, and that its Euler angles say the same. */
export function expectPose({ bones }, actor, poseOf) {
  bones.forEach(({ position, quaternion, rotation }, bone) => {
    const expected = poseOf(bone);
    const what = `bone ${bone} of ${actor}`;
    [...position].forEach((n, i) => expectNear(what, n, expected[i], 1e-4));
    for (const turn of [quaternion, quaternion.clone().setFromEuler(rotation)]) {
      const sign = Math.sign(turn.dot(quaternion.clone().fromArray(expected, 3)));
      [...turn].forEach((n, i) => expectNear(what, n * sign, expected[3 + i], turn === quaternion ? 1e-4 : 1e-3));
    }
  });
}
