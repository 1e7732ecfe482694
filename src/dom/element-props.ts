import type { Part } from './transform';

type CSSValue = number | string;
type StyleKey = {
  [K in keyof CSSStyleDeclaration]: CSSStyleDeclaration[K] extends string ? K : never;
}[Exclude<keyof CSSStyleDeclaration, number | symbol | 'cssText' | 'cssFloat'>];

/** CSS properties, custom properties and the parts of a transform. */
export type StyleProps = {
  readonly [K in StyleKey | Part | 'scale' | 'rotateZ' | 'rotation']?: CSSValue;
} & { readonly [dashed: `${string}-${string}`]: CSSValue | undefined };

/** What `CSSPlugin` lets a step move on an element. */
export type ElementProps = StyleProps & {
  readonly style?: StyleProps;
  /** Attributes by name. In `set`, null removes one. */
  readonly attr?: Readonly<Record<string, CSSValue | null | undefined>>;
};

declare module 'tweenlane' {
  interface PluginProps {
    css: { target: Element; props: ElementProps };
  }
}
