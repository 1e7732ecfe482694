import { refuse } from '../core/checks';
import { easeArray } from '../core/ease-arrays';
import type { Easing } from './easing';
import { resolveEase } from './resolve';

export type FloatArray = Float32Array | Float64Array;

const WHERE = 'Ease.evaluate()';

function checkArray(array: FloatArray, what: string): void {
  // By its tag, so that arrays from another frame or realm pass.
  if (!/^Float(32|64)Array$/.test(array?.[Symbol.toStringTag]))
    refuse(WHERE, what, array, 'a Float32Array or Float64Array');
}

export function evaluate(ease: Easing, input: FloatArray, output?: FloatArray): FloatArray {
  const resolved = resolveEase(ease, WHERE);
  checkArray(input, 'the input');
  const { length, BYTES_PER_ELEMENT: size } = input;
  output ??= new (size === 4 ? Float32Array : Float64Array)(length);
  checkArray(output, 'the output');
  if (output.length !== length) refuse(WHERE, "the output's length", output.length, `${length}`);

  // Where writing would run ahead of reading, the input is first moved to the output, or copied if it would round.
  const lead = output.byteOffset - input.byteOffset;
  if (input.buffer === output.buffer && lead < input.byteLength && -lead < output.byteLength) {
    if (size !== output.BYTES_PER_ELEMENT) input = input.slice();
    else if (lead > 0) {
      output.set(input);
      input = output;
    }
  }

  if (typeof resolved === 'function') for (let i = 0; i < length; i++) output[i] = resolved(input[i]);
  else easeArray(resolved, input, output);
  return output;
}
