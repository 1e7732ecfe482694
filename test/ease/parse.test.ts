import fc from 'fast-check';
import { Ease } from 'tweenlane';
import { expect, test } from 'vitest';
import { formulas } from './formulas';

test('every built-in name parses to its ease, in any letter case', () => {
  for (const name of Object.keys(formulas)) {
    expect(Ease.parse(name)).toBe(Ease[name]);
    expect(Ease.parse(`\ufeff ${name.toUpperCase()}\r\n`)).toBe(Ease[name]);
  }
});

test.each(['parse', 'getPowIn', '__proto__', 'toString'])('%s is not the name of an ease', (text) => {
  expect(() => Ease.parse(text)).toThrow(`Ease.parse(): the text is "${text}"; expected CSS easing text`);
});

test('CSS arithmetic is refused by name', () => {
  expect(() => Ease.parse('cubic-bezier(calc(1 / 3), 0, 1, 1)')).toThrow('without calc() or var()');
});

test('text up to the limit is read, and longer text is refused', () => {
  const ease = Ease.parse(`linear(${'0,1,'.repeat(24_000)}0)`);
  expect(ease(101 / 48_000)).toBeCloseTo(1, 9);
  expect(() => Ease.parse('ease'.padEnd(100_001))).toThrow('at most 100000 characters');
  expect(() => Ease.parse(undefined)).toThrow('the text is undefined');
});

test('any text gives an ease with finite values, or a clear error', () => {
  const piece = fc.constantFrom(...'0 1 .5 -2 1e999 e % 50% , , ( ) /* */ end'.split(' '), ' ', ' ');
  const name = fc.constantFrom('linear', 'steps', 'cubic-bezier');
  const check = (name, pieces) => {
    let ease;
    try {
      ease = Ease.parse(`${name}(${pieces.join('')})`);
    } catch (error) {
      expect(error.message).toContain('; expected ');
      return;
    }
    expect([0, 0.3, 1].map(ease).every(Number.isFinite)).toBe(true);
  };
  fc.assert(fc.property(name, fc.array(piece, { maxLength: 8 }), check), { seed: 1, numRuns: 5000 });
});
