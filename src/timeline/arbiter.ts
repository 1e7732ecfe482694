import type { AbstractTween } from '../tween/abstract-tween';
import { KILLED, LIVE } from '../tween/flags';
import { shiftedByPasses, shiftName } from '../tween/incremental';
import { ALL_NAMES, HAS_BEGUN, LEADS, NOT_BEGUN, type Move } from '../tween/move';
import { AFTER, BEFORE, timeIn } from '../tween/playhead';
import { keptNames } from '../tween/takeover';
import { Tween } from '../tween/tween';
import type { Touch, Walk } from '../tween/walk';
import type { Channel, Claim, Holder } from './channel';
import { Contests } from './contests';
import { isUnderWay, type Lineage, type Trace } from './trace';

/** A short time, in milliseconds, over which the speed of a move is taken. */
const INSTANT = 1e-3;

function forEachMove(tree: AbstractTween, visitor: (move: Move) => void): void {
  tree.visit((animation) => animation instanceof Tween && animation.forEachMove(visitor));
}

/** Runs something that reaches a target through `move`, and kills the move's tween if that throws. */
function attempt(move: Move, work: () => void): void {
  try {
    if (!(move.tween.flags & KILLED)) work();
  } catch (error) {
    move.fail(error);
  }
}

/** Puts back the values that a leading `from` found, as any other `from` does before its start. */
function undoLead(move: Move, names: number): void {
  const mask = keptNames(move) & names;
  move.flags &= ~LEADS;
  try {
    if (mask) move.show(NOT_BEGUN, mask, move.values);
  } finally {
    move.flags |= LEADS;
  }
}

/** Speaks for children that have no steps: it adds and removes their moves before each walk. */
export interface Guest {
  prepare(): void;
}

/**
 * Decides between the children of one tree that move the same property, so that its value depends on the position
 * alone: the move that began last shows, and a move starts from what showed at the moment it first began.
 */
export class Arbiter {
  private readonly contests = new Contests((move) => this.noteContested(move));
  /** Leading `from`s that read their end values when they were made, not when the tree reached them. */
  readonly earlyLeads = new Set<Move>();
  guest: Guest | null = null;
  private newLeads: Move[] = [];

  constructor(private readonly root: AbstractTween) {}

  addMove(move: Move): void {
    this.contests.add(move);
  }

  addTree(tree: AbstractTween): void {
    forEachMove(tree, (move) => this.addMove(move));
    tree.visit((each: AbstractTween & { guestIn?(root: AbstractTween): Guest }) => {
      this.guest ??= each.guestIn?.(this.root) ?? null;
    });
  }

  removeMove(move: Move): void {
    this.contests.remove(move);
    this.earlyLeads.delete(move);
  }

  removeTree(tree: AbstractTween): void {
    forEachMove(tree, (move) => this.removeMove(move));
  }

  /** For each name of a contested move, the move that shows it now. */
  holdersOf(move: Move): (Move | undefined)[] {
    return this.claimsOf(move).map(({ channel }) => (channel.shown ?? this.choose(channel)?.claim)?.lineage.move);
  }

  /** Takes note that a child's speed or direction has changed, and with it the order in which moves begin. */
  reorder(child: AbstractTween): void {
    if (!this.contests.claims.size) return;
    forEachMove(child, (move) => {
      const claims = this.claimsOf(move);
      claims[0]?.lineage.measure();
      for (const { channel } of claims) channel.disturb();
    });
  }

  /** The values that a contested move shows now. */
  valuesOf(move: Move): number[] | undefined {
    const claims = this.contests.claims.get(move);
    return claims && this.shiftedValues(move, this.traceNow(claims[0].lineage));
  }

  /** A leading `from` shows its values when it is made. That is undone where another move comes before it. */
  settleLeads(): void {
    if (!this.newLeads.length) return;
    const leads = this.newLeads.filter((move) => this.earlyLeads.has(move)).sort((a, b) => b.stamp - a.stamp);
    this.newLeads = [];
    for (const move of leads) attempt(move, () => undoLead(move, ALL_NAMES));
    for (const move of leads) attempt(move, () => move.begin());
    const channels = new Set(leads.flatMap((move) => this.claimsOf(move).map((claim) => claim.channel)));
    for (const channel of channels) {
      const shown = this.choose(channel);
      if (shown) this.show(shown);
    }
  }

  /** Answers the touches of contested moves with touches that say what each is to show. */
  decide(touches: Touch[], walk: Walk): void {
    const latest = new Map<Move, Touch>();
    const fresh = new Set<Move>();
    for (const touch of touches) {
      const move = touch.move!;
      if (touch.stamp === move.stamp) latest.set(move, touch);
      if (touch.progress !== NOT_BEGUN && (!(move.flags & HAS_BEGUN) || this.earlyLeads.has(move))) fresh.add(move);
    }
    const lineages = [...fresh].flatMap((move) => this.claimsOf(move)[0]?.lineage ?? []);
    for (const { move } of lineages.sort((a, b) => a.compare(b))) attempt(move, () => this.begin(move));

    const channels = new Set<Channel>();
    for (const move of latest.keys()) {
      for (const claim of this.claimsOf(move)) {
        claim.channel.raiseTop(claim);
        channels.add(claim.channel);
      }
    }
    const affected = new Set(latest.keys());
    for (const channel of channels) {
      if (channel.shown) affected.add(channel.shown.lineage.move);
      this.choose(channel);
      if (channel.shown) affected.add(channel.shown.lineage.move);
    }
    for (const move of affected) this.answer(move, latest.get(move), channels, walk);
  }

  private noteContested(move: Move): void {
    if (!(move.flags & LEADS) || move.tween.elapsed !== BEFORE) return;
    this.earlyLeads.add(move);
    this.newLeads.push(move);
  }

  private claimsOf(move: Move): Claim[] {
    return this.contests.claims.get(move) ?? [];
  }

  private traceNow(lineage: Lineage): Trace {
    const { root } = this;
    const trace = lineage.trace(0, timeIn(root, root.pass, root.elapsed));
    trace.passes[0] = root.pass;
    return trace;
  }

  /** Picks the claim that shows now. Before any has begun, the first shows its start value. */
  private choose(channel: Channel): Holder | undefined {
    const [first] = channel.claims;
    let holder = channel.holder(channel.top, (lineage) => this.traceNow(lineage));
    channel.top = holder ? holder.claim.rank : -1;
    if (!holder && first?.lineage.move.flags & HAS_BEGUN)
      holder = { claim: first, trace: this.traceNow(first.lineage) };
    channel.shown = holder?.claim;
    return holder;
  }

  private answer(move: Move, asked: Touch | undefined, changed: Set<Channel>, walk: Walk): void {
    const claims = this.claimsOf(move);
    if (!claims.length || (asked && asked.stamp !== move.stamp)) return;
    const trace = this.traceNow(claims[0].lineage);
    const maskOf = (includes: (channel: Channel) => boolean): number =>
      claims.reduce((mask, claim, i) => (includes(claim.channel) && this.isShown(claim) ? mask | (1 << i) : mask), 0);
    if (!asked && move.tween.flags & LIVE && isUnderWay(trace)) {
      // Only a visit tells how its progress follows the clock.
      if ((maskOf(() => true) & keptNames(move)) !== (move.block ? move.mask : 0))
        move.tween.engine.revisit(move.tween);
      return;
    }
    const mask = maskOf((channel) => changed.has(channel));
    const touch = walk.touch(move);
    Object.assign(touch, asked ?? { progress: trace.progress, isLive: false, claims: false }, {
      stamp: move.stamp,
      verdict: { mask, values: mask ? this.shiftedValues(move, trace) : move.values },
    });
  }

  private isShown(claim: Claim): boolean {
    if (!claim.channel.shown) this.choose(claim.channel);
    return claim.channel.shown === claim;
  }

  /** Puts on the target what it showed at the moment `move` first begins, and has the move read that. */
  private begin(move: Move): void {
    const isEarlyLead = this.earlyLeads.delete(move);
    move.locate();
    for (const claim of this.claimsOf(move)) {
      const { channel, lineage } = claim;
      const { claims } = channel;
      const traceAt = (other: Lineage, later = 0): Trace => {
        const level = lineage.sharedLevel(other);
        const rate = lineage.slots.slice(level).reduce((product, slot) => product * Math.abs(slot.rate), 1);
        return other.trace(level, lineage.begins[level] + later / rate);
      };
      const before = channel.holder(claim.rank - 1, traceAt);
      if (before?.claim.lineage.move.showAt) {
        before.claim.lineage.move.showAt(lineage.begins[0], 1 << before.claim.index, move);
      } else if (before) {
        this.show(before);
        if (!move.inherit || !isUnderWay(before.trace)) continue;
        const { progress } = before.trace;
        const step = traceAt(before.claim.lineage, INSTANT).progress - progress;
        if (Math.abs(step) < 0.5) move.inherit(channel.name, before.claim.lineage.move, progress, step / INSTANT);
      } else if (isEarlyLead) {
        undoLead(move, 1 << claim.index);
      } else {
        // A child added behind the playhead starts from the value that the first of the others found.
        const other = claims.find(
          ({ lineage }) => lineage.move.flags & HAS_BEGUN && !this.earlyLeads.has(lineage.move),
        );
        if (other) this.show({ claim: other, trace: other.lineage.trace(0, BEFORE) });
      }
    }
    move.begin();
  }

  private show({ claim, trace }: Holder): void {
    const { move } = claim.lineage;
    const mask = keptNames(move) & (1 << claim.index);
    if (mask) attempt(move, () => move.show(trace.progress, mask, this.shiftedValues(move, trace)));
  }

  /** The move's values, moved on by the passes of all the incremental animations around it. */
  private shiftedValues(move: Move, { passes }: Trace): number[] {
    let values = shiftedByPasses(move, passes.at(-1)!);
    for (const { lineage, channel, index } of this.claimsOf(move)) {
      lineage.slots.forEach(({ parent }, level) => {
        if (!passes[level] || parent.extras.loopMode !== 'incremental') return;
        if (values === move.values) values = [...values];
        shiftName(move, index, values, ...this.gain(channel, parent, level), passes[level]);
      });
    }
    return values;
  }

  private gain(channel: Channel, container: AbstractTween, level: number): [first: number[], last: number[]] {
    const { claims, gains } = channel;
    if (gains.has(container)) return gains.get(container)!;
    const isInside = (lineage: Lineage): boolean => lineage.slots[level]?.parent === container;
    const numbersOf = ({ claim, trace }: Holder): number[] => {
      const { move } = claim.lineage;
      return move.numbersAt(claim.index, trace.progress, this.shiftedValues(move, trace));
    };
    const claim = claims.find(({ lineage }) => isInside(lineage))!;
    const first = { claim, trace: claim.lineage.trace(level, BEFORE) };
    const last = channel.holder(claims.length - 1, (lineage) =>
      isInside(lineage) ? lineage.trace(level, AFTER) : undefined,
    );
    gains.set(container, [numbersOf(first), numbersOf(last ?? first)]);
    return gains.get(container)!;
  }
}
