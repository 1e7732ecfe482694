import { checkFunction } from '../core/checks';
import { TwColorPlugin } from './color';
import type { PluginProperty, TweenPlugin } from './plugin';
import { TwQuatPlugin } from './quaternion';
import { isScrollKey, ScrollPlugin } from './scroll';
import { TwVec2Plugin, TwVec3Plugin, TwVec4Plugin } from './vectors';

const builtIn: readonly TweenPlugin[] = [
  TwQuatPlugin,
  TwColorPlugin,
  TwVec2Plugin,
  TwVec3Plugin,
  TwVec4Plugin,
  ScrollPlugin,
];
/** Newest first. */
let registered: readonly TweenPlugin[] = [];

/** Adds a plugin for all tweens made from now on. The newest is asked first. Returns a function that removes it. */
export function registerPlugin(plugin: TweenPlugin): () => void {
  checkFunction(plugin?.handles, 'registerPlugin()', 'the plugin\'s "handles"');
  checkFunction(plugin.bind, 'registerPlugin()', 'the plugin\'s "bind"');
  const remove = (): void => void (registered = registered.filter((other) => other !== plugin));
  remove();
  registered = [plugin, ...registered];
  return remove;
}

/** Whether a number going to a number under this key could be a plugin's business. Mostly it isn't, and nobody is asked. */
export function mayNeedPlugin(target: object, key: string): boolean {
  for (let i = 0; i < registered.length; i++) if (registered[i].isFor?.(target) ?? true) return true;
  return key === 'tint' || isScrollKey(key);
}

export function isRegistered(name: string): boolean {
  return registered.some((plugin) => plugin.name === name);
}

/** Under this key of an animation's `plugins` is one that is asked about any property, as if it were registered first. */
export const ANY_KEY: unique symbol = /* @__PURE__ */ Symbol('any key');
export type PickedPlugins = Readonly<Record<string, TweenPlugin | undefined>> & { readonly [ANY_KEY]?: TweenPlugin };

export function findPlugin(property: PluginProperty, picked?: PickedPlugins | null): TweenPlugin | undefined {
  const own = picked?.[ANY_KEY];
  return (
    firstHandling(registered, property) ?? (own && handles(own, property) ? own : firstHandling(builtIn, property))
  );
}

function firstHandling(plugins: readonly TweenPlugin[], property: PluginProperty): TweenPlugin | undefined {
  for (let i = 0; i < plugins.length; i++) if (handles(plugins[i], property)) return plugins[i];
  return undefined;
}

function handles(plugin: TweenPlugin, property: PluginProperty): boolean {
  return (plugin.isFor?.(property.target) ?? true) && plugin.handles(property);
}
