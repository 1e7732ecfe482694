/** The plugins' say in what `props` may hold. A plugin adds a member: the target it is for, and the props it takes. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PluginProps {}

type AddedProps<T> = {
  [Name in keyof PluginProps]: PluginProps[Name] extends { target: infer Target; props: infer Added }
    ? T extends Target
      ? Added
      : never
    : never;
}[keyof PluginProps];

type AnyFunction = (...args: never[]) => unknown;
type DataKey<T> = { [K in keyof T]-?: NonNullable<T[K]> extends AnyFunction ? never : K }[keyof T];

type ColorKey = 'tint' | 'color' | `${string}${'Tint' | 'Color'}`;
type ColorObject =
  { readonly r: number; readonly g: number; readonly b: number; readonly a?: number } | { toRgbaString(): string };

/** CSS text, a hex number, a list of channels, `{ r, g, b, a }`, or the `Color` of three.js or PixiJS. */
export type ColorValue = string | number | readonly number[] | ColorObject;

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
      readonly [K in keyof T as K extends DataKey<T> ? K : never]?: K extends ColorKey
        ? Value<T[K]> | ColorValue
        : Value<T[K]>;
    };

/** What a step may move on a target of type `T`: its numbers, nested ones included, and what plugins handle. */
export type Props<T> = Fields<T> | AddedProps<T>;

type SetFields<T> = T extends ArrayLike<infer Item> & Iterable<unknown>
  ? { readonly [index: number]: Item | SetFields<Item> | undefined }
  : T extends object
    ? { readonly [K in keyof T]?: T[K] | Value<T[K]> | SetFields<T[K]> }
    : never;

/** What `set` may assign on a target of type `T`. */
export type SetProps<T> = SetFields<T> | AddedProps<T>;
