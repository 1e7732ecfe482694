// What people who come from other libraries type, and what it is called here.
import { isElement } from '../plugins/components';
import { ANY_KEY, isRegistered, type PickedPlugins } from '../plugins/registry';

const OPTIONS: Record<string, string | undefined> = {
  repeat: 'loop',
  repeatDelay: 'loopDelay',
  yoyo: "loopMode: 'yoyo'",
  alternate: "loopMode: 'yoyo'",
  repeatType: 'loopMode',
  easing: 'ease',
  autoplay: 'paused',
  onUpdate: 'onChange',
  onRepeat: 'onLoop',
  onBegin: 'onStart',
  onStop: 'onKill',
};

const KEYS: Record<string, string | undefined> = {
  autoAlpha: 'opacity',
  translateX: 'x',
  translateY: 'y',
  translateZ: 'z',
  rotationX: 'rotateX',
  rotationY: 'rotateY',
  rotationZ: 'rotate',
};

const OUR_OPTIONS = /^(delay|loop|paused|overwrite|on(Start|Change|Loop|Complete|Interrupt))$/;

export function refuseOtherOption(key: string, where: string): void {
  if (Object.hasOwn(OPTIONS, key))
    throw new TypeError(`${where}: there is no option "${key}"; here it is ${OPTIONS[key]}`);
}

/** The end of the error for a key that the target lacks. */
export function hintForKey(target: object, key: string, plugins: PickedPlugins | null): string {
  if (key === 'duration') return '; the duration is the second argument, in milliseconds';
  if (key === 'ease' || key === 'easing') return '; the ease is the third argument';
  const option = Object.hasOwn(OPTIONS, key) ? OPTIONS[key] : OUR_OPTIONS.test(key) && key;
  if (option) return `; give ${option} in the options`;
  const needsPlugin = 'nodeType' in target && !(isElement(target) && (isRegistered('css') || plugins?.[ANY_KEY]));
  return `${Object.hasOwn(KEYS, key) ? `; here it is "${KEYS[key]}"` : ''}${needsPlugin ? '; styles need CSSPlugin' : ''}`;
}

export function refuseRelative(where: string, name: string, given: string): void {
  if (/^\s*[+-]=/.test(given)) throw new TypeError(`${where}: ${name} is "${given}"; to move by an amount, use by()`);
}
