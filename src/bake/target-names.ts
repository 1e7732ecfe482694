import { isObject, refuse } from '../core/checks';
import { WHERE } from './frame-times';

/** How far inside a named target an object is looked for: as far as `mesh.material.color`. */
const SEARCH_DEPTH = 2;

const MOST_LISTED = 4;

function listOf(names: string[]): string {
  return names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ', …' : '');
}

/** What the columns of each object are called. */
export class TargetNames {
  /** Each with its dot. */
  private readonly names = new Map<object, string>();
  private inner: Map<object, string> | undefined;

  /** Without `targets`, they are numbered as they are met. */
  constructor(private readonly targets: Readonly<Record<string, object>> | undefined) {
    if (targets === undefined) return;
    if (!isObject(targets)) refuse(WHERE, '"targets"', targets, 'objects by name, such as { ball }');
    for (const [name, target] of Object.entries(targets)) {
      if (Object(target) !== target) refuse(WHERE, `"targets.${name}"`, target, 'an object');
      if (!this.names.has(target)) this.names.set(target, `${name}.`);
    }
  }

  /** The start of the column names of `object`, which `way` leads to from `target`; undefined to leave it out. */
  prefixOf(object: object, target: object, way: string): string | undefined {
    const { names } = this;
    const own = names.get(object);
    if (own) return own;
    if (!this.targets && !names.has(target)) names.set(target, `target${names.size}.`);
    const name = names.get(target) ?? (this.inner ??= this.search()).get(target);
    return name === undefined ? undefined : name + way;
  }

  /** Says why there are no columns, given an object that does move. */
  explainMiss(moved: object): string {
    const kind = moved.constructor?.name ?? 'Object';
    const keys = Array.isArray(moved) || ArrayBuffer.isView(moved) ? [] : Object.keys(moved);
    return (
      `${WHERE}: the animation moves none of the "targets" (${listOf(Object.keys(this.targets!)) || 'none'}). ` +
      `It moves ${kind}${keys.length ? ` { ${listOf(keys)} }` : ''}; name that very object, or one that holds it ` +
      `at most ${SEARCH_DEPTH} levels down, and not through a getter, "parent" or "children"`
    );
  }

  /** Names the objects inside the named ones. It calls no getter, and doesn't follow a scene graph to other nodes. */
  private search(): Map<object, string> {
    const found = new Map<object, string>();
    let level = [...this.names];
    for (let depth = 0; depth < SEARCH_DEPTH; depth++) {
      const next: typeof level = [];
      for (const [outer, name] of level) {
        for (const key of ArrayBuffer.isView(outer) ? [] : Object.keys(outer)) {
          const value: unknown = Object.getOwnPropertyDescriptor(outer, key)?.value;
          if (!isObject(value) || key === 'parent' || key === 'children') continue;
          if (found.has(value) || this.names.has(value)) continue;
          // PixiJS keeps `scale` as `_scale`, behind a getter.
          const bare = key.replace(/^_/, '');
          found.set(value, `${name}${bare in outer ? bare : key}.`);
          next.push([value, found.get(value)!]);
        }
      }
      level = next;
    }
    return found;
  }
}
