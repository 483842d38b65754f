import { Unreadable } from '../input-error.ts';
import { isObject, type JsonObject, parseJson } from '../json-object.ts';
import { isKlogJson } from '../messages/records.ts';
import { unwrapBatch } from '../wrappers/json-batch.ts';
import { unwrapEntry } from '../wrappers/json-entry.ts';
import { isKubernetes, objectsIn } from './documents.ts';
import { JsonScanner, type JsonText } from './json-scanner.ts';
import type { Layout, Outlet } from './layout.ts';
import { pushInPieces, textLines } from './text-lines.ts';

export const startsAsJson = (head: string): boolean => /^\s*(?:\{\s*"|\[\s*[{\]])/.test(head);

const MESSAGE_KEY = /"(?:MESSAGE|message|textPayload|log|line|msg)" ?:/;

/** The line of an entry's message, which says more to a reader than its opening brace. */
function messageLine({ text, line }: JsonText): number {
  const at = text.search(MESSAGE_KEY);
  return at < 0 ? line : line + text.slice(0, at).split('\n').length - 1;
}

/** JSON objects in a row or in an array: documents, or log entries spread over lines. */
export class JsonValues implements Layout {
  readonly #outlet: Outlet;
  readonly #head: string;
  readonly #scanner = new JsonScanner();
  readonly #oneLine: boolean;
  #values = 0;
  #entries = 0;
  #endsLine = false;
  /** An object that is neither Kubernetes' nor a log entry is a document if it stays the only one. */
  #lone: { readonly value: JsonObject; readonly line: number } | null = null;
  /** Takes over where the text turns out to be lines. */
  #rest: Layout | null = null;

  constructor(head: string, outlet: Outlet) {
    this.#outlet = outlet;
    this.#head = head;
    this.#oneLine = !head.trim().includes('\n');
  }

  get lines(): number {
    return this.#rest?.lines ?? (this.#entries || this.#scanner.line - Number(this.#endsLine));
  }

  push(text: string): void {
    if (this.#rest) {
      this.#rest.push(text);
      return;
    }
    this.#endsLine = text.endsWith('\n');
    const rest = this.#scanner.push(text, (json) => this.#take(json));
    if (rest !== null) this.#goOnAsLines(rest);
  }

  end(): void {
    const unfinished = this.#rest ? '' : this.#scanner.unfinished;
    const salvaged = unfinished !== '' && this.#salvage();
    if (unfinished && !salvaged) this.#goOnAsLines(unfinished);
    else if (salvaged || (!this.#rest && this.#scanner.inArray)) {
      this.#outlet.warn('is cut short or damaged; it was read up to that point');
    }
    if (this.#lone && this.#values === 1) this.#outlet.document(this.#lone.value, this.#lone.line, 'JSON');
    this.#rest?.end();
  }

  #salvage(): boolean {
    const json = this.#scanner.salvaged;
    const list = parseJson(json.text);
    if (!isObject(list) || !Array.isArray(list.items)) return false;
    // kubectl writes a list's kind after its items.
    this.#deliver({ kind: 'List', ...list }, json);
    return true;
  }

  #deliver(object: JsonObject, { line, itemLines }: JsonText): void {
    for (const item of objectsIn(object, line, itemLines)) this.#outlet.document(item.value, item.line, 'JSON');
  }

  #goOnAsLines(text: string): void {
    // It quotes log lines, which would be read as a log with a different story.
    if (/^\{\s*"format": ?"mountscope-recording"/.test(text))
      throw new Unreadable('it is a saved recording that is cut short or damaged');
    const { startLine, inArray } = this.#scanner;
    if (inArray || /^\{(?:\s*\n|"(?:apiVersion|kind|format)")/.test(text)) {
      this.#outlet.warn(`is cut short or is not valid JSON from line ${startLine} on; the rest was read as text`);
    }
    this.#rest = textLines(this.#head, this.#outlet, Math.max(startLine, this.#entries + 1));
    pushInPieces(this.#rest, text);
  }

  /** False leaves this value and all that follows to be read as lines. */
  #take(json: JsonText): boolean {
    const value = parseJson(json.text);
    if (!isObject(value)) return false;
    this.#values++;
    if (isKubernetes(value)) {
      this.#deliver(value, json);
      return true;
    }
    const batch = 'format' in value ? [] : unwrapBatch(value);
    const entry = isKlogJson(value) ? { text: json.text, envelope: undefined } : unwrapEntry(value);
    if (batch.length === 0 && !entry) this.#lone ??= json.inArray ? null : { value, line: json.line };
    else if (batch.length > 0)
      for (const { text, envelope } of batch) this.#outlet.assembler.line(text, this.#renumber(text), envelope);
    else if (!json.inArray && !json.text.includes('\n')) return false;
    else if (entry) {
      const line = this.#oneLine ? this.#renumber(json.text) : messageLine(json);
      this.#outlet.assembler.line(entry.envelope ? entry.text : entry.text.replace(/\n\s*/g, ''), line, entry.envelope);
    }
    return true;
  }

  #renumber(entry: string): number {
    this.#outlet.renumber(entry);
    return ++this.#entries;
  }
}
