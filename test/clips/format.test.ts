import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { AnimationClip, CLIP_LIMITS, ClipTween, formatTrackPath, parseTrackPath } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { clipInit, nodes, property } from './random-clip';
import { expectClose } from './stage';

const SAVED = readFileSync(new URL('saved-version-1.json', import.meta.url), 'utf8');
const read = (json) => AnimationClip.fromJSON(json, { source: 'knock.json' });

/** The saved file with the value at a dotted path replaced. */
function changed(path, value) {
  const data = JSON.parse(SAVED);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((outer, key) => outer[key], data)[keys.at(-1)] = value;
  return data;
}

/** Times on and between the keys of a clip. */
function timesIn({ tracks }) {
  const keyTimes = tracks.flatMap((track) => track.components ?? track).flatMap(({ times }) => times);
  return keyTimes.flatMap((time, i) => [time, (time + (keyTimes[i + 1] ?? 0)) / 2]);
}

describe('a saved file of version 1', () => {
  test('it still means the same', () => {
    const clip = read(SAVED);
    const sample = clip.sample(500);
    expect([clip.name, clip.duration, clip.loop]).toEqual(['Knock', 1000, true]);
    expect(sample).toMatchObject({ 'Lamp/intensity': 2, 'Lamp/color': [0.5, 0, 0.5], 'Lamp/visible': true });
    expectClose(sample['Arm/Hand#1/position'], [2, 2 + (3 / 8) * 0.008 * 250, 0]);
    expectClose(sample['A\\/B/quaternion'], [0, Math.SQRT1_2, 0, Math.SQRT1_2]);
    expectClose(sample['Door/quaternion'], [0, 1, 0, 0]);
    expect(clip.events).toEqual([{ time: 400, name: 'knock', data: { volume: 0.5, tags: ['wood', null, true] } }]);
    const actor = { position: { x: 0, y: 0, z: 0 } };
    new ClipTween(actor, clip, { paused: true, onMissing() {} }).seek(500);
    expect(actor.position).toEqual({ x: 0, y: 0, z: 1.5 });
  });

  test('it is saved again as it was, also after a BOM and CRLF', () => {
    for (const json of [SAVED, JSON.parse(SAVED), `\uFEFF${SAVED.replaceAll('\n', '\r\n')}`]) {
      expect(read(json).toJSON()).toEqual(JSON.parse(SAVED));
    }
  });
});

describe('the round trip', () => {
  test('any clip comes back from its text exactly, with the same finite samples', () => {
    fc.assert(
      fc.property(clipInit, (init) => {
        const clip = new AnimationClip(init);
        const text = JSON.stringify(clip);
        const copy = AnimationClip.fromJSON(JSON.parse(text));
        expect(JSON.stringify(copy)).toBe(text);
        for (const field of ['name', 'duration', 'loop', 'additive', 'tracks', 'events', 'rootMotion']) {
          expect(copy[field]).toEqual(clip[field]);
        }
        for (const ms of timesIn(clip)) {
          const sample = [...clip.sampleInto(ms)];
          expect([...copy.sampleInto(ms)]).toEqual(sample);
          expect(sample.filter((n) => !Number.isFinite(n))).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('any names come back from their path', () => {
    fc.assert(
      fc.property(nodes, property, (nodes, property) => {
        expect(parseTrackPath(formatTrackPath(nodes, property))).toEqual({ nodes, property });
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test('events are put in order, and those of one time keep theirs', () => {
    const events = [...'cab'].map((name, i) => ({ time: i ? 1 : 2, name }));
    expect(new AnimationClip({ events }).events.map(({ name }) => name)).toEqual([...'abc']);
  });
});

describe('a broken file', () => {
  test.each([
    ['format', 'gltf', 'format is "gltf"; expected "tweenlane-clip"'],
    ['version', undefined, 'version is undefined; expected 1'],
    ['version', '1', 'version is "1"; expected 1'],
    ['name', 5, 'name is 5; expected text'],
    ['loop', 'yes', 'loop is "yes"; expected one of false, true'],
    ['duration', -1, 'duration is -1; expected a number from 0'],
    ['trakcs', [], 'a field of the clip is "trakcs"'],
    ['tracks', {}, 'tracks is an object; expected a list'],
    ['tracks.1', null, 'tracks[1] is null; expected an object'],
    ['tracks.1.type', 'colour', 'tracks[1].type is "colour"; expected one of'],
    ['tracks.0.type', undefined, 'tracks[0].type is undefined; expected one of number,'],
    ['tracks.2.path', 'Lamp/color', 'tracks[2].path is "Lamp/color"; expected another than that of tracks[1]'],
    ['tracks.0.path', 'Lamp/', 'tracks[0].path is "Lamp/"; expected a property at its end'],
    ['tracks.0.path', 'Lamp#a/x', 'tracks[0].path is "Lamp#a/x"; expected a whole number after #'],
    ['tracks.0.times', [], 'the length of tracks[0].times is 0; expected 1 or more'],
    ['tracks.0.times.1', -1, 'tracks[0].times[1] is -1; expected 0 or later'],
    ['tracks.0.values.1', null, 'tracks[0].values[1] is null; expected a number'],
    ['tracks.0.values.1', 1e41, 'tracks[0].values[1] is 1e+41; expected a number from -1e+40 to 1e+40'],
    ['tracks.0.values.2', 1, 'the length of tracks[0].values is 3; expected 1 for each of 2 times'],
    ['tracks.0.eases.0', 'quadin2', 'tracks[0].eases[0] is "quadin2", which is no ease'],
    ['tracks.0.eases.0', 'linear(0, 1e300, 1)', 'tracks[0].eases[0] is "linear(0, 1e300, 1)"; expected an ease whose'],
    ['tracks.0.inTangents', [0, 0], 'tracks[0].inTangents is an array; expected none on linear keys'],
    ['tracks.2.values.0', 0.5, 'tracks[2].values[0] is 0.5; expected 0 or 1'],
    ['tracks.3.inWeights.4', 2, 'tracks[3].inWeights[4] is 2; expected a number from 0 to 1'],
    ['tracks.3.outTangents', [0], 'the length of tracks[3].outTangents is 1; expected 6'],
    ['tracks.4.values.5', 0, 'tracks[4].values[4] to [7] are all 0; expected a rotation'],
    ['tracks.5.components.1.times.0', '0', 'tracks[5].components[1].times[0] is "0"'],
    ['tracks.5.components', [], 'the length of tracks[5].components is 0; expected 3'],
    ['events.0.time', 1001, 'events[0].time is 1001; expected a number from 0 to 1000'],
    ['events.0.data.tags.1', NaN, 'events[0].data.tags[1] is NaN; expected a value that JSON can hold'],
    ['rootMotion.positions', [0], 'the length of rootMotion.positions is 1; expected 6'],
  ])('%s as %j is named with its file, place and cause', (path, value, message) => {
    expect(() => read(changed(path, value))).toThrow(`knock.json: ${message}`);
  });

  test('a newer version says so, whatever else it holds', () => {
    expect(() => read({ format: 'tweenlane-clip', version: 3, layers: [] })).toThrow(
      'knock.json: version is 3, and this tweenlane reads only up to 2; update it',
    );
  });

  test('text that is cut off anywhere says so', () => {
    for (let length = 0; length < SAVED.trimEnd().length; length += 7) {
      expect(() => read(SAVED.slice(0, length))).toThrow('knock.json: the text is not JSON, or is cut off');
    }
  });

  test('any damage gives a clip with finite samples, or an error that names the file', () => {
    const placesIn = (data, way = []) =>
      Object.entries(data).flatMap(([key, item]) => [
        [...way, key].join('.'),
        ...(item && typeof item === 'object' ? placesIn(item, [...way, key]) : []),
      ]);
    const awkward = [undefined, -0, 1e40, -1e40, 5e-324, 'Infinity', 'cubic', 'vector', '__proto__', { length: 1e9 }];
    const damagedValue = fc
      .tuple(
        fc.constantFrom(...placesIn(JSON.parse(SAVED))),
        fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(...awkward)),
      )
      .map(([path, value]) => changed(path, value));
    const damagedText = fc
      .tuple(
        fc.nat(SAVED.length),
        fc.nat(4),
        fc.string({ unit: fc.constantFrom(...'0159e-.,[]{}"\\/#:'), maxLength: 3 }),
      )
      .map(([at, cut, text]) => SAVED.slice(0, at) + text + SAVED.slice(at + cut));
    let accepted = 0;
    fc.assert(
      fc.property(fc.oneof(damagedValue, damagedText), (json) => {
        let clip;
        try {
          clip = read(json);
        } catch (error) {
          return /^knock\.json: .*(expected|not JSON|no ease|update it)/s.test(error.message);
        }
        accepted++;
        return timesIn(clip).every((ms) => clip.sampleInto(ms).every(Number.isFinite));
      }),
      { seed: 3, numRuns: 3000 },
    );
    expect(accepted).toBeGreaterThan(100);
  });
});

describe('prototypes', () => {
  const clipOf = (path) => new AnimationClip({ tracks: [{ path, type: 'number', times: [0], values: [1] }] });

  test.each(['__proto__', '__proto__.x', 'a/b.__proto__.x', 'constructor.prototype.x', '\\_\\_proto__.x'])(
    'the property in %s is refused',
    (path) => expect(() => clipOf(path)).toThrow('expected a property that does not lead to a prototype'),
  );

  test.each(['__proto__/x', 'constructor/prototype/x', 'part/__proto__/x', 'part/constructor/x'])(
    'the node in %s is not found',
    (path) => {
      class Part {
        static x = 0;
      }
      Part.prototype.x = 0;
      const actor = Object.assign(new Part(), { part: new Part() });
      const tween = new ClipTween(actor, clipOf(path), { paused: true, onMissing() {} }).seek(0);
      expect([tween.missingTracks, Part.x, Part.prototype.x]).toEqual([[path], 0, 0]);
    },
  );

  test("__proto__ is plain data in an event's parameters, and an unknown field elsewhere", () => {
    const { data } = read(SAVED.replace('"volume"', '"__proto__": { "x": 1 }, "volume"')).toJSON().events[0];
    expect([data.x, Object.keys(data)[0]]).toEqual([undefined, '__proto__']);
    expect(() => read(SAVED.replace('"loop"', '"__proto__": { "x": 1 }, "loop"'))).toThrow('is "__proto__"');
  });
});

describe('limits', () => {
  const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);

  test.each([
    ['tracks', new Array(CLIP_LIMITS.tracks + 1), 'the length of tracks is 100001; expected at most 100000'],
    ['events', new Array(CLIP_LIMITS.events + 1), 'the length of events is 100001; expected at most 100000'],
    ['tracks.0.times', new Array(2 ** 31), 'tracks[0].times takes the clip past its limit of 50000000 numbers'],
    ['tracks.0.path', 'a'.repeat(16_385), 'at most 16384 characters'],
    ['tracks.0.path', `a${'.a'.repeat(32)}`, 'at most 32 keys deep'],
    ['events.0.data', nested(33), 'is nested more than 32 deep'],
    ['events.0.data', nested(100_000), 'is nested more than 32 deep'],
  ])('too much in %s is refused before it is read', (path, value, message) => {
    expect(() => read(changed(path, value))).toThrow(message);
  });

  test('data that holds itself is refused, and data at the limit is not', () => {
    const data = {};
    data.self = data;
    expect(() => read(changed('events.0.data', data))).toThrow('is nested more than 32 deep');
    expect(read(changed('events.0.data', nested(32))).events[0].data).toEqual(nested(32));
  });

  test('a clip with the most tracks plays', () => {
    const actor = { cells: new Float64Array(CLIP_LIMITS.tracks) };
    const tracks = Array.from(actor.cells, (_, i) => ({
      path: `cells.${i}`,
      type: 'number',
      times: [0, 2],
      values: [0, 2 * i],
    }));
    new ClipTween(actor, new AnimationClip({ tracks }), { paused: true }).seek(1);
    expect(actor.cells.every((value, i) => value === i)).toBe(true);
  });
});
