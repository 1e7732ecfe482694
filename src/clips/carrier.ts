import { refuse } from '../core/checks';
import { numbersOf } from '../plugins/components';
import { multiply } from '../plugins/quaternion';
import { AnimationClip } from './animation-clip';
import { Binding } from './binding';
import type { Channel } from './channel';
import { rotate, turnAbout, type Vector } from './rotations';
import type { Travel } from './travel';

let placeClip: AnimationClip | undefined;

/** A node's scale along x, y and z. */
export function scaleOf(node: object): Vector {
  const { scale } = node as { scale?: unknown };
  const numbers = typeof scale === 'number' ? [scale, scale, scale] : numbersOf(scale, 'xyz');
  return [0, 1, 2].map((axis) => numbers[axis] ?? 1);
}

/** Binds what root motion writes: the actor's own `position` and, if it has one, its `quaternion`. */
export function bindPlace(actor: object, where: string): Binding {
  placeClip ??= new AnimationClip({
    tracks: [
      { path: 'position', type: 'vector', times: [0], values: [0, 0, 0] },
      { path: 'quaternion', type: 'quaternion', times: [0], values: [0, 0, 0, 1] },
    ],
  });
  const binding = Binding.of(actor, placeClip);
  if (binding.missing.includes('position')) {
    refuse(
      where,
      `the actor's "position"`,
      (actor as { position?: unknown }).position,
      'a vector for root motion to move',
    );
  }
  return binding;
}

const NO_PLACE = [0, 0, 0, 0, 0, 0, 1];

/** The position and then the quaternion that `numbersOf` gives for the channels of a place, moved on by `travel`. */
export function carry(
  { links }: Binding,
  numbersOf: (channel: Channel) => ArrayLike<number>,
  travel: Travel,
  up: number,
  scale: Vector,
): Float64Array {
  const place = Float64Array.from(NO_PLACE);
  for (const { channel, from } of links) place.set(numbersOf(channel), from);
  const facing = [place[3], place[4], place[5], place[6]];
  const step = rotate(
    facing,
    scale.map((size, axis) => size * travel[(axis + 2 - up) % 3]),
  );
  for (let axis = 0; axis < 3; axis++) place[axis] += step[axis];
  place.set(multiply(facing, turnAbout(up, travel[3])), 3);
  return place;
}
