import type { Props } from '../classes';
import type { TweenStep } from '../steps';
import { Tween } from '../tween';

/** Reads `"+50"` and `"-50"` as changes to the value before. */
export const RelativePlugin = {
  ID: 'Relative',

  install(): void {
    Tween._installPlugin(RelativePlugin);
  },

  init(tween: Tween): void {
    if (!tween.pluginData.Relative_disabled) tween._addPlugin(RelativePlugin);
  },

  step(_tween: Tween, step: TweenStep, props: Props): void {
    for (const [prop, value] of Object.entries(props)) {
      const end = typeof value === 'string' && /^[+-]/.test(value) ? Number(step.prev.props[prop]) + +value : NaN;
      if (!Number.isNaN(end)) step.props[prop] = end;
    }
  },

  change(): void {},
};
