import { isObject, refuse } from '../core/checks';
import { isList } from '../plugins/components';
import { AnimationClip } from './animation-clip';
import { Binding } from './binding';
import type { BoundProperty, Holder } from './bound-property';
import type { Vector } from './rotations';
import { copyTravel, travelSlot, type Travel } from './travel';

const AXES = ['x', 'y', 'z'];

let placeClip: AnimationClip | undefined;

/** A node's scale along x, y and z. */
export function scaleOf(node: object, result = [1, 1, 1]): Vector {
  const { scale } = node as { scale?: unknown };
  const isListed = isList(scale);
  for (let axis = 0; axis < 3; axis++) {
    const size = isObject(scale) ? scale[isListed ? axis : AXES[axis]] : scale;
    result[axis] = typeof size === 'number' ? size : 1;
  }
  return result;
}

/** Binds what root motion writes: the actor's own `position` and, if it has one, its `quaternion`. */
export function bindPlace(actor: object, where: string): Binding {
  placeClip ??= new AnimationClip({
    tracks: [
      { path: 'position', type: 'vector', times: [0], values: [0, 0, 0] },
      { path: 'quaternion', type: 'quaternion', times: [0], values: [0, 0, 0, 1] },
    ],
  });
  const binding = Binding.of(actor, placeClip);
  if (binding.missing.includes('position')) {
    refuse(
      where,
      `the actor's "position"`,
      (actor as { position?: unknown }).position,
      'a vector for root motion to move',
    );
  }
  return binding;
}

const NO_PLACE = [0, 0, 0, 0, 0, 0, 1];

/** The position and then the quaternion that `numbersOf` gives for the properties of a place, moved on by `travel`. */
export function carry(
  { links }: Binding,
  numbersOf: (property: BoundProperty) => ArrayLike<number>,
  travel: Travel,
  up: number,
  scale: Vector,
): Float64Array {
  const place = Float64Array.from(NO_PLACE);
  for (const { property, from } of links) place.set(numbersOf(property), from);
  moveOn(place, travel, up, scale);
  return place;
}

function moveOn(place: Float64Array, travel: Travel, up: number, scale: Vector): void {
  const x = place[3];
  const y = place[4];
  const z = place[5];
  const w = place[6];
  const a = scale[0] * travel[(2 - up) % 3];
  const b = scale[1] * travel[(3 - up) % 3];
  const c = scale[2] * travel[(4 - up) % 3];
  // A unit quaternion (q, w) turns v into v + w t + q × t, where t = 2 q × v.
  const tx = 2 * (y * c - z * b);
  const ty = 2 * (z * a - x * c);
  const tz = 2 * (x * b - y * a);
  place[0] += a + w * tx + y * tz - z * ty;
  place[1] += b + w * ty + z * tx - x * tz;
  place[2] += c + w * tz + x * ty - y * tx;
  // Times the turn about the upward axis.
  const cosine = Math.cos(travel[3] / 2);
  const sine = Math.sin(travel[3] / 2);
  const next = 3 + ((up + 1) % 3);
  const last = 3 + ((up + 2) % 3);
  const along = place[3 + up];
  const across = place[next];
  place[3 + up] = along * cosine + w * sine;
  place[next] = across * cosine + place[last] * sine;
  place[last] = place[last] * cosine - across * sine;
  place[6] = w * cosine - along * sine;
}

/** Moves an actor on from where it is now, so that a game can steer it. So it needs no owner. */
export class ActorMover {
  private readonly place = new Float64Array(NO_PLACE.length);
  private readonly scale = [0.5, 0.5, 0.5];
  private readonly travel = travelSlot();
  private binding: Binding | null = null;
  private writes: { holder: Holder; properties: readonly BoundProperty[]; offsets: number[] }[] = [];

  constructor(private readonly actor: object) {}

  carry(binding: Binding, step: Travel, up: number): void {
    if (binding !== this.binding) this.bind(binding);
    const { place, writes } = this;
    const { links } = binding;
    // A getter may pose another actor.
    const travel = copyTravel(step, this.travel);
    place.fill(0)[6] = 1;
    for (let i = 0; i < links.length; i++) links[i].property.readTo(place, links[i].from);
    moveOn(place, travel, up, scaleOf(this.actor, this.scale));
    for (let i = 0; i < writes.length; i++) writes[i].holder.write(writes[i].properties, writes[i].offsets, place);
  }

  private bind(binding: Binding): void {
    const fromOf = (property: BoundProperty): number => binding.links.find((link) => link.property === property)!.from;
    this.binding = binding;
    this.writes = binding.groups.map(({ properties }) => ({
      holder: properties[0].holder,
      properties,
      offsets: properties.map(fromOf),
    }));
  }
}
