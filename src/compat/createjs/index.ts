import type { AbstractTween as AbstractTweenInstance } from './abstract-tween';
import type { Timeline as TimelineInstance } from './timeline';
import type { Tween as TweenInstance } from './tween';
import { createjs } from './namespace';

export default createjs;
// These need the namespace, so they are read from it: a bundler cannot then leave it out.
/** What `Tween` and `Timeline` share: time, loops, labels, and the `change` and `complete` events. */
export const AbstractTween = createjs.AbstractTween;
/** Tweens that share one position. */
export const Timeline = createjs.Timeline;
/** A chain of steps and actions on one target. It plays from its creation unless `paused`. */
export const Tween = createjs.Tween;
/** The release of TweenJS that this stands in for, as that release names itself. */
export const TweenJS = createjs.TweenJS;
export type AbstractTween = AbstractTweenInstance;
export type Timeline = TimelineInstance;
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
