import type { ColorValue } from '../tween/prop-types';
import type { Part } from './transform';

type CSSValue = number | string;
type ColorKey = 'color' | 'fill' | 'stroke' | `${string}Color`;
type StyleKey = {
  [K in keyof CSSStyleDeclaration]: CSSStyleDeclaration[K] extends string ? K : never;
}[Exclude<keyof CSSStyleDeclaration, number | symbol | 'cssText' | 'cssFloat'>];

/** CSS properties, custom properties and the parts of a transform. */
export type StyleProps<Also = never> = {
  readonly [K in StyleKey | Part | 'scale' | 'rotateZ' | 'rotation']?:
    (K extends ColorKey ? ColorValue : CSSValue) | Also;
} & { readonly [dashed: `${string}-${string}`]: CSSValue | Also | undefined };

/** What `CSSPlugin` lets a step move on an element. */
export type ElementProps<Also = never> = StyleProps<Also> & {
  readonly style?: StyleProps<Also>;
  /** Attributes by name. In `set`, null removes one. */
  readonly attr?: Readonly<Record<string, CSSValue | null | undefined>>;
};

declare module 'tweenlane' {
  interface PluginProps {
    css: { target: Element; props: ElementProps; setProps: ElementProps<null> };
  }
}
