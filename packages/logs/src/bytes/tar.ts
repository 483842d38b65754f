import { type ArchiveEntry, Damaged } from './archive.ts';
import type { ByteStream } from './byte-stream.ts';

const BLOCK = 512;
const MAX_METADATA = 1 << 20;
const decoder = new TextDecoder();

const textAt = (block: Uint8Array, at: number, length: number): string =>
  decoder.decode(block.subarray(at, at + length)).split('\0', 1)[0] ?? '';

/** Octal, or base 256 behind a set top bit. */
function sizeOf(header: Uint8Array): number {
  if (header[124] === 0x80) return header.subarray(125, 136).reduce((size, byte) => size * 256 + byte, 0);
  return Number.parseInt(textAt(header, 124, 12), 8) || 0;
}

/** Told by its checksum, which old tar files have too. */
export function isTarHeader(bytes: Uint8Array): boolean {
  if (bytes.length < BLOCK) return false;
  const sum = bytes.subarray(0, BLOCK).reduce((total, byte, i) => total + (i >= 148 && i < 156 ? 32 : byte), 0);
  return /^ *[0-7]+ ?$/.test(textAt(bytes, 148, 8)) && sum === Number.parseInt(textAt(bytes, 148, 8), 8);
}

function pathOf(header: Uint8Array): string {
  const folder = textAt(header, 257, 6) === 'ustar' ? textAt(header, 345, 155) : '';
  return (folder ? `${folder}/` : '') + textAt(header, 0, 100);
}

const paxValue = (records: string, key: string): string | undefined =>
  new RegExp(`^\\d+ ${key}=(.*)$`, 'm').exec(records)?.[1];

/** ustar, pax and GNU. Blocks of zeros are skipped, so archives joined with `cat` are read whole. */
export async function* readTar(stream: ByteStream): AsyncGenerator<ArchiveEntry> {
  let longPath: string | undefined;
  let longSize: string | undefined;
  let ended = false;
  for (;;) {
    const header = await stream.read(BLOCK);
    if (header.length === BLOCK && header.every((byte) => byte === 0)) {
      ended = true;
      continue;
    }
    if (!isTarHeader(header)) {
      if (ended) return;
      throw new Damaged();
    }
    ended = false;
    const type = textAt(header, 156, 1) || '0';
    const size = Number(longSize) || sizeOf(header);
    if (type === 'L' || type === 'x') {
      if (size > MAX_METADATA) throw new Damaged();
      const text = textAt(await stream.read(size), 0, size);
      longPath = type === 'L' ? text : (paxValue(text, 'path') ?? longPath);
      longSize = type === 'x' ? paxValue(text, 'size') : undefined;
    } else {
      if ('07S'.includes(type)) yield { path: longPath ?? pathOf(header), bytes: stream.take(size) };
      else for await (const _ of stream.take(size));
      if (type !== 'K') longPath = longSize = undefined;
    }
    await stream.read((BLOCK - (size % BLOCK)) % BLOCK);
  }
}
