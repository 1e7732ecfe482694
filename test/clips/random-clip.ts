import fc from 'fast-check';
import { formatTrackPath } from 'tweenlane/clips';

const number = fc.oneof(fc.double({ min: -1e40, max: 1e40, noNaN: true }), fc.integer({ min: -9, max: 9 }));
const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const times = fc.array(number, { minLength: 1, maxLength: 4 }).map((list) => list.sort((a, b) => a - b));
const WIDTHS = { number: 1, vector: 5, quaternion: 4, euler: 3, color: 3, boolean: 1, string: 1 };

function keys(type, width) {
  const isDiscrete = type === 'boolean' || type === 'string';
  const kinds = isDiscrete ? ['step'] : ['step', 'linear', 'cubic'];
  const value = isDiscrete ? fc.nat(1) : type === 'quaternion' ? number.filter((n) => n * n > 1e-60) : number;
  return fc.tuple(times, fc.constantFrom(...kinds)).chain(([times, interpolation]) => {
    const column = (item) => listOf(item, times.length * width);
    const tangents = column(fc.oneof(number, fc.constantFrom(Infinity, -Infinity)));
    const weights = column(fc.double({ min: 0, max: 1, noNaN: true }));
    const ease = fc.constantFrom(null, 'elasticOut', 'steps(3)', 'cubic-bezier(0.1, -4, 0.9, 5)');
    const more = {
      linear: { eases: listOf(ease, times.length) },
      cubic: { inTangents: tangents, outTangents: tangents, inWeights: weights, outWeights: weights },
    };
    return fc.record(
      {
        interpolation: fc.constant(interpolation),
        times: fc.constant(times),
        values: column(value),
        ...more[interpolation],
      },
      { requiredKeys: ['interpolation', 'times', 'values'] },
    );
  });
}

/** Names that are full of the characters that paths escape. */
export const name = fc.string({ unit: fc.constantFrom(...'ab/\\#. 0é\n😀'), minLength: 1, maxLength: 5 });
export const nodes = fc.array(fc.record({ name, index: fc.nat(3) }, { requiredKeys: ['name'] }), { maxLength: 3 });
export const property = fc.array(name, { minLength: 1, maxLength: 2 });

const colorSpace = fc.record({ colorSpace: fc.constantFrom('srgb', 'linear') }, { requiredKeys: [] });
const HEADS = { number: colorSpace, color: colorSpace, string: fc.record({ strings: listOf(name, 2) }) };

const track = fc
  .constantFrom(...Object.keys(WIDTHS))
  .chain((type) =>
    fc
      .tuple(
        nodes,
        property,
        fc.oneof(keys(type, WIDTHS[type]), fc.record({ components: listOf(keys(type, 1), WIDTHS[type]) })),
        HEADS[type] ?? fc.constant({}),
      )
      .map(([nodes, property, body, head]) => ({ path: formatTrackPath(nodes, property), type, ...head, ...body })),
  );

const event = fc.record(
  { time: fc.nat(100), name: fc.string(), data: fc.jsonValue({ maxDepth: 2 }) },
  { requiredKeys: ['time', 'name'] },
);

const rootMotion = times.chain((times) =>
  fc.record({
    up: fc.constantFrom(...'xyz'),
    times: fc.constant(times),
    positions: listOf(number, 3 * times.length),
    angles: listOf(number, times.length),
  }),
);

/** What `new AnimationClip` takes, with every kind of track and key. */
export const clipInit = fc.record(
  {
    name: fc.string({ unit: 'binary' }),
    duration: fc.double({ min: 100, max: 1e40, noNaN: true }),
    loop: fc.boolean(),
    additive: fc.boolean(),
    tracks: fc.uniqueArray(track, { selector: ({ path }) => path, maxLength: 4 }),
    events: fc.array(event, { maxLength: 3 }),
    rootMotion,
  },
  { requiredKeys: ['tracks'] },
);
