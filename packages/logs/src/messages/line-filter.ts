import { escapeRegExp } from '../escape-regexp.ts';
import type { Interest, LogRecord } from '../log-record.ts';
import { HEADER_START, SOURCE_COLUMN } from './klog-header.ts';

/** As much of a beginning as reads the same however often the line was quoted. */
const plainStart = (start: string): string => /^[\w .,:;()[\]=-]*/.exec(start)?.[0] ?? '';

const anyOf = (patterns: readonly string[]): string => `(?:${patterns.length > 0 ? patterns.join('|') : '(?!)'})`;

/** Grouped by first letter, since the engine tries alternatives one by one. */
function wantedPattern(interest: Interest, beforeMessage: string): string {
  const skippable = (interest.skippable ?? []).map(
    ({ beginning, unless }) =>
      escapeRegExp(beginning) + (unless ? String.raw`(?![^\n]*${anyOf(unless.map(escapeRegExp))})` : ''),
  );
  const groups = new Map<string, string[]>();
  for (const [source, starts] of Object.entries(interest.sources)) {
    const beginnings = starts === 'all' ? [''] : [...new Set(starts.map(plainStart))];
    const rest = `${escapeRegExp(source.slice(1))}:\\d+${beforeMessage}(?![\\\\"]*${anyOf(skippable)})${anyOf(beginnings.map(escapeRegExp))}`;
    groups.set(source.charAt(0), [...(groups.get(source.charAt(0)) ?? []), rest]);
  }
  return anyOf([...groups].map(([letter, rests]) => escapeRegExp(letter) + anyOf(rests)));
}

const KEY_LENGTH = 8;
/** From letters that tell `kubelet.go` from `kuberuntime_manager.go`. Names of fewer letters get the pattern alone. */
const fileKey = (text: string, at: number): number =>
  ((text.charCodeAt(at) & 31) << 10) |
  ((text.charCodeAt(at + 4) & 31) << 5) |
  (text.charCodeAt(at + KEY_LENGTH - 1) & 31);

const HEADER_START_LENGTH = 'I0101 00:00:00'.length;
const JSON_START = '{"ts":';

/** Decides which lines are wanted. Most are turned away where they stand in the chunk, by one pattern. */
export class LineFilter {
  readonly #sources: ReadonlyMap<string, 'all' | RegExp>;
  readonly #unwantedText: RegExp;
  readonly #unwantedJson: RegExp;
  readonly #start = new RegExp(`${HEADER_START}|\\{"ts":`, 'g');

  readonly #fileKeys = new Uint8Array(1 << 15);

  #prefixLength = 0;
  /** Remembered, so that a long run of lines without headers is searched once. */
  #nextStart = -1;

  constructor(interest: Interest) {
    this.#sources = new Map(
      Object.entries(interest.sources).map(([source, starts]) => [
        source,
        starts === 'all' ? starts : new RegExp(`^"?${anyOf(starts.map(escapeRegExp))}`),
      ]),
    );
    const sources = Object.keys(interest.sources);
    for (const source of sources) this.#fileKeys[fileKey(source, 0)] = 1;
    if (sources.some((source) => source.length < KEY_LENGTH)) this.#fileKeys.fill(1);
    const text = wantedPattern(interest, String.raw`\] (?:\\*")?`);
    const json = wantedPattern(interest, '","msg":"');
    this.#unwantedText = new RegExp(
      String.raw`I\d\d\d\d \d\d:\d\d:\d\d\.\d\d\d\d\d\d +\d+ (?!${text})[\w.-]+:\d+\] `,
      'y',
    );
    this.#unwantedJson = new RegExp(
      String.raw`\{"ts":[\d.]+,(?:"logger":"[^"\n]*",)?"caller":"(?:[\w.@-]+/)*(?!${json})[\w.-]+:\d+","msg":"[^"\\\n]*(?:\\.[^"\\\n]*)*",(?:"[\w.]+":"[^"\\\n]*",)*"v":[1-9]`,
      'y',
    );
  }

  /** Must be called before the lines of another text are asked about. */
  begin(): void {
    this.#nextStart = -1;
  }

  /** Whether the line from `start` to `end` is surely unwanted. Lines must be asked about in their order. */
  rejects(text: string, start: number, end: number): boolean {
    // Most lines have a prefix as long as the one before.
    const guess = start + this.#prefixLength;
    if (guess < end && this.#isUnwanted(text, guess, end)) return true;
    if (this.#nextStart < start) this.#nextStart = this.#findStart(text, start);
    const found = this.#nextStart;
    if (found >= end || found === guess || !this.#isUnwanted(text, found, end)) return false;
    this.#prefixLength = found - start;
    return true;
  }

  /** Whether the line that `rejects` has just let pass has no header at all. */
  foundNoHeader(end: number): boolean {
    return this.#nextStart >= end;
  }

  #isUnwanted(text: string, at: number, end: number): boolean {
    const first = text.charCodeAt(at);
    if (first === 0x49 && at + SOURCE_COLUMN + KEY_LENGTH < end && this.#isFromOtherFile(text, at)) return true;
    const pattern = first === 0x49 ? this.#unwantedText : first === 0x7b ? this.#unwantedJson : null;
    if (pattern === null) return false;
    pattern.lastIndex = at;
    return pattern.test(text);
  }

  /** Cheaper than the pattern: a header with klog's own spacing, and a file name that begins as no wanted one does. */
  #isFromOtherFile(text: string, at: number): boolean {
    const source = at + SOURCE_COLUMN;
    if (this.#fileKeys[fileKey(text, source)]) return false;
    const spaced =
      text.charCodeAt(at + 5) === 0x20 && text.charCodeAt(at + 21) === 0x20 && text.charCodeAt(source - 1) === 0x20;
    const pidEnd = text.charCodeAt(source - 2);
    return (
      spaced && text.charCodeAt(at + 14) === 0x2e && pidEnd >= 0x30 && pidEnd <= 0x39 && text.charCodeAt(source) >= 0x61
    );
  }

  /** Where the next header or JSON line starts, or the text's length. */
  #findStart(text: string, from: number): number {
    const pattern = this.#start;
    pattern.lastIndex = from;
    if (!pattern.test(text)) return text.length;
    const end = pattern.lastIndex;
    return end - (text.charCodeAt(end - 1) === 0x3a ? JSON_START.length : HEADER_START_LENGTH);
  }

  wants(record: LogRecord): boolean {
    const { severity, source, verbosity } = record;
    if (severity !== 'I' || source === null || verbosity === 0) return true;
    const starts = this.#sources.get(source);
    return starts === 'all' || (starts?.test(record.text ?? record.message) ?? false);
  }
}
