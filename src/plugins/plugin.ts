import type { Family, Layout } from '../core/layouts';

/** The method of `Tween` that added a step. */
export type StepKind = 'to' | 'by' | 'from' | 'set';

/** One entry of a step's `props`, as it is when the step is added. */
export interface PluginProperty {
  /** The object that has the property: the tween's target, or an object nested in it. */
  readonly target: object;
  readonly key: string;
  /** `target[key]`. */
  readonly current: unknown;
  /** The value in `props`. */
  readonly given: unknown;
  readonly step: StepKind;
}

/** Says that the numbers being written are exactly those of the value that was read, or of the one given. */
export type Edge = 'current' | 'given';

/** Turns one property into numbers and back, for one step. The core evaluates the numbers. */
export interface Binding {
  /** Called when the step first begins. Returns the property's numbers now, and as many for the value given. */
  read(target: object): [current: number[], given: number[]];
  /** Called with each frame's numbers. The array is used again, so don't keep it. */
  write(target: object, numbers: readonly number[], edge?: Edge): void;
  /** The end of a `by` step. Default: each number plus its counterpart. */
  add?(current: number[], given: number[]): number[];
  /** Moves `numbers` on by `passes` times the way from `first` to `last`, for incremental loops. Default: by adding. */
  shift?(numbers: number[], first: number[], last: number[], passes: number): number[];
  /** Told, after `read`, the first and last numbers of a motion that picks its own way, such as a shake or a path. */
  reroute?(first: number[], last: number[]): void;
  /** The numbers are a unit quaternion (x, y, z, w), to be blended along the shortest arc. */
  readonly isRotation?: boolean;
  /** @internal The numbers are premultiplied red, green, blue and alpha, and `read` takes `{ r, g, b, a }` too. */
  readonly isColor?: boolean;
  /** @internal After `read`: its two colours, if premultiplying may lose something of them. */
  readonly colors?: Record<Edge, number[]> | null;
  /** For `bake`: the value's named numbers, where the numbers that move mean nothing by themselves. */
  describe?(numbers: readonly number[]): Record<string, number>;
  /** @internal `read` takes what `describe` returns too. */
  readonly readsDescription?: boolean;
  /** The property holds an object that is changed in place. `read` and `write` get that object, not its holder. */
  readonly inPlace?: boolean;
  /** For a rotation in place: `write` does nothing but call the object's `set(x, y, z, w)`, and may be bypassed. */
  readonly callsSet?: boolean;
  /** Steps take over properties of the same name. Default: the key. */
  readonly name?: string;
  /** @internal In place of `name`: the properties that it sets together, as a CSS shorthand does. */
  readonly covers?: readonly string[];
  /** @internal What a property that isn't `target[key]` holds, and a way to put that back. */
  peek?(): unknown;
  /** @internal */
  poke?(found: unknown): void;
  /** @internal One in the same state, which can read without changing this one. */
  copy?(): Binding;
  /** @internal Told, before `read`, that a spring, a glide or a path will move it. */
  steer?(): void;
  /** @internal Adds itself to the rows of a step so far. It returns false to be given a row of its own. */
  joinRow?(plan: object, rows: object[]): boolean;
  /** @internal After `read`: a layout whose lanes do what `write` does, for targets of one class, if there is one. */
  layoutIn?(family: Family): Layout | null;
  /** @internal A step's values as the lanes of that layout take them. */
  laneValues?(values: number[]): number[];
}

/** The value is an object whose numeric fields go to these values. This is the fastest way to be written. */
export interface FieldsBinding {
  readonly fields: Readonly<Record<string, number>>;
}

/** Teaches tweens a kind of value. */
export interface TweenPlugin {
  readonly name: string;
  /** A quick test that rules targets out, so that their plain numbers are tweened without asking `handles`. */
  isFor?(target: object): boolean;
  /** Whether it wants the property. Not asked when the `plugins` option has picked it. */
  handles(property: PluginProperty): boolean;
  /** Checks and copies the value given, throwing if it is no good. Several bindings need a `name` each. */
  bind(property: PluginProperty): Binding | Binding[] | FieldsBinding;
}
