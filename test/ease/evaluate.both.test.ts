import fc from 'fast-check';
import { AnimationCurve, coreMemoryBytes, Ease } from 'tweenlane';
import { expect, test } from 'vitest';
import { worstError } from './formulas';

const ramp = (Type, length) => Type.from({ length }, (_, i) => ((i * 37) % 101) / 100);
const smooth = (t) => t * t * (3 - 2 * t);
const types = [Float32Array, Float64Array];

test.each([
  ['a built-in ease', Ease.cubicIn, (t) => t ** 3],
  ['a power', Ease.getPowIn(2.5), (t) => t ** 2.5],
  ['a Bézier', Ease.cubicBezier(1 / 3, 0, 2 / 3, 1), smooth],
  ['steps', Ease.steps(4), (t) => Math.floor(t * 4) / 4],
  ['linear()', Ease.parse('linear(0, 1, 0)'), (t) => 1 - Math.abs(2 * t - 1)],
  [
    'a curve',
    new AnimationCurve([
      { time: 2, value: 0 },
      { time: 5, value: 1 },
    ]),
    smooth,
  ],
  ["a user's function", smooth, smooth],
  ["a user's curve", { evaluate: smooth }, smooth],
])('%s eases arrays of either precision and any length', (_, ease, formula) => {
  for (const length of [0, 1, 2, 3, 5, 65, 4096, 4099]) {
    for (const [Input, Output] of types.flatMap((a) => types.map((b) => [a, b]))) {
      const input = ramp(Input, length);
      const output = Ease.evaluate(ease, input, new Output(length));
      expect(worstError((_, i) => output[i], formula, input)).toBeLessThan(Output === Float32Array ? 2e-6 : 1e-12);
    }
  }
});

test('with no output, it makes one of the same type and leaves the input alone', () => {
  for (const Type of types) {
    const input = Type.of(0.5, 0.25);
    expect(Ease.evaluate(Ease.quadIn, input)).toEqual(Type.of(0.25, 0.0625));
    expect(input).toEqual(Type.of(0.5, 0.25));
  }
});

test('input and output may overlap in any way', () => {
  const length = 5000;
  const view = fc.tuple(fc.constantFrom(...types), fc.oneof(fc.nat(2), fc.nat(6000)));
  const check = ([Input, inputAt], [Output, outputAt], ease) => {
    const buffer = new ArrayBuffer(11_000 * 8);
    const input = new Input(buffer, inputAt * 8, length);
    const original = ramp(Input, length);
    input.set(original);
    const output = Ease.evaluate(ease, input, new Output(buffer, outputAt * 8, length));
    expect(
      worstError(
        (_, i) => output[i],
        (t) => t * t,
        original,
      ),
    ).toBeLessThan(2e-6);
  };
  fc.assert(
    fc.property(
      view,
      view,
      fc.constantFrom(Ease.quadIn, (t) => t * t),
      check,
    ),
    { seed: 1 },
  );
});

test("the core's memory does not grow with the array", () => {
  Ease.evaluate(Ease.sineIn, new Float64Array(1));
  const before = coreMemoryBytes();
  Ease.evaluate(Ease.sineIn, new Float64Array(1_000_000));
  expect(coreMemoryBytes()).toBe(before);
});

test('other arrays, and an output of another length, are refused', () => {
  expect(() => Ease.evaluate(Ease.linear, [0.5])).toThrow('the input is an array');
  expect(() => Ease.evaluate(Ease.linear, new Float32Array(2), new Uint8Array(2))).toThrow('the output is');
  expect(() => Ease.evaluate(Ease.linear, new Float32Array(2), new Float32Array(3))).toThrow('is 3; expected 2');
  expect(() => Ease.evaluate(7, new Float32Array(2))).toThrow('the ease is 7');
});
