import type { Key } from '../core/layouts';
import type { AbstractTween } from '../tween/abstract-tween';
import { CONTESTED, Move } from '../tween/move';
import { Channel, type Claim } from './channel';
import { Lineage } from './trace';

/** The moves of one object in a tree. */
interface Moves {
  readonly all: Set<Move>;
  /** Until the object is contested: the one tween that moves each name. */
  readonly movers: Map<Key, AbstractTween>;
  channels: Map<Key, Channel> | null;
}

/** Whether the move's values depend on the passes of a container, which only channels can work out. */
function isInIncrementalContainer(move: Move): boolean {
  for (let each = move.tween.parent; each; each = each.parent) {
    if (each.extras.loops && each.extras.loopMode === 'incremental') return true;
  }
  return false;
}

/**
 * Finds the objects of which two tweens in one tree move the same property, and keeps channels for those alone.
 * The moves of all other objects write for themselves, as they do outside a timeline.
 */
export class Contests {
  /** For each contested move, a claim for each of its names. */
  readonly claims = new Map<Move, Claim[]>();
  private readonly byObject = new Map<object, Move | Moves>();
  /** The object that a move was filed under, where that may change: a nested one can be replaced. */
  private readonly filedUnder = new Map<Move, object>();
  private added = 0;

  constructor(private readonly onContested: (move: Move) => void) {}

  add(move: Move): void {
    const { object } = move;
    const isIncremental = isInIncrementalContainer(move);
    if (move.path) this.filedUnder.set(move, object);
    let moves = this.byObject.get(object);
    if (!moves && !isIncremental) return void this.byObject.set(object, move);
    if (!moves || moves instanceof Move) {
      const only = moves;
      this.byObject.set(object, (moves = { all: new Set(), movers: new Map(), channels: null }));
      if (only) this.join(moves, only, false);
    }
    this.join(moves, move, isIncremental);
  }

  remove(move: Move): void {
    const object = this.filedUnder.get(move) ?? move.object;
    const moves = this.byObject.get(object)!;
    this.filedUnder.delete(move);
    if (moves instanceof Move || (moves.all.delete(move) && !moves.all.size)) this.byObject.delete(object);
    for (const claim of this.claims.get(move) ?? []) {
      if (!claim.channel.remove(claim)) (moves as Moves).channels!.delete(claim.channel.name);
    }
    this.claims.delete(move);
    move.flags &= ~CONTESTED;
  }

  private join(moves: Moves, move: Move, mustContest: boolean): void {
    moves.all.add(move);
    if (moves.channels) return this.contest(moves.channels, move);
    for (let i = 0; i < move.nameCount; i++) {
      mustContest ||= (moves.movers.get(move.nameAt(i)) ?? move.tween) !== move.tween;
      moves.movers.set(move.nameAt(i), move.tween);
    }
    if (!mustContest) return;
    moves.movers.clear();
    moves.channels = new Map();
    for (const each of moves.all) this.contest(moves.channels, each);
  }

  private contest(channels: Map<Key, Channel>, move: Move): void {
    const lineage = new Lineage(move, this.added++);
    const claims = Array.from({ length: move.nameCount }, (_, index) => {
      const name = move.nameAt(index);
      if (!channels.has(name)) channels.set(name, new Channel(name));
      return channels.get(name)!.add(lineage, index);
    });
    this.claims.set(move, claims);
    move.flags |= CONTESTED;
    this.onContested(move);
  }
}
