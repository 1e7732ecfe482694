import type { Blends, Pose } from '../core/pose';
import type { AnimationClip } from './animation-clip';
import type { Binding } from './binding';
import type { BoundProperty } from './bound-property';
import type { Playback, PlayedClip } from './playback';
import { Rig } from './rig';

/** The playbacks of one layer that have begun, oldest first. Each fades in over those before it. */
export type Layer = readonly Playback[];

/** Blends a component's layers into one pose. Its rig has room for all that has played, so a fade seldom needs another. */
export class LayerBlender {
  private rig = new Rig([], []);
  private all!: Blends;
  private rest!: Pose;
  /** What lies under the layer at hand, what a clip that fades in gives, and what the two clips of a blend give. */
  private under: Pose | null = null;
  private incoming: Pose | null = null;
  private pair: Pose | null = null;
  private isMapped = false;
  private readonly bindings = new Map<AnimationClip, Binding>();
  /** What each property held before any of the component's clips moved it. */
  private readonly rests = new WeakMap<BoundProperty, readonly number[]>();

  /** Told that a playback has begun. */
  remap(): void {
    this.isMapped = false;
  }

  /** Told what a property holds that none of the clips is moving. */
  noteFound(property: BoundProperty, found: readonly number[]): void {
    const known = this.rests.get(property);
    if (known && property.kind !== 'color') return;
    // A colour track without alpha leaves that as it is.
    const numbers = known ? [...known.slice(0, 3), found[3]] : found;
    const at = this.rig.offsets.get(property);
    this.rests.set(property, numbers);
    if (at !== undefined) this.rest.numbers.set(numbers, at);
  }

  /** The layers are lowest first, and their playbacks have been evaluated. */
  blend(layers: readonly Layer[]): Rig {
    if (!this.isMapped) this.map(layers.flat());
    const { rig, rest } = this;
    const { main } = rig;
    let lowest = layers.length - 1;
    while (
      lowest > 0 &&
      !(layers[lowest].length === 1 && layers[lowest][0].progress === 1 && this.isOpaque(layers[lowest][0]))
    )
      lowest--;
    for (let i = lowest; i < layers.length; i++) {
      const layer = layers[i];
      let under = i > lowest ? main : rest;
      let first = layer.length - 1;
      while (first >= 0 && layer[first].progress < 1) first--;
      if (under === main && first < layer.length - 1) (under = this.under ??= rig.createPose()).copy(main);
      if (first >= 0) this.lay(layer[first], under, main);
      else if (under === rest) main.copy(rest);
      for (let j = first + 1; j < layer.length; j++) this.fadeIn(layer[j], under);
    }
    this.under?.discard();
    return rig;
  }

  private fadeIn(playback: Playback, under: Pose): void {
    const { rig } = this;
    const { progress, tween } = playback;
    if (playback.usesFound) for (const sink of tween.sinks) sink.putFound(rig, ~sink.followed);
    if (!progress) return;
    const incoming = (this.incoming ??= rig.createPose());
    this.lay(playback, under, incoming);
    rig.main.blend(incoming, this.all, progress);
    incoming.discard();
  }

  /** Makes `pose` what a playback gives over `under`, which may be the same pose. */
  private lay(playback: Playback, under: Pose, pose: Pose): void {
    const { rig } = this;
    const { weight } = playback;
    const { sources, index, share, properties } = playback.tween;
    if (pose !== under && !this.isOpaque(playback)) pose.copy(under);
    if (!weight || !properties.size) return;
    const first = sources[index];
    const second = share ? sources[index + 1] : null;
    if (playback.isAdditive) {
      rig.add(first.mapping!, first.time, weight * (1 - share), pose);
      if (second) rig.add(second.mapping!, second.time, weight * share, pose);
    } else if (!second) {
      rig.blend(first.mapping!, first.time, weight, pose);
    } else {
      const pair = weight === 1 && !first.unshared ? pose : (this.pair ??= rig.createPose());
      if (pair !== pose) pair.copy(under);
      rig.blend(first.mapping!, first.time, 1, pair);
      rig.blend(second.mapping!, second.time, share, pair);
      if (first.unshared) pair.blend(under, first.unshared, share);
      if (pair === pose) return;
      pose.blend(pair, this.all, weight);
      pair.discard();
    }
  }

  /** Whether nothing shows through it. */
  private isOpaque({ weight, isAdditive, tween }: Playback): boolean {
    const { mapping, unshared } = tween.sources[tween.index];
    return weight === 1 && !isAdditive && mapping!.fillsPose && !(tween.share && unshared);
  }

  private map(playbacks: Playback[]): void {
    const sources = playbacks.flatMap(({ tween }) => tween.sources);
    const resting = playbacks.flatMap((playback) => playback.resting);
    const fits = sources.every(({ binding }) => this.rig.mappingOf(binding));
    if (!fits || !resting.every((property) => this.rig.offsets.has(property))) this.build(sources, resting);
    const { rig } = this;
    for (const { tween } of playbacks) {
      tween.sources.forEach((source, i) => {
        const mapping = rig.mappingOf(source.binding);
        if (mapping === source.mapping) return;
        const next = tween.sources[i + 1]?.binding.properties;
        const unshared = next ? [...source.binding.properties].filter((property) => !next.has(property)) : [];
        source.mapping = mapping;
        source.unshared = unshared.length ? rig.select(unshared) : null;
      });
    }
    this.isMapped = true;
  }

  private build(sources: PlayedClip[], resting: BoundProperty[]): void {
    const used = sources.map(({ binding }) => binding);
    for (const binding of used) this.bindings.set(binding.clip, binding);
    const rig = (this.rig = new Rig([...this.bindings.values(), ...used], resting));
    this.all = rig.select(rig.offsets.keys());
    this.rest = rig.createPose();
    this.under = this.incoming = this.pair = null;
    for (const [property, at] of rig.offsets) this.rest.numbers.set(this.rests.get(property) ?? [], at);
  }
}
