import { type Decode, TextPieces } from '../bytes/text-pieces.ts';
import type { Layout } from '../layouts/layout.ts';
import type { Assembler } from '../messages/assembler.ts';
import type { StoredText } from '../store/stored-text.ts';
import { BLOCK_SIZE } from './memory-map.ts';
import type { RoutineLine, Sieve, SieveOutlet } from './sieve.ts';

const LINE_FEED = 0x0a;

interface Parts {
  readonly sieve: Sieve;
  readonly layout: Layout;
  readonly assembler: Assembler;
  /** The way of bytes that are not sifted, which stores them too. */
  readonly unsifted: TextPieces;
  readonly stored: StoredText | undefined;
  readonly decode: Decode | undefined;
}

/** Sends the whole lines of a file's chunks through the sieve, and what that leaves on to the layout. */
export class SiftedLines implements SieveOutlet {
  readonly #parts: Parts;
  readonly #leftOver: TextPieces;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#leftOver = new TextPieces((text) => parts.layout.push(text), parts.decode);
  }

  push(chunk: Uint8Array): void {
    const { sieve, unsifted, stored } = this.#parts;
    let start = chunk.indexOf(LINE_FEED) + 1;
    unsifted.push(chunk.subarray(0, start));
    while (start > 0) {
      const end = chunk.lastIndexOf(LINE_FEED, start + BLOCK_SIZE - 1) + 1;
      if (end === start) break;
      const block = chunk.subarray(start, end);
      const lines = sieve.sift(block, this);
      stored?.append(block, lines);
      start = end;
    }
    unsifted.push(chunk.subarray(start));
  }

  unwanted(count: number): boolean {
    const { assembler, layout } = this.#parts;
    if (!assembler.pass()) return false;
    layout.skip?.(count);
    return true;
  }

  routine(line: RoutineLine, prefix: string): boolean {
    const { assembler, layout } = this.#parts;
    if (!assembler.routine(line, prefix, layout.lines + 1)) return false;
    layout.skip?.(1);
    return true;
  }

  text(bytes: Uint8Array): void {
    this.#leftOver.push(bytes);
  }
}
