import type { AbstractTween as AbstractTweenInstance } from './abstract-tween';
import type { Timeline as TimelineInstance } from './timeline';
import type { Tween as TweenInstance } from './tween';
import { createjs } from './namespace';

export default createjs;
// These need the namespace, so they are read from it: a bundler cannot then leave it out.
export const { AbstractTween, Timeline, Tween, TweenJS } = createjs;
/** What `Tween` and `Timeline` share: time, loops, labels, and the `change` and `complete` events. */
export type AbstractTween = AbstractTweenInstance;
/** Tweens that share one position. */
export type Timeline = TimelineInstance;
/** A chain of steps and actions on one target. It plays from its creation unless `paused`. */
export type Tween = TweenInstance;

export { deprecate, extend, promote } from './classes';
export { Ease } from './ease';
export { Event } from './event';
export { EventDispatcher } from './event-dispatcher';
export { ColorPlugin } from './plugins/color';
export { CSSPlugin } from './plugins/css';
export { DotPlugin } from './plugins/dot';
export { MotionGuidePlugin } from './plugins/motion-guide';
export { RelativePlugin } from './plugins/relative';
export { RotationPlugin } from './plugins/rotation';
export { Ticker } from './ticker';
export type { AbstractTweenProps, Label } from './abstract-tween';
export type { Listener } from './event-dispatcher';
export type { TweenPlugin } from './plugin';
export type { Guide } from './plugins/motion-guide';
export type { TweenStep } from './steps';
export type { TimelineProps } from './timeline';
export type { TweenProps } from './tween';
