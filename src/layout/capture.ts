import { animate, type AnimateOptions } from '../animate/animate';
import type { PerTarget } from '../animate/per-target';
import { set } from '../animate/set';
import { refuse } from '../core/checks';
import { isInsideSvg } from '../dom/screen-matrix';
import { findTargets, select, type Targets } from '../dom/targets';
import { isElement } from '../plugins/components';
import { inScope, scopes } from '../runtime/scoping';
import type { AbstractTween } from '../tween/abstract-tween';
import { blame } from '../tween/steps';
import { listTargets } from '../tween/targets';
import { GHOSTS } from './ghost';
import { clearMoves, endMovesOf, MoveGroup, moveOf, type Move } from './move';
import { checkOptions, readEffect, WHERE, type LayoutOptions } from './options';
import { planMoves } from './plan';
import { takeSnapshot, type Snapshot } from './snapshot';

/** Where some elements were seen. */
export interface CapturedLayout {
  /** Moves them from there to where the page has them now. It returns one animation for them all. */
  animate(options?: LayoutOptions): AbstractTween;
}

/** Notes where elements are seen. Change the page, then call `animate` on the result. */
export function captureLayout(targets: Targets<Element>): CapturedLayout {
  const scope = scopes.current;
  const snapshot = takeSnapshot(findElements(targets, 'captureLayout()', false));
  return {
    animate(options = {}) {
      // A list may start empty or end empty, so only a selector that finds nothing both times is a slip.
      const found = inScope(scope, () => findElements(targets, WHERE, !snapshot.size));
      return inScope(scopes.current ?? scope, () => start(snapshot, new Set([...found, ...snapshot.keys()]), options));
    },
  };
}

/** A ghost stands for its element. */
function findElements(given: Targets<Element>, where: string, warns: boolean): HTMLElement[] {
  const found = warns
    ? findTargets(given, where)
    : typeof given === 'string'
      ? select(given, where)
      : listTargets(given, where);
  const elements: HTMLElement[] = [];
  found.forEach((each, i) => {
    if (!isElement(each) || isInsideSvg(each as Element)) {
      refuse(where, `target ${i}`, each, 'an HTML element or an outermost <svg>');
    }
    const element = each.closest(GHOSTS) ? moveOf(each)?.element : (each as HTMLElement);
    if (element) elements.push(element);
  });
  return elements;
}

function start(snapshot: Snapshot, elements: ReadonlySet<HTMLElement>, options: LayoutOptions): AbstractTween {
  checkOptions(options);
  const { enter, leave, duration, delay, onKill, ...rest } = options;
  const effects = [readEffect('enter', enter), readEffect('leave', leave)] as const;
  const earlier = Array.from(elements, moveOf).filter((move) => !!move);
  clearMoves(earlier);
  const group = new MoveGroup();
  const moves = planMoves(group, snapshot, elements, ...effects);

  let animation: AbstractTween;
  try {
    const timing: AnimateOptions<Move> = {
      ...rest,
      from: { progress: 0 },
      duration: perMove(duration),
      delay: perMove(delay),
      onKill(killed) {
        for (const { claim } of moves) Object.assign(claim, { isOver: true, showing: null });
        clearMoves(moves);
        onKill?.(killed);
      },
    };
    animation = animate(moves, {}, timing);
  } catch (error) {
    clearMoves(moves);
    for (const move of earlier) move.redraw();
    throw blame(error, WHERE);
  }

  endMovesOf(elements);
  for (const move of moves) move.takeElement();
  group.draw(true);
  // This interrupts the earlier animations that have nothing else left to move.
  if (earlier.length) inScope(null, () => set(earlier, { progress: 1 }, { overwrite: true }));
  return animation;
}

function perMove(time: LayoutOptions['duration']): number | PerTarget<Move, number> | undefined {
  return typeof time === 'function' ? ({ element }, index) => time(element, index) : time;
}
