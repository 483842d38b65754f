import { LogReader } from '../index.ts';

export const INTEREST = {
  sources: { 'reconciler.go': 'all', 'operation_generator.go': ['MountVolume.SetUp succeeded', 'Unmount'] },
};
const NOW = Date.parse('2025-06-01T00:00:00Z');
const KEYS = ['pod', 'podUID', 'err'];

export const bytesOf = (content) => (typeof content === 'string' ? new TextEncoder().encode(content) : content);

/** An input that hands out its bytes in chunks of the given sizes, and spoils each chunk after use. */
export function inputOf(content, { sizes = [1 << 20], name = 'input', ...rest } = {}) {
  const bytes = bytesOf(content);
  return {
    name,
    ...rest,
    async *bytes() {
      for (let at = 0, i = 0; at < bytes.length; i++) {
        const chunk = new Uint8Array(bytes.subarray(at, at + sizes[i % sizes.length]));
        at += chunk.length;
        yield chunk;
        chunk.fill(0x21);
      }
    },
  };
}

const iso = (micros) =>
  `${new Date(Math.floor(micros / 1000)).toISOString().slice(0, 19)}.${String(micros % 1e6).padStart(6, '0')}`;

/** Reads texts, bytes or inputs, and gives plain records with their settled times. */
export async function read(contents, options = {}) {
  const raw = [];
  const documents = [];
  const reader = new LogReader({
    interest: INTEREST,
    now: NOW,
    onRecord: (record) => raw.push(record),
    onDocument: (document) => documents.push(document),
    ...options,
  });
  for (const [i, content] of (Array.isArray(contents) ? contents : [contents]).entries()) {
    await reader.read(content.name ? content : inputOf(content, { name: `file${i}`, sizes: options.sizes }));
  }
  const { settle, ...result } = reader.result();
  const records = raw.map((record) => {
    const { file, line, clock, severity, pid, source, host, verbosity, message } = record;
    const fields = Object.fromEntries(
      KEYS.map((key) => [key, record.field(key)]).filter(([, value]) => value !== null),
    );
    const at = clock === null ? null : iso(settle(file, line, clock));
    return { file, line, at, severity, pid, source, host, verbosity, message, fields };
  });
  return { ...result, records, documents, messages: records.map((r) => r.message), times: records.map((r) => r.at) };
}

/** `klog('0307 09:15:02', 'text')` */
export const klog = (time, message = 'a message', { severity = 'I', pid = 812, source = 'reconciler.go' } = {}) =>
  `${severity}${time.includes('.') ? time : `${time}.000000`} ${String(pid).padStart(7)} ${source}:42] ${message}`;

export const text = (...lines) => `${lines.flat().join('\n')}\n`;
