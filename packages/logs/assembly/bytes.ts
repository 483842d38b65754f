// Looks at 16 bytes at a time. Every function may read up to 15 bytes further than it has to.

export function byteAt(at: i32): i32 {
  return load<u8>(at);
}

/** One lane for each byte from `at` on: all ones where it is `byte`. */
export function equal(at: i32, byte: i32): v128 {
  return i8x16.eq(v128.load(at), i8x16.splat(byte as i8));
}

function within(bytes: v128, low: i8, high: i8): v128 {
  return i8x16.le_u(i8x16.sub(bytes, i8x16.splat(low)), i8x16.splat(high - low));
}

export function isSame(a: i32, b: i32, length: i32): bool {
  for (let k = 0; k < length; k += 16) {
    const different = i8x16.bitmask(i8x16.ne(v128.load(a + k), v128.load(b + k)));
    if (different !== 0) return k + ctz(different) >= length;
  }
  return true;
}

export function contains(start: i32, end: i32, word: i32, length: i32): bool {
  for (let at = start; at < end; at += 16) {
    for (let found = i8x16.bitmask(equal(at, byteAt(word))); found !== 0; found &= found - 1) {
      const place = at + ctz(found);
      if (place + length <= end && isSame(place, word, length)) return true;
    }
  }
  return false;
}

/** One bit for each byte from `at` on: whether it is a control code, or no ASCII. */
function oddBytes(at: i32): u64 {
  return i8x16.bitmask(i8x16.gt_s(i8x16.splat(0x20), v128.load(at))) as u32 as u64;
}

/** The next byte that is a control code, such as a line feed, or no ASCII. It may read 63 bytes further. */
export function nextOdd(from: i32): i32 {
  let at = from;
  let found: u64 = 0;
  for (; found === 0; at += 64)
    found = oddBytes(at) | (oddBytes(at + 16) << 16) | (oddBytes(at + 32) << 32) | (oddBytes(at + 48) << 48);
  return at - 64 + (ctz(found) as i32);
}

/** The first of the next 16 bytes that is no digit. */
export function endOfDigits(from: i32): i32 {
  return from + ctz(~i8x16.bitmask(within(v128.load(from), 0x30, 0x39)));
}

/** The first byte that is one of the two stops, or none of `A-Za-z0-9-./:^_`. */
export function endOfName(from: i32, stop: i32, otherStop: i32): i32 {
  let at = from;
  let found = 0;
  for (; found === 0; at += 16) {
    const bytes = v128.load(at);
    const letters = within(v128.or(bytes, i8x16.splat(0x20)), 0x61, 0x7a);
    const allowed = v128.or(letters, v128.or(within(bytes, 0x2d, 0x3a), within(bytes, 0x5e, 0x5f)));
    found = i8x16.bitmask(v128.andnot(allowed, v128.or(equal(at, stop), equal(at, otherStop)))) ^ 0xffff;
  }
  return at - 16 + ctz(found);
}
