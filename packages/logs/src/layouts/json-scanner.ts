import { Unreadable } from '../input-error.ts';
import { LIMITS } from '../limits.ts';

export interface JsonText {
  readonly text: string;
  readonly line: number;
  /** The lines on which the objects two levels down begin: a list's items. */
  readonly itemLines: readonly number[];
  readonly inArray: boolean;
}

const [LF, QUOTE, BACKSLASH, COMMA] = [10, 34, 92, 44];
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] = [123, 125, 91, 93];
const MAX_ITEMS = 1_000_000;

/** Finds the objects in a stream of JSON: one after another, or within one array. It does not parse them. */
export class JsonScanner {
  /** The line that has been reached. */
  line = 1;
  /** The line on which the unfinished text begins. */
  startLine = 1;
  inArray = false;
  #parts: string[] = [];
  #length = 0;
  #itemLines: number[] = [];
  #depth = 0;
  /** Where the last whole item of a list ends in the unfinished text. */
  #itemsEnd = 0;
  #inList = false;
  #inString = false;
  #escaped = false;

  /** The text of the object that is not yet whole. */
  get unfinished(): string {
    return this.#parts.join('');
  }

  /** The unfinished text as a list that ends after its last whole item. */
  get salvaged(): JsonText {
    const text = `${this.unfinished.slice(0, this.#itemsEnd)}]}`;
    return { text, line: this.startLine, itemLines: this.#itemLines, inArray: this.inArray };
  }

  /**
   * Calls `take` with each object. Stops where the text is not JSON or `take` returns false, and then returns what
   * is left from `startLine` on.
   */
  push(text: string, take: (json: JsonText) => boolean): string | null {
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (this.#inString) {
        if (code === LF) return this.unfinished + text.slice(start);
        if (code === QUOTE && !this.#escaped) this.#inString = false;
        this.#escaped = code === BACKSLASH && !this.#escaped;
      } else if (code <= 32) {
        if (code === LF) this.line++;
      } else if (this.#depth === 0) {
        this.startLine = this.line;
        start = at;
        if (code === OPEN_OBJECT) this.#depth = 1;
        else if (code === (this.inArray ? CLOSE_ARRAY : OPEN_ARRAY)) this.inArray = !this.inArray;
        else if (code !== COMMA) return text.slice(at);
      } else if (code === QUOTE) this.#inString = true;
      else if (code === OPEN_OBJECT || code === OPEN_ARRAY) this.#open(code);
      else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) {
        if (--this.#depth === 2 && this.#inList) this.#itemsEnd = this.#length + at + 1 - start;
        if (this.#depth > 0) continue;
        const json = this.#finish(text.slice(start, at + 1));
        if (!take(json)) return json.text + text.slice(at + 1);
      }
    }
    if (this.#depth > 0) this.#keep(text.slice(start));
    return null;
  }

  #open(code: number): void {
    if (++this.#depth === 2) this.#inList = code === OPEN_ARRAY;
    if (this.#depth === 3 && this.#inList && this.#itemLines.length < MAX_ITEMS) this.#itemLines.push(this.line);
  }

  #keep(part: string): void {
    this.#parts.push(part);
    this.#length += part.length;
    if (this.#length > LIMITS.jsonLength) {
      throw new Unreadable(`it holds a JSON value of more than ${LIMITS.jsonLength / 2 ** 20} MiB`);
    }
  }

  #finish(last: string): JsonText {
    this.#parts.push(last);
    const json = { text: this.unfinished, line: this.startLine, itemLines: this.#itemLines, inArray: this.inArray };
    [this.#parts, this.#length, this.#itemLines, this.#itemsEnd] = [[], 0, [], 0];
    return json;
  }
}
