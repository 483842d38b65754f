import { stampFromValue } from '../dates/stamp.ts';
import type { JsonObject } from '../json-object.ts';
import type { LogRecord, Severity } from '../log-record.ts';
import { objectReference, readField, startOfFields } from './fields.ts';
import { endOfQuoted, unquote } from './go-string.ts';
import type { Header } from './klog-header.ts';

/** A klog text line, structured or not, or a line without a header. It is parsed when it is asked for. */
export class TextRecord implements LogRecord {
  readonly file: number;
  readonly line: number;
  readonly clock: number | null;
  readonly severity: Severity | null;
  readonly pid: number | null;
  readonly source: string | null;
  readonly host: string | null;
  readonly verbosity = null;
  readonly text: string;
  #message: string | null = null;
  #fields: number | null = null;

  constructor(
    file: number,
    line: number,
    clock: number | null,
    header: Header | null,
    host: string | null,
    body: string,
  ) {
    this.file = file;
    this.line = line;
    this.clock = clock;
    this.severity = header?.severity ?? null;
    this.pid = header?.pid ?? null;
    this.source = header?.source ?? null;
    this.host = host;
    this.text = body;
  }

  get message(): string {
    if (this.#message !== null) return this.#message;
    const { text } = this;
    this.#fields ??= startOfFields(text);
    const fields = this.#fields;
    this.#message =
      fields < 0 ? text : unquote(text, 0, fields < text.length || endOfQuoted(text, 0) >= 0 ? fields : -1);
    return this.#message;
  }

  field(key: string): string | null {
    this.#fields ??= startOfFields(this.text);
    return readField(this.text, this.#fields, key);
  }
}

/** A line of `--logging-format=json`. */
export type KlogJson = JsonObject & { readonly msg: string };

export const isKlogJson = (value: JsonObject): value is KlogJson =>
  typeof value.msg === 'string' && ('ts' in value || 'caller' in value);

export const clockOfJson = (json: KlogJson): number | null => stampFromValue(json.ts)?.clock ?? null;

/** JSON has no severity: an error is a line without `v`, and a warning cannot be told from other lines at `v` 0. */
export class JsonRecord implements LogRecord {
  readonly file: number;
  readonly line: number;
  readonly clock: number | null;
  readonly severity: Severity;
  readonly pid = null;
  readonly text = null;
  readonly source: string | null;
  readonly host: string | null;
  readonly verbosity: number | null;
  readonly message: string;
  readonly #json: KlogJson;

  constructor(file: number, line: number, clock: number | null, json: KlogJson, host: string | null, cut: boolean) {
    const { caller, msg, v } = json;
    this.file = file;
    this.line = line;
    this.clock = clock;
    this.verbosity = typeof v === 'number' ? v : null;
    this.severity = this.verbosity === null && (!cut || 'err' in json) ? 'E' : 'I';
    this.source =
      typeof caller === 'string' ? (caller.slice(caller.lastIndexOf('/') + 1).split(':', 1)[0] ?? null) : null;
    this.host = host;
    this.message = msg.endsWith('\n') ? msg.slice(0, -1) : msg;
    this.#json = json;
  }

  field(key: string): string | null {
    const value = Object.hasOwn(this.#json, key) ? this.#json[key] : null;
    if (value === null || typeof value === 'string') return value;
    try {
      return objectReference(value) ?? JSON.stringify(value);
    } catch {
      // Nested more deeply than the stack allows.
      return null;
    }
  }
}
