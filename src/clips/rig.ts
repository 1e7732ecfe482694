import { Blends, Pose } from '../core/pose';
import type { Binding } from './binding';
import type { BoundProperty } from './bound-property';

/** How one binding's samples reach a rig's pose. */
export class Mapping {
  readonly blends = new Blends();
  /** Whether it has all the rig's properties, so that at full weight nothing under it shows. */
  isWhole = false;
  /** Whether it leaves some of a property's numbers as they were, as a colour without alpha does. */
  hasGaps = false;
  /** Whether it gives every number of the pose. */
  fillsPose = false;
  /** Whether a sample is laid out just like the pose. */
  isDirect = false;
  /** The last search for layers that met it at full weight. */
  metIn = 0;
  private first: Pose | null = null;

  constructor(readonly binding: Binding) {}

  /** What the clip's values differ from when it is added: its first frame, or nothing if they are differences already. */
  get reference(): Pose {
    if (this.first) return this.first;
    const { binding } = this;
    const pose = new Pose(binding.width);
    if (!binding.clip.additive) pose.sample(binding, 0);
    else for (const { property, from } of binding.links) if (property.kind === 'rotation') pose.numbers[from + 3] = 1;
    return (this.first = pose);
  }
}

/** All the properties that some clips move in one actor, as one flat pose. */
export class Rig {
  /** Where each property is in the pose. */
  readonly offsets = new Map<BoundProperty, number>();
  /** The pose that is written to the actor. */
  readonly main: Pose;
  private readonly mappings = new Map<Binding, Mapping>();

  /** `others` are properties that need room too, but that no clip has to cover to hide those under it. */
  constructor(bindings: Iterable<Binding>, others: Iterable<BoundProperty>) {
    const { offsets } = this;
    let width = 0;
    const include = (property: BoundProperty): void => {
      if (offsets.has(property)) return;
      offsets.set(property, width);
      width += property.width;
    };
    const distinct = new Set(bindings);
    for (const { properties } of distinct) properties.forEach(include);
    const posed = width;
    for (const property of others) include(property);
    this.main = new Pose(width);
    for (const binding of distinct) this.mappings.set(binding, this.map(binding, posed));
  }

  /** The numbers of the main pose. This fetches them from the core, so ask again after blending. */
  get pose(): Float64Array {
    return this.main.numbers;
  }

  /** Another pose with the same layout, all zeros. */
  createPose(): Pose {
    return new Pose(this.main.width);
  }

  /** Picks some properties, for `Pose.blend` to blend between two poses of this rig. */
  select(properties: Iterable<BoundProperty>): Blends {
    const blends = new Blends();
    for (const property of properties) {
      const at = this.offsets.get(property)!;
      property.addTo(blends, at, at);
    }
    return blends;
  }

  mappingOf(binding: Binding): Mapping | undefined {
    return this.mappings.get(binding);
  }

  /** Moves a pose toward a clip's values at `time`. */
  blend(mapping: Mapping, time: number, weight: number, pose = this.main): void {
    if (weight === 1 && mapping.isDirect) pose.sample(mapping.binding, time);
    else pose.blendSample(mapping.binding, time, mapping.blends, weight);
  }

  /** Adds to a pose `weight` times the difference of a clip's values at `time` from its first frame. */
  add(mapping: Mapping, time: number, weight: number, pose = this.main): void {
    pose.addSample(mapping.binding, time, mapping.reference, mapping.blends, weight);
  }

  private map(binding: Binding, posed: number): Mapping {
    const mapping = new Mapping(binding);
    const covered = new Map<BoundProperty, number>();
    let isInPlace = true;
    for (const { property, from, width } of binding.links) {
      const to = this.offsets.get(property)!;
      property.addTo(mapping.blends, from, to, width);
      covered.set(property, width);
      mapping.hasGaps ||= width < property.width;
      isInPlace &&= from === to;
    }
    const width = [...covered.values()].reduce((sum, each) => sum + each, 0);
    mapping.isWhole = width === posed;
    mapping.fillsPose = width === this.main.width;
    mapping.isDirect = isInPlace && mapping.fillsPose && width === binding.width;
    return mapping;
  }
}
