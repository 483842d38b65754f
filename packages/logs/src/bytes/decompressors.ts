import { Gunzip, Inflate } from 'fflate';
import { Decompress } from 'fzstd';

/** Yields all that it can, and then throws if the data is damaged or cut short. */
export type Decompressor = (chunks: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;

export type Decompressors = Readonly<Record<'gzip' | 'deflate' | 'zstd', Decompressor>>;

interface Decoder {
  push(chunk: Uint8Array, final?: boolean): void;
}

/** @param step How much to feed at once. It bounds what a bomb can yield before anyone counts it. */
function stepwise(create: (emit: (bytes: Uint8Array) => void) => Decoder, step: number): Decompressor {
  return async function* (chunks) {
    const output: Uint8Array[] = [];
    const decoder = create((bytes) => output.push(bytes));
    try {
      for await (const chunk of chunks) {
        for (let at = 0; at < chunk.length; at += step) {
          // The decoders keep what they are given, and the source may reuse its buffer.
          decoder.push(new Uint8Array(chunk.subarray(at, at + step)));
          yield* output.splice(0);
        }
      }
      decoder.push(new Uint8Array(0), true);
    } catch (error) {
      yield* output;
      throw error;
    }
    yield* output;
  };
}

const gunzip = stepwise((emit) => new Gunzip(emit), 32_768);
const INVALID_HEADER = 6;

/** Padding or junk after the last member is no damage. */
async function* gzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* gunzip(chunks);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === INVALID_HEADER)) throw error;
  }
}

export const PORTABLE_DECOMPRESSORS: Decompressors = {
  gzip,
  deflate: stepwise((emit) => new Inflate(emit), 32_768),
  zstd: stepwise((emit) => new Decompress(emit), 1024),
};
