// Random programs whose animations contend for a few properties. A program is a list of actions, each of which makes
// an animation or controls one. `after` is the time before an action; with `null`, no update comes first.
import fc from 'fast-check';

/** Each scope has the features of those before it. */
export const SCOPES = ['plain tweens', 'loops', 'controls', 'timelines', 'offsets', 'springs', 'clips'];

export const START_VALUES = { a: { x: 1, y: -2, z: 4 }, b: { x: 8, y: 16, z: -32 } };

/** No top-level animation is ever given a higher time scale. */
export const TOP_SPEED = 2;

const pick = fc.constantFrom;
const record = (shape) => fc.record(shape, { noNullPrototype: true });
const list = (item, maxLength) => fc.array(item, { minLength: 1, maxLength, size: 'max' });
const weighted = (...pairs) =>
  fc.oneof(...pairs.filter(([weight]) => weight).map(([weight, arbitrary]) => ({ weight, arbitrary })));
/** Mostly left out, and shrinks to that. */
const rarely = (odds, ...values) => pick(...Array(odds * values.length).fill(undefined), ...values);

// Most times are multiples of 8, so that ties are common. Time scales are powers of two, so that they stay exact.
const length = pick(32, 16, 8, 64, 24, 48, 96, 13, 37);
const amount = fc.integer({ min: -99, max: 99 });
const object = pick('a', 'a', 'a', 'a', 'a', 'b');
const keyed = (value) =>
  fc
    .tuple(pick('x', 'x', 'x', 'y', 'xy', 'xy', 'xz'), value, value)
    .map(([keys, ...values]) => Object.fromEntries([...keys].map((key, index) => [key, values[index]])));
const props = keyed(amount);

const move = (...kinds) => record({ kind: pick(...kinds), props, ms: length, ease: rarely(2, 'quadIn', 'cubicOut') });
const wait = record({ kind: pick('wait'), ms: length });
const call = record({ kind: pick('call') });
const set = record({ kind: pick('set'), props });
const step = weighted([12, move('to', 'by')], [1, move('from')], [5, wait], [2, set], [3, call]);

/** A tween of no length has no passes. */
function withoutEmptyLoop(tween) {
  const { delay, timeScale } = tween.options;
  return tween.steps.some(({ ms }) => ms) ? tween : { ...tween, options: { delay, timeScale } };
}

function animation(has, depth = 0) {
  const options = (more = {}) =>
    record({
      ...(has('loops') && {
        loop: depth ? rarely(2, 1, 2) : rarely(1, 1, 3, true),
        loopMode: rarely(1, 'yoyo'),
        loopDelay: rarely(4, 8),
        delay: rarely(6, 16, 40),
      }),
      ...(has('controls') && { timeScale: rarely(3, 0.5, TOP_SPEED) }),
      ...(has('controls') && !depth && { paused: rarely(9, true), autoKill: rarely(11, true) }),
      ...more,
    });
  const owning = options(has('controls') && !depth ? { overwrite: rarely(7, true) } : {});
  const of = (kind, shape) => record({ kind: pick(kind), object, ...shape });
  const tween = of('tween', { steps: list(step, 4), options: owning }).map(withoutEmptyLoop);
  const additive = of('tween', {
    steps: list(weighted([3, move('by')], [1, wait]), 2),
    options: options({ additive: pick(true) }),
  });
  const shake = of('shake', { props, ms: length, options: options(), own: record({ seed: pick(1, 2) }) });
  const punch = of('punch', { props, ms: length, options: options() });
  const physics = record({ duration: pick(64, 96, 160), bounce: pick(0, 0.5), velocity: rarely(2, 0, 500) });
  const spring = of('spring', { props, options: owning, own: physics });
  const clip = of('clip', { props: keyed(fc.tuple(amount, amount, amount)), ms: length, options: owning });
  const child = () =>
    record({ at: pick(0, 0, 8, 16, 32, 64, 21), reversed: rarely(39, true), node: animation(has, depth + 1) });
  const nests = has('timelines') && depth < 2;
  const timeline = nests && record({ kind: pick('timeline'), children: list(child(), 3 - depth), options: options() });
  return weighted(
    [8, tween],
    [nests && (depth ? 2 : 5), timeline],
    [has('offsets') && 3, additive],
    [has('offsets') && 2, shake],
    [has('offsets') && 1, punch],
    [has('springs') && 5, spring],
    [has('clips') && 7, clip],
  );
}

export function programs(scope) {
  const has = (feature) => SCOPES.indexOf(feature) <= SCOPES.indexOf(scope);
  const gaps = [16, 8, 8, 24, 32, 64, 5, 11, 0];
  const make = record({ after: pick(...gaps, null, null), make: animation(has) });
  const control = (name, value) => record({ after: pick(...gaps, ...gaps, null), who: fc.nat(5), name, value });
  const action = weighted(
    [8, make],
    [has('controls') && 7, control(pick('pause', 'play', 'play', 'playReverse', 'restart'), pick(undefined))],
    [has('controls') && 1, control(pick('kill', 'complete'), pick(undefined))],
    [has('controls') && 2, control(pick('seek'), pick(0, 8, 16, 20, 40, 100, 200))],
    [has('controls') && 1, control(pick('timeScale'), pick(1, 0.5, TOP_SPEED))],
  );
  const actions = list(action, has('controls') ? 9 : 5);
  return fc.tuple(make, actions, list(pick(40, 16, 7, 160), 3)).map(([first, rest, ending]) => {
    let count = 0;
    const named = [{ ...first, after: null }, ...rest].map((each) => ({
      ...each,
      who: `t${each.make ? count++ : each.who % count}`,
    }));
    return [...named, ...ending.map((after) => ({ after }))];
  });
}
