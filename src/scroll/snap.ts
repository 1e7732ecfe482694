import { checkFinite, checkPositive, refuse } from '../core/checks';
import type { AbstractTween } from '../tween/abstract-tween';

/** A step of progress, a list of progresses, the animation's labels, or a function that picks the progress to rest at. */
export type ScrollSnap = number | readonly number[] | 'labels' | ((progress: number, direction: 1 | -1) => number);

/** Gives the progress to rest at, if any. One that has been passed by less than `slack` still counts. */
export type Snapper = (
  progress: number,
  direction: 1 | -1,
  slack: number,
  animation?: AbstractTween,
) => number | undefined;

function labelsOf(animation?: AbstractTween): number[] {
  const times = [...(animation?.extras.labels?.values() ?? [])];
  return times.map((time) => (animation!.timing.delay + time) / animation!.totalDuration);
}

/** It snaps onward: going to the nearest point would undo each press of an arrow key. */
export function readScrollSnap(snap: ScrollSnap, where: string): Snapper {
  if (typeof snap === 'function') {
    return (progress, direction) => checkFinite(snap(progress, direction), where, 'the result of "snap"');
  }
  const isProgress = (point: number): boolean => typeof point === 'number' && point >= 0 && point <= 1;
  if (
    snap !== 'labels' &&
    !(Array.isArray(snap) ? snap.length && snap.every(isProgress) : isProgress(snap as number))
  ) {
    refuse(where, '"snap"', snap, "a step or a list of progresses from 0 to 1, 'labels' or a function");
  }
  if (typeof snap === 'number') {
    checkPositive(snap, where, '"snap"');
    return (progress, direction, slack) => direction * Math.ceil((direction * progress - slack) / snap) * snap;
  }
  return (progress, direction, slack, animation) =>
    (snap === 'labels' ? labelsOf(animation) : snap)
      .filter((point) => (point - progress) * direction >= -slack)
      .sort((a, b) => (a - b) * direction)[0];
}
