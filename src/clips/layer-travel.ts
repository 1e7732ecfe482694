// Root motion of a component's layers. It goes on from where the actor is, so that a game can steer it.
import { KILLED } from '../runtime/flags';
import type { Binding } from './binding';
import { carry, scaleOf } from './carrier';
import type { Channel } from './channel';
import type { ClipPlayable } from './clip-playable';
import type { Layer } from './layer-blender';
import { mix, STILL, type Travel } from './travel';

/** Whether `channels` has all the positions that a clip moves. Its root's is among them. */
export function hasPositions(channels: ReadonlySet<Channel>, { links }: Binding): boolean {
  return links.every(({ path, channel }) => path.property[0] !== 'position' || channels.has(channel));
}

/** Notes which playbacks cover the root motion under them. Returns the motion of the last that has any. */
export function planTravel(layers: readonly Layer[]): ClipPlayable['motion'] {
  const walking: Binding[] = [];
  let last = null;
  for (const layer of layers) {
    for (const playback of layer) {
      const { channels, sources } = playback.tween;
      const walks = sources.some(({ motion }) => motion);
      playback.coversRoot = !playback.isAdditive && (walks || walking.every((each) => hasPositions(channels, each)));
    }
    for (const { tween } of layer) {
      for (const { binding, motion } of tween.sources) {
        if (motion) walking.push(binding);
        last = motion ?? last;
      }
    }
  }
  return last;
}

/** Carries the actor as far as the playbacks have gone in their last `advance`, by their weights. */
export function travel(actor: object, layers: readonly Layer[], motion: NonNullable<ClipPlayable['motion']>): void {
  let step = STILL;
  for (const layer of layers) {
    const under = step;
    for (const { tween, position, meanWeight, meanProgress, presence, coversRoot } of layer) {
      const own = tween.flags & KILLED ? STILL : tween.stepTo(position);
      step = mix(step, sum(under, coversRoot ? 1 - meanWeight * presence : 1, own, meanWeight), meanProgress);
    }
  }
  const spot = carry(motion.place, (channel) => channel.read(), step, motion.course.up, scaleOf(actor));
  for (const { channel, from } of motion.place.links) channel.holder.write([channel], [from], spot);
}

function sum(a: Travel, aWeight: number, b: Travel, bWeight: number): Travel {
  const at = (i: number): number => a[i] * aWeight + b[i] * bWeight;
  return [at(0), at(1), at(2), at(3)];
}
