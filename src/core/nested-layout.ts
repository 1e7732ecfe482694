import { callbackLayout, type Layout } from './layouts';

/** Programs that use ids as keys would otherwise collect layouts for ever. */
const MAX_KNOWN = 1024;

const known = /* @__PURE__ */ new WeakMap<Layout, Map<string, Layout>>();

function makeLayout(key: string, inner: Layout): Layout {
  const lane = { targets: [null] as (object | null)[], indices: [] };
  const layout = callbackLayout<Record<string, object>>(inner.width, inner.isRotation, (parent, _, offset) => {
    // A setter may write through this same layout.
    const outer = lane.targets[0];
    lane.targets[0] = parent[key];
    const stop = inner.write(lane, 0, 1, offset);
    lane.targets[0] = outer;
    if (typeof stop !== 'number') throw stop[1];
  });
  layout.warm = (lanes) => inner.warm?.(lanes);
  return layout;
}

/** `inner`, written to whatever object the target has under `key` at that moment. */
export function nestedLayout(key: string, inner: Layout): Layout {
  let layouts = known.get(inner);
  if (!layouts || layouts.size > MAX_KNOWN) known.set(inner, (layouts = new Map()));
  let layout = layouts.get(key);
  if (!layout) layouts.set(key, (layout = makeLayout(key, inner)));
  return layout;
}
