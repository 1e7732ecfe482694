// The kinds of ease record. The facade imports this file too.

export const EASE_LINEAR = 0;
export const EASE_QUAD_IN = 1;
