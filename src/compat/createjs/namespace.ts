import { AbstractTween } from './abstract-tween';
import { deprecate, extend, promote } from './classes';
import { Ease } from './ease';
import { Event } from './event';
import { EventDispatcher } from './event-dispatcher';
import { ColorPlugin } from './plugins/color';
import { CSSPlugin } from './plugins/css';
import { DotPlugin } from './plugins/dot';
import { MotionGuidePlugin } from './plugins/motion-guide';
import { RelativePlugin } from './plugins/relative';
import { RotationPlugin } from './plugins/rotation';
import { useScope } from './scope';
import { Ticker } from './ticker';
import { Timeline } from './timeline';
import { Tween } from './tween';

/** The release of TweenJS that this stands in for, as that release names itself. */
const TweenJS = { version: '1.0.0', buildDate: 'Thu, 14 Sep 2017 19:47:47 GMT' };

/** All the names, as the `createjs` of a page has them. Tweens take their ticks from its `Ticker`. */
export const createjs = /* @__PURE__ */ useScope({
  AbstractTween,
  ColorPlugin,
  CSSPlugin,
  deprecate,
  DotPlugin,
  Ease,
  Event,
  EventDispatcher,
  extend,
  MotionGuidePlugin,
  promote,
  RelativePlugin,
  RotationPlugin,
  Ticker,
  Timeline,
  Tween,
  TweenJS,
});
