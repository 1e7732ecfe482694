import { isObject } from '../core/checks';
import { isElement, refuseGiven } from '../plugins/components';
import type { Binding, PluginProperty, TweenPlugin } from '../plugins/plugin';
import { cssName, longhandsOf } from './css-properties';
import { ElementStyle, type StyledElement } from './element-style';
import { partSlot } from './part-slot';
import { bindSlot } from './slot-binding';
import { attributeSlot, propertySlot, type Slot } from './slots';
import { PARTS, type Part } from './transform';

function partsOf(key: string): Part[] {
  if (key === 'scale') return ['scaleX', 'scaleY'];
  if (key === 'rotateZ' || key === 'rotation') return ['rotate'];
  return Object.hasOwn(PARTS, key) ? [key as Part] : [];
}

function isSvgAttribute({ target, key, current }: PluginProperty): boolean {
  if (!('ownerSVGElement' in target) || key === 'transform') return false;
  return (
    key === 'd' ||
    key === 'points' ||
    (isObject(current) && isObject(current.baseVal)) ||
    typeof (current as SVGAnimatedNumber)?.baseVal === 'number'
  );
}

/** Built-in elements have a few properties, mostly relics, that share a name with CSS and that users don't mean. */
function isOwnProperty({ target, key, current }: PluginProperty): boolean {
  if (current === undefined || current === null || isObject(current)) return false;
  const { localName } = target as Element;
  const isRelic = /^(x|y|width|height|color|border|background|clear)$/.test(key);
  const isShared = key === 'translate' || (isRelic && localName !== 'canvas' && !localName.includes('-'));
  return !isShared || Object.hasOwn(target, key);
}

function styleSlots(style: ElementStyle, key: string): Slot[] {
  const parts = partsOf(key);
  if (parts.length) return parts.map((part) => partSlot(style, part));
  return longhandsOf(cssName(key)).length ? [propertySlot(style, cssName(key))] : [];
}

function bindKey(property: PluginProperty, slots: Slot[]): Binding[] {
  if (!slots.length)
    throw new TypeError(
      `${property.step}(): "${property.key}" is not a CSS property or an attribute that tweens may write`,
    );
  return slots.map((slot) => bindSlot(slot, property));
}

function attributeSlots(style: ElementStyle, name: string): Slot[] {
  // These attributes would run their text as code.
  return /^(?!on|srcdoc$)[a-z_][\w.:-]*$/i.test(name) ? [attributeSlot(style, name)] : [];
}

/** Tweens the CSS properties, transform parts and attributes of elements. Add it with `registerPlugin(CSSPlugin)`. */
export const CSSPlugin: TweenPlugin = {
  name: 'css',
  isFor: isElement,
  handles(property) {
    const { key, given } = property;
    if (key === 'attr' || key === 'style') return isObject(given);
    if (isOwnProperty(property)) return false;
    return partsOf(key).length > 0 || isSvgAttribute(property) || longhandsOf(cssName(key)).length > 0;
  },
  bind(property) {
    const { target, key, given, step } = property;
    if (!isElement(target))
      throw new TypeError(`${step}(): CSSPlugin was picked for "${key}", but the target is not an element`);
    const style = ElementStyle.of(target as StyledElement);
    if (key !== 'attr' && key !== 'style') {
      const isAttribute = !partsOf(key).length && isSvgAttribute(property);
      return bindKey(property, (isAttribute ? attributeSlots : styleSlots)(style, key));
    }
    if (!isObject(given)) refuseGiven(property, 'an object');
    return Object.entries(given).flatMap(([name, value]) =>
      value === undefined
        ? []
        : bindKey(
            { ...property, key: `${key}.${name}`, given: value },
            (key === 'attr' ? attributeSlots : styleSlots)(style, name),
          ),
    );
  },
};
