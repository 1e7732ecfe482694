/** A short form of a value for an error message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (isObject(value)) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Throws in the house style: `to(): "x" is NaN; expected a finite number`. */
export function refuse(where: string, what: string, value: unknown, expected: string): never {
  const Kind = typeof value === 'number' ? RangeError : TypeError;
  throw new Kind(`${where}: ${what} is ${describe(value)}; expected ${expected}`);
}

export function checkFinite(value: unknown, where: string, what: string): number {
  if (!Number.isFinite(value)) refuse(where, what, value, 'a finite number');
  return value as number;
}

export function checkNonNegative(value: unknown, where: string, what: string): number {
  if (!Number.isFinite(value) || (value as number) < 0) refuse(where, what, value, 'a finite number, 0 or more');
  return value as number;
}

export function checkObject<T>(value: T, where: string, what: string): T {
  return isObject(value) ? value : refuse(where, what, value, 'an object');
}

/** Refuses anything but an object whose keys are all `known`. */
export function checkKeys(value: object, known: readonly string[], where: string, what: string): void {
  for (const key of Object.keys(checkObject(value, where, what))) {
    if (!known.includes(key)) refuse(where, `a key of ${what}`, key, `one of ${known.join(', ')}`);
  }
}

export function checkPositive(value: unknown, where: string, what: string): number {
  if (!Number.isFinite(value) || (value as number) <= 0) refuse(where, what, value, 'a finite number above 0');
  return value as number;
}

export function checkFunction<T>(value: T, where: string, what: string): T {
  if (typeof value !== 'function') refuse(where, what, value, 'a function');
  return value;
}

/** Refuses the keys through which data could reach a prototype. */
export function checkKey(key: string, where: string): void {
  if (key === '__proto__' || key === 'constructor' || key === 'prototype') {
    refuse(where, 'a key', key, 'a property that does not lead to a prototype');
  }
}

/** The one error, or one that holds them all. */
export function combineErrors(errors: unknown[]): unknown {
  if (errors.length === 1) return errors[0];
  const first = errors[0] instanceof Error ? `; the first: ${errors[0].message}` : '';
  return new AggregateError(errors, `${errors.length} errors in animations${first}`);
}
