/* eslint-disable @typescript-eslint/no-explicit-any */

/** TweenJS takes any value in most places, and programs written for it rely on that. */
export type Loose = any;
/** Properties by name. */
export type Props = Record<string, Loose>;

interface Constructor {
  prototype: Loose;
}

/** Gives `subclass` a new prototype that inherits from that of `superclass`, and returns it. */
export function extend(subclass: Constructor, superclass: Constructor): Loose {
  subclass.prototype = Object.assign(Object.create(superclass.prototype), { constructor: subclass });
  return subclass.prototype;
}

/** Makes the superclass's constructor, and each method that `subclass` overrides, available as `prefix_name`. */
export function promote<Subclass extends Constructor>(subclass: Subclass, prefix: string): Subclass {
  const own = subclass.prototype;
  const inherited = Object.getPrototypeOf(own);
  if (!inherited) return subclass;
  own[`${prefix}_constructor`] = inherited.constructor;
  for (const name in inherited) {
    if (Object.hasOwn(own, name) && typeof inherited[name] === 'function') own[`${prefix}_${name}`] = inherited[name];
  }
  return subclass;
}

/** Wraps `method` so that each call warns on the console first. */
export function deprecate(method: ((...args: Loose[]) => Loose) | null, name: string): (...args: Loose[]) => Loose {
  return function (this: unknown, ...args) {
    console.warn(`${name} is deprecated`);
    return method && method.apply(this, args);
  };
}

/** Copies the members of a class. Methods become enumerable, because `promote` and mix-ins find them by `for…in`. */
function expose(from: object, to: object): void {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(from))) {
    if (name === 'length' || name === 'name' || name === 'prototype') continue;
    Object.defineProperty(to, name, { ...member, enumerable: 'value' in member });
  }
}

type Statics<Members> = Omit<Members, 'prototype'>;
export type Callable<Instance, Args extends unknown[], Members = unknown> = Statics<Members> & {
  new (...args: Args): Instance;
  (this: Instance, ...args: Args): void;
  prototype: Instance;
};

/**
 * Joins a constructor function to the members of a class. Subclasses in CreateJS's style run their superclass's
 * constructor as a method, which a real class forbids.
 */
export function callable<Members extends { prototype: object }, Args extends unknown[]>(
  construct: (this: Members['prototype'], ...args: Args) => void,
  members: Members,
  superclassName?: string,
): Callable<Members['prototype'], Args, Members> {
  construct.prototype = members.prototype;
  members.prototype.constructor = construct;
  expose(members.prototype, members.prototype);
  expose(members, construct);
  // As a class would. An engine then makes room in each instance for the superclass's fields too.
  if (superclassName) Object.setPrototypeOf(construct, Object.getPrototypeOf(members.prototype).constructor);
  return (superclassName ? promote(construct, superclassName) : construct) as Loose;
}
