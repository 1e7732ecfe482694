import type { Props } from '../classes';
import { IGNORE } from '../plugin';
import type { TweenStep } from '../steps';
import { Tween } from '../tween';

let angles: Props = { rotation: true, rotationX: true, rotationY: true, rotationZ: true };

/** Less than a full turn that has the effect of `degrees`: the shorter way, or the way of `direction`. */
function turnBy(degrees: number, direction: unknown): number {
  const rest = degrees % 360;
  const isWrongWay = direction === 1 || direction === -1 ? rest * direction < 0 : Math.abs(rest) > 180;
  return isWrongWay ? rest - 360 * Math.sign(rest) : rest;
}

/**
 * Turns angles, in degrees, the shorter way. `rotationDir` in a `to` holds from there on: 1 is clockwise, -1 the other
 * way, 0 by the plain difference, and null the shorter way again.
 */
export const RotationPlugin = {
  ID: 'Rotation',

  /** `props` names the angles, as in `{ angle: true }`. By default: `rotation`, and `rotationX`, `Y` and `Z`. */
  install(props?: Props): void {
    angles = props ?? angles;
    Tween._installPlugin(RotationPlugin);
  },

  init(tween: Tween, prop: string, value: unknown): void {
    if (!angles[prop] || tween.pluginData.Rotation_disabled) return;
    (tween.pluginData.Rotation_end ??= {})[prop] = value ?? tween.target[prop];
    tween._addPlugin(RotationPlugin);
  },

  step(tween: Tween, step: TweenStep, props: Props): void {
    const written: Props = tween.pluginData.Rotation_end;
    const direction = step.props.rotationDir;
    for (const prop in written) {
      const angle = props[prop];
      if (angle === undefined) continue;
      const start = step.prev.props[prop];
      step.props[prop] = start + (direction === 0 ? angle - written[prop] : turnBy(angle - start, direction));
      written[prop] = angle;
    }
  },

  change(tween: Tween, _step: TweenStep, prop: string, _value: unknown, _ratio: number, end: boolean): unknown {
    if (prop === 'rotationDir') return IGNORE;
    // It ends on the angle as it was written, not on one that is whole turns away.
    if (end && tween.position === tween.duration) return tween.pluginData.Rotation_end[prop];
  },
};
