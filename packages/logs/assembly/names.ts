import { NAME_COUNT, NAME_SLOTS, NAMES, SLOT_SIZE, SLOTS_AT } from '../src/sieve/memory-map';
import { byteAt, isSame } from './bytes';

/** An odd number with well-mixed bits. */
const MIXER: u64 = ((0x9e3779b9 as u64) << 32) | 0x7f4a7c15;

function slotOf(start: i32, length: i32): i32 {
  let hash: u64 = 0;
  let k = 0;
  for (; k + 8 < length; k += 8) hash = rotl<u64>((hash ^ load<u64>(start + k)) * MIXER, 31);
  const last = load<u64>(start + k) << (8 * (k + 8 - length));
  hash = (hash ^ (last >>> (8 * (k + 8 - length)))) * MIXER;
  return i32(((hash ^ (hash >>> 32)) * MIXER) >>> 44) & (NAME_SLOTS - 1);
}

/** Gives each name of the entry its slot, so that one that comes again costs no string. It displaces an older one. */
export function placeNames(entry: i32): void {
  for (let k = 0; k < load<i32>(entry + 4 * NAME_COUNT); k++) {
    const name = entry + 4 * (NAMES + 2 * k);
    const start = load<i32>(name + 4) >> 8;
    const length = load<i32>(name + 4) & 255;
    const slot = slotOf(start, length);
    const kept = SLOTS_AT + slot * SLOT_SIZE;
    store<i32>(name, slot);
    if (byteAt(kept) === length && isSame(kept + 1, start, length)) store<i32>(name + 4, 0);
    else {
      store<u8>(kept, length);
      memory.copy(kept + 1, start, length);
    }
  }
}
