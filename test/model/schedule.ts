// Lays an animation out along its own position, with its loops unrolled. It knows nothing of other animations.
import { FORMULAS } from './model';
import { curveOf } from './run-program';

/** No program plays further than this, so an endless loop is unrolled only so far. */
const HORIZON = 2600;

/**
 * What one step does to one property. `spans` are the times at which it is under way, `edges` are those of the loops
 * round it, and `timeAt` gives the time into it. With a `side` of -1, an edge belongs to the pass that ends there.
 */
function makeStep(node, key, start, ms, more) {
  const spans = [{ start, end: start + ms, isMirrored: false }];
  const timeAt = (time) => time - start;
  return { node, property: `${node.object}.${key}`, ms, spans, edges: [], timeAt, rank: [], ...more };
}

function chainPass(node) {
  const pass = { duration: 0, steps: [], calls: [] };
  const firstMove = node.steps.find(({ props, ms }) => props && ms);
  node.steps.forEach((step, index) => {
    const { kind, props = {}, ms = 0, ease = 'linear' } = step;
    if (kind === 'call') pass.calls.push({ at: pass.duration, event: `call ${index}` });
    for (const [key, given] of Object.entries(props)) {
      const more = { kind, given, ease: FORMULAS[ease], leads: kind === 'from' && step === firstMove };
      if (node.options.additive) more.offset = (time) => given * more.ease(time / ms);
      pass.steps.push(makeStep(node, key, pass.duration, ms, { ...more, index }));
    }
    pass.duration += ms;
  });
  return pass;
}

function motionPass(node) {
  const { kind, props, own } = node;
  const duration = node.ms ?? own.duration;
  const steps = Object.entries(props).map(([key, given]) => {
    const more = { kind, given, index: 0 };
    if (kind === 'shake' || kind === 'punch') more.offset = curveOf(node, props, key, own);
    if (kind === 'spring') {
      // A spring is linear in its distance and its velocity.
      more.pull = curveOf(node, { x: 1 }, 'x', { ...own, velocity: 0 });
      more.push = curveOf(node, { x: 0 }, 'x', { ...own, velocity: 1000 });
    }
    return makeStep(node, key, 0, duration, more);
  });
  return { duration, steps, calls: [] };
}

function timelinePass(node) {
  const pass = { duration: 0, steps: [], calls: [], shortestPass: Infinity };
  node.children.forEach(({ node, at }, index) => {
    const [child, speed] = [schedule(node), node.options.timeScale ?? 1];
    const place = (time) => at + time / speed;
    pass.duration = Math.max(pass.duration, place(child.total));
    pass.shortestPass = Math.min(pass.shortestPass, child.shortestPass / speed);
    for (const step of child.steps) {
      pass.steps.push({
        ...step,
        spans: step.spans.map((span) => ({ ...span, start: place(span.start), end: place(span.end) })),
        edges: step.edges.map(place),
        timeAt: (time, side) => step.timeAt((time - at) * speed, side),
        isInLoopingChild: step.edges.length > 0,
        rank: [at, index, ...step.rank],
      });
    }
  });
  return pass;
}

/** The order in which steps cover each other: by their first beginning, then by their child's start and index. */
function byBeginning(a, b) {
  const tie = a.rank.map((each, level) => each - b.rank[level]).find(Boolean);
  return a.spans[0].start - b.spans[0].start || tie || 0;
}

export function schedule(node) {
  const pass = ({ tween: chainPass, timeline: timelinePass }[node.kind] ?? motionPass)(node);
  const { loop = 0, loopMode, loopDelay = 0, delay = 0 } = node.options;
  const { duration } = pass;
  const period = duration + loopDelay;
  const lastPass = period && (loop === true ? Infinity : loop);
  const isMirrored = (index) => loopMode === 'yoyo' && index % 2 === 1;
  const place = (index, time) => delay + index * period + (isMirrored(index) ? duration - time : time);
  const passes = Array.from(
    { length: 1 + (lastPass === Infinity ? Math.ceil(HORIZON / period) : lastPass) },
    (_, i) => i,
  );
  const edges = passes.slice(1).map((index) => delay + index * period);

  const steps = pass.steps.sort(byBeginning).map((step) => ({
    ...step,
    spans: passes.flatMap((index) =>
      step.spans.map((span) => {
        const ends = [place(index, span.start), place(index, span.end)];
        return { start: Math.min(...ends), end: Math.max(...ends), isMirrored: span.isMirrored || isMirrored(index) };
      }),
    ),
    edges: [...edges, ...passes.flatMap((index) => step.edges.map((edge) => place(index, edge)))],
    timeAt(position, side) {
      const time = position - delay;
      if (time < 0) return -Infinity;
      const edgesPassed = side < 0 ? Math.max(0, Math.ceil(time / period) - 1) : Math.floor(time / period);
      const index = lastPass && Math.min(lastPass, edgesPassed);
      const elapsed = Math.min(time - index * period, duration);
      return isMirrored(index) ? step.timeAt(duration - elapsed, -side) : step.timeAt(elapsed, side);
    },
  }));

  // In the order of playing forward. A call at a yoyo's turning point fires once.
  const marks = passes.flatMap((index) => {
    const calls = pass.calls.map(({ at, event }) => ({ at: place(index, at), event }));
    if (!index) return calls;
    if (isMirrored(index)) calls.reverse();
    const edge = edges[index - 1];
    return [{ at: edge, event: 'loop' }, ...calls.filter(({ at }) => loopMode !== 'yoyo' || at !== edge)];
  });

  const shortestPass = Math.min(lastPass ? period : Infinity, pass.shortestPass ?? Infinity);
  return { steps, marks, delay, shortestPass, total: delay + duration + lastPass * period };
}
