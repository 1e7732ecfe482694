import { performGuarded } from '../runtime/controls';
import { edit } from '../runtime/edit';
import { KILLED } from '../runtime/flags';
import { forgetLead } from '../runtime/leads';
import { ownExtras, rootOf } from '../runtime/playable';
import { hasFuture, positionOf } from '../runtime/position';
import { DROPPED, FROM, keptParts, PRELUDE, SHOWN, type Row } from '../runtime/row';
import { letGo, lose } from '../runtime/takeover';
import { expireNeighbours } from '../runtime/tracks';
import { Playhead } from '../time/playhead';
import { tidy } from '../time/timing';
import { AbstractTween } from '../tween/abstract-tween';
import type { AnimationOptions } from '../tween/options';
import { append, blame, lead, planStep } from '../tween/steps';
import type { TweenOptions } from '../tween/tween';
import type { Segment } from './keyframes';
import type { PerTarget } from './per-target';

/** @internal What each target does, and when. */
export interface Plan<T> {
  readonly segmentsOf: PerTarget<T, readonly Segment[]>;
  readonly startOf: PerTarget<T, number>;
  readonly durationOf: PerTarget<T, number>;
}

/** What `animate` returns: one animation that moves any number of targets. */
export class MultiTween<T extends object = object> extends AbstractTween {
  /** The objects that it was given, in order. */
  readonly targets: readonly T[];

  /** How many rows each target has. They follow each other in the order of the targets. */
  private readonly rowCounts: Uint32Array;
  /** The rows of each target that hasn't been dropped, and those beside each row. Made when first asked for. */
  private lookup: { byTarget: Map<object, Row[]>; byRow: Map<Row, Row[]> } | null = null;

  /** @internal */
  constructor(
    targets: readonly T[],
    plan: Plan<T>,
    options: AnimationOptions<never> & Pick<TweenOptions, 'plugins'>,
    where: string,
  ) {
    super(options, where);
    this.targets = targets;
    this.rowCounts = new Uint32Array(targets.length);
    if (options.plugins) ownExtras(this).plugins = { ...options.plugins };
    const rows: Row[] = [];
    const end = this.planRows(plan, rows, where);
    this.launch(options);
    try {
      if (rows.some(leads)) lead(this, rows.filter(leads));
    } catch (error) {
      this.kill();
      throw blame(error, where);
    }
    append(this, rows, end);
  }

  /** @internal Stops one target for good. With the last one, it is killed. */
  override dropTarget(target: object): void {
    const { byTarget } = this.findRows();
    const rows = byTarget.get(target);
    if (!rows || this.flags & KILLED) return;
    byTarget.delete(target);
    if (!byTarget.size) return void this.kill();
    const drop = (): void => rows.forEach(dropRow);
    // In a timeline, it may have been hiding another child.
    if (this.placement && rows.some(({ links }) => links)) edit(this, true, drop);
    else performGuarded(this.scheduler, drop);
  }

  /** @internal */
  override hasMoreFor(target: object): boolean {
    const root = rootOf(this);
    const head = new Playhead();
    const isAhead = (row: Row): boolean => keptParts(row) !== 0 && hasFuture(row, root, positionOf(root), head);
    return this.findRows().byTarget.get(target)?.some(isAhead) ?? false;
  }

  /** @internal */
  override rowsBeside(row: Row): readonly Row[] {
    return this.findRows().byRow.get(row)!;
  }

  /** Fills `rows`, and returns when the last target ends. Nothing is written, so bad input changes nothing. */
  private planRows({ segmentsOf, startOf, durationOf }: Plan<T>, rows: Row[], where: string): number {
    const { targets, rowCounts } = this;
    let last = 0;
    let index = 0;
    try {
      for (; index < targets.length; index++) {
        const target = targets[index];
        const offset = startOf(target, index);
        const duration = durationOf(target, index);
        const segments = segmentsOf(target, index);
        for (let i = 0; i < segments.length; i++) {
          const { flags, ease, props } = segments[i];
          const start = tidy(offset + segments[i].start * duration);
          const end = tidy(offset + segments[i].end * duration);
          const planned = planStep(this, target, flags, props, end, ease, start);
          for (let j = 0; j < planned.length; j++) rows.push(planned[j]);
          rowCounts[index] += planned.length;
        }
        last = Math.max(last, offset + duration);
      }
    } catch (error) {
      throw blame(error, targets.length > 1 ? `${where}, target ${index}` : where);
    }
    return tidy(last);
  }

  private findRows(): NonNullable<MultiTween['lookup']> {
    if (this.lookup) return this.lookup;
    const byTarget = new Map<object, Row[]>();
    const byRow = new Map<Row, Row[]>();
    let row = this.firstRow;
    this.targets.forEach((target, index) => {
      const rows = byTarget.get(target) ?? [];
      byTarget.set(target, rows);
      for (let left = this.rowCounts[index]; left && row; left--, row = row.next) {
        rows.push(row);
        byRow.set(row, rows);
      }
    });
    return (this.lookup = { byTarget, byRow });
  }
}

function leads({ flags }: Row): boolean {
  return (flags & (FROM | PRELUDE)) !== 0;
}

function dropRow(row: Row): void {
  const root = rootOf(row.tween);
  for (let link = row.links; link; link = link.next) expireNeighbours(link, root.extras.index, true);
  row.sink.stop(row);
  lose(row, SHOWN, root);
  letGo(row);
  forgetLead(row);
  row.flags |= DROPPED;
}
