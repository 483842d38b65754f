import type { Input } from '@mountscope/logs';
import type { FoundFile } from './find-files.ts';
import { chunksOf, inputOf } from './open-inputs.ts';

/** An input whose lines are read from the disk again when they are needed, and so need not be held. */
export function rereadable(file: FoundFile): Input {
  if (file.size === null) return inputOf(file);
  const slice = (start: number, end: number) => ({
    async arrayBuffer() {
      const bytes = new Uint8Array(end - start);
      let filled = 0;
      for await (const chunk of chunksOf(file.path, start, end)) {
        bytes.set(chunk, filled);
        filled += chunk.length;
      }
      return bytes.buffer;
    },
  });
  return { ...inputOf(file), blob: { slice } };
}
