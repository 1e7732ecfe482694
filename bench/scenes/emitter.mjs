// One emitter, as a batch and as a hand-written loop. Each sets up its arrays, and gives a function for one frame.
import { scatter } from './arithmetic.mjs';

const GRAVITY = -9.8;
const [PEAK, WARM] = [0.2, 0.4];
const [WHITE, AMBER, RED] = [
  [1, 1, 1],
  [1, 0.55, 0.07],
  [0.8, 0.05, 0.02],
];

/** Writes where an item goes in its next life, as a program would when it respawns one. */
function aim({ to, turnTo }, i, time) {
  const seed = ((i * 31 + time) % 97) / 97;
  to[i * 3] = seed * 8 - 4;
  to[i * 3 + 1] = 20 + seed;
  to[i * 3 + 2] = 3 - seed * 6;
  if (!turnTo) return;
  const scale = 1 / Math.sqrt(seed * seed + 0.5);
  turnTo[i * 4] = seed * scale;
  turnTo[i * 4 + 1] = turnTo[i * 4 + 3] = 0.5 * scale;
}

/** Items live for 1.5 to 2.5 s, and are at all stages of that. Those from `live` on never start. */
function fill({ duration, from }, live, spawn) {
  for (let i = 0; i < duration.length; i++) {
    duration[i] = 1500 + Math.floor(scatter(i, 1) * 1000);
    from[i * 3] = scatter(i, 2);
    if (i < live) spawn(i, -Math.floor(scatter(i, 3) * duration[i]));
  }
}

export async function batchEmitter(count, live, turns) {
  const { Batch } = await import('tweenlane');
  const sparks = new Batch({
    count,
    matrices: true,
    channels: {
      position: { size: 3, ease: turns ? 'sineOut' : 'linear', acceleration: [0, GRAVITY, 0] },
      scale: {
        over: [
          [0, 0],
          [PEAK, 1],
          [1, 0],
        ],
      },
      color: {
        size: 3,
        over: [
          [0, WHITE],
          [WARM, AMBER],
          [1, RED],
        ],
      },
      ...(turns && { quaternion: { rotation: true } }),
    },
  });
  const { position, quaternion, color } = sparks.channels;
  const arrays = { from: position.from, to: position.to, turnTo: quaternion?.to, duration: sparks.duration };
  function spawn(i, time) {
    aim(arrays, i, time);
    sparks.start(i, time);
  }
  sparks.delay.fill(Infinity);
  fill(arrays, live, spawn);
  function frame(time) {
    sparks.evaluate(time);
    const { ended } = sparks;
    for (let k = 0; k < ended.length; k++) spawn(ended[k], time);
  }
  return { ...arrays, frame, starts: sparks.delay, matrices: sparks.matrices, colors: color.values };
}

/** It skips parked items, finds a turn's angle once in a life, and writes only the matrix entries that change. */
export function loopEmitter(count, live, turns) {
  const [from, to, duration, colors, matrices, turnFrom, turnTo, arcs] = [3, 3, 1, 3, 16, 4, 4, 2].map(
    (size) => new Float32Array(count * size),
  );
  const starts = new Float64Array(count).fill(Infinity);
  const arrays = { from, to, turnTo: turns ? turnTo : undefined, duration };
  for (let i = 0; i < count; i++) matrices[i * 16 + 15] = turnFrom[i * 4 + 3] = 1;
  function spawn(i, time) {
    aim(arrays, i, time);
    starts[i] = time;
    if (!turns) return;
    let dot = 0;
    for (let k = i * 4; k < i * 4 + 4; k++) dot += turnFrom[k] * turnTo[k];
    arcs[i * 2] = Math.acos(dot);
    arcs[i * 2 + 1] = 1 / Math.sqrt(1 - dot * dot);
  }
  fill(arrays, live, spawn);
  const [[r0, g0, b0], [r1, g1, b1], [r2, g2, b2]] = [WHITE, AMBER, RED];

  function frame(time) {
    for (let i = 0; i < count; i++) {
      const elapsed = time - starts[i];
      if (elapsed < 0) continue;
      const p = Math.min(elapsed / duration[i], 1);
      const eased = turns ? Math.sin(p * (Math.PI / 2)) : p;
      const age = p * duration[i] * 0.001;
      const v = i * 3;
      const m = i * 16;
      matrices[m + 12] = from[v] + (to[v] - from[v]) * eased;
      matrices[m + 13] = from[v + 1] + (to[v + 1] - from[v + 1]) * eased + (GRAVITY / 2) * age * age;
      matrices[m + 14] = from[v + 2] + (to[v + 2] - from[v + 2]) * eased;
      if (p < WARM) {
        const t = p * (1 / WARM);
        colors[v] = r0 + (r1 - r0) * t;
        colors[v + 1] = g0 + (g1 - g0) * t;
        colors[v + 2] = b0 + (b1 - b0) * t;
      } else {
        const t = (p - WARM) * (1 / (1 - WARM));
        colors[v] = r1 + (r2 - r1) * t;
        colors[v + 1] = g1 + (g2 - g1) * t;
        colors[v + 2] = b1 + (b2 - b1) * t;
      }
      const scale = p < PEAK ? p * (1 / PEAK) : (1 - p) * (1 / (1 - PEAK));
      if (turns) {
        const a = Math.sin((1 - p) * arcs[i * 2]) * arcs[i * 2 + 1];
        const b = Math.sin(p * arcs[i * 2]) * arcs[i * 2 + 1];
        const q = i * 4;
        const x = turnFrom[q] * a + turnTo[q] * b;
        const y = turnFrom[q + 1] * a + turnTo[q + 1] * b;
        const z = turnFrom[q + 2] * a + turnTo[q + 2] * b;
        const w = turnFrom[q + 3] * a + turnTo[q + 3] * b;
        const twice = 2 * scale;
        matrices[m] = scale - twice * (y * y + z * z);
        matrices[m + 1] = twice * (x * y + w * z);
        matrices[m + 2] = twice * (x * z - w * y);
        matrices[m + 4] = twice * (x * y - w * z);
        matrices[m + 5] = scale - twice * (x * x + z * z);
        matrices[m + 6] = twice * (y * z + w * x);
        matrices[m + 8] = twice * (x * z + w * y);
        matrices[m + 9] = twice * (y * z - w * x);
        matrices[m + 10] = scale - twice * (x * x + y * y);
      } else {
        matrices[m] = matrices[m + 5] = matrices[m + 10] = scale;
      }
      if (p === 1) spawn(i, time);
    }
  }
  return { ...arrays, frame, starts, matrices, colors };
}

/** The height, the first matrix entry and the green of an item that is under way. */
export function expectedOf({ from, to, turnTo, duration, starts }, i, time) {
  const age = (time - starts[i]) / 1000;
  const p = (age * 1000) / duration[i];
  const eased = turnTo ? Math.sin((p * Math.PI) / 2) : p;
  const half = turnTo ? Math.acos(turnTo[i * 4 + 3]) : 0;
  const y = turnTo ? (turnTo[i * 4 + 1] * Math.sin(p * half)) / Math.sin(half) : 0;
  const [before, after, share] = p < WARM ? [WHITE, AMBER, p / WARM] : [AMBER, RED, (p - WARM) / (1 - WARM)];
  return [
    from[i * 3 + 1] + (to[i * 3 + 1] - from[i * 3 + 1]) * eased + (GRAVITY * age ** 2) / 2,
    Math.min(p / PEAK, (1 - p) / (1 - PEAK)) * (1 - 2 * y ** 2),
    before[1] + (after[1] - before[1]) * share,
  ];
}
