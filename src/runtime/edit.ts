import { Playhead } from '../time/playhead';
import { BEFORE, isMirrored, passStart, tidy, totalOf } from '../time/timing';
import { AT_ONCE } from './clock';
import { performGuarded } from './controls';
import { Crossing } from './crossing';
import { ARRIVED, DUE, HAS_PLAYED, HEARD, KILLED, PLAYING, REVERSED, STARTED } from './flags';
import { clockOf, rootOf, type Playable } from './playable';
import { childPosition, positionOf } from './position';
import { letAllGo } from './takeover';
import { anchor, expireMoving, hold } from './transitions';
import { hear, retime, revisit } from './tree';

/**
 * Makes a change to an animation's content, speed or direction, such that its top-level ancestor stays at the same
 * time in the same pass. With `showsAtOnce`, it is a change to what shows there.
 */
export function edit(animation: Playable, showsAtOnce: boolean, change: () => void): void {
  const { scheduler } = animation;
  if (rootOf(animation).flags & DUE) {
    // A getter or a setter is at work, so what shows has to wait.
    applyChange(animation, change);
    return scheduler.control(rootOf(animation), '', () => edit(animation, true, () => {}));
  }
  performGuarded(scheduler, () => {
    hold(rootOf(animation));
    const root = rootOf(animation);
    const { length, flags, at, timing } = root;
    const { pass } = timing.loops ? new Playhead().within(root, at) : { pass: 0 };
    const elapsed = at - passStart(root, pass);
    const hasMoved = applyChange(animation, change);
    if (root.length !== length && at > timing.delay) {
      const time = isMirrored(root, pass) ? Math.max(length - elapsed, 0) : elapsed;
      const kept = Math.min(time, length, root.length);
      root.at = tidy(passStart(root, pass) + (isMirrored(root, pass) ? root.length - kept : kept));
    }
    if ((root.flags ^ flags) & REVERSED) {
      letAllGo(root);
      expireMoving(root);
    }
    anchor(root);
    if ((showsAtOnce || hasMoved) && at !== BEFORE && !(root.flags & KILLED)) Crossing.single(root, root.at, 'edit');
  });
}

/** Lets `add` give an animation a listener, which hears nothing of what is behind the playhead. */
export function listen(animation: Playable, add: () => void): void {
  const root = rootOf(animation);
  if (!(animation.flags & HEARD) && animation.placement && root.at !== BEFORE) {
    edit(animation, true, () => hear(animation));
    const position = childPosition(animation);
    if (root.flags & HAS_PLAYED && position > animation.timing.delay && position < totalOf(animation))
      animation.flags |= STARTED;
  }
  hear(animation);
  add();
  revisit(animation);
  if (!(root.flags & PLAYING) || root.flags & (DUE | ARRIVED)) return;
  root.at = positionOf(root);
  clockOf(root).alarms.set(root.listedAt, AT_ONCE);
}

/** Returns whether rows that were there before have other positions now. */
function applyChange(animation: Playable, change: () => void): boolean {
  let { length } = animation;
  change();
  let outermost: Playable | undefined;
  let reorders = false;
  for (let each: Playable | undefined = animation; each; each = each.placement?.parent) {
    const { placement } = each;
    const rate = placement?.rate;
    const parentLength = placement ? placement.parent.length : 0;
    placement?.measure();
    const isRetimed = placement?.rate !== rate;
    const dependsOnLength = each.timing.loops > 0 || (placement !== null && placement.rate < 0);
    if (isRetimed || (each.length !== length && dependsOnLength)) outermost = each;
    if (each.flags & HEARD) placement?.parent.extras.heard?.expire(each);
    reorders ||= isRetimed;
    length = parentLength;
  }
  if (outermost && (reorders || rootOf(animation).at !== BEFORE)) retime(outermost);
  return outermost !== undefined;
}
