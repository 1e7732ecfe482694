import type { EulerOrder, Keys, TrackInit, TrackType } from '../clips/clip-data';
import { formatTrackPath, leadsToPrototype } from '../clips/track-path';
import type { Field } from './field';
import type { Omissions } from './omissions';
import { keysOf, wrapsOf, type UnityKey } from './unity-keys';
import { propertyOf, type UnityProperty } from './unity-properties';

export type Mirror = 'x' | 'z' | 'none';

/** The curves of one property, by axis. */
interface Gathered {
  type: TrackType;
  order: EulerOrder;
  axes: Map<string, Keys>;
}

/** By `m_RotationOrder`. Unity names the turns as it applies them, and three.js the other way round. */
const ORDERS: Record<string, EulerOrder> = { 0: 'ZYX', 1: 'YZX', 2: 'XZY', 3: 'ZXY', 4: 'YXZ', 5: 'XYZ' };
const AXES: Partial<Record<TrackType, string>> = { vector: 'xyz', euler: 'xyz', quaternion: 'xyzw', color: 'rgba' };
const COLUMNS = ['values', 'inTangents', 'outTangents', 'inWeights', 'outWeights'] as const;
const SAME_PROPERTY = 'another curve moves the same property';

export function labelOf(entry: Field, attribute: string): string {
  return JSON.stringify([entry.get('path').text(''), attribute].filter(Boolean).join('/'));
}

/** One set of keys for the whole value if its components have theirs at the same times. */
function joined(components: Keys[]): Keys | { components: Keys[] } {
  const { times } = components[0];
  const isInStep = (keys: Keys): boolean =>
    keys.times.length === times.length && keys.times.every((time, i) => time === times[i]);
  if (!components.every(isInStep)) return { components };
  const columns = COLUMNS.filter((column) => components.some((keys) => keys[column])).map((column) => {
    const fallback = column.endsWith('Weights') ? 1 / 3 : 0;
    return [column, times.flatMap((_, i) => components.map((keys) => keys[column]?.[i] ?? fallback))];
  });
  return { times, ...Object.fromEntries(columns) };
}

/** Gathers Unity's curves, one number each, into tracks. */
export class UnityTracks {
  private readonly byPath = new Map<string, Gathered>();

  constructor(
    private readonly toMs: (seconds: number) => number,
    private readonly mirror: Mirror,
    private readonly omissions: Omissions,
  ) {}

  /** Adds the curve of a list's `entry`; from a curve of vectors, one `axis`. */
  add(entry: Field, attribute: string, axis?: string): void {
    const curve = entry.get('curve');
    const keys = keysOf(curve, axis);
    const label = labelOf(entry, attribute);
    const omit = (cause: string): void => this.omissions.add(label, cause);
    const property = propertyOf(attribute, entry.get('classID').text(''));
    if (!keys.length) return omit('a curve with no keys');
    if (property.keys.some((key) => !key || leadsToPrototype(key))) return omit('no name that a property can have');

    const nodes = entry.get('path').text('').split('/').filter(Boolean);
    const path = formatTrackPath(nodes, property.keys);
    const { type, axis: part = '' } = property;
    const order = type === 'euler' ? curve.get('m_RotationOrder').lookUp(ORDERS, '4') : 'YXZ';
    const gathered = this.byPath.get(path) ?? { type, order, axes: new Map() };
    if (gathered.type !== type || gathered.axes.has(part)) return omit(SAME_PROPERTY);
    this.byPath.set(path, gathered);
    gathered.axes.set(part, this.convert(keys, property));
    if (Object.values(wrapsOf(curve)).some((wrap) => wrap !== 'clamp')) {
      omit("repeating outside a curve's keys; its end values are held");
    }
  }

  tracks(): TrackInit[] {
    return [...this.byPath].flatMap(([path, { type, order, axes }]): TrackInit[] => {
      const names = [...(AXES[type] ?? '')].filter((axis) => axis !== 'a' || axes.has(axis));
      if (!names.length) return [{ path, type, ...axes.get('')! }];
      if ((type === 'vector' || type === 'color') && !names.every((axis) => axes.has(axis))) {
        return [...axes].flatMap(([axis, keys]) => {
          const colorSpace = type === 'color' && axis !== 'a' ? 'srgb' : undefined;
          if (!this.byPath.has(`${path}.${axis}`))
            return { path: `${path}.${axis}`, type: 'number', colorSpace, ...keys };
          this.omissions.add(JSON.stringify(`${path}.${axis}`), SAME_PROPERTY);
          return [];
        });
      }
      const still = (axis: string): Keys => ({ times: [0], values: [axis === 'w' ? 1 : 0] });
      const components = names.map((axis) => axes.get(axis) ?? still(axis));
      return [{ path, type, ...(type === 'euler' && { order }), ...joined(components) }];
    });
  }

  private convert(keys: UnityKey[], { type, keys: [name], axis, unit = 1 }: UnityProperty): Keys {
    const times = keys.map(({ time }) => this.toMs(time));
    if (type === 'boolean') return { times, values: keys.map(({ value }) => (value ? 1 : 0)) };
    // A mirror reverses movement along its axis, and turns about the other two.
    const isTurn = type === 'euler' || type === 'quaternion';
    const isReversed = isTurn
      ? this.mirror !== 'none' && axis !== this.mirror && axis !== 'w'
      : type === 'vector' && name === 'position' && axis === this.mirror;
    const divisor = isReversed ? -unit : unit;
    const weights = (side: 'in' | 'out'): number[] => keys.map((key) => key[`${side}Weight`]);
    return {
      times,
      values: keys.map(({ value }) => value / divisor),
      inTangents: keys.map(({ inTangent }) => inTangent / divisor / 1000),
      outTangents: keys.map(({ outTangent }) => outTangent / divisor / 1000),
      ...(keys.some((key) => key.weightedMode !== 'none') && { inWeights: weights('in'), outWeights: weights('out') }),
    };
  }
}
