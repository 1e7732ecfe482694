// What keeps an element on the main thread.
import { PLAYING } from '../../runtime/flags';
import { offsetsOn } from '../../runtime/offsets';
import { rootOf, type Playable } from '../../runtime/playable';
import { hasFuture, positionOf } from '../../runtime/position';
import { allSchedulers } from '../../runtime/registers';
import type { Row } from '../../runtime/row';
import { linkAt, linksOfTrack } from '../../runtime/tracks';
import { Playhead } from '../../time/playhead';
import type { StyledElement } from '../element-style';
import { skipsMotion } from '../reduced-motion';
import { namesOf, type Property } from './properties';

/** Whether another animation is at work on the properties of a row's element. */
export function isContested(row: Row, root: Playable, properties: readonly Property[]): boolean {
  if (offsetsOn(row)) return true;
  const names = properties.flatMap(namesOf);
  return allSchedulers().some((scheduler) =>
    names.some((_, i) => {
      const owner = scheduler.roots.size ? row.record.ownersIn(scheduler).get(names, i) : null;
      return owner && rootOf(owner.tween) !== root && isStillAtWork(owner, names[i]);
    }),
  );
}

/** In a loop, an earlier row of the owner's tree may move the property again without taking it. */
function isStillAtWork(owner: Row, name: string): boolean {
  const root = rootOf(owner.tween);
  const link = linkAt(owner, owner.sink.names.indexOf(name));
  const rows = link ? linksOfTrack(link).map(({ row }) => row) : [owner];
  return (root.flags & PLAYING) !== 0 && rows.some((row) => hasFuture(row, root, positionOf(root), new Playhead()));
}

/** Whether an animation of the browser's would show just what inline styles do. */
export function showsAlike(element: StyledElement, properties: readonly Property[]): boolean {
  if (!element.isConnected || element.ownerDocument !== document || typeof element.animate !== 'function') return false;
  if (properties.includes('transform') && (skipsMotion() || element.hasAttribute('transform'))) return false;
  const { transitionDuration, transitionProperty } = getComputedStyle(element);
  const transitions = /[1-9]/.test(transitionDuration) ? transitionProperty.split(', ') : [];
  const keyframes = element.getAnimations().flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes());
  return !properties.some(
    (property) =>
      element.style.getPropertyPriority(property) ||
      transitions.includes(property) ||
      transitions.includes('all') ||
      keyframes.some((keyframe) => property in keyframe),
  );
}
