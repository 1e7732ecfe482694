import { describe, isObject, refuse } from '../core/checks';
import type { EaseRecord } from '../core/ease-record';
import { resolveEase } from '../ease/resolve';
import { parse } from '../ease/parse';
import { isList } from '../plugins/components';
import { isDiscrete, keysOfTrack, widthOfKeys } from './clip-data';
import type { ClipEvent, JSONValue, RootMotion, Track, TrackKeys, TrackType } from './clip-data';
import { formatTrackPath, readPath } from './track-path';

/** What one clip may hold. */
export const CLIP_LIMITS = {
  tracks: 100_000,
  events: 100_000,
  /** Times, values, tangents, weights, eases and the items of events' data, all together. */
  numbers: 50_000_000,
  /** Levels of nesting in an event's data. */
  dataDepth: 32,
  /** Of any number; it keeps every sample finite. */
  magnitude: 1e40,
} as const;

export interface ClipContent {
  name: string;
  duration: number;
  loop: boolean;
  additive: boolean;
  tracks: readonly Track[];
  events: readonly Readonly<ClipEvent>[];
  rootMotion: Readonly<Required<RootMotion>> | undefined;
}

type Fields = Record<string, unknown>;

const CUBIC_FIELDS = ['inTangents', 'outTangents', 'inWeights', 'outWeights'] as const;
const KEY_FIELDS = /* @__PURE__ */ ['interpolation', 'times', 'values', 'eases'].concat(CUBIC_FIELDS);
/** With `CLIP_LIMITS.magnitude`, it keeps every sample finite. */
const MAX_EASE_NUMBER = 1e6;
const ORDERS = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'] as const;
/** How many numbers a value of each type may have; a vector has any number. */
const WIDTHS: Record<TrackType, number[] | null> = {
  number: [1],
  vector: null,
  quaternion: [4],
  euler: [3],
  color: [3, 4],
  boolean: [1],
  string: [1],
};

/** Checks a clip's data and copies it, with the defaults filled in. Each error names the place, as `tracks[2].times[5]`. */
export class ClipReader {
  private numbers = 0;
  private readonly goodEases = new Set<unknown>([null]);

  constructor(private readonly where: string) {}

  clip(data: unknown): ClipContent {
    const known = ['name', 'duration', 'loop', 'additive', 'tracks', 'events', 'rootMotion'];
    const fields = this.fields(data, 'the clip', known);
    const name = this.text(fields.name === undefined ? '' : fields.name, 'name');
    const loop = this.choice(fields.loop, 'loop', [false, true]);
    const additive = this.choice(fields.additive, 'additive', [false, true]);
    const paths = new Map<string, number>();
    const tracks = this.items(fields.tracks, 'tracks', CLIP_LIMITS.tracks, (item, what, index) => {
      const track = this.track(item, what);
      const twin = paths.get(track.path);
      if (twin !== undefined) refuse(this.where, `${what}.path`, track.path, `another than that of tracks[${twin}]`);
      paths.set(track.path, index);
      return track;
    });
    const rootMotion = fields.rootMotion === undefined ? undefined : this.rootMotion(fields.rootMotion);
    const given = fields.duration === undefined ? undefined : this.number(fields.duration, 'duration', 0);
    const events = this.items(fields.events, 'events', CLIP_LIMITS.events, (item, what) =>
      this.event(item, what, given),
    ).sort((a, b) => a.time - b.time);
    const duration =
      given ??
      [...tracks.flatMap(keysOfTrack), ...(rootMotion ? [rootMotion] : [])].reduce(
        (last, { times }) => Math.max(last, times.at(-1)!),
        events.at(-1)?.time ?? 0,
      );
    return { name, duration, loop, additive, tracks: Object.freeze(tracks), events: Object.freeze(events), rootMotion };
  }

  private track(data: unknown, what: string): Track {
    const { where } = this;
    if (!isObject(data) || isList(data)) refuse(where, what, data, 'an object');
    const types = Object.keys(WIDTHS) as TrackType[];
    const type = data.type as TrackType;
    if (!types.includes(type)) refuse(where, `${what}.type`, type, `one of ${types.join(', ')}`);
    const extra =
      type === 'euler'
        ? ['order']
        : type === 'color' || type === 'number'
          ? ['colorSpace']
          : type === 'string'
            ? ['strings']
            : [];
    const keyFields = data.components === undefined ? KEY_FIELDS : [];
    const fields = this.fields(data, what, ['path', 'type', ...extra, ...keyFields, 'components']);
    const { nodes, property } = readPath(fields.path, where, `${what}.path`);
    const head = {
      path: formatTrackPath(nodes, property),
      type,
      ...(type === 'euler' && { order: this.choice(fields.order, `${what}.order`, ORDERS) }),
      ...((type === 'color' || fields.colorSpace !== undefined) && {
        colorSpace: this.choice(fields.colorSpace, `${what}.colorSpace`, ['srgb', 'linear'] as const),
      }),
      ...(type === 'string' && { strings: this.strings(fields.strings, `${what}.strings`) }),
    };
    const widths = WIDTHS[type];
    if (fields.components === undefined) {
      const keys = this.keys(fields, what, type, widths, head.strings?.length);
      for (let at = 0; type === 'quaternion' && at < keys.values.length; at += 4) {
        if (Math.hypot(...keys.values.slice(at, at + 4)) > 1e-40) continue;
        throw new RangeError(`${where}: ${what}.values[${at}] to [${at + 3}] are all 0; expected a rotation`);
      }
      return Object.freeze({ ...head, ...keys });
    }
    const components = this.items(fields.components, `${what}.components`, CLIP_LIMITS.tracks, (item, place) =>
      Object.freeze(this.keys(this.fields(item, place, KEY_FIELDS), place, type, [1], head.strings?.length)),
    );
    if (!(widths?.includes(components.length) ?? components.length)) {
      refuse(where, `the length of ${what}.components`, components.length, widths?.join(' or ') ?? '1 or more');
    }
    return Object.freeze({ ...head, components: Object.freeze(components) });
  }

  private strings(data: unknown, what: string): readonly string[] {
    return Object.freeze(Array.from(this.column(data, what), (item, i) => this.text(item, `${what}[${i}]`)));
  }

  /** `choices` is how many values a discrete track has to choose from. */
  private keys(fields: Fields, what: string, type: TrackType, widths: number[] | null, choices = 2): TrackKeys {
    const { where } = this;
    const cubicField = CUBIC_FIELDS.find((field) => fields[field] !== undefined);
    const interpolation = this.choice(
      fields.interpolation,
      `${what}.interpolation`,
      isDiscrete(type)
        ? (['step'] as const)
        : cubicField
          ? (['cubic', 'linear', 'step'] as const)
          : (['linear', 'step', 'cubic'] as const),
    );
    const misplaced =
      (interpolation !== 'cubic' && cubicField) ||
      (interpolation !== 'linear' && fields.eases !== undefined && 'eases');
    if (misplaced) refuse(where, `${what}.${misplaced}`, fields[misplaced], `none on ${interpolation} keys`);

    const times = this.times(fields.times, `${what}.times`);
    const values = this.list(fields.values, `${what}.values`);
    const keys: { -readonly [Field in keyof TrackKeys]: TrackKeys[Field] } = { interpolation, times, values };
    const width = widthOfKeys(keys);
    if (!(widths?.includes(width) ?? (width && Number.isInteger(width)))) {
      const expected = `${widths?.join(' or ') ?? 'the same number'} for each of ${times.length} times`;
      refuse(where, `the length of ${what}.values`, values.length, expected);
    }
    if (isDiscrete(type)) {
      const odd = values.findIndex((value) => !Number.isInteger(value) || value < 0 || value >= choices);
      const expected = type === 'string' ? `an index into its ${choices} strings` : '0 or 1';
      if (odd >= 0) refuse(where, `${what}.values[${odd}]`, values[odd], expected);
    }
    if (fields.eases !== undefined) keys.eases = this.eases(fields.eases, `${what}.eases`, times.length);
    for (const field of CUBIC_FIELDS) {
      if (fields[field] === undefined) continue;
      const kind = field.endsWith('Weights') ? 'weights' : 'tangents';
      keys[field] = this.list(fields[field], `${what}.${field}`, values.length, kind);
    }
    return keys;
  }

  private eases(data: unknown, what: string, length: number): (string | null)[] {
    return Array.from(this.column(data, what, length), (ease, i) => {
      if (!this.goodEases.has(ease)) this.checkEase(ease, `${what}[${i}]`);
      return ease as string | null;
    });
  }

  private checkEase(text: unknown, what: string): void {
    let record: EaseRecord;
    try {
      record = resolveEase(parse(text as string), '') as EaseRecord;
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new TypeError(`${this.where}: ${what} is ${describe(text)}, which is no ease (${reason})`, { cause });
    }
    if (!Array.from(record.params).every((number) => Math.abs(number) <= MAX_EASE_NUMBER)) {
      refuse(this.where, what, text, `an ease whose numbers are at most ${MAX_EASE_NUMBER}`);
    }
    this.goodEases.add(text);
  }

  private event(data: unknown, what: string, duration: number | undefined): Readonly<ClipEvent> {
    const fields = this.fields(data, what, ['time', 'name', 'data']);
    return Object.freeze({
      time: this.number(fields.time, `${what}.time`, 0, duration),
      name: this.text(fields.name, `${what}.name`),
      ...(fields.data !== undefined && { data: this.json(fields.data, `${what}.data`, 0) }),
    });
  }

  private json(data: unknown, what: string, depth: number): JSONValue {
    if (data === null || typeof data === 'string' || typeof data === 'boolean') return data;
    if (Number.isFinite(data)) return (data as number) + 0;
    const isPlain = isObject(data) && Object.prototype.toString.call(data) === '[object Object]';
    if (!isPlain && !Array.isArray(data)) refuse(this.where, what, data, 'a value that JSON can hold');
    if (depth === CLIP_LIMITS.dataDepth) {
      throw new RangeError(`${this.where}: ${what} is nested more than ${CLIP_LIMITS.dataDepth} deep`);
    }
    if (Array.isArray(data)) {
      return Object.freeze(
        Array.from(this.column(data, what), (item, i) => this.json(item, `${what}[${i}]`, depth + 1)),
      );
    }
    const entries = Object.entries(data as Fields);
    this.count(entries.length, what);
    return Object.freeze(
      Object.fromEntries(entries.map(([key, item]) => [key, this.json(item, `${what}.${key}`, depth + 1)])),
    );
  }

  private rootMotion(data: unknown): Readonly<Required<RootMotion>> {
    const fields = this.fields(data, 'rootMotion', ['up', 'times', 'positions', 'angles']);
    const times = this.times(fields.times, 'rootMotion.times');
    return Object.freeze({
      up: this.choice(fields.up, 'rootMotion.up', ['y', 'x', 'z'] as const),
      times,
      positions: this.list(fields.positions, 'rootMotion.positions', 3 * times.length),
      angles: this.list(fields.angles, 'rootMotion.angles', times.length),
    });
  }

  private times(data: unknown, what: string): number[] {
    const times = this.list(data, what);
    if (!times.length) refuse(this.where, `the length of ${what}`, 0, '1 or more');
    const early = times.findIndex((time, i) => i > 0 && time < times[i - 1]);
    if (early > 0) refuse(this.where, `${what}[${early}]`, times[early], `${times[early - 1]} or later`);
    return times;
  }

  private list(data: unknown, what: string, length?: number, kind?: 'tangents' | 'weights'): number[] {
    const column = this.column(data, what, length);
    const [least, most] = kind === 'weights' ? [0, 1] : [-CLIP_LIMITS.magnitude, CLIP_LIMITS.magnitude];
    const numbers: number[] = [];
    for (let i = 0; i < column.length; i++) {
      const item = column[i];
      // Adding 0 turns -0, which JSON can't hold, into 0.
      if (typeof item === 'number' && item >= least && item <= most) numbers.push(item + 0);
      else if (kind === 'tangents' && [Infinity, -Infinity, 'Infinity', '-Infinity'].includes(item as number))
        numbers.push(Number(item));
      else this.number(item, `${what}[${i}]`, least, most);
    }
    return numbers;
  }

  private column(data: unknown, what: string, length?: number): ArrayLike<unknown> {
    if (!isList(data) || data.length === undefined) refuse(this.where, what, data, 'a list');
    if (length !== undefined && data.length !== length) {
      refuse(this.where, `the length of ${what}`, data.length, `${length}`);
    }
    this.count(data.length, what);
    return data;
  }

  private count(numbers: number, what: string): void {
    if ((this.numbers += numbers) <= CLIP_LIMITS.numbers) return;
    throw new RangeError(`${this.where}: ${what} takes the clip past its limit of ${CLIP_LIMITS.numbers} numbers`);
  }

  private items<T>(
    data: unknown = [],
    what: string,
    most: number,
    read: (item: unknown, what: string, index: number) => T,
  ): T[] {
    if (!Array.isArray(data)) refuse(this.where, what, data, 'a list');
    if (data.length > most) refuse(this.where, `the length of ${what}`, data.length, `at most ${most}`);
    return Array.from(data, (item, index) => read(item, `${what}[${index}]`, index));
  }

  /** A misspelt field would otherwise be dropped in silence. */
  private fields(data: unknown, what: string, known: string[]): Fields {
    if (!isObject(data) || isList(data)) return refuse(this.where, what, data, 'an object');
    const stray = Object.keys(data).find((key) => !known.includes(key) && data[key] !== undefined);
    if (stray !== undefined) refuse(this.where, `a field of ${what}`, stray, `one of ${known.join(', ')}`);
    return data;
  }

  private number(data: unknown, what: string, least: number, most: number = CLIP_LIMITS.magnitude): number {
    if (typeof data === 'number' && data >= least && data <= most) return data + 0;
    return refuse(this.where, what, data, `a number from ${least} to ${most}`);
  }

  private text(data: unknown, what: string): string {
    return typeof data === 'string' ? data : refuse(this.where, what, data, 'text');
  }

  /** The first choice is the default. */
  private choice<T>(data: unknown, what: string, choices: readonly T[]): T {
    if (data === undefined) return choices[0];
    return choices.includes(data as T) ? (data as T) : refuse(this.where, what, data, `one of ${choices.join(', ')}`);
  }
}
