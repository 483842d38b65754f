import { createInflateRaw } from 'node:zlib';
import { ByteStream, type Decompressors } from '@mountscope/logs';

/** How much is fed at once. It bounds what a bomb can yield before anyone counts it. */
const STEP = 1 << 16;
const [HEADER_CHECKSUM, EXTRA, NAME, COMMENT] = [2, 4, 8, 16];

/** Inflates to the end of the data and leaves what follows. zlib works on another thread, a step ahead of the reader. */
async function* inflate(source: ByteStream): AsyncGenerator<Uint8Array> {
  const stream = createInflateRaw({ chunkSize: 1 << 20 });
  const output: Uint8Array[] = [];
  let settle = (_error?: Error | null): void => {};
  const outcome = (begin: () => void): Promise<Error | null | undefined> =>
    new Promise((resolve) => {
      settle = resolve;
      begin();
    });
  stream.on('data', (bytes: Uint8Array) => output.push(bytes)).on('error', (error) => settle(error));
  try {
    for (let fed = 0; ; ) {
      const chunk = await source.next();
      const step = chunk?.subarray(0, STEP);
      if (chunk) source.putBack(chunk.subarray(STEP));
      const ready = output.splice(0);
      const done = outcome(() => (step ? stream.write(step, settle) : stream.once('end', settle).end()));
      yield* ready;
      const error = await done;
      fed += step?.length ?? 0;
      if (!error && step && stream.bytesWritten === fed) continue;
      for (let bytes = stream.read(); bytes !== null; bytes = stream.read());
      yield* output;
      if (error) throw error;
      if (step) source.putBack(step.subarray(step.length - (fed - stream.bytesWritten)));
      return;
    }
  } finally {
    stream.destroy();
  }
}

/** zlib's own gunzip loses the last of the data when junk follows it, so the members are told apart here. */
async function* gunzip(source: ByteStream): AsyncGenerator<Uint8Array> {
  for (;;) {
    const [first, second, , flags = 0] = await source.read(10);
    if (first !== 0x1f || second !== 0x8b) return;
    const [low = 0, high = 0] = flags & EXTRA ? await source.read(2) : [];
    await source.read(low + high * 256);
    for (const text of [NAME, COMMENT]) while (flags & text && (await source.read(1))[0]);
    await source.read(flags & HEADER_CHECKSUM ? 2 : 0);
    yield* inflate(source);
    await source.read(8);
  }
}

/** Several times as fast as the portable ones. */
export const ZLIB_DECOMPRESSORS: Partial<Decompressors> = {
  gzip: (chunks) => gunzip(new ByteStream(chunks)),
  deflate: (chunks) => inflate(new ByteStream(chunks)),
};
