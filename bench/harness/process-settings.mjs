/** A case that takes longer than this has hung, and fails. */
export const timeoutMs = (seconds) => 120_000 + seconds * 3000;

/** The same flags for V8 in both hosts. */
export const V8_FLAGS = ['--expose-gc', '--max-old-space-size=4096'];
