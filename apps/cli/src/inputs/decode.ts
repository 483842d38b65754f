import { isAscii } from 'node:buffer';

/** Logs are nearly all ASCII, which is its own Latin-1, and that is decoded by copying. */
export const decode = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString(isAscii(bytes) ? 'latin1' : 'utf8');
