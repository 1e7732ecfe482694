import { listen, PASSIVE_CAPTURE } from '../dom/listen';
import { forAll } from '../tween/removal';
import { measureAll, type Range } from './measure';
import { isScrollingTo } from './scroll-to';
import { scrubAll, type Scrub } from './scrub';
import { undoAll, type Undo } from './undo';
import type { View } from './view';

interface Edge {
  readonly offset: number;
  readonly range: Range;
}

/** Milliseconds without a scroll event, after which scrolling has stopped. */
const REST_MS = 150;

const scrollers = /* @__PURE__ */ new Set<Scroller>();

/** Watches one view for all its triggers. It keeps their edges in order, so a scroll visits only those that it passes. */
export class Scroller {
  readonly pins = new Map<Element, Range>();
  private readonly ranges = new Set<Range>();
  /** Those that have to be measured. */
  private readonly stale = new Set<Range>();
  /** The continuous ones that the offset is inside. */
  private readonly active = new Set<Range>();
  private edges: Edge[] = [];
  /** How many edges lie before the offset. */
  private passed = 0;
  /** As of the last scroll event. */
  offset = 0;
  private direction: 1 | -1 = 1;
  private isQueued = false;
  private isAllStale = false;
  private isBusy = false;
  private isTouched = false;
  private frame = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly undos: Undo[];
  private observed = new Set<Element>();
  /** Measuring inside an observer's callback would resize what it observes, which is reported as an error. */
  private readonly refreshSoon = (): void => {
    this.frame ||= requestAnimationFrame(() => this.refresh());
  };
  private readonly resizes = new ResizeObserver(this.refreshSoon);
  private readonly mutations = new MutationObserver(this.refreshSoon);

  private constructor(readonly view: View) {
    const source = view.isPage ? document : view.box;
    const { refreshSoon } = this;
    const scroll = ({ target }: Event): unknown => target === source && this.onScroll();
    const touch = ({ touches }: TouchEvent): void => {
      this.isTouched = touches.length > 0;
      this.awaitRest();
    };
    const handlers = { scroll, touchstart: touch, touchend: touch, touchcancel: touch, load: refreshSoon };
    this.undos = [
      listen(source, handlers, PASSIVE_CAPTURE),
      listen(window, { resize: refreshSoon }),
      listen(document.fonts, { loadingdone: refreshSoon }),
    ];
  }

  static find({ box, isX }: View): Scroller | undefined {
    for (const scroller of scrollers) if (scroller.view.box === box && scroller.view.isX === isX) return scroller;
  }

  static of(view: View): Scroller {
    const scroller = Scroller.find(view) ?? new Scroller(view);
    scrollers.add(scroller);
    return scroller;
  }

  add(range: Range): void {
    this.ranges.add(range);
    if (range.pin) this.pins.set(range.pin.element, range);
    this.invalidate(range);
  }

  /** Has it measured with all else that is set up in this task. */
  invalidate(range: Range): void {
    if (this.ranges.has(range)) this.stale.add(range);
    if (range.pin) this.isAllStale = true;
    if (!this.isQueued) queueMicrotask(() => this.flush());
    this.isQueued = true;
  }

  remove(range: Range): void {
    if (!this.ranges.delete(range)) return;
    this.stale.delete(range);
    this.active.delete(range);
    if (range.pin) this.pins.delete(range.pin.element);
    // Its edges are skipped until there are enough such to be worth dropping.
    if (range.pin || this.edges.length > 4 * this.ranges.size) this.invalidate(range);
    if (this.ranges.size) return;
    scrollers.delete(this);
    undoAll(this.undos);
    this.resizes.disconnect();
    this.mutations.disconnect();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.edges = [];
    this.observed.clear();
  }

  refresh(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (this.isBusy && this.ranges.size) return this.refreshSoon();
    this.isQueued = this.isAllStale = true;
    this.flush();
  }

  /** Measures what is waiting for that, and brings it up to date. */
  flush(): void {
    if (!this.isQueued || this.isBusy || !this.ranges.size) return;
    const ranges = [...(this.isAllStale ? this.ranges : this.stale)];
    const pinned = this.isAllStale ? [...this.pins.values()] : [];
    this.isQueued = this.isAllStale = false;
    this.stale.clear();
    this.inTurn([
      () => measureAll(this.view, ranges, pinned, this.pins),
      // What measuring has added and removed is no news.
      () => pinned.length && this.mutations.takeRecords(),
      () => this.sortEdges(),
      () => this.observe(),
      () => forAll(ranges, (range) => range.renew()),
      () => this.update(new Set(ranges)),
    ]);
  }

  /** A listener that throws stops nothing, and one that reads a trigger starts no measuring. */
  private inTurn(steps: (() => void)[]): void {
    this.isBusy = true;
    try {
      forAll(steps, (step) => this.ranges.size && step());
    } finally {
      this.isBusy = false;
    }
  }

  private onScroll(): void {
    this.inTurn([() => this.update(new Set()), () => this.awaitRest()]);
  }

  private update(touched: Set<Range>): void {
    const { edges, active, ranges } = this;
    const { offset } = this.view;
    const last = this.offset;
    if (offset !== last) this.direction = offset < last ? -1 : 1;
    this.offset = offset;
    let { passed } = this;
    // A range with an edge exactly at the old offset or the new one may change too.
    for (; passed < edges.length && edges[passed].offset <= Math.max(offset, last); passed++)
      touched.add(edges[passed].range);
    for (; passed && edges[passed - 1].offset >= offset; passed--) touched.add(edges[passed - 1].range);
    for (const range of active) touched.add(range);
    this.passed = passed;
    // The one that the scroll came to last writes last: those ahead from the farthest, those behind, those around it.
    const rank = ({ low, high }: Range): number => (low > offset ? -1 : +(high >= offset));
    const inOrder = [...touched].sort((a, b) => rank(a) - rank(b) || (a.low - b.low) * (a.low > offset ? -1 : 1) || 0);
    const scrubs: Scrub[] = [];
    const heard: Range[] = [];
    const move = (range: Range): void => {
      if (!ranges.has(range)) return;
      if (range.isContinuous && rank(range) > 0) active.add(range);
      else active.delete(range);
      if (range.move(offset, scrubs)) heard.push(range);
    };
    forAll(
      [() => forAll(inOrder, move), () => scrubAll(scrubs), () => forAll(heard, (range) => range.notify())],
      (step) => step(),
    );
  }

  private sortEdges(): void {
    const edges: Edge[] = (this.edges = []);
    for (const range of this.ranges) {
      if (range.high >= range.low) edges.push({ offset: range.low, range }, { offset: range.high, range });
    }
    edges.sort((a, b) => a.offset - b.offset);
    for (this.passed = 0; edges[this.passed]?.offset < this.offset;) this.passed++;
  }

  /** Whatever moves a trigger resizes one of its ancestors, or else a child of the container. */
  private observe(): void {
    const { view, resizes, mutations, observed } = this;
    const content = view.isPage ? (document.body ?? view.box) : view.box;
    const triggers = Array.from(this.ranges, ({ trigger }) => trigger);
    const wanted = view
      .withAncestors([...triggers, ...this.pins.keys(), ...Array.from(content.children)])
      .add(view.box);
    for (const element of observed) if (!wanted.has(element)) resizes.unobserve(element);
    for (const element of wanted) if (!observed.has(element)) resizes.observe(element, { box: 'border-box' });
    this.observed = wanted;
    mutations.observe(content, { childList: true });
  }

  private awaitRest(): void {
    clearTimeout(this.timer);
    const snapping = [...this.active].filter(({ snaps }) => snaps);
    if (!snapping.length || this.isTouched) return;
    this.timer = setTimeout(() => {
      if (isScrollingTo(this.view)) return this.awaitRest();
      snapping.some((range) => this.active.has(range) && range.snap(this.offset, this.direction));
    }, REST_MS);
  }
}
