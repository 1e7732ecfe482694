/** The time that tweens use when they are given none, in milliseconds. */
export const now = (): number => performance.now();
