import type { LineReader } from '@mountscope/export';
import type { LineStore } from '@mountscope/logs';

/** Lines this near each other are read in one go. */
const WINDOW = 5000;

/** A `LineStore` as an export reads it. */
export const storedLineReader = (store: LineStore | undefined): LineReader =>
  async function* (file, lines) {
    let [from, texts] = [-Infinity, [] as string[]];
    for (const line of lines) {
      if (line >= from + WINDOW) [from, texts] = [line, (await store?.lines(file, line, WINDOW)) ?? []];
      const text = texts[line - from];
      if (text !== undefined) yield [line, text];
    }
  };
