import { median, percentile } from './percentile.mjs';

/** About 60 frames a second, and exact in binary, so that every library's clock shows the same time. */
export const FRAME_MS = 16.625;

/** Fifty ticks of Chromium's clock. Shorter frames are timed in groups. */
const SAMPLE_MS = 0.25;
const MIN_WARM_UP_SAMPLES = 5;
const MIN_SAMPLES = 10;
const CHECKS_IN_FIRST_PASS = 8;
/** A new process's heap drifts by up to half a megabyte, which would swamp a smaller scene. */
const MIN_COUNT_FOR_BYTES = 10_000;

/** Warm-up and timing share this function, so that what is timed is already optimised. */
function timeGroup(frame, size) {
  const start = performance.now();
  for (let i = 0; i < size; i++) frame();
  return performance.now() - start;
}

function figuresOf(ms, times, framesPerSample, count) {
  return {
    frame: ms,
    p99: percentile(times, 0.99),
    nsEach: (ms * 1e6) / count,
    samples: times.length,
    framesPerSample,
  };
}

/**
 * Calls `frame` for half of `seconds` to warm up and for `seconds` to time it, `maxFrames` times at most.
 * Returns the median (`frame`) and the 99th percentile (`p99`) in milliseconds, and the median ÷ `count` (`nsEach`).
 */
export function timeFrames(frame, { count, seconds, maxFrames = Infinity }) {
  let frames = 0;
  let size = 1;
  let end = performance.now() + seconds * 500;
  for (let i = 0; (i < MIN_WARM_UP_SAMPLES || performance.now() < end) && frames + size <= maxFrames / 2; i++) {
    frames += size;
    if (timeGroup(frame, size) < SAMPLE_MS) size = Math.ceil(size * 1.25);
  }

  const times = [];
  end = performance.now() + seconds * 1000;
  while ((times.length < MIN_SAMPLES || performance.now() < end) && frames + size <= maxFrames) {
    frames += size;
    times.push(timeGroup(frame, size) / size);
  }
  return figuresOf(median(times), times, size, count);
}

/**
 * Times work whose frames differ, in whole passes of `frames` frames, so that fast and slow libraries do the same.
 * `begin()`, if there is one, and `check()` run untimed around each pass; the first pass is also checked on the way.
 * Returns the figures of `timeFrames`, with `frame` as the median of the passes' mean frames.
 */
export function timePasses({ frames, begin, frame, check }, { count, seconds }) {
  let times = [];
  function pass(size, afterGroup) {
    begin?.();
    let total = 0;
    for (let left = frames; left > 0; left -= size) {
      const group = Math.min(size, left);
      const ms = timeGroup(frame, group);
      total += ms;
      times.push(ms / group);
      afterGroup?.();
    }
    check();
    return total / frames;
  }

  let end = performance.now() + seconds * 500;
  let ms = pass(Math.ceil(frames / CHECKS_IN_FIRST_PASS), check);
  while (performance.now() < end) ms = pass(frames);

  const size = Math.min(frames, Math.ceil(SAMPLE_MS / ms));
  const means = [];
  times = [];
  end = performance.now() + seconds * 1000;
  do means.push(pass(size));
  while (performance.now() < end);
  return figuresOf(median(means), times, size, count);
}

/**
 * Measures a scene whose targets exist already: `create()` makes its animations, `frame()` advances them, and
 * `check()` throws unless they did their work. Optional: `prepare()` runs untimed after the first frame,
 * `wasmBytes()` is the size of its WebAssembly memory, and `maxFrames` is how long its animations last.
 */
export async function measureScene(scene, { count, seconds, host }) {
  const bytesInUse = async () => (await host.heapBytes()) + (scene.wasmBytes?.() ?? 0);
  const before = await bytesInUse();
  const start = performance.now();
  scene.create();
  scene.frame();
  const creation = performance.now() - start;
  scene.prepare?.();
  const bytes = ((await bytesInUse()) - before) / count;
  const times = timeFrames(scene.frame, { count, seconds, maxFrames: scene.maxFrames });
  scene.check();
  return { ...times, creation, ...(count >= MIN_COUNT_FOR_BYTES && { bytes }) };
}

/** The columns for the figures of `timeFrames`, given what one of the count is and whom to compare with. */
export const frameColumns = (unit, baseline) => [
  { title: 'frame ms', figure: 'frame' },
  { title: 'p99 ms', figure: 'p99' },
  { title: `ns/${unit}`, figure: 'nsEach' },
  { title: 'frame ratio', figure: 'frame', baseline },
];

/** The columns for the figures of `measureScene`. */
export const sceneColumns = (unit, baseline) => [
  ...frameColumns(unit, baseline),
  { title: 'creation ms', figure: 'creation' },
  { title: 'creation ratio', figure: 'creation', baseline },
  { title: `bytes/${unit}`, figure: 'bytes' },
];

/** For each `[title, figure]`, a column of its milliseconds and one of its ratio to the fastest of `baseline`. */
export const timeColumns = (baseline, figures) =>
  figures.flatMap(([title, figure]) => [
    { title: `${title} ms`, figure },
    { title: `${title} ratio`, figure, baseline },
  ]);
