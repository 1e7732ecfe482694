import { clamp } from '../core/clamp';
import { notifyMoved } from '../dom/position-watch';
import { afterWrites } from '../plugins/after-writes';
import { Overrides } from './overrides';
import type { Placement } from './placement';

/** An element's latest move. It leads there only while that shows, so one that has ended can be collected. */
interface Claim {
  showing: Move | null;
  isOver: boolean;
}

const claims = /* @__PURE__ */ new WeakMap<Element, Claim>();

/** The move that is under way on an element, or that a ghost is shown by. */
export function moveOf(element: Element): Move | null | undefined {
  return claims.get(element)?.showing;
}

/** Stops the earlier moves of these elements from ever writing again. */
export function endMovesOf(elements: Iterable<Element>): void {
  for (const element of elements) {
    const claim = claims.get(element);
    if (claim) Object.assign(claim, { isOver: true, showing: null });
  }
}

/** Shows these elements as the page has them. */
export function clearMoves(moves: readonly Move[]): void {
  Overrides.clear(moves.map(({ styles }) => styles));
  for (const { node, home } of moves) if (home) node.remove();
}

/** What one element does in a layout animation. The engine tweens `progress`, and at 1 nothing of it is left. */
export class Move {
  readonly children: Move[] = [];
  readonly claim: Claim = { showing: null, isOver: false };
  /** The share of its own opacity that it is shown with. */
  opacity = 1;
  private value = 1;
  private isStale = true;

  /** `node` is the element, or its ghost. Only a ghost has a `home`, which it is shown in. */
  constructor(
    private readonly group: MoveGroup,
    readonly element: HTMLElement,
    readonly node: HTMLElement,
    readonly home: ParentNode | null,
    private readonly parent: Move | undefined,
    readonly placement: Placement,
    readonly styles: Overrides,
    private readonly fromOpacity: number,
    private readonly toOpacity: number,
  ) {
    (parent?.children ?? group.roots).push(this);
  }

  get progress(): number {
    return this.value;
  }

  set progress(progress: number) {
    this.value = progress;
    this.isStale = true;
    this.group.queue();
  }

  /** Shows it again after `clearMoves`. */
  redraw(): void {
    this.claim.showing = null;
    this.draw(true, []);
  }

  takeElement(): void {
    claims.set(this.element, this.claim).set(this.node, this.claim);
  }

  /** Draws it and all inside it, where they have changed. Those that have come to rest are added to `resting`. */
  draw(isForced: boolean, resting: Move[]): void {
    const { value, claim, home, node, styles, children } = this;
    const isDrawn = isForced || this.isStale;
    if (isDrawn) {
      const shows = !claim.isOver && (value !== 1 || (!home && !!this.parent?.claim.showing));
      this.isStale = false;
      this.placement.place(claim.isOver ? 1 : value, shows ? styles : null);
      if (shows) {
        this.opacity = clamp(this.fromOpacity + (this.toOpacity - this.fromOpacity) * value);
        styles.fade(this.opacity);
        if (home && !claim.showing && !node.parentNode) home.append(node);
      } else {
        resting.push(this);
      }
      claim.showing = shows ? this : null;
    }
    for (let i = 0; i < children.length; i++) children[i].draw(isDrawn, resting);
  }
}

/** The moves of one animation. They are drawn together, from the outside in, once the engine has written them all. */
export class MoveGroup {
  readonly roots: Move[] = [];
  private isQueued = false;

  /** It draws nothing until it has been started. */
  private isStarted = false;

  queue(): void {
    if (this.isQueued || !this.isStarted) return;
    this.isQueued = true;
    afterWrites(() => this.draw(false));
  }

  draw(isForced: boolean): void {
    const resting: Move[] = [];
    this.isStarted = true;
    this.isQueued = false;
    for (const move of this.roots) move.draw(isForced, resting);
    clearMoves(resting);
    notifyMoved();
  }
}
