// A random program for tween.js's API. What it does depends on its seed and on the callbacks it gets, so two
// libraries that behave alike leave the same log.
import { randomSource } from '../random-source';

const FAMILIES = 'Linear Quadratic Cubic Quartic Quintic Sinusoidal Exponential Circular Elastic Back Bounce';
const HOOKS = ['onStart', 'onEveryStart', 'onUpdate', 'onRepeat', 'onComplete', 'onStop'];
/** Callbacks that add tweens to a running update could go on for ever. */
const MEDDLINGS_PER_FRAME = 6;

class Sprite {
  #angle = 1;
  x = 5;
  y = -5;
  at = { x: 1, y: 2, deep: { z: 3 } };
  get angle() {
    return this.#angle;
  }
  set angle(value) {
    this.#angle = value;
  }
}

const TARGETS = [
  () => ({ x: 0, y: 10 }),
  () => ({ x: 1, y: 2, a: 3, b: 4, c: 5, angle: 6 }),
  () => ({ x: '7', y: null, row: [1, 2, 3], at: { x: 0, y: 0, deep: { z: 0 } } }),
  () => new Sprite(),
  () => ({ x: 0, y: 0, row: Array(30).fill(1) }),
];

function numbersOf({ x, y, a, b, c, angle, row, at, missing }) {
  return [x, y, a, b, c, angle, missing, row?.[0], row?.[1], row?.[2], row?.[29], at?.x, at?.y, at?.deep.z];
}

/**
 * Runs program `seed` on `library`, and appends to `log` entries of [what happened, the targets' values]. It uses only
 * what `version` of tween.js has.
 */
export function runProgram(library, seed, log, { size, frames, calm, version }) {
  const { Tween, Group, Easing, Interpolation } = library;
  const { random, below, chance, pick } = randomSource(seed);
  const number = () => below(400) / 2 - 100;
  // Round times make updates fall exactly on boundaries.
  const is18 = version === 18;
  const isRound = chance(is18 ? 0.8 : 0.4);
  const hooks = HOOKS.filter((hook) => !is18 || hook !== 'onEveryStart');
  const span = (most) => (isRound ? 25 * below(most / 25 + 1) : random() * most);

  library.removeAll();
  const groups = [new Group(), new Group(), library];
  const targets = Array.from({ length: 1 + below(size) }, () => pick(TARGETS)());
  const firstId = library.Sequence.nextId();
  const tweens = [];
  const goals = [];
  let time = pick([0, 1000, -300]);
  let meddlings = 0;

  const valuesOf = (target) => (library.isSpoiled?.(target) ? null : numbersOf(target));
  const record = (event, shown = targets.slice(0, 6)) => log.push([event, shown.map(valuesOf)]);
  const homeOf = (tween) => groups.find((group) => group.getAll().includes(tween));

  // Up to version 23, an update never gets out of a ring of chained tweens that take no time.
  const mayChain = (tween) => version === 25 || tweens.indexOf(tween) % 4 > 0;
  const lengthFor = (tween, ms) => (version < 25 && mayChain(tween) && ms < 25 ? 25 : ms);

  function end() {
    const kind = random();
    if (kind < 0.7 || (calm && kind < 0.95)) return number();
    if (kind < 0.85) return pick(['+', '-']) + below(50);
    if (kind < 0.88) return String(below(50));
    return Array.from({ length: 1 + below(4) }, () => (chance(0.8) ? number() : `+${below(9)}`));
  }

  function goal() {
    const props = { x: end() };
    if (chance(0.7)) props.y = end();
    if (chance(0.2)) Object.assign(props, { a: end(), b: end(), c: end(), angle: end(), missing: 1 });
    if (chance(0.15)) props.at = chance(0.5) ? { x: end(), y: end() } : { deep: { z: end() }, y: end() };
    if (chance(0.1)) props.row = Array.from({ length: pick([2, 2, 21, 30]) }, number);
    goals.push(props);
    return props;
  }

  function easing() {
    if (chance(0.1)) return (t) => (record(`ease ${t}`, []), 1.5 * t * t - 0.25 * t);
    const family = !is18 && chance(0.1) ? Easing.generatePow(0.5 + 5 * random()) : Easing[pick(FAMILIES.split(' '))];
    return is18 && family.None ? family.None : family[pick(['In', 'Out', 'InOut'])];
  }

  function callback(tween, hook) {
    const meddles = chance(hook === 'onUpdate' ? 0.1 : 0.4);
    return function (object, ...rest) {
      const event = `${hook} ${tweens.indexOf(this)} ${targets.indexOf(object)} ${rest} ${this.isPlaying()}`;
      record(event, [object, pick(targets), pick(targets)]);
      if (meddles && chance(0.5) && meddlings++ < MEDDLINGS_PER_FRAME) act(chance(0.4) ? tween : pick(tweens));
    };
  }

  const settings = [
    (tween) => tween.easing(is18 || chance(0.9) ? easing() : undefined),
    (tween) => tween.delay(span(100)),
    (tween) => tween.repeat(pick([0, 1, 2, 5, Infinity, undefined])),
    (tween) => tween.repeat(pick([1, 2, 3, Infinity])).yoyo(chance(0.8)),
    (tween) => tween.repeatDelay(chance(0.8) ? span(75) : undefined),
    (tween) => tween.duration(lengthFor(tween, is18 || chance(0.95) ? span(400) : -5)),
    (tween) => is18 || tween.dynamic(chance(0.4)),
    (tween) =>
      tween.interpolation(
        pick([
          Interpolation.Bezier,
          Interpolation.CatmullRom,
          (v, k) => v[1] * k,
          is18 ? Interpolation.Linear : undefined,
        ]),
      ),
    (tween) => mayChain(tween) && tween.chain(...Array.from({ length: below(3) }, () => pick(tweens))),
    (tween, hook = pick(hooks)) => tween[hook](chance(0.9) ? callback(tween, hook) : undefined),
  ];

  function create() {
    const target = pick(targets);
    const [usual, rare] = version === 25 ? [groups[0], true] : [undefined, false];
    const group = pick([usual, usual, usual, usual, groups[0], groups[1], rare, undefined]);
    const tween = new Tween(target, group).to(goal(), 25 + span(calm ? 1500 : 400)).easing(easing());
    tweens.push(tween);
    for (let count = below(calm ? 2 : 5); count > 0; count--) pick(settings)(tween);
    if (chance(calm ? 0.1 : 0.6)) for (const hook of hooks) if (chance(0.6)) tween[hook](callback(tween, hook));
    if (chance(0.85)) tween.start(time);
  }

  const groupActions =
    version === 25
      ? [
          (tween) => tween.remove(),
          (tween) => tween.group(pick(groups.slice(0, 2))),
          (tween) => pick(groups).add(tween, pick(tweens)),
          (tween) => homeOf(tween)?.remove(tween),
          () => chance(0.1) && groups.splice(1, 1, new Group(...groups[1].getAll(), pick(tweens))),
        ]
      : [
          (tween) => tween.group(pick([...groups, is18 ? library : undefined])),
          (tween) => pick(groups).add(tween),
          (tween) => pick(groups).remove(tween),
        ];

  const actions = [
    ...groupActions,
    create,
    (tween) => pick(settings)(tween),
    (tween) => pick(settings)(tween),
    (tween) => tween.start(time + span(50) - 25),
    (tween) => tween.stop().start(time),
    (tween) => is18 || tween.startFromCurrentValues(time),
    (tween) => tween.stop(),
    (tween) => tween.stopChainedTweens(),
    (tween) => tween.end(),
    (tween) => tween.pause(time),
    (tween) => tween.resume(time),
    (tween) => tween.pause(time).resume(time + span(50)),
    (tween) => record(`id ${tween.getId() - firstId} of ${library.nextId() - firstId}`, []),
    (tween) => record(`update gave ${tween.update(time + span(50), chance(0.2))}`),
    (tween) => {
      if (chance(0.8)) tween.stop();
      // 23.1 throws here, where its drop-in does what 18 does.
      if (version === 23 && tween.isPlaying()) return;
      try {
        tween.to(goal(), is18 || chance(0.9) ? lengthFor(tween, span(300)) : undefined);
      } catch (error) {
        record(error.name);
      }
      if (chance(0.9)) tween.start(time, !is18 && chance(0.5));
    },
    () => is18 || void (pick(goals).y = number()),
    (_, target = pick(targets)) => void (target.at &&= { x: 9, y: 8, deep: { z: 7 } }),
    () => void (pick(targets).x = number()),
    () => chance(0.3) && record(`group gave ${pick(groups).update(time + span(25))}`),
    () => chance(calm ? 0.01 : 0.1) && pick(groups).removeAll(),
  ];
  const act = (tween) => pick(actions)(tween);

  for (let count = 1 + below(size); count > 0; count--) create();
  const preserves = chance(version === 25 ? 0.8 : 0.2);
  const preserve = () => (version === 25 ? preserves || chance(0.7) : preserves ? chance(0.7) : undefined);
  for (let frame = 0; frame < frames; frame++) {
    meddlings = 0;
    while (chance(calm ? 0.9 : 0.4)) act(pick(tweens));
    time += chance(0.06) ? -span(100) : chance(0.04) ? span(700) : span(is18 ? 25 : 50);
    record(`groups gave ${groups.map((group) => group.update(time, preserve()))}`, []);
    for (const tween of tweens.slice(0, 8)) {
      if (!homeOf(tween) && (version === 25 || chance(0.2))) record(`alone ${tween.update(time)}`, []);
    }
    const states = tweens.map((tween) => [+tween.isPlaying(), +tween.isPaused(), is18 || tween.getDuration()]);
    const members = groups.map((group) => [group.allStopped?.(), group.getAll().map((each) => tweens.indexOf(each))]);
    record(`frame ${frame} ${states.join(' ')} | ${members.join(' ')}`, targets);
  }
}
