import { mixNumber } from '../../../core/mix-number';
import type { Props } from '../classes';
import { IGNORE } from '../plugin';
import type { TweenStep } from '../steps';
import { Tween } from '../tween';

/** Not the digit in a name such as `translate3d`. */
const NUMBER = /(?<![\w.])[+-]?(?:\d*\.\d+|\d+)(?:e[+-]?\d+)?/gi;
const NUMBER_AND_UNIT = /^(-?(?:\d*\.\d+|\d+))([a-z%]*)$/i;

function operationsOf(transform: unknown): string[] {
  return String(transform).match(/\*|\w+\((?:[^()]|\([^()]*\))*\)/g) ?? [];
}

/** Transforms blend if they have the same operations and units, and otherwise switch at the end. */
function blendTransforms(from: string, to: string, ratio: number): string {
  const outline = (transform: string): string => transform.replace(NUMBER, '0').replace(/\s/g, '');
  if (ratio === 0 || ratio === 1 || outline(from) !== outline(to)) return ratio >= 1 ? to : from;
  const starts = from.match(NUMBER) ?? [];
  let index = 0;
  return to.replace(NUMBER, (end) => String(mixNumber(+starts[index++], +end, ratio)));
}

/** Tweens an element's styles, each in the unit of its start value. */
export const CSSPlugin = {
  ID: 'CSS',
  priority: 100,
  /** Reads start values from the computed style, not the inline one. `pluginData.CSS_compute` sets it for one tween. */
  compute: false,

  install(): void {
    Tween._installPlugin(CSSPlugin);
  },

  init(tween: Tween, prop: string, value: unknown): unknown {
    const { target, pluginData } = tween;
    if (pluginData.CSS_disabled || typeof HTMLElement === 'undefined' || !(target instanceof HTMLElement)) return;
    const style: Props = (pluginData.CSS_compute ?? CSSPlugin.compute) ? getComputedStyle(target) : target.style;
    const start = value || style[prop];
    // With no style to start from, `width` on a canvas means the element's own.
    if (start === undefined || (start === '' && prop in target)) return;
    tween._addPlugin(CSSPlugin);
    const [, number, unit = ''] = NUMBER_AND_UNIT.exec(start) ?? [];
    (pluginData.CSS ??= {})[prop] = unit;
    return number === undefined ? start : +number;
  },

  step(tween: Tween, step: TweenStep, props: Props): void {
    for (const prop in props) {
      const [, number, unit] = NUMBER_AND_UNIT.exec(props[prop]) ?? [];
      if (unit && unit === tween.pluginData.CSS[prop]) step.props[prop] = +number;
    }
    if (!String(props.transform).includes('*')) return;
    const before = operationsOf(step.prev.props.transform);
    step.props.transform = operationsOf(props.transform)
      .map((operation, i) => (operation === '*' ? (before[i] ?? '') : operation))
      .join(' ');
  },

  change(tween: Tween, step: TweenStep, prop: string, value: unknown, ratio: number): object | void {
    const unit = tween.pluginData.CSS[prop];
    if (unit === undefined) return;
    tween.target.style[prop] =
      prop === 'transform' ? blendTransforms(`${step.prev.props[prop]}`, `${step.props[prop]}`, ratio) : value + unit;
    return IGNORE;
  },
};
