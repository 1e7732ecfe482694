import { emptyLayout } from '../core/layouts';
import { FieldMove } from './field-move';
import type { Tween } from './tween';

const specimens: object[] = [];

/**
 * V8 forgets a class's shape when its last instance is collected, and throws away all code that was optimised for
 * it: a burst of tweens after a quiet spell would run ten times slower. So one tween and one move are kept for ever.
 * Their times are nulled so that V8 stores these fields as it does any value, and a first fraction changes no shape.
 */
export function keepSpecimens(tween: Tween): void {
  const move = new FieldMove({ tween, start: 0, end: 0, ease: tween.ease, flags: 0 }, tween, [], emptyLayout(tween));
  specimens.push(
    Object.assign(tween, { pass: null, elapsed: null, length: null, lead: null }),
    Object.assign(move, { start: null, end: null }),
  );
}
