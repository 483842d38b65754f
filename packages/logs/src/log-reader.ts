import { gunzipSync } from 'fflate';
import type { Input } from './input.ts';
import type { Document, Interest, LogRecord, Severity } from './log-record.ts';
import type { LogFile, ReadResult } from './read-result.ts';

export interface ReadOptions {
  readonly interest: Interest;
  onRecord(record: LogRecord): void;
  onDocument(document: Document): void;
  readonly year?: number | undefined;
  readonly timezone?: string | undefined;
  readonly now?: number | undefined;
  readonly onProgress?: ((bytesRead: number) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

const HEADER = /([IWEF])(\d\d)(\d\d) (\d\d):(\d\d):(\d\d)\.(\d{6}) +(\d+) ([\w.-]+):\d+\] /;
const unquote = (text: string): string => {
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(1, -1);
  }
};

async function textOf(input: Input): Promise<string> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for await (const chunk of input.bytes()) parts.push(new Uint8Array(chunk));
  const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
  return new TextDecoder().decode(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes);
}

function documentsOf(text: string, file: number): Document[] {
  const value = JSON.parse(text);
  if (!Array.isArray(value.items)) return [{ file, line: 1, value }];
  return value.items.map((item: object) => ({ file, line: 1, value: { kind: value.kind.slice(0, -4), ...item } }));
}

export async function readDocuments(input: Input): Promise<Document[]> {
  return documentsOf(await textOf(input), 0);
}

export class LogReader {
  readonly #files: LogFile[] = [];
  readonly #options: ReadOptions;
  constructor(options: ReadOptions) {
    this.#options = options;
  }

  async read(input: Input): Promise<void> {
    const text = await textOf(input);
    const lines = text.split(/\r?\n/);
    const file = this.#files.push({ name: input.name, form: 'klog', lines: lines.length, newestFirst: false }) - 1;
    if (/^\{\s/.test(text)) return documentsOf(text, file).forEach(this.#options.onDocument);
    const year = Number(/permitted until (\d{4})/.exec(text)?.[1] ?? this.#options.year ?? new Date().getFullYear());
    for (let i = 0; i < lines.length; i++) {
      const line = lines[i] ?? '';
      const none = { clock: null, severity: null, pid: null, source: null, host: null, verbosity: null };
      const bare: LogRecord = { ...none, file, line: i + 1, message: line, field: () => null };
      const h = HEADER.exec(line);
      if (line.startsWith('{"ts"')) {
        const o = JSON.parse(line);
        const show = (v: { name?: string; namespace?: string }) =>
          typeof v === 'string' ? v : v.namespace ? `${v.namespace}/${v.name}` : JSON.stringify(v);
        this.#deliver({
          ...bare,
          clock: Math.round(o.ts * 1000),
          severity: o.v === undefined ? 'E' : 'I',
          source: /([\w.-]+):\d+$/.exec(o.caller)?.[1] ?? null,
          verbosity: o.v ?? null,
          message: o.msg,
          field: (key) => (o[key] == null ? null : show(o[key])),
        });
      } else if (h) {
        let body = line.slice(h.index + h[0].length);
        while (h[1] !== 'I' && lines[i + 1] && !HEADER.test(lines[i + 1] ?? '')) body += `\n${lines[++i]}`;
        const quoted = /^"(?:[^"\\]|\\.)*"(?= \w+=|$)/.exec(body)?.[0];
        const n = (at: number) => Number(h[at]);
        this.#deliver({
          ...bare,
          clock: Date.UTC(year, n(2) - 1, n(3), n(4), n(5), n(6)) * 1000 + n(7),
          severity: h[1] as Severity,
          pid: n(8),
          source: h[9] ?? null,
          message: quoted ? unquote(quoted) : body,
          field: (key) => {
            const pattern = new RegExp(` ${key}=("(?:[^"\\\\]|\\\\.)*"|\\[.*?\\]|<\\n[^]*\\n >|\\S*)`);
            const value = quoted ? pattern.exec(body.slice(quoted.length))?.[1] : undefined;
            return value?.startsWith('"') ? unquote(value) : (value ?? null);
          },
        });
      } else if (line) this.#deliver(bare);
    }
  }

  #deliver(record: LogRecord): void {
    const wanted = this.#options.interest.sources[record.source ?? ''];
    if (record.severity !== 'I' || wanted === 'all' || wanted?.some((start) => record.message.startsWith(start)))
      this.#options.onRecord(record);
  }

  result(): ReadResult {
    return {
      files: this.#files,
      passedOver: [],
      warnings: [],
      assumptions: [],
      settle: (_file, _line, clock) => clock,
    };
  }
}
