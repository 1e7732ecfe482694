import { isObject } from '../core/checks';
import { isElement, refuseGiven } from '../plugins/components';
import type { Binding, PluginProperty, TweenPlugin } from '../plugins/plugin';
import { enableCompositor } from './compositor/compositor';
import { cssName, isCustom, longhandsOf } from './css-properties';
import { ElementStyle, type StyledElement } from './element-style';
import { PartSlot } from './part-slot';
import { bindSlot } from './slot-binding';
import { attributeSlot, isStyledGeometry, propertySlot, type Slot } from './slots';
import { PART_NAMES, ROTATE, SCALE_X, SCALE_Y } from './transform';

/** The parts of the transform that each key moves. */
const PARTS_BY_KEY = /* @__PURE__ */ (() =>
  new Map(PART_NAMES.map((name, part) => [name as string, [part]]))
    .set('scale', [SCALE_X, SCALE_Y])
    .set('rotateZ', [ROTATE])
    .set('rotation', [ROTATE]))();

const propertyNames = /* @__PURE__ */ new Map<string, string>();

/** The CSS property that a key stands for, if the browser has one. */
function propertyOf(key: string): string | undefined {
  if (isCustom(key)) return key;
  if (!propertyNames.has(key) && longhandsOf(cssName(key)).length) propertyNames.set(key, cssName(key));
  return propertyNames.get(key);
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
  const parts = PARTS_BY_KEY.get(key);
  if (parts) return parts.map((part) => new PartSlot(style, part));
  const name = propertyOf(key);
  return name ? [propertySlot(style, name)] : [];
}

function bindKey(style: ElementStyle, property: PluginProperty, slots: Slot[]): Binding[] {
  if (!slots.length)
    throw new TypeError(
      `${property.step}(): "${property.key}" is not a CSS property or an attribute that tweens may write`,
    );
  return slots.map((slot) => bindSlot(style, slot, property));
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
    return PARTS_BY_KEY.has(key) || isSvgAttribute(property) || propertyOf(key) !== undefined;
  },
  bind(property) {
    const { target, key, given, step } = property;
    if (!isElement(target))
      throw new TypeError(`${step}(): CSSPlugin was picked for "${key}", but the target is not an element`);
    enableCompositor();
    const style = ElementStyle.of(target as StyledElement);
    if (key !== 'attr' && key !== 'style') {
      const isAttribute =
        !PARTS_BY_KEY.has(key) && isSvgAttribute(property) && !isStyledGeometry(target as SVGElement, key);
      return bindKey(style, property, (isAttribute ? attributeSlots : styleSlots)(style, key));
    }
    if (!isObject(given)) refuseGiven(property, 'an object');
    return Object.entries(given).flatMap(([name, value]) =>
      value === undefined
        ? []
        : bindKey(
            style,
            { ...property, key: `${key}.${name}`, given: value },
            (key === 'attr' ? attributeSlots : styleSlots)(style, name),
          ),
    );
  },
};
