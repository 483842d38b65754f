import type { ByteStream } from './byte-stream.ts';

export interface ArchiveEntry {
  readonly path: string;
  /** To be read to its end before the next entry is asked for. */
  readonly bytes: AsyncIterable<Uint8Array>;
  readonly compression?: 'deflate' | 'zstd' | undefined;
  /** Why the bytes are of no use. */
  readonly unreadable?: string | undefined;
}

/** Yields the files of an archive, and throws `Damaged` where it cannot go on. */
export type ArchiveReader = (stream: ByteStream) => AsyncIterable<ArchiveEntry>;

export class Damaged extends Error {}
