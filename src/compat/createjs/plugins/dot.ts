import type { Props } from '../classes';
import { IGNORE } from '../plugin';
import type { TweenStep } from '../steps';
import { Tween } from '../tween';

const LEADS_TO_PROTOTYPE = /\.(__proto__|constructor\.prototype)\./;

/** Tweens nested properties, whose names begin with a dot: `".position.x"`, `".points.1.y"`. */
export const DotPlugin = {
  ID: 'Dot',
  priority: 100,

  install(): void {
    Tween._installPlugin(DotPlugin);
  },

  init(tween: Tween, prop: string, value: unknown): unknown {
    if (tween.pluginData.Dot_disabled || !prop.startsWith('.')) return;
    const path = prop.split('.').slice(1);
    const key = path.pop()!;
    const holder = path.reduce((object: Props | undefined, name) => object?.[name], tween.target);
    if (!holder || LEADS_TO_PROTOTYPE.test(prop)) return IGNORE;
    tween._addPlugin(DotPlugin);
    (tween.pluginData.Dot ??= {})[prop] = { holder, key };
    return value === undefined ? holder[key] : value;
  },

  step(): void {},

  change(tween: Tween, _step: TweenStep, prop: string, value: unknown): object | void {
    const place = tween.pluginData.Dot[prop];
    if (!place) return;
    place.holder[place.key] = value;
    return IGNORE;
  },
};
