import type { Layout, LaneTargets } from './layouts';
import type { WriteResult } from './writers';

const known = /* @__PURE__ */ new WeakMap<Layout, WeakMap<Layout, Layout>>();

/** Two layouts side by side in one lane, written in their order. */
export class JoinedLayout implements Layout {
  readonly width: number;
  readonly isRotation = false;

  constructor(
    private readonly left: Layout,
    private readonly right: Layout,
  ) {
    this.width = left.width + right.width;
  }

  /** The same object for the same two, so that their lanes are written and counted together. */
  static shared(left: Layout, right: Layout): Layout {
    let layouts = known.get(left);
    if (!layouts) known.set(left, (layouts = new WeakMap()));
    let layout = layouts.get(right);
    if (!layout) layouts.set(right, (layout = new JoinedLayout(left, right)));
    return layout;
  }

  write(lanes: LaneTargets, lane: number, end: number, offset: number): WriteResult {
    const { left, right } = this;
    for (; lane < end; lane++, offset += this.width) {
      let stop = left.write(lanes, lane, lane + 1, offset);
      if (typeof stop === 'number') stop = right.write(lanes, lane, lane + 1, offset + left.width);
      if (typeof stop !== 'number') return stop;
    }
    return lane;
  }

  warm(lanes: number): void {
    this.left.warm?.(lanes);
    this.right.warm?.(lanes);
  }
}
