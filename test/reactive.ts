const proxies = new WeakMap();
const originals = new WeakMap();

/** Wraps an object, and whatever is reached through it, in proxies by the rules of Vue's `reactive`. */
export function reactive(value) {
  const isWrapped = /\[object (Object|Array)\]/.test(Object.prototype.toString.call(value));
  if (!isWrapped || value.__v_skip || !Object.isExtensible(value) || originals.has(value)) return value;
  if (!proxies.has(value)) {
    const proxy = new Proxy(value, {
      get: (target, key, receiver) => reactive(Reflect.get(target, key, receiver)),
      set: (target, key, given, receiver) => Reflect.set(target, key, originals.get(given) ?? given, receiver),
    });
    proxies.set(value, proxy);
    originals.set(proxy, value);
  }
  return proxies.get(value);
}
