import { TextPieces } from './bytes/text-pieces.ts';
import type { TextFile } from './bytes/unpack.ts';
import { type ClockData, FileClock } from './dates/file-clock.ts';
import { roughInstant, stampFromValue } from './dates/stamp.ts';
import type { Slices } from './input.ts';
import { isObject } from './json-object.ts';
import { chooseLayout } from './layouts/choose-layout.ts';
import type { Layout, Outlet } from './layouts/layout.ts';
import { HEAD_LENGTH } from './layouts/text-lines.ts';
import { LIMITS, QUIET_MS } from './limits.ts';
import { Assembler } from './messages/assembler.ts';
import type { LineFilter } from './messages/line-filter.ts';
import { RecordWriter } from './messages/record-writer.ts';
import type { ReadOptions } from './read-options.ts';
import type { LogFile } from './read-result.ts';
import type { Sieve } from './sieve/sieve.ts';
import { SiftedLines } from './sieve/sifted-lines.ts';
import type { StoredText } from './store/stored-text.ts';

const MAX_WARNINGS = 5;

/** What a reader knows of one part of a log, as plain data that a thread can post. */
export interface ReadPart {
  readonly lines: number;
  readonly overlong: number;
  readonly clock: ClockData;
}

/** Reads one text file, and knows at any time what it has found. */
export class FileReader {
  readonly name: string;
  readonly clock = new FileClock();
  readonly #file: TextFile;
  readonly #outlet: Outlet;
  readonly #decode: ReadOptions['decode'];
  readonly #sieve: () => Sieve | null;
  readonly #flush: () => void;
  readonly #clauses: string[] = [];
  #stored: StoredText | undefined;
  /** The text of a file that is numbered by entry. */
  #entries: StoredText | undefined;
  #head = '';
  #layout: Layout | null = null;
  #form: string | null = null;
  #overlong = 0;
  #appendedLines = 0;

  constructor(
    file: TextFile,
    index: number,
    filter: LineFilter,
    sieve: () => Sieve | null,
    options: ReadOptions,
    source: Slices | undefined,
  ) {
    this.name = file.name;
    this.#file = file;
    this.#decode = options.decode;
    this.#sieve = sieve;
    this.#stored = options.text?.open(index, source);
    const writer = new RecordWriter(index, this.clock, filter, options);
    this.#flush = () => {
      this.#outlet.assembler.flush();
      const latest = writer.takeLatestUnwanted();
      if (latest) options.onLastLine?.(latest);
    };
    this.#outlet = {
      assembler: new Assembler(filter, writer, ({ form, newestFirst }) => {
        this.#form ??= form;
        this.clock.newestFirst = newestFirst;
      }),
      kinds: options.interest.kinds,
      document: (value, line, form) => {
        this.#form ??= form;
        if (isObject(value)) this.clock.about ??= roughInstant(stampFromValue(value.lastTimestamp ?? value.eventTime));
        options.onDocument({ file: index, line, value });
      },
      renumber: (entry) => {
        this.#stored = undefined;
        this.#entries ??= options.text?.open(index);
        const line = `${entry.replaceAll('\n', ' ')}\n`;
        this.#entries?.appendText(line, new TextEncoder().encode(line));
      },
      overlong: () => this.#overlong++,
      warn: (clause) => this.#clauses.length < MAX_WARNINGS && this.#clauses.push(clause),
    };
  }

  get summary(): LogFile {
    const form = [this.#form ?? 'text', ...this.#file.layers].join(', ');
    return {
      name: this.name,
      form,
      lines: (this.#layout?.lines ?? 0) + this.#appendedLines,
      newestFirst: this.clock.newestFirst,
    };
  }

  get warnings(): string[] {
    const lines = this.#overlong === 1 ? '1 line' : `${this.#overlong} lines`;
    const overlong =
      this.#overlong > 0
        ? [`has ${lines} of more than ${LIMITS.lineLength / 2 ** 20} MiB, which had to be skipped`]
        : [];
    return [...this.#clauses, ...overlong].map((clause) => `${this.name} ${clause}.`);
  }

  /** It gave neither a line nor a document. */
  get isEmpty(): boolean {
    return this.#form === null;
  }

  get part(): ReadPart {
    return { lines: this.summary.lines, overlong: this.#overlong, clock: this.clock };
  }

  append(part: ReadPart): void {
    this.clock.append(part.clock, this.summary.lines);
    this.#appendedLines += part.lines;
    this.#overlong += part.overlong;
  }

  async read(signal: AbortSignal | undefined): Promise<void> {
    const { stream } = this.#file;
    const pieces = new TextPieces((text, bytes) => {
      this.#stored?.appendText(text, bytes);
      this.#push(text);
    }, this.#decode);
    let sifted: SiftedLines | null = null;
    // A steady trickle is never quiet, and would take long to fill the sample.
    let sampleEnds = stream.live ? Date.now() + 5 * QUIET_MS : Number.POSITIVE_INFINITY;
    for (;;) {
      if (Date.now() > sampleEnds || (await stream.isQuiet())) {
        if (this.#head.includes('\n')) this.#begin();
        if (this.#layout) sampleEnds = Number.POSITIVE_INFINITY;
        this.#flush();
      }
      const chunk = await stream.next();
      if (!chunk || signal?.aborted) break;
      // Enough to tell the layout, on which it depends whether the rest is sifted.
      const head = this.#layout ? chunk : chunk.subarray(0, 2 * HEAD_LENGTH);
      stream.putBack(chunk.subarray(head.length));
      sifted ??= this.#sifted(pieces);
      (sifted ?? pieces).push(head);
    }
    pieces.end();
    this.#begin().end();
    this.#flush();
    (this.#entries ?? this.#stored)?.seal();
  }

  /** Null until the layout is known, and for most layouts. */
  #sifted(unsifted: TextPieces): SiftedLines | null {
    const layout = this.#layout;
    const sieve = layout?.skip && this.#sieve();
    if (!layout || !sieve) return null;
    const { assembler } = this.#outlet;
    return new SiftedLines({ sieve, layout, assembler, unsifted, stored: this.#stored, decode: this.#decode });
  }

  #push(text: string): void {
    if (this.#layout) this.#layout.push(text);
    else {
      this.#head += text;
      if (this.#head.length > HEAD_LENGTH) this.#begin();
    }
  }

  #begin(): Layout {
    if (this.#layout) return this.#layout;
    const text = this.#head.replace(/^\uFEFF/, '');
    this.#head = '';
    this.#layout = chooseLayout(text.slice(0, HEAD_LENGTH), this.#outlet);
    this.#layout.push(text);
    return this.#layout;
  }
}
