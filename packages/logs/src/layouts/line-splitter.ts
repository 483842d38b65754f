import { LIMITS } from '../limits.ts';
import { needsCleaning, plainText } from '../wrappers/plain-text.ts';
import type { Layout } from './layout.ts';

export interface LineSink {
  /** Takes the whole lines from `start` to `end` and returns the next line's number. */
  lines(text: string, start: number, end: number, firstNumber: number): number;
  end?(): void;
  /** NUL bytes mean something to it. */
  readonly binary?: boolean;
  /** It can do without the lines that the sieve settles. */
  readonly siftable?: boolean;
}

/** A sink for those that want one line at a time. */
export function eachLine(take: (line: string, number: number) => void): LineSink['lines'] {
  return (text, start, end, firstNumber) => {
    let number = firstNumber;
    for (const line of text.slice(start, end - 1).split('\n')) take(line, number++);
    return number;
  };
}

/** Pieces of text to whole lines, without colour codes, carriage returns and NULs. Overlong lines are left out. */
export class LineSplitter implements Layout {
  readonly skip: Layout['skip'];
  readonly #sink: LineSink;
  readonly #overlong: () => void;
  #number: number;
  /** The beginning of a line, or null once it is too long. */
  #carry: string | null = '';

  constructor(sink: LineSink, overlong: () => void, firstNumber = 1) {
    this.#sink = sink;
    this.#overlong = overlong;
    this.#number = firstNumber;
    const skip = (count: number): void => {
      this.#number += count;
    };
    this.skip = sink.siftable ? skip : undefined;
  }

  get lines(): number {
    return this.#number - 1;
  }

  push(piece: string): void {
    const text = !this.#sink.binary && piece.includes('\0') ? piece.replace(/\0+/g, '') : piece;
    let start = 0;
    if (this.#carry !== '') {
      start = text.indexOf('\n') + 1;
      this.#extend(start === 0 ? text : text.slice(0, start - 1));
      if (start === 0) return;
      this.#finishLine();
    }
    const end = text.lastIndexOf('\n') + 1;
    if (end > start) this.#deliver(text, start, end);
    this.#extend(text.slice(end));
  }

  end(): void {
    if (this.#carry !== '') this.#finishLine();
    this.#sink.end?.();
  }

  #extend(text: string): void {
    const carry = this.#carry;
    this.#carry = carry === null || carry.length + text.length > LIMITS.lineLength ? null : carry + text;
  }

  #finishLine(): void {
    if (this.#carry === null) this.#overlong();
    const line = `${this.#carry ?? ''}\n`;
    this.#carry = '';
    this.#deliver(line, 0, line.length);
  }

  #deliver(text: string, start: number, end: number): void {
    if (needsCleaning(text)) {
      const plain = plainText(text.slice(start, end));
      this.#number = this.#sink.lines(plain, 0, plain.length, this.#number);
    } else this.#number = this.#sink.lines(text, start, end, this.#number);
  }
}
