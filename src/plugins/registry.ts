import { checkFunction } from '../core/checks';
import { TwColorPlugin } from './color';
import type { PluginProperty, TweenPlugin } from './plugin';
import { TwQuatPlugin } from './quaternion';
import { TwVec2Plugin, TwVec3Plugin, TwVec4Plugin } from './vectors';

const builtIn: readonly TweenPlugin[] = [TwQuatPlugin, TwColorPlugin, TwVec2Plugin, TwVec3Plugin, TwVec4Plugin];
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
  return key === 'tint';
}

export function isRegistered(name: string): boolean {
  return registered.some((plugin) => plugin.name === name);
}

export function findPlugin(property: PluginProperty): TweenPlugin | undefined {
  const handles = (plugin: TweenPlugin): boolean =>
    (plugin.isFor?.(property.target) ?? true) && plugin.handles(property);
  return registered.find(handles) ?? builtIn.find(handles);
}
