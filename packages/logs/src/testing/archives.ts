import { gzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { concat } from '../bytes/byte-stream.ts';
import { bytesOf } from './read.ts';

export const gzip = (content) => gzipSync(bytesOf(content));

export function tarEntry(name, content, type = '0') {
  const bytes = bytesOf(content);
  const header = new Uint8Array(512);
  header.set(bytesOf(name));
  header.set(bytesOf(bytes.length.toString(8).padStart(11, '0')), 124);
  header.set(bytesOf(`        ${type}`), 148);
  header.set(bytesOf('ustar\x0000'), 257);
  const sum = header.reduce((total, byte) => total + byte);
  header.set(bytesOf(`${sum.toString(8).padStart(6, '0')}\0`), 148);
  return concat([header, bytes, new Uint8Array((512 - (bytes.length % 512)) % 512)]);
}

export const tar = (files) =>
  concat([...Object.entries(files).map(([name, content]) => tarEntry(name, content)), new Uint8Array(1024)]);

/** As a program writes it that cannot seek: each entry's size follows its data. */
export function streamedZip(files, { stored = false } = {}) {
  const parts = [];
  const zip = new Zip((_, part) => parts.push(part));
  for (const [name, content] of Object.entries(files)) {
    const entry = stored ? new ZipPassThrough(name) : new ZipDeflate(name);
    zip.add(entry);
    entry.push(bytesOf(content), true);
  }
  zip.end();
  return concat(parts);
}

/** One frame of one uncompressed block, of at most 128 KiB. */
export function zstd(content) {
  const bytes = bytesOf(content);
  const block = (bytes.length << 3) | 1;
  return concat([Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, block, block >> 8, block >> 16), bytes]);
}
