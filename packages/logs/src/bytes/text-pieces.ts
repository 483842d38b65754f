import { concat } from './byte-stream.ts';

/** Small enough for V8's young generation, where a string that is soon dropped costs next to nothing. */
const PIECE = 65_536;
const NO_BYTES = new Uint8Array(0);
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** UTF-8 to text, keeping a byte-order mark. */
export type Decode = (bytes: Uint8Array) => string;

export const decodeUtf8: Decode = (bytes) => decoder.decode(bytes);

/** Where the last whole character before `end` ends. */
function characterBorder(bytes: Uint8Array, start: number, end: number): number {
  for (let back = 1; back <= 3 && end - back >= start; back++) {
    const byte = bytes[end - back] ?? 0;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return back < (byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2) ? end - back : end;
  }
  return end;
}

/** Decodes UTF-8 in pieces that end between characters. `TextDecoder`'s own streaming is far slower in Node. */
export class TextPieces {
  readonly #emit: (text: string, bytes: Uint8Array) => void;
  readonly #decode: Decode;
  #rest: Uint8Array = NO_BYTES;

  constructor(emit: (text: string, bytes: Uint8Array) => void, decode: Decode = decodeUtf8) {
    this.#decode = decode;
    this.#emit = emit;
  }

  push(chunk: Uint8Array): void {
    const bytes = this.#rest.length > 0 ? concat([this.#rest, chunk]) : chunk;
    let start = 0;
    for (;;) {
      const end = characterBorder(bytes, start, Math.min(bytes.length, start + PIECE));
      if (end === start) break;
      const piece = end - start === bytes.length ? bytes : bytes.subarray(start, end);
      this.#emit(this.#decode(piece), piece);
      start = end;
    }
    this.#rest = start === bytes.length ? NO_BYTES : new Uint8Array(bytes.subarray(start));
  }

  end(): void {
    if (this.#rest.length > 0) this.#emit(decoder.decode(this.#rest), this.#rest);
  }
}
