import * as anywhere from '../motion/follow';
import type { Follower, FollowOptions, Goal } from '../motion/follow';
import { findTargets, withCSSPlugin, type Targets } from './targets';

const WHERE = 'follow()';

/**
 * Has properties of elements chase goals that may change in every frame. Nothing moves until the first `to`. Several
 * targets get the same goals, and the listeners are called for each.
 */
export function follow(
  targets: Targets<object>,
  keys: readonly (string | number)[],
  options: FollowOptions = {},
): Follower {
  const found = findTargets(targets, WHERE);
  const settings = withCSSPlugin(found, options, WHERE);
  const followers = found.map((target) => anywhere.follow(target, keys, settings));
  return followers.length === 1 ? followers[0] : new Followers(followers);
}

class Followers implements Follower {
  constructor(private readonly followers: readonly Follower[]) {}

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  to(...goals: Goal[]): this {
    for (const follower of this.followers) follower.to(...goals);
    return this;
  }

  jump(...values: Goal[]): this {
    for (const follower of this.followers) follower.jump(...values);
    return this;
  }

  kill(): this {
    for (const follower of this.followers) follower.kill();
    return this;
  }
}
