// What people who come from other libraries type, and what it is called here.
import { checkObject } from '../core/checks';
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

function refuseOption(key: string, where: string, hint: string): never {
  throw new TypeError(`${where}: there is no option "${key}"; ${hint}`);
}

const DURATION_HINT = '; the duration is the second argument, in milliseconds';
const EASE_HINT = '; the ease is the third argument';
const AMOUNT_HINT = '; to move by an amount, use by()';

/** Those hints speak of a tween's steps. This makes them fit the function that `where` names. */
export function fitHints(message: string, where: string): string {
  const isAnimate = where.startsWith('animate()');
  const takesDuration = isAnimate || where === 'spring()';
  return message
    .replace(DURATION_HINT, takesDuration ? '; give duration in the options' : '')
    .replace(EASE_HINT, isAnimate ? '; give ease in the options' : '')
    .replace(
      AMOUNT_HINT,
      isAnimate ? '; to move by an amount, give a number and additive: true' : "; relative values aren't taken here",
    );
}

/** For the options of an animation, which may also hold those of the function that made it. */
export function refuseOtherOption(key: string, where: string): void {
  if (key === 'type') refuseOption(key, where, 'a spring is made by spring(), and a glide by inertia()');
  if (Object.hasOwn(OPTIONS, key)) refuseOption(key, where, `here it is ${OPTIONS[key]}`);
}

/** Refuses any option that isn't `known`. `otherNames` adds to the options that other libraries call something else. */
export function checkOptionNames<Options extends object>(
  options: Options,
  known: readonly string[],
  where: string,
  otherNames?: Readonly<Record<string, string>>,
): Options {
  for (const key of Object.keys(checkObject(options, where, 'the options'))) {
    if (known.includes(key)) continue;
    const ours = new Map(Object.entries({ ...OPTIONS, ...otherNames })).get(key);
    const isOffered = ours && known.includes(ours.split(':')[0]);
    refuseOption(key, where, isOffered ? `here it is ${ours}` : `expected one of ${known.join(', ')}`);
  }
  return options;
}

/** The end of the error for a key that the target lacks. */
export function hintForKey(target: object, key: string, plugins: PickedPlugins | null): string {
  if (key === 'duration') return DURATION_HINT;
  if (key === 'ease' || key === 'easing') return EASE_HINT;
  const option = Object.hasOwn(OPTIONS, key) ? OPTIONS[key] : OUR_OPTIONS.test(key) && key;
  if (option) return `; give ${option} in the options`;
  const needsPlugin = 'nodeType' in target && !(isElement(target) && (isRegistered('css') || plugins?.[ANY_KEY]));
  return `${Object.hasOwn(KEYS, key) ? `; here it is "${KEYS[key]}"` : ''}${needsPlugin ? '; styles need CSSPlugin' : ''}`;
}

export function refuseRelative(where: string, name: string, given: string): void {
  if (/^\s*[+-]=/.test(given)) throw new TypeError(`${where}: ${name} is "${given}"${AMOUNT_HINT}`);
}
