import { checkObject } from '../core/checks';
import type { Playable } from '../runtime/playable';
import { allSchedulers } from '../runtime/registers';
import { SET } from '../runtime/row';
import type { Scheduler } from '../runtime/scheduler';
import { winTies } from '../runtime/ties';
import { Engine } from '../tween/engine';
import type { GenericProps, SetProps } from '../tween/prop-types';
import { listTargets, type ListLikeTarget, type TargetList } from '../tween/targets';
import type { TweenOptions } from '../tween/tween';
import { withResults } from './keyframes';
import { MultiTween } from './multi-tween';
import type { Values, WithFunctions } from './per-target';

/** What `set` may assign on targets of type `T`. A function is called with the target and its index. */
export type SetValues<T> = WithFunctions<SetProps<T>, T> | GenericProps<T>;

/** The options of `set`. */
export type SetOptions = Pick<TweenOptions, 'overwrite' | 'plugins'>;

const WHERE = 'set()';
const noTime = (): number => 0;

/** For when no engine is playing, so that the default one isn't woken. */
let idleEngine: Engine | undefined;

/** An array of numbers, or an element, is one target even though it has items. */
export function set<T extends ListLikeTarget>(target: T, props: SetValues<T>, options?: SetOptions): void;
/** Assigns values of any type at once, and takes the properties over from whatever moves them, in any engine. */
export function set<T extends object>(targets: T | TargetList<T>, props: SetValues<T>, options?: SetOptions): void;
export function set(targets: object, props: object, options: SetOptions = {}): void {
  const { overwrite, plugins } = checkObject(options, WHERE, 'the options');
  const step = { start: 0, end: 0, flags: SET, ease: null, props: checkObject(props, WHERE, 'the props') as Values };
  const plan = { segmentsOf: withResults([step]), startOf: noTime, durationOf: noTime };
  const busy = allSchedulers().filter(({ roots }) => roots.size);
  // An engine looks after the offsets that are lifted in it.
  const home = busy.find(({ offsets }) => offsets.size) ?? busy[0];
  const engine = (home?.engine as Engine | undefined) ?? (idleEngine ??= new Engine());
  const tween = new MultiTween(listTargets(targets, WHERE), plan, { engine, overwrite, plugins, paused: true }, WHERE);

  for (const scheduler of busy) winTies(tween, scheduler);
  // Engines take nothing from each other, so it is played in each that has something to give up.
  const rivals = overwrite || busy.length < 2 ? busy : busy.filter((scheduler) => hasRivalIn(tween, scheduler));
  (rivals.length ? rivals : [engine.scheduler]).forEach((scheduler, turn) => {
    tween.scheduler = scheduler;
    if (turn) tween.restart();
    else if (overwrite) tween.play();
    tween.complete();
  });
}

function hasRivalIn({ firstRow }: Playable, scheduler: Scheduler): boolean {
  for (let row = firstRow; row; row = row.next) {
    const owners = row.record.ownersIn(scheduler);
    if (row.sink.names.some((_, i, names) => owners.get(names, i))) return true;
  }
  return false;
}
