import fc from 'fast-check';
import { Ease, Timeline, Tween, TweenGroup } from 'tweenlane';

export const EASES = { linear: (t) => t, quadIn: (t) => t * t, cubicOut: (t) => 1 - (1 - t) ** 3 };
export const startTargets = () => [
  { x: 1, y: 2, z: 3 },
  { x: 10, y: 20, z: 30 },
];

// Multiples of 8 with scales that are powers of two keep all times exact, and make edges coincide often.
const span = fc.integer({ min: 0, max: 6 }).map((n) => n * 8);
const value = fc.integer({ min: -100, max: 100 });
const props = fc.record({ x: value, y: value, z: value }, { requiredKeys: [], noNullPrototype: true });
const move = (kinds) =>
  fc.record({ kind: fc.constantFrom(...kinds), props, ms: span, ease: fc.constantFrom(...Object.keys(EASES)) });
const playback = (modes) => ({
  loop: fc.constantFrom(0, 0, 0, 1, 2),
  loopMode: fc.constantFrom(...modes),
  loopDelay: fc.constantFrom(0, 0, 8),
  timeScale: fc.constantFrom(1, 1, 2, 0.5),
  reversed: fc.constantFrom(false, false, false, true),
});

/** Descriptions of timelines and groups, nested up to four deep, whose tweens share two targets. */
export function trees({ kinds = ['to', 'to', 'by', 'from', 'set'], modes = ['restart', 'yoyo', 'incremental'] } = {}) {
  const step = fc.oneof(
    { arbitrary: move(kinds), weight: 3 },
    fc.record({ kind: fc.constant('wait'), ms: span }),
    fc.record({ kind: fc.constant('call') }),
  );
  const tween = fc.record({ target: fc.nat(1), steps: fc.array(step, { maxLength: 3 }), ...playback(modes) });
  const container = (depth) =>
    fc.record({
      isGroup: fc.constantFrom(false, false, true),
      children: fc.array(fc.record({ at: span, node: depth ? fc.oneof(tween, container(depth - 1)) : tween }), {
        minLength: 1,
        maxLength: 3,
      }),
      calls: fc.array(span, { maxLength: 2 }),
      ...playback(modes),
    });
  return container(2).map((root) => ({ ...root, reversed: false, timeScale: 1 }));
}

/** Builds a description. Each call reports its path to `onCall`. */
export function build(node, targets, engine, onCall = (_name) => {}, name = 'root') {
  const { loop, loopMode, loopDelay, timeScale } = node;
  const options = { engine, loop, loopMode, loopDelay, timeScale };
  let animation;
  if (node.steps) {
    animation = Tween.get(targets[node.target], options);
    node.steps.forEach(({ kind, props, ms, ease }, i) => {
      if (kind === 'call') animation.call(() => onCall(`${name}/step${i}`));
      else if (kind === 'wait') animation.wait(ms);
      else animation[kind](props, ms, Ease[ease]);
    });
  } else {
    const children = node.children.map((child, i) => build(child.node, targets, engine, onCall, `${name}/${i}`));
    if (node.isGroup) {
      animation = new TweenGroup(children, options);
    } else {
      animation = new Timeline(options);
      children.forEach((child, i) => animation.add(child, node.children[i].at));
      node.calls.forEach((at, i) => animation.call(() => onCall(`${name}/call${i}`), at));
    }
  }
  animation.reversed = node.reversed;
  return animation;
}

function durationOf(node) {
  if (node.steps)
    return node.steps.reduce((sum, { kind, ms }) => sum + (kind === 'call' || kind === 'set' ? 0 : ms), 0);
  const ends = node.children.map(({ at, node: child }) => (node.isGroup ? 0 : at) + totalOf(child) / child.timeScale);
  return Math.max(...ends, ...(node.isGroup ? [] : node.calls));
}

export function totalOf(node) {
  return durationOf(node) * (node.loop + 1) + node.loopDelay * node.loop;
}

/** Every firing of a call in one forward run, by plain arithmetic: `{ name, time }`, in no special order. */
export function callsOf(node, name = 'root') {
  const duration = durationOf(node);
  let inPass = [];
  if (node.steps) {
    let time = 0;
    node.steps.forEach(({ kind, ms }, i) => {
      if (kind === 'call') inPass.push({ name: `${name}/step${i}`, time });
      else if (kind !== 'set') time += ms;
    });
  } else {
    inPass = node.children.flatMap(({ at, node: child }, i) =>
      callsOf(child, `${name}/${i}`).map((call) => ({
        name: call.name,
        time: (node.isGroup ? 0 : at) + (child.reversed ? totalOf(child) - call.time : call.time) / child.timeScale,
      })),
    );
    if (!node.isGroup) inPass.push(...node.calls.map((time, i) => ({ name: `${name}/call${i}`, time })));
  }
  const period = duration + node.loopDelay;
  return Array.from({ length: period ? node.loop + 1 : 1 }, (_, pass) =>
    inPass.map(({ name, time }) => ({
      name,
      time: pass * period + (node.loopMode === 'yoyo' && pass % 2 ? duration - time : time),
    })),
  ).flat();
}
