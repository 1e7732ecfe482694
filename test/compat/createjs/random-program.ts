import { randomSource } from '../random-source';

const FAMILIES = ['quad', 'cubic', 'quart', 'quint', 'sine', 'back', 'circ', 'bounce', 'elastic'];
const KEYS = ['x', 'y', 'alpha', 'rotation', 'scaleX', 'scaleY', 'missing'];
const LABELS = ['a', 'b', 'c'];

/**
 * Runs the program of a seed, and appends all that it can observe to `log`. Callbacks draw from the same random
 * numbers, so one event out of place changes all that follows. `crowd` tweens are made at the start.
 */
export function runProgram(createjs, seed, log, { crowd = 4, frames = 40 } = {}) {
  const { Tween, Timeline, Ease, MotionGuidePlugin } = createjs;
  const { random, chance, pick } = randomSource(seed);
  const isRound = chance(0.5);
  const time = (most) => (isRound ? Math.floor((random() * most) / 10) * 10 : 1 + random() * most);
  const unrest = pick([0, 0.02, 0.1, 0.3]) / Math.sqrt(crowd / 4);
  const all = [];
  let depth = 0;
  let budget = 40 + crowd;

  class Watched {
    get x() {
      return this.stored ?? 1;
    }
    set x(value) {
      this.stored = value;
      // On a guide, the original stores the same position again for each other property.
      if (!usesGuides) log.push('setter', value, all[0].rawPosition, all.at(-1).rawPosition);
    }
  }
  const targets = Array.from({ length: Math.ceil(crowd * 0.7) }, () =>
    Object.assign(chance(0.15) ? new Watched() : { x: 5 }, { y: 2, alpha: 1, rotation: 0, scaleX: 1, scaleY: 3 }),
  );

  const noteTarget = (target) => {
    log.push(...KEYS.map((key) => target[key]), target.tweenjs_count, target.state, Tween.hasActiveTweens(target));
  };
  // As text, so that times have to agree exactly.
  const noteTween = (t) => log.push(`${[t.rawPosition, t.position, t._stepPosition, t.duration, t.paused, t.passive]}`);
  const react = (name) => {
    log.push(name);
    noteTarget(pick(targets));
    if (all.length) noteTween(pick(all));
    if (depth > 2 || !all.length || !chance(unrest) || budget-- <= 0) return;
    depth++;
    meddle();
    depth--;
  };
  const listener = (id) => (event) => react(`${event.type} ${id} ${all.indexOf(event.target)} ${event.eventPhase}`);

  const ease = () =>
    pick([
      () => pick([undefined, null, Ease.linear, Ease.none]),
      () => Ease[pick(FAMILIES) + pick(['In', 'Out', 'InOut'])],
      () => Ease[pick(FAMILIES) + pick(['In', 'Out', 'InOut'])],
      () => Ease.get(random() * 3 - 1.5),
      () => Ease[`getPow${pick(['In', 'Out', 'InOut'])}`](1 + random() * 4),
      () => Ease[`getBack${pick(['In', 'Out', 'InOut'])}`](random() * 3),
      () => Ease[`getElastic${pick(['In', 'Out', 'InOut'])}`](1 + random(), 0.2 + random()),
      () => (t, b, c, d) => (log.push('ease', t), b + (c * t * t) / d),
    ])();

  const plugin = {
    ID: 'Probe',
    init(tween, prop) {
      log.push(`init ${prop}`);
      if (!tween.pluginData.probe) return;
      tween._addPlugin(plugin);
      return prop === 'scaleY' ? Tween.IGNORE : prop === 'y' ? 7 : undefined;
    },
    step(tween, step, props) {
      log.push(`step ${[step.index, step.t, step.d, Object.keys(props), Object.keys(step.prev.props)]}`);
      if (props.x) tween._injectProp('alpha', 0.5);
    },
    change(tween, step, prop, value, ratio, end) {
      if (prop !== 'guide') log.push(`change ${[step.index, prop, end]}`, value, ratio);
      return prop === 'alpha' ? Tween.IGNORE : prop === 'scaleX' ? ratio : undefined;
    },
  };
  if (chance(0.3)) Tween._installPlugin(plugin);
  const usesGuides = chance(0.15) && MotionGuidePlugin.install();

  function options() {
    const id = all.length;
    return {
      loop: pick([0, 0, 0, true, 1, 2, -1]),
      bounce: chance(0.3),
      reversed: chance(0.2),
      useTicks: chance(0.05),
      ignoreGlobalPause: chance(0.2),
      timeScale: pick([undefined, undefined, 0.5, 1.7]),
      paused: chance(0.1),
      position: chance(0.05) ? time(50) : undefined,
      onChange: chance(0.3) && listener(id),
      onComplete: chance(0.5) && listener(id),
    };
  }

  function append(tween) {
    const props = () => Object.fromEntries(KEYS.filter(() => chance(0.4)).map((key) => [key, random() * 200 - 100]));
    const id = `call ${all.indexOf(tween)} ${tween.duration}`;
    const to = () => tween[pick(['to', 't'])](props(), 10 + time(300), ease());
    const guide = () => ({
      path: Array.from({ length: pick([6, 10, 14]) }, () => random() * 100),
      orient: pick([undefined, 'fixed', 'auto', 'cw', 'ccw']),
      ...(chance(0.3) && { start: random(), end: random() }),
    });
    pick([
      to,
      to,
      to,
      () => (usesGuides ? tween.to({ guide: guide(), ...props() }, 10 + time(300), ease()) : to()),
      () => tween.to({ state: pick(['on', 'off', true]), y: `${time(90)}` }, 10 + time(100)).to({ y: 1 }, 20),
      () => tween.to(props()).wait(10),
      () => tween[pick(['wait', 'w'])](time(150), chance(0.3)),
      () => tween[pick(['call', 'c'])]((given) => react(`${id} ${given === tween}`)),
      () => tween.call(react, [id], {}),
      () => tween[pick(['set', 's'])](props(), chance(0.3) ? pick(targets) : undefined),
      () => tween.label(pick(LABELS)),
      () => chance(0.3) && tween[pick(['play', 'pause'])](chance(0.7) ? pick(all) : undefined),
    ])();
  }

  function addTween() {
    const props = { ...options(), override: chance(0.05), pluginData: { probe: chance(0.3) } };
    const tween = Tween.get(pick(targets), props);
    all.push(tween);
    // A tween that ends at once and is played again by a listener would keep a tick going for ever.
    tween.wait(chance(0.3) ? 20 : 0);
    for (let count = 1 + random() * 4; count > 0; count--) append(tween);
    return tween;
  }

  function addTimeline() {
    const tweens = [addTween(), addTween()];
    const labels = { a: time(100), c: time(300) };
    all.push(chance(0.5) ? new Timeline(tweens, labels, options()) : new Timeline({ tweens, labels, ...options() }));
  }

  function meddle() {
    const one = pick(all);
    const tween = pick(all.filter((other) => other instanceof Tween));
    const timeline = pick(all.filter((other) => other instanceof Timeline));
    const spot = () => (chance(0.3) ? pick(LABELS) : time(500));
    pick([
      addTween,
      addTween,
      () => chance(0.4) && addTimeline(),
      () => append(tween),
      () => (one.paused = chance(0.5)),
      () => one.gotoAndPlay(spot()),
      () => one.gotoAndStop(spot()),
      () => log.push(one.setPosition(time(900) - 20, chance(0.3), chance(0.3), chance(0.3) && (() => react('moved')))),
      () => one.advance(time(100) - 30, chance(0.3)),
      () => (one.timeScale = pick([0, -1, 0.3, 2])),
      () => (one.loop = pick([0, 1, 3, -1])),
      () => (one[pick(['reversed', 'bounce', 'useTicks', 'ignoreGlobalPause'])] = chance(0.5)),
      () => (one[pick(['rawPosition', 'position'])] = Math.min(time(200), one.duration)),
      () => tween.paused || (tween.target = pick(targets)),
      () => one.addEventListener(pick(['change', 'complete']), listener('added'), chance(0.2)),
      () => one.on('change', listener('once'), null, true),
      () => one.removeAllEventListeners(pick(['change', undefined])),
      () => Tween.removeTweens(pick(targets)),
      () => chance(0.1) && Tween.removeAllTweens(),
      () => chance(0.3) && Tween.tick(time(30)),
      () => one.addLabel(pick(LABELS), time(200)),
      () => chance(0.3) && one.setLabels({ b: time(100) }),
      () => log.push(JSON.stringify([one.getLabels(), one.currentLabel, one.resolve(spot())])),
      () => log.push(one.calculatePosition(time(900) - 20), `${one}`, one.hasEventListener('change')),
      // The original throws if a timeline loses a child in the middle of its own update.
      () => depth || timeline?.addTween(tween),
      () => depth || log.push(timeline?.removeTween(tween)),
      () => timeline?.updateDuration(),
      () => log.push(one.setPaused(chance(0.5)) === one, one.getPaused(), one.getCurrentLabel(time(300))),
      () => one[pick(['off', 'removeEventListener'])]('change', one.on('change', listener('never'))),
      () => log.push(one.willTrigger('complete'), one.dispatchEvent(pick(['change', 'complete']), chance(0.5))),
      () => chance(0.3) && Tween.handleEvent({ type: pick(['tick', 'tock']), delta: time(30), paused: chance(0.2) }),
      () => {
        try {
          one.clone();
        } catch {
          log.push('refused');
        }
      },
    ])();
  }

  for (let i = 0; i < crowd; i++) (chance(0.1) ? addTimeline : addTween)();
  for (let frame = 0; frame < frames; frame++) {
    const delta = pick([1, 1, 1, 1, 1, 1, 1, 0, -1, 12]) * (isRound ? 10 : random() * 30);
    Tween.tick(delta, chance(0.05));
    if (chance(unrest * 2)) meddle();
    targets.forEach(noteTarget);
    all.forEach(noteTween);
    log.push(Tween.hasActiveTweens());
  }
}
