import type { Playable } from '../runtime/playable';

const specimens: object[] = [];

/**
 * V8 forgets a class's shape when its last instance is collected, and throws away all code that was optimised for
 * it: a burst of tweens after a quiet spell would run ten times slower. So one tween and its row are kept for ever.
 * Their times are nulled so that V8 stores these fields as it does any value, and a first fraction changes no shape.
 */
export function keepSpecimen(tween: Playable): void {
  Object.assign(tween.firstRow!, { start: null, end: null });
  specimens.push(Object.assign(tween, { length: null, at: null, origin: null }));
}
