import { isObject } from '../core/checks';
import type { ClipRecord } from '../core/clip-record';
import type { PoseSource } from '../core/pose';
import { channelsOf } from '../plugins/color';
import { isList, isMarked, keysOf } from '../plugins/components';
import { toLinear, toSrgb } from '../plugins/srgb';
import { Path } from '../properties/path';
import type { AnimationClip } from './animation-clip';
import { Holder, type BoundProperty, type Fields } from './bound-property';
import { isRotation, widthOfTrack, type Track } from './clip-data';
import { groupsOf, type Group } from './group';
import { NodeFinder, type TreeNode } from './node-finder';
import { idOf, Observations, type Probe } from './observations';
import { placesOf, type PropertyPlace } from './scene-properties';
import { parseTrackPath, type TrackPath } from './track-path';

/** Ties numbers of a clip's sample to a property. */
export interface Link {
  readonly property: BoundProperty;
  /** Where they start in the sample, and how many there are. */
  readonly from: number;
  readonly width: number;
  /** Turns a colour's channel into the target's colour space, or a track's string into the property's. */
  readonly convert?: (property: number) => number;
  /** For the names of baked columns: the node, the path that found it, and the keys from there to the holder. */
  readonly node: object;
  readonly path: TrackPath;
  readonly way: readonly string[];
}

const pathsOf = /* @__PURE__ */ new WeakMap<AnimationClip, TrackPath[]>();
const lastBindings = /* @__PURE__ */ new WeakMap<object, WeakMap<AnimationClip, [Binding, Observations]>>();

/** A three.js colour is linear, unless its colour management is off. */
function isLinear(color: unknown): boolean {
  type Color = { r: number; clone(): Color; setRGB(r: number, g: number, b: number, space: string): Color };
  return isMarked(color, 'isColor') && (color as Color).clone().setRGB(0.5, 0.5, 0.5, 'srgb').r !== 0.5;
}

/** The links of one track, whose numbers start at `from`, to one node; none if it has no such property. */
function linksTo([node, keys]: PropertyPlace, track: Track, path: TrackPath, from: number): Link[] {
  const way = [...keys];
  const key = way.pop()!;
  let parent: Fields = node;
  let route: Path | null = null;
  for (const step of way) {
    const next = parent[step];
    if (!isObject(next)) return [];
    route = Path.into(route, parent, step, next, 'clip');
    parent = next;
  }

  // A file's track must not cut a scene's `children` short.
  if (key === 'length' && isList(parent)) return [];
  const value = parent[key];
  const width = widthOfTrack(track);
  const { type, colorSpace } = track;
  const convert =
    colorSpace && isLinear(type === 'number' ? parent : value) !== (colorSpace === 'linear')
      ? colorSpace === 'srgb'
        ? toLinear
        : toSrgb
      : undefined;
  const common = { from, width: 1, node, path, way };
  const outer = (): Holder => Holder.of(node, route);
  if (track.strings) {
    if (typeof value !== 'string') return [];
    const property = outer().property(key, 'string');
    const numbers = track.strings.map((text) => property.numberFor(text));
    return [{ ...common, property, convert: (index) => numbers[index] }];
  }
  if (!isObject(value)) {
    const kind = type === 'color' ? channelsOf(value) && type : width === 1 && typeof value;
    if (kind !== 'color' && kind !== 'number' && kind !== 'boolean') return [];
    return [{ ...common, width, convert, property: outer().property(key, kind) }];
  }

  const holder = Holder.of(node, Path.into(route, parent, key, value, 'clip'));
  const inner = { ...common, way: [...way, key] };
  if (isRotation(track)) {
    return keysOf(value, 'xyzw').length === 4 ? [{ ...inner, width, property: holder.property('', 'rotation') }] : [];
  }
  const links: Link[] = [];
  for (let i = 0; i < width && (type === 'color' || type === 'vector'); i++) {
    const part = isList(value) ? i : (type === 'color' || value.isColor ? 'rgba' : 'xyzw')[i];
    if (part !== undefined && typeof value[part] === 'number') {
      links.push({
        ...inner,
        from: from + i,
        convert: i < 3 ? convert : undefined,
        property: holder.property(part, 'number'),
      });
    } else if (part === 'a' && key === 'color' && typeof parent.opacity === 'number') {
      links.push({ ...common, from: from + i, property: outer().property('opacity', 'number') });
    }
  }
  return links;
}

/** Notes all that decides a track's links to the node that was found for it. */
function probeTrack(found: TreeNode, track: Track, path: TrackPath): Probe {
  const width = widthOfTrack(track);
  return (note) => {
    for (const [node, way] of placesOf(found, path.property)) {
      let parent: Fields = node;
      let value: unknown = node;
      if (node !== found) note(idOf(node));
      for (const key of way) {
        if (!isObject(value)) break;
        value = (parent = value)[key];
        note(key);
        note(isObject(value) ? value : typeof value);
      }
      if (track.type === 'color') {
        note(typeof parent.opacity);
        note(isObject(value) || !channelsOf(value));
      }
      if (!isObject(value) || value.isVector3 || value.isQuaternion) continue;
      const keys = isList(value) ? null : track.type === 'color' ? 'rgba' : 'xyzw';
      note(keys ?? value.length);
      for (let i = 0; i < (keys?.length ?? width); i++) note(typeof value[keys?.[i] ?? i]);
    }
  };
}

/** The set that a property was last the first of. */
const lastSets = /* @__PURE__ */ new WeakMap<BoundProperty, WeakRef<ReadonlySet<BoundProperty>>>();

/** Clips that move the same properties share one set, so that a fade between them needn't compare any. */
function propertiesIn(links: readonly Link[]): ReadonlySet<BoundProperty> {
  const properties = new Set(links.map(({ property }) => property));
  const last = lastSets.get(links[0]?.property)?.deref();
  if (last?.size === properties.size && links.every(({ property }) => last.has(property))) return last;
  if (links.length) lastSets.set(links[0].property, new WeakRef(properties));
  return properties;
}

/** What a clip's tracks move in one actor. */
export class Binding implements PoseSource {
  /** Whether the console has been told of the missing tracks. */
  hasWarned = false;
  readonly properties: ReadonlySet<BoundProperty>;
  readonly groups: readonly Group[];
  readonly record: ClipRecord;
  readonly width: number;
  private readonly converted: Link[];

  /** `missing` holds the paths of the tracks that found nothing to move. */
  constructor(
    readonly clip: AnimationClip,
    readonly links: readonly Link[],
    readonly missing: readonly string[],
  ) {
    this.properties = propertiesIn(links);
    this.groups = groupsOf(this.properties);
    this.record = clip.sampler.record;
    this.width = clip.sampler.width;
    // Several materials may take the same numbers, which are converted once.
    this.converted = [...new Map(links.filter((link) => link.convert).map((link) => [link.from, link])).values()];
  }

  /** The binding to the actor as it is now. While the actor gives the same links, it is the same binding. */
  static of(actor: object, clip: AnimationClip): Binding {
    let known = lastBindings.get(actor);
    if (!known) lastBindings.set(actor, (known = new WeakMap()));
    const [last, lastSeen] = known.get(clip) ?? [];
    if (lastSeen?.stillHold()) return last!;

    if (!pathsOf.has(clip))
      pathsOf.set(
        clip,
        clip.tracks.map(({ path }) => parseTrackPath(path)),
      );
    const observations = new Observations();
    const finder = new NodeFinder(actor as TreeNode, observations);
    const missing: string[] = [];
    const links = pathsOf.get(clip)!.flatMap((path, index) => {
      const track = clip.tracks[index];
      const found = finder.find(path.nodes);
      if (found) observations.add(probeTrack(found, track, path));
      const places = found ? placesOf(found, path.property).slice(0, track.strings && 1) : [];
      const own = places.flatMap((place) => linksTo(place, track, path, clip.sampler.offsets[index]));
      if (!own.length) missing.push(track.path);
      return own;
    });
    const isSame =
      last?.links.length === links.length && last.links.every(({ property }, i) => property === links[i].property);
    const binding = isSame ? last : new Binding(clip, links, missing);
    known.set(clip, [binding, observations]);
    return binding;
  }

  /** Completes a sample as the actor needs it. */
  finish(numbers: Float64Array, start: number): void {
    const { converted } = this;
    this.clip.sampler.finish(numbers, start);
    for (let i = 0; i < converted.length; i++) {
      const { from, width, convert } = converted[i];
      for (let at = start + from; at < start + from + Math.min(width, 3); at++) numbers[at] = convert!(numbers[at]);
    }
  }
}
