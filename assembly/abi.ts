// The layout of shared memory. The facade imports this file too, so it holds only constants that are valid in
// both languages.

/** An ease record starts with its kind (u32) and its bucket (u32); its parameters (f64) follow. */
export const EASE_BUCKET = 4;
export const EASE_PARAMS = 8;
/** A block's lanes are grouped by their records' buckets, which are numbered from 0 up to this. */
export const EASE_BUCKETS = 64;

/**
 * A block of lanes, whose capacity is even, is these columns one after another. Each constant is where a column
 * starts, in bytes per lane of capacity.
 *
 * runs    u16      how many lanes share each run of one ease, in evaluation order
 * ranks   u16      where each lane stands in that order
 * records u32      each run's ease record
 * eases   u32      each lane's ease record
 * timing  f64 × 2  start and span, stored by pairs of lanes: start, start, span, span
 * values  f64 × 2 × width   the start values, then the end values
 */
export const BLOCK_RUNS = 0;
export const BLOCK_RANKS = 2;
export const BLOCK_RECORDS = 4;
export const BLOCK_EASES = 8;
export const BLOCK_TIMING = 12;
export const BLOCK_VALUES = 28;
export const BLOCK_MAX_LANES = 256;

/** Times closer than this, in milliseconds, differ only by rounding. */
export const EPSILON = 1e-9;

/** The work area of one pass over lanes, in bytes: the clock, eased progress and impulses by rank, then the results. */
export const WORK_CLOCK = 0;
export const WORK_EASED = 16;
export const WORK_IMPULSES = 4112;
export const WORK_RESULTS = 8208;

/** The size of a cell in the table of an ease without keys, and with them. `ease-tables.ts` has the layout. */
export const PLAIN_CELL_BYTES = 16;
export const KEYED_CELL_BYTES = 36;
