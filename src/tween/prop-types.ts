/** A plugin adds a member here: the `target` it is for, the `props` it takes, and any `setProps` for `set` alone. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PluginProps {}

/** A window's offsets are read-only, and move all the same. */
type ScrollProps<T> = T extends { readonly scrollY: number; readonly window: unknown }
  ? { readonly [K in `scroll${'X' | 'Y'}` | `page${'X' | 'Y'}Offset`]?: number }
  : never;

type AddedProps<T, Member extends string = 'props'> =
  | ScrollProps<T>
  | {
      [Name in keyof PluginProps]: PluginProps[Name] extends { target: infer Target } & Record<Member, infer Added>
        ? T extends Target
          ? Added
          : never
        : never;
    }[keyof PluginProps];

// For `this` or a type parameter, TypeScript leaves conditional types unresolved, and nothing can be assigned to them.
// eslint-disable-next-line @typescript-eslint/no-unused-vars
declare const noKey: unique symbol;
/** Takes anything while `T` is unresolved, and nothing but `{}` once it is known. */
type WhileUnresolved<T> = { readonly [K in T extends unknown ? typeof noKey : never]?: unknown };
/** For a type parameter, TypeScript lists the keys of this as it would for the parameter's constraint. */
type Writable<T> = T extends unknown ? { [K in keyof T as IsFixed<T, K> extends true ? never : K]: unknown } : never;
type Added<T> = T extends unknown ? { [K in KeyOfAny<AddedProps<T>>]: unknown } : never;
type KeyOfAny<Union> = Union extends unknown ? keyof Union : never;
/** Takes nothing, but tells the check for excess properties which keys `T` is sure to have. */
type KnownKeys<T, More extends string> = {
  readonly [K in keyof Writable<T> & string]?: GenericProps<T[K & keyof T], More>;
} & { readonly [K in keyof Added<T> & string]?: unknown } & Record<More | typeof noKey, unknown>;
/** The props of `this` or of a type parameter. Their keys are checked, with `More` allowed too, but not their values. */
export type GenericProps<T, More extends string = never> = WhileUnresolved<T> | KnownKeys<T, More>;

type AnyFunction = (...args: never[]) => unknown;
type DataKey<T> = { [K in keyof T]-?: NonNullable<T[K]> extends AnyFunction ? never : K }[keyof T];

// Only the identity of two types tells a read-only property from another.
type IsSame<A, B> = (<X>() => X extends A ? 1 : 2) extends <X>() => X extends B ? 1 : 2 ? true : false;
/** A read-only number or text. What is inside a read-only object can still move. */
type IsFixed<T, K extends keyof T> =
  NonNullable<T[K]> extends number | string | boolean ? IsSame<Pick<T, K>, Readonly<Pick<T, K>>> : false;

type ColorKey = 'tint' | 'color' | `${string}${'Tint' | 'Color'}`;
type Channels<Names extends string> = Readonly<Record<Names, number>> & { readonly a?: number };
type ColorObject = Channels<'r' | 'g' | 'b'> | { toRgbaString(): string };
type PixiColorValue =
  Channels<'h' | 's' | 'l'> | Channels<'h' | 's' | 'v'> | Float32Array | Uint8Array | Uint8ClampedArray;

/** CSS text, a hex number, a list of channels, `{ r, g, b, a }`, a three.js `Color`, or any colour that PixiJS takes. */
export type ColorValue = string | number | readonly number[] | ColorObject | PixiColorValue;

/** The objects that a plugin can put into a list or a colour. */
type Convertible<V> =
  V extends ArrayLike<number>
    ? { readonly x: number; readonly y: number; readonly z?: number; readonly w?: number } | ColorObject
    : V extends ColorObject
      ? ColorObject
      : never;

/** A number, text or list stands for a whole vector or colour, which a plugin reads. */
type Value<V> = unknown extends V
  ? unknown
  : V extends number
    ? number
    : V extends string
      ? string
      : V extends object
        ? Fields<V> | V | number | string | readonly number[] | Convertible<V>
        : never;

type Fields<T> = T extends ArrayLike<infer Item> & Iterable<unknown>
  ? { readonly [index: number]: Value<Item> | undefined }
  : {
      readonly [
        K in keyof T as K extends DataKey<T> ? (IsFixed<T, K> extends true ? never : K) : never
      ]?: K extends ColorKey ? Value<T[K]> | ColorValue : Value<T[K]>;
    };

/** What a step may move on a target of type `T`: its numbers, nested ones included, and what plugins handle. */
export type Props<T> = Fields<T> | AddedProps<T> | GenericProps<T>;

type SetFields<T> = T extends ArrayLike<infer Item> & Iterable<unknown>
  ? { readonly [index: number]: Item | SetFields<Item> | undefined }
  : T extends object
    ? { readonly [K in keyof T as IsFixed<T, K> extends true ? never : K]?: T[K] | Value<T[K]> | SetFields<T[K]> }
    : never;

/** What `set` may assign on a target of type `T`. */
export type SetProps<T> = SetFields<T> | AddedProps<T> | AddedProps<T, 'setProps'> | GenericProps<T>;
