import type { Overlay, OverlaidNumber } from '../batch/sampled';
import { isList } from '../plugins/components';
import type { AbstractTween } from '../tween/abstract-tween';
import { elapsedAt, passAt } from '../tween/playhead';
import type { Link } from './binding';
import type { Channel } from './channel';
import { Staging, stagingOf } from './performance';
import { scoresOf } from './score';

function numbersOfLink(actor: object, { channel, node, path, way }: Link): OverlaidNumber[] {
  const { holder, kind, key } = channel;
  const nodes = path.nodes.map(({ name, index }) => (index === undefined ? name : `${name}#${index}`));
  const keys = kind === 'rotation' ? (isList(holder.fields) ? '0123' : 'xyzw') : 'rgba';
  const names =
    channel.width === 1 ? [`${key}`] : [...keys].map((part) => (kind === 'color' ? `${key}.${part}` : part));
  const places = [
    { object: holder.owner, target: actor, way: [...nodes, ...way, ''].join('.') },
    { object: holder.owner, target: node, way: [...way, ''].join('.') },
  ];
  // What lies behind a setter is a copy, which stands for itself.
  if (holder.path) for (const place of places) place.object = holder;
  return names.map((name) => ({ places, key: name }));
}

/** Lets `bake` work out each actor's pose and place in `root`, with no actor moved and no hook fired. */
export function overlaysOf(root: AbstractTween): Overlay[] {
  return [...scoresOf(root)].map(([actor, score]) => {
    const staging = new Staging(actor, score, stagingOf(actor, root.root));
    const { rig } = staging;
    const bindings = new Set([...score.clips.map(({ tween }) => tween.binding), ...(rig.place ? [rig.place] : [])]);
    const links = new Map<Channel, Link>(
      [...bindings].flatMap(({ links }) => links.map((link) => [link.channel, link] as const)),
    );
    const flags = [...rig.offsets].filter(([{ kind }]) => kind === 'boolean').map(([, at]) => at);
    for (const channel of rig.unread) rig.base.set(channel.read(), rig.offsets.get(channel));

    const fill: Overlay['fill'] = (positions, columns) => {
      let isFirst = true;
      positions.forEach((position, frame) => {
        const pass = passAt(root, position);
        const elapsed = elapsedAt(root, pass, position);
        const hasBegun = staging.locate(pass, elapsed);
        // The first clip would find the actor as the tweens before it have left it.
        for (const channel of hasBegun && isFirst ? rig.unread : []) {
          for (let i = 0, at = rig.offsets.get(channel)!; i < channel.width; i++, at++) {
            if (Number.isFinite(columns[at]?.[frame])) rig.base[at] = columns[at]![frame];
          }
        }
        isFirst &&= !hasBegun;
        staging.compose(pass, elapsed);
        for (const at of flags) rig.pose[at] = rig.pose[at] >= 0.5 ? 1 : 0;
        columns.forEach((column, at) => {
          if (column && (hasBegun || Number.isNaN(column[frame]))) column[frame] = rig.pose[at];
        });
      });
    };
    return { numbers: [...rig.offsets.keys()].flatMap((channel) => numbersOfLink(actor, links.get(channel)!)), fill };
  });
}
