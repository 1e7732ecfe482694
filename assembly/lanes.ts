import {
  BLOCK_EASES,
  BLOCK_RANKS,
  BLOCK_RECORDS,
  BLOCK_RUNS,
  BLOCK_TIMING,
  EASE_BUCKET,
  EASE_BUCKETS,
  EASE_PARAMS,
  WORK_CLOCK,
  WORK_EASED,
  WORK_IMPULSES,
  WORK_RESULTS,
} from './abi';
import { EASE_SPRING } from './ease-kinds';
import { easeF64, easeSpring } from './eases';
import { slerp } from './quaternion';

function bucketOf(eases: usize, lane: i32): usize {
  return load<u32>(load<u32>(eases + (lane << 2)), EASE_BUCKET) << 2;
}

/** Ranks a block's lanes so that those of one ease stand together, and returns the number of such runs. */
export function groupLanes(block: usize, capacity: i32, count: i32, work: usize): i32 {
  const eases = block + capacity * BLOCK_EASES;
  const offsets = work + WORK_EASED;
  const order = offsets + (EASE_BUCKETS << 2);

  memory.fill(offsets, 0, EASE_BUCKETS << 2);
  for (let lane = 0; lane < count; lane++) {
    const size = offsets + bucketOf(eases, lane);
    store<i32>(size, load<i32>(size) + 1);
  }
  for (let bucket = offsets, total = 0; bucket < order; bucket += 4) {
    const size = load<i32>(bucket);
    store<i32>(bucket, total);
    total += size;
  }
  for (let lane = 0; lane < count; lane++) {
    const next = offsets + bucketOf(eases, lane);
    const place = load<i32>(next);
    store<u8>(order + place, lane);
    store<i32>(next, place + 1);
  }

  let runs = 0;
  for (let place = 0, rank = 0; place < count; runs++) {
    const first = place;
    const record = load<u32>(eases + ((<i32>load<u8>(order + place)) << 2));
    for (; place < count; place++) {
      const lane = <i32>load<u8>(order + place);
      if (load<u32>(eases + (lane << 2)) != record) break;
      store<u16>(block + capacity * BLOCK_RANKS + (lane << 1), rank++);
    }
    store<u16>(block + capacity * BLOCK_RUNS + (runs << 1), place - first);
    store<u32>(block + capacity * BLOCK_RECORDS + (runs << 2), record);
    // Runs start on even ranks, so that no vector holds two eases.
    rank += rank & 1;
  }
  return runs;
}

/** Works out each lane's eased progress at the work area's clock, and its impulse if asked, and leaves them there by rank. */
export function easeLanes(block: usize, capacity: i32, count: i32, runs: i32, impulses: bool, work: usize): void {
  const clock = v128.load64_splat(work, WORK_CLOCK);
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  let eased = work + WORK_EASED;
  let timing = block + capacity * BLOCK_TIMING;
  let ranks = block + capacity * BLOCK_RANKS;
  for (let left = count; left > 0; left -= 2, timing += 32, ranks += 4) {
    const progress = f64x2.div(f64x2.sub(clock, v128.load(timing)), v128.load(timing, 16));
    const clamped = f64x2.pmin(one, f64x2.pmax(zero, progress));
    store<f64>(eased + ((<usize>load<u16>(ranks)) << 3), f64x2.extract_lane(clamped, 0));
    if (left > 1) store<f64>(eased + ((<usize>load<u16>(ranks, 2)) << 3), f64x2.extract_lane(clamped, 1));
  }
  for (let run = 0; run < runs; run++) {
    const size = <i32>load<u16>(block + capacity * BLOCK_RUNS + (run << 1));
    // The spare half of an odd run's last vector must hold an ordinary number.
    if (size & 1) store<f64>(eased + (size << 3), 0);
    const record = load<u32>(block + capacity * BLOCK_RECORDS + (run << 2));
    const bytes = (size + (size & 1)) << 3;
    if (impulses && load<i32>(record) == EASE_SPRING) {
      easeSpring(record + EASE_PARAMS, eased, eased + bytes, WORK_IMPULSES - WORK_EASED);
    } else {
      easeF64(record, eased, size);
      if (impulses) memory.fill(eased + (WORK_IMPULSES - WORK_EASED), 0, bytes);
    }
    eased += bytes;
  }
}

function easedAt(ranks: usize, work: usize): v128 {
  return v128.load64_splat(work + ((<usize>load<u16>(ranks)) << 3), WORK_EASED);
}

/** At the very end, mixing from the end values keeps them exact. */
function startsAt(starts: usize, ends: usize, eased: v128): usize {
  return f64x2.extract_lane(eased, 0) == 1 ? ends : starts;
}

function mix(start: v128, end: v128, eased: v128): v128 {
  return f64x2.add(start, f64x2.mul(f64x2.sub(end, start), eased));
}

/**
 * Writes `width` results for each lane, from its values and its eased progress. Up to three numbers spill into the
 * next lane's place, which that lane then overwrites.
 */
export function mixLanes(ranks: usize, values: usize, count: i32, width: i32, rotation: bool, work: usize): void {
  const row = <usize>(width << 3);
  const end = ranks + (count << 1);
  let results = work + WORK_RESULTS;
  if (width <= 4 && !rotation) {
    for (; ranks < end; ranks += 2, values += row << 1, results += row) {
      const eased = inline.always(easedAt(ranks, work));
      const ends = values + row;
      const starts = inline.always(startsAt(values, ends, eased));
      v128.store(results, inline.always(mix(v128.load(starts), v128.load(ends), eased)));
      v128.store(results, inline.always(mix(v128.load(starts, 16), v128.load(ends, 16), eased)), 16);
    }
  }
  for (; ranks < end; ranks += 2, values += row << 1, results += row) {
    const eased = easedAt(ranks, work);
    const starts = startsAt(values, values + row, eased);
    if (rotation) {
      slerp(values, values + row, f64x2.extract_lane(eased, 0), results);
      continue;
    }
    for (let at: usize = 0; at < row; at += 16) {
      v128.store(results + at, mix(v128.load(starts + at), v128.load(values + row + at), eased));
    }
  }
}

/** Adds to each lane's results its `width` start velocities, times its impulse. */
export function addImpulses(ranks: usize, velocities: usize, count: i32, width: i32, work: usize): void {
  const row = <usize>(width << 3);
  let results = work + WORK_RESULTS;
  for (const end = ranks + (count << 1); ranks < end; ranks += 2, velocities += row, results += row) {
    const impulse = v128.load64_splat(work + ((<usize>load<u16>(ranks)) << 3), WORK_IMPULSES);
    let at: usize = 0;
    for (; at + 8 < row; at += 16) {
      v128.store(results + at, f64x2.add(v128.load(results + at), f64x2.mul(v128.load(velocities + at), impulse)));
    }
    if (at == row) continue;
    store<f64>(results + at, load<f64>(results + at) + load<f64>(velocities + at) * f64x2.extract_lane(impulse, 0));
  }
}
