// Finds out whether a chunk of a batch is at rest, and whether it has been written to since it came to rest.

/** Whether every 32-bit word in `bytes` bytes is `a` or `b`. */
export function holdsOnly(at: usize, bytes: usize, a: i32, b: i32): bool {
  const first = i32x4.splat(a);
  const second = i32x4.splat(b);
  for (const end = at + bytes; at < end; at += 16) {
    const words = v128.load(at);
    if (!i32x4.all_true(v128.or(i32x4.eq(words, first), i32x4.eq(words, second)))) return false;
  }
  return true;
}

/** Whether any f32 number in `bytes` bytes is NaN. */
export function holdsNaN(at: usize, bytes: usize): bool {
  let found = i32x4.splat(0);
  for (const end = at + bytes; at < end; at += 16) found = v128.or(found, f32x4.ne(v128.load(at), v128.load(at)));
  return v128.any_true(found);
}

function difference(a: usize, b: usize): v128 {
  return v128.xor(v128.load(a), v128.load(b));
}

/** Makes `copy` the same as `source`, for a multiple of 16 bytes. Returns whether it was not. */
export function updateCopy(source: usize, copy: usize, bytes: usize): bool {
  let changes = i32x4.splat(0);
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    const first = inline.always(difference(source + at, copy + at));
    changes = v128.or(changes, v128.or(first, inline.always(difference(source + at + 16, copy + at + 16))));
  }
  if (at < bytes) changes = v128.or(changes, inline.always(difference(source + at, copy + at)));
  if (!v128.any_true(changes)) return false;
  memory.copy(copy, source, bytes);
  return true;
}
