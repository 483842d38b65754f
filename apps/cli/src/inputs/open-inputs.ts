import { open } from 'node:fs/promises';
import { type Input, InputError } from '@mountscope/logs';
import { type FoundFile, findFiles, reasonOf, STDIN } from './find-files.ts';

const CHUNK = 1 << 19;

/** The inputs that the arguments name: files, the files in folders, and `-`. */
export async function openInputs(paths: readonly string[]): Promise<Input[]> {
  return (await findFiles(paths)).map(inputOf);
}

export function inputOf({ path, size, fromFolder }: FoundFile): Input {
  if (path === STDIN) return { name: 'stdin', bytes: () => process.stdin };
  return { name: path, fromFolder, ...(size !== null && { size }), bytes: () => chunksOf(path) };
}

/** Two buffers take turns, so that the next chunk is being read while this one is parsed. */
export async function* chunksOf(path: string, start = 0, end = Number.POSITIVE_INFINITY): AsyncGenerator<Uint8Array> {
  const fail = (error: unknown): never => {
    throw new InputError(`Cannot read ${path}: ${reasonOf(error)}.`);
  };
  const file = await open(path).catch(fail);
  let position = start;
  // A pipe cannot seek, and is only ever read from its start.
  const read = (buffer: Buffer) =>
    file
      .read(buffer, 0, Math.min(CHUNK, end - position), start > 0 ? position : null)
      .catch((error: unknown) => ({ error }));
  let spare: Buffer = Buffer.allocUnsafe(CHUNK);
  try {
    for (let reading = read(Buffer.allocUnsafe(CHUNK)); ; ) {
      const result = await reading;
      if ('error' in result) return fail(result.error);
      if (result.bytesRead === 0) return;
      position += result.bytesRead;
      reading = read(spare);
      spare = result.buffer;
      yield result.buffer.subarray(0, result.bytesRead);
    }
  } finally {
    await file.close();
  }
}
