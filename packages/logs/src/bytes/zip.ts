import { type ArchiveEntry, Damaged } from './archive.ts';
import { type ByteStream, concat, hasMagic } from './byte-stream.ts';

const ENCRYPTED = 1;
const SIZE_FOLLOWS = 8;
const STORED = 0;
const METHODS: Readonly<Record<number, 'deflate' | 'zstd'>> = { 8: 'deflate', 93: 'zstd' };
/** A data descriptor's signature, checksum, and the low half of the compressed size. */
const DESCRIPTOR_START = 12;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function zip64Size(extra: Uint8Array): number {
  const view = viewOf(extra);
  for (let at = 0; at + 20 <= extra.length; at += 4 + view.getUint16(at + 2, true)) {
    if (view.getUint16(at, true) === 1) return Number(view.getBigUint64(at + 12, true));
  }
  throw new Damaged();
}

/** An entry of unstated size ends at the first data descriptor that gives the size read so far. */
async function* untilDescriptor(stream: ByteStream): AsyncGenerator<Uint8Array> {
  let held: Uint8Array = new Uint8Array(0);
  let passed = 0;
  for (let chunk = await stream.next(); chunk; chunk = await stream.next()) {
    stream.putBack(chunk.subarray(65_536));
    const bytes = concat([held, chunk.subarray(0, 65_536)]);
    const view = viewOf(bytes);
    const certain = Math.max(0, bytes.length - DESCRIPTOR_START + 1);
    for (let at = bytes.indexOf(0x50); at >= 0 && at < certain; at = bytes.indexOf(0x50, at + 1)) {
      if (view.getUint32(at, true) !== 0x08074b50 || view.getUint32(at + 8, true) !== (passed + at) % 2 ** 32) continue;
      stream.putBack(bytes.subarray(at + DESCRIPTOR_START));
      yield bytes.subarray(0, at);
      // Four bytes of the descriptor are left, or twelve with zip64.
      const rest = await stream.read(8);
      if (/^PK(?:\p{Cc}){2}$/u.test(String.fromCharCode(...rest.subarray(4)))) stream.putBack(rest.subarray(4));
      else await stream.read(4);
      return;
    }
    yield bytes.subarray(0, certain);
    passed += certain;
    held = bytes.subarray(certain);
  }
  yield held;
}

/** Reads front to back by the local headers, so it works on a pipe, within other archives, and on a cut file. */
export async function* readZip(stream: ByteStream): AsyncGenerator<ArchiveEntry> {
  for (;;) {
    const header = await stream.read(30);
    if (hasMagic(header, 'PK\x01\x02') || hasMagic(header, 'PK\x05\x06')) return;
    if (header.length < 30 || !hasMagic(header, 'PK\x03\x04')) throw new Damaged();
    const view = viewOf(header);
    const flags = view.getUint16(6, true);
    const method = view.getUint16(8, true);
    const size = view.getUint32(18, true);
    const path = new TextDecoder().decode(await stream.read(view.getUint16(26, true))).replaceAll('\\', '/');
    const extra = await stream.read(view.getUint16(28, true));
    const bytes =
      flags & SIZE_FOLLOWS ? untilDescriptor(stream) : stream.take(size === 0xffffffff ? zip64Size(extra) : size);
    const compression = METHODS[method];
    if (path.endsWith('/')) for await (const _ of bytes);
    else if (flags & ENCRYPTED) yield { path, bytes, unreadable: 'it is encrypted' };
    else if (compression || method === STORED) yield { path, bytes, compression };
    else yield { path, bytes, unreadable: `it is packed by zip method ${method}; unpack it first` };
  }
}
