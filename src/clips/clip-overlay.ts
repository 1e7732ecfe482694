import type { Overlay, OverlaidNumber, OverlayCells } from '../batch/sampled';
import { isList } from '../plugins/components';
import type { AbstractTween } from '../tween/abstract-tween';
import { elapsedAt, passAt } from '../tween/playhead';
import type { Link } from './binding';
import type { Board } from './clip-move';
import { Cast } from './performance';
import { scoresOf, type Part } from './score';
import { linksOf, Shares, tweenedIn } from './shares';
import type { Stake } from './stake';
import { Staging } from './staging';

/** The numbers under `keys` of `object`, which `way` leads to from the link's node. */
function numbersIn(
  actor: object,
  { node, path }: Link,
  object: object,
  way: readonly string[],
  keys: string[],
): OverlaidNumber[] {
  const nodes = path.nodes.map(({ name, index }) => (index === undefined ? name : `${name}#${index}`));
  const places = [
    { object, target: actor, way: [...nodes, ...way, ''].join('.') },
    { object, target: node, way: [...way, ''].join('.') },
  ];
  return keys.map((key) => ({ places, key }));
}

function numbersOfLink(actor: object, link: Link): OverlaidNumber[] {
  const { holder, kind, key, width } = link.channel;
  const parts = kind === 'rotation' ? (isList(holder.fields) ? '0123' : 'xyzw') : 'rgba';
  const keys = width === 1 ? [`${key}`] : [...parts].map((part) => (kind === 'color' ? `${key}.${part}` : part));
  // What lies behind a setter is a copy, which stands for itself.
  return numbersIn(actor, link, holder.path ? holder : holder.owner, link.way, keys);
}

/** The board of a bake. A cell holds NaN while it is the clips' to fill. */
function boardOn(cells: OverlayCells, staging: Staging, indices: Map<Stake, number[]>): Board {
  const write: Board['write'] = (stake, numbers, mask) =>
    indices.get(stake)!.forEach((index, i) => stake.covers(mask, i) && cells.set(index, numbers[i] ?? NaN));
  return {
    read(stake) {
      staging.forget();
      return stake.read().map((own, i) => cells.get(indices.get(stake)![i]) ?? own);
    },
    write,
    numbersAt: (stake, time) => staging.numbersAt(stake, time),
    handOver: ({ stake }, mask) => write(stake, [], mask),
  };
}

function overlayOf(actor: object, score: Part, shares: Shares | null): Overlay {
  const root = score.animation;
  const live = Cast.of(root.root).performances.get(actor);
  const staging = new Staging(actor, score, shares, live?.lastStaging ?? null);
  staging.heedsLosses = false;
  const { rig } = staging;
  for (const channel of rig.unread) rig.rebase(channel);
  const clips = score.clips.map(({ tween }) => tween);
  const links = linksOf(clips);
  const numbers = [...rig.offsets.keys()].flatMap((channel) => numbersOfLink(actor, links.get(channel)!));
  const flags = [...rig.offsets].filter(([{ kind }]) => kind === 'boolean').map(([, at]) => at);

  /** Where each stake's numbers are among all. */
  const indices = new Map<Stake, number[]>();
  for (const stake of shares?.stakes ?? []) {
    const angles =
      stake.turnable && numbersIn(actor, links.get(stake.channels[0])!, stake.object, ['rotation'], [...'xyz']);
    const own = stake.channels.flatMap((channel) =>
      Array.from({ length: channel.width }, (_, i) => rig.offsets.get(channel)! + i),
    );
    indices.set(stake, angles?.map((angle) => numbers.push(angle) - 1) ?? own);
  }

  const standIns: Overlay['standIns'] = new Map();
  for (const clip of shares ? clips : []) {
    standIns.set(clip, (tween, cells) => shares!.enter(clip, tween, boardOn(cells, staging, indices), live?.shares));
  }
  shares?.refuseIncremental(clips);

  const fill: Overlay['fill'] = (positions, columns) =>
    positions.forEach((position, frame) => {
      const pass = passAt(root, position);
      const elapsed = elapsedAt(root, pass, position);
      staging.locate(pass, elapsed);
      staging.compose(pass, elapsed);
      for (const [stake, own] of indices) {
        const shown = stake.takeFrom(rig.pose, rig).map((number, i) => {
          const column = columns[own[i]];
          if (column && Number.isNaN(column[frame])) column[frame] = number;
          return column?.[frame] ?? number;
        });
        stake.putIn(rig.pose, rig, shown);
      }
      for (const at of flags) rig.pose[at] = rig.pose[at] >= 0.5 ? 1 : 0;
      for (let at = 0; at < rig.pose.length; at++) if (columns[at]) columns[at]![frame] = rig.pose[at];
    });
  return { numbers, standIns, fill };
}

/** Lets `bake` work out each actor's pose and place in `root`, with no actor moved and no hook fired. */
export function overlaysOf(root: AbstractTween): Overlay[] {
  const tweened = tweenedIn(root);
  return [...scoresOf(root)].map(([actor, score]) => overlayOf(actor, score, Shares.of(score, tweened)));
}
